#include <vector>
using namespace std;

class Solution {
 public:
  int solve(vector<int>& nums) {
    // Your code here.
    return 0;
  }
};
