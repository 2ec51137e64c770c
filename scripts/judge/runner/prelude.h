// What LeetCode gives every solution unasked. It is precompiled, so it names nothing of ours.
#include <bits/stdc++.h>

using namespace std;
