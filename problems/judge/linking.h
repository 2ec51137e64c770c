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
std::string cycleBelow(Node* root) {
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
      return "a cycle: node " + literal(node->val) + " leads back up to " + literal(child->val);
    }
  }
  return "";
}

template <class Node>
Nodes<Node> unlinked(Node* first) {
  Nodes<Node> found;
  if constexpr (Nodes<Node>::kIsList) {
    std::map<Node*, std::size_t> indices;
    for (; first != nullptr && indices.emplace(first, indices.size()).second; first = first->next) {
      found.values.emplace_back(first->val);
    }
    if (first == nullptr) return found;
    found.cycle = "a cycle: the node " + literal(*found.values.back()) + " leads back to the " +
                  literal(first->val) + " at index " + literal(indices[first]);
  } else {
    found.cycle = cycleBelow(first);
    std::vector<Node*> queue(found.cycle.empty(), first);
    for (std::size_t i = 0; i < queue.size(); ++i) {
      Node* const node = queue[i];
      found.values.push_back(node ? std::optional(node->val) : std::nullopt);
      if (node != nullptr) queue.insert(queue.end(), {node->left, node->right});
    }
    while (!found.values.empty() && !found.values.back()) found.values.pop_back();
  }
  return found;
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
