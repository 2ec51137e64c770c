// Plain: add the numbers up.
//
// Idea:  One pass with a running total.
// Time:  O(n)
// Space: O(1)

#include <numeric>
#include <vector>
using namespace std;

class Solution {
 public:
  int solve(vector<int>& nums) { return accumulate(nums.begin(), nums.end(), 0); }
};
