// Dancing links: Sudoku as exact cover, solved by Knuth's Algorithm X.
//
// Idea:  There are 324 needs (each cell a digit; each row, column and box each digit), and writing
//        a digit is an option that meets four. Branch on the need with the fewest options. A node
//        taken out of a linked list still knows its neighbours, so undoing is as cheap as doing.
// Time:  O(9^m), m empty cells
// Space: O(1): at most 3,241 nodes
// Example: 978612543152834697643759182724.6.9.831..78...86.2..7..437..68.558.3.7..929..8537.

#include <array>
#include <vector>
using namespace std;

class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
    Links links;
    for (int row = 0; row < 9; ++row) {
      for (int col = 0; col < 9; ++col) {
        for (char digit = '1'; digit <= '9'; ++digit) {
          if (board[row][col] == '.' || board[row][col] == digit) links.add({row, col, digit});
        }
      }
    }
    for (int cell = 0; cell < 81; ++cell) {
      if (board[cell / 9][cell % 9] == '.') continue;
      links.cover(cell);  // need `cell` is that cell's, and the given is its only option
      links.coverOtherNeeds(links.nodes[cell].down);
    }
    solve(board, links);
  }

 private:
  static constexpr int kNeeds = 324;
  static constexpr int kRoot = kNeeds;

  struct Option {
    int row, col;
    char digit;
  };

  // Nodes 0 to 323 head the needs, and are ringed left to right with kRoot while they are unmet.
  // Every later node says "this option meets this need": it is ringed left to right with the
  // option's other nodes, and up and down with the need's other options.
  struct Links {
    struct Node {
      int left, right, up, down, need;
      Option option;
    };
    vector<Node> nodes;
    array<int, kNeeds> optionCount{};

    Links() {
      constexpr int kRing = kNeeds + 1;
      nodes.reserve(kRing + 4 * 729);
      for (int i = 0; i < kRing; ++i) {
        nodes.push_back({(i + kRing - 1) % kRing, (i + 1) % kRing, i, i, i, {}});
      }
    }

    void add(Option option) {
      const int row = option.row, col = option.col, box = row / 3 * 3 + col / 3;
      const int digit = option.digit - '1';
      const int needs[4] = {row * 9 + col, 81 + row * 9 + digit, 162 + col * 9 + digit,
                            243 + box * 9 + digit};
      const int first = nodes.size();
      for (int i = 0; i < 4; ++i) {
        const int need = needs[i], last = nodes[need].up;
        nodes.push_back({first + (i + 3) % 4, first + (i + 1) % 4, last, need, need, option});
        nodes[last].down = nodes[need].up = first + i;
        ++optionCount[need];
      }
    }

    // Marks `need` as met, and hides the options that would meet it again from all other needs.
    void cover(int need) {
      nodes[nodes[need].left].right = nodes[need].right;
      nodes[nodes[need].right].left = nodes[need].left;
      for (int option = nodes[need].down; option != need; option = nodes[option].down) {
        for (int i = nodes[option].right; i != option; i = nodes[i].right) {
          nodes[nodes[i].up].down = nodes[i].down;
          nodes[nodes[i].down].up = nodes[i].up;
          --optionCount[nodes[i].need];
        }
      }
    }

    // cover() in reverse order, so that each node finds its old neighbours in place.
    void uncover(int need) {
      for (int option = nodes[need].up; option != need; option = nodes[option].up) {
        for (int i = nodes[option].left; i != option; i = nodes[i].left) {
          nodes[nodes[i].up].down = nodes[nodes[i].down].up = i;
          ++optionCount[nodes[i].need];
        }
      }
      nodes[nodes[need].left].right = nodes[nodes[need].right].left = need;
    }

    void coverOtherNeeds(int option) {
      for (int i = nodes[option].right; i != option; i = nodes[i].right) cover(nodes[i].need);
    }

    void uncoverOtherNeeds(int option) {
      for (int i = nodes[option].left; i != option; i = nodes[i].left) uncover(nodes[i].need);
    }

    // The unmet need with the fewest options, or kRoot if all are met.
    int mostConstrainedNeed() const {
      int best = nodes[kRoot].right;
      for (int need = best; need != kRoot && optionCount[best] > 1; need = nodes[need].right) {
        if (optionCount[need] < optionCount[best]) best = need;
      }
      return best;
    }
  };

  // Meets the remaining needs, or returns false and leaves everything as it was.
  bool solve(vector<vector<char>>& board, Links& links) {
    const int need = links.mostConstrainedNeed();
    if (need == kRoot) return true;
    links.cover(need);
    for (int option = links.nodes[need].down; option != need; option = links.nodes[option].down) {
      const auto [row, col, digit] = links.nodes[option].option;
      // @place(row, col, digit)
      board[row][col] = digit;
      links.coverOtherNeeds(option);
      if (solve(board, links)) return true;
      // @remove(row, col)
      board[row][col] = '.';
      links.uncoverOtherNeeds(option);
    }
    links.uncover(need);
    return false;
  }
};
