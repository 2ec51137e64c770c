// What LeetCode gives every solution unasked. It is precompiled, so it names nothing of ours.
#include <bits/stdc++.h>

// LeetCode's <bits/stdc++.h> has these, and newer ones do not.
#include <stdalign.h>
#include <stdbool.h>

#include <cassert>

using namespace std;
