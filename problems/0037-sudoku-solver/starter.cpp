#include <vector>
using namespace std;

class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
    // Your code here: fill in the board.
  }
};
