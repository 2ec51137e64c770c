// The node of a binary tree, which LeetCode implies.
struct TreeNode {
  int val;
  TreeNode *left, *right;
  TreeNode(int value = 0) : TreeNode(value, nullptr, nullptr) {}
  TreeNode(int value, TreeNode* toLeft, TreeNode* toRight)
      : val(value), left(toLeft), right(toRight) {}
};
