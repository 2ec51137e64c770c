// Makes real nodes of a List or a Tree for a call, and reads them back after it. All are templates,
// since the node types are complete only after the solution. Nodes are never freed: a solution may
// have deleted any of them.
#pragma once

#include <map>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "judge/nodes.h"

namespace kata_judge {

template <class Node>
Node* newNode(int value) {
  Node* node = new Node{value};
  if constexpr (Nodes<Node>::kIsList) {
    node->next = nullptr;
  } else {
    node->left = node->right = nullptr;
  }
  return node;
}

// With `cycleTo`, a list's last node leads back to the one at that index.
template <class Node>
Node* linked(const Nodes<Node>& given, int cycleTo = -1) {
  std::vector<Node*> nodes;
  for (const auto& value : given.values) nodes.push_back(value ? newNode<Node>(*value) : nullptr);
  const auto at = [&nodes](std::size_t index) {
    return index < nodes.size() ? nodes[index] : nullptr;
  };
  const std::vector<std::size_t> first = firstChildren(given.values);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if constexpr (Nodes<Node>::kIsList) {
      nodes[i]->next = at(i + 1 < nodes.size() ? i + 1 : cycleTo);
    } else if (nodes[i] != nullptr) {
      nodes[i]->left = at(first[i]);
      nodes[i]->right = at(first[i] + 1);
    }
  }
  return at(0);
}

template <class Node>
std::vector<Node*> linked(const std::vector<Nodes<Node>>& given) {
  std::vector<Node*> heads;
  heads.reserve(given.size());
  for (const auto& each : given) heads.push_back(linked(each));
  return heads;
}

template <class Plain>
Plain linked(const Plain& value) {
  return value;
}

// Subtrees may be shared, as on LeetCode. Only a way back to an ancestor is a cycle.
template <class Node>
Flaw cycleBelow(Node* root) {
  std::map<Node*, bool> isOnPath{{root, true}};
  std::vector<std::pair<Node*, int>> path{{root, 0}};  // with the number of children seen
  while (!path.empty()) {
    Node* const node = path.back().first;
    const int seen = path.back().second++;
    if (node == nullptr || seen == 2) {
      isOnPath[node] = false;
      path.pop_back();
      continue;
    }
    Node* const child = seen == 0 ? node->left : node->right;
    const auto [known, isNew] = isOnPath.emplace(child, true);
    if (isNew) {
      path.emplace_back(child, 0);
    } else if (known->second) {
      return {Flaw::kTreeCycle, {node->val, child->val}};
    }
  }
  return {};
}

template <class Node>
Nodes<Node> unlinkedList(Node* node) {
  Nodes<Node> found;
  std::map<Node*, long long> indices;
  for (; node != nullptr && indices.emplace(node, indices.size()).second; node = node->next) {
    found.values.emplace_back(node->val);
  }
  if (node != nullptr) {
    found.flaw = {Flaw::kListCycle, {*found.values.back(), node->val, indices[node]}};
  }
  return found;
}

template <class Node>
Nodes<Node> unlinkedTree(Node* root) {
  // Sixty nodes that share their subtrees would fill any memory.
  constexpr std::size_t kMostItems = 5'000'000;
  if (const Flaw cycle = cycleBelow(root)) return {{}, cycle};
  Nodes<Node> found;
  std::vector<Node*> queue{root};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    if (queue.size() > kMostItems) return {{}, {Flaw::kTooLarge}};
    Node* const node = queue[i];
    found.values.push_back(node ? std::optional(node->val) : std::nullopt);
    if (node != nullptr) queue.insert(queue.end(), {node->left, node->right});
  }
  while (!found.values.empty() && !found.values.back()) found.values.pop_back();
  return found;
}

template <class Node>
Nodes<Node> unlinked(Node* first) {
  if constexpr (Nodes<Node>::kIsList) {
    return unlinkedList(first);
  } else {
    return unlinkedTree(first);
  }
}

template <class Node>
std::vector<Nodes<Node>> unlinked(const std::vector<Node*>& heads) {
  std::vector<Nodes<Node>> found;
  found.reserve(heads.size());
  for (Node* head : heads) found.push_back(unlinked(head));
  return found;
}

template <class Plain>
Plain unlinked(const Plain& value) {
  return value;
}

// Some problems name a node of a tree by its value, as an argument or as the answer.
template <class Node>
Node* nodeWith(int value, Node* root) {
  if (root == nullptr || root->val == value) return root;
  Node* const onTheLeft = nodeWith(value, root->left);
  return onTheLeft ? onTheLeft : nodeWith(value, root->right);
}

template <class Node>
Value valueOf(Node* node) {
  return node ? anyValue(node->val) : Value();
}

// Others name a node of a list by its index, which is -1 for none, and -2 for a stranger.
template <class Node>
int indexOf(Node* node, const std::vector<Node*>& nodes) {
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (nodes[i] == node) return i;
  }
  return node == nullptr ? -1 : -2;
}

template <class Node>
std::vector<Node*> firstNodes(Node* head, std::size_t count) {
  std::vector<Node*> nodes;
  for (; nodes.size() < count; head = head->next) nodes.push_back(head);
  return nodes;
}

}  // namespace kata_judge
