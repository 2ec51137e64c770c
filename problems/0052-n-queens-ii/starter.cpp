#include <vector>
using namespace std;

class Solution {
 public:
  int totalNQueens(int n) {
    // Your code here.
    return 0;
  }
};
