// Any structure of nodes as plain data, and the ways between that and real nodes. As in linking.h,
// all are templates, since the node types are complete only after the solution.
#pragma once

#include <map>
#include <vector>

// A solution's file defines it, or else runner/node.h does.
class Node;

namespace kata_judge {

inline constexpr int kNowhere = -1;  // a null pointer

struct Spot {
  int value = 0;
  std::vector<int> links = {};  // indices into the sketch, in the order of eachLink()
};

// A solution is given the first spot's node, or else a null pointer.
using Sketch = std::vector<Spot>;

// Calls `visit` on each of the pointers that a node has.
template <class Real, class Visit>
void eachLink(Real& node, Visit visit) {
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

template <class Real = Node>
Real* nodesOf(const Sketch& sketch) {
  std::vector<Real*> nodes;
  for (const Spot& spot : sketch) nodes.push_back(new Real{spot.value});
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    Real& node = *nodes[i];
    if constexpr (requires { node.children; }) node.children.resize(sketch[i].links.size());
    if constexpr (requires { node.neighbors; }) node.neighbors.resize(sketch[i].links.size());
    auto link = sketch[i].links.begin();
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
      Spot spot{node.val};
      eachLink(node, [&](Real* pointer) { spot.links.push_back(reach(pointer)); });
      sketch.push_back(spot);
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

}  // namespace kata_judge
