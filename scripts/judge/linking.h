// Makes real nodes for a call, and reads them back after it, by way of a sketch: any structure of
// nodes as plain data. What touches a node is a template, since its type is complete only after the
// solution. Nodes are never freed: a solution may have deleted any of them.
#pragma once

#include <map>
#include <optional>
#include <type_traits>
#include <vector>

#include "judge/nodes.h"

namespace kata_judge {

inline constexpr int kNowhere = -1;  // a null pointer

struct Spot {
  int value = 0;
  std::vector<int> links = {};  // indices into the sketch, in the order of eachLink()
};

// A solution is given the first spot's node, or else a null pointer.
using Sketch = std::vector<Spot>;

// Calls `visit` on each of the pointers that LeetCode gives a node. A file's own ListNode or
// TreeNode may have more, which need not be set.
template <class Real, class Visit>
void eachLink(Real& node, Visit visit) {
  if constexpr (std::is_same_v<Real, ListNode>) {
    visit(node.next);
  } else if constexpr (std::is_same_v<Real, TreeNode>) {
    visit(node.left);
    visit(node.right);
  } else {
    if constexpr (requires { node.left; }) visit(node.left);
    if constexpr (requires { node.right; }) visit(node.right);
    if constexpr (requires { node.next; }) visit(node.next);
    if constexpr (requires { node.random; }) visit(node.random);
    if constexpr (requires { node.children; }) {
      for (Real*& each : node.children) visit(each);
    }
    if constexpr (requires { node.neighbors; }) {
      for (Real*& each : node.neighbors) visit(each);
    }
  }
}

template <class Real>
Real* realNodes(const Sketch& sketch) {
  std::vector<Real*> nodes;
  for (const Spot& spot : sketch) nodes.push_back(new Real{spot.value});
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    Real& node = *nodes[i];
    if constexpr (requires { node.children; }) node.children.resize(sketch[i].links.size());
    if constexpr (requires { node.neighbors; }) node.neighbors.resize(sketch[i].links.size());
    const int* link = sketch[i].links.data();
    eachLink(node, [&](Real*& pointer) {
      const int target = *link++;
      pointer = target == kNowhere ? nullptr : nodes[target];
    });
  }
  return nodes.empty() ? nullptr : nodes[0];
}

// All that can be reached from some nodes, breadth first. It meets each node once, in any shape.
template <class Real>
struct Survey {
  std::vector<Real*> nodes;
  std::map<Real*, int> indices;
  Sketch sketch;

  explicit Survey(const std::vector<Real*>& starts) {
    for (Real* start : starts) reach(start);
    while (sketch.size() < nodes.size()) {
      Real& node = *nodes[sketch.size()];
      Spot& spot = sketch.emplace_back();
      spot.value = node.val;
      eachLink(node, [&](Real* pointer) { spot.links.push_back(reach(pointer)); });
    }
  }

 private:
  int reach(Real* node) {
    if (node == nullptr) return kNowhere;
    const auto [known, isNew] = indices.emplace(node, nodes.size());
    if (isNew) nodes.push_back(node);
    return known->second;
  }
};

// With `cycleTo`, the last node leads back to the one at that index.
inline Sketch sketchOf(const List& list, int cycleTo) {
  const int size = list.values.size();
  Sketch sketch(size);
  for (int i = 0; i < size; ++i) {
    const int next = i + 1 < size ? i + 1 : cycleTo;
    sketch[i].value = *list.values[i];
    sketch[i].links.push_back(0 <= next && next < size ? next : kNowhere);
  }
  return sketch;
}

inline Sketch sketchOf(const Tree& tree) {
  Sketch sketch;
  sketch.reserve(tree.values.size());
  for (std::size_t i = 0; i < tree.values.size(); ++i) {
    if (!tree.values[i]) continue;
    // After the root, the items are the two children of each node in turn.
    if (i > 0) sketch[(i - 1) / 2].links[(i - 1) % 2] = sketch.size();
    sketch.push_back({*tree.values[i], {kNowhere, kNowhere}});
  }
  return sketch;
}

template <class Node>
Node* linked(const Nodes<Node>& given, int cycleTo = kNowhere) {
  if constexpr (Nodes<Node>::kIsList) {
    return realNodes<Node>(sketchOf(given, cycleTo));
  } else {
    return realNodes<Node>(sketchOf(given));
  }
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
inline Flaw cycleIn(const Sketch& tree) {
  std::vector<std::size_t> linksTaken(tree.size());  // one too many once a spot is left for good
  for (std::vector<int> path = {0}; !path.empty();) {
    const Spot& spot = tree[path.back()];
    const std::size_t link = linksTaken[path.back()]++;
    if (link == spot.links.size()) {
      path.pop_back();
      continue;
    }
    const int child = spot.links[link];
    if (child == kNowhere || linksTaken[child] > tree[child].links.size()) continue;
    if (linksTaken[child] > 0) return {Flaw::kTreeCycle, {spot.value, tree[child].value}};
    path.push_back(child);
  }
  return {};
}

inline List listOf(const Sketch& sketch) {
  List list;
  for (const Spot& spot : sketch) list.values.emplace_back(spot.value);
  if (const int next = sketch.back().links[0]; next != kNowhere) {
    list.flaw = {Flaw::kListCycle, {sketch.back().value, sketch[next].value, next}};
  }
  return list;
}

inline Tree treeOf(const Sketch& sketch) {
  // Sixty nodes that share their subtrees would fill any memory.
  constexpr std::size_t kMostItems = 5'000'000;
  if (const Flaw cycle = cycleIn(sketch)) return {{}, cycle};
  Tree tree;
  std::vector<int> queue = {0};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    if (queue.size() > kMostItems) return {{}, {Flaw::kTooLarge}};
    const int at = queue[i];
    tree.values.push_back(at == kNowhere ? std::nullopt : std::optional(sketch[at].value));
    if (at == kNowhere) continue;
    for (const int side : {0, 1}) queue.push_back(sketch[at].links[side]);
  }
  while (!tree.values.back()) tree.values.pop_back();
  return tree;
}

template <class Node>
Nodes<Node> unlinked(Node* first) {
  if (first == nullptr) return {};
  if constexpr (Nodes<Node>::kIsList) {
    return listOf(Survey<Node>({first}).sketch);
  } else {
    return treeOf(Survey<Node>({first}).sketch);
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
