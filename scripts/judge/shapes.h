// The structures that LeetCode makes of a class Node. Each differs only in its notation, which
// reads a list's items as a sketch, and writes a sketch as items or says why it cannot.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "judge/linking.h"

// A solution's file defines it, or else runner/node.h does. In other problems the name is free.
class Node;

namespace kata_judge {

using Items = std::vector<std::string>;  // as literals

template <class Real = Node>
Real* nodesOf(const Sketch& sketch) {
  return realNodes<Real>(sketch);
}

template <class Notation>
struct Shaped {
  Sketch sketch;
  std::string text = "[]";
  Flaw flaw = {};

  Shaped() = default;
  explicit Shaped(const Sketch& given) : sketch(given) {
    Items items;
    if (!sketch.empty()) flaw = Notation::write(sketch, items);
    if (!flaw) text = "[" + joined(items, ",") + "]";
  }

  template <class Real>
  static Shaped of(Real* first) {
    return Shaped(Survey<Real>({first}).sketch);
  }

  bool operator==(const Shaped& other) const { return text == other.text && flaw == other.flaw; }
  std::string json() const { return flaw.after(text); }
  std::string drawn() const { return flaw && text == "[]" ? tr("(cannot be written)") : text; }

  void readFrom(LiteralReader& reader, Cursor& source) {
    const int line = source.line();
    auto items = reader.next<std::vector<Value>>();
    const Flaw sent = Flaw::takenFrom(items);
    try {
      *this = Shaped(items.empty() ? Sketch() : Notation::read(items));
    } catch (const BadInput& error) {
      throw BadInput(error.what(), line);
    }
    flaw = sent;
  }
};

// [[2,3],[1],[1]]: the neighbours of the nodes 1, 2 and 3, in an order that does not count.
struct AdjacencyLists {
  static Sketch read(const std::vector<Value>& items) {
    Sketch sketch;
    for (const Value& item : items) {
      Spot spot{static_cast<int>(sketch.size() + 1)};
      for (const int neighbour : parse<std::vector<int>>(item.json())) {
        requireRange("Node.val", neighbour, 1, std::ssize(items));
        spot.links.push_back(neighbour - 1);
      }
      sketch.push_back(spot);
    }
    requireConnection(sketch);
    return sketch;
  }

  static Flaw write(const Sketch& sketch, Items& items) {
    const int size = sketch.size();
    if (sketch[0].value != 1) return {Flaw::kWrongStart, {sketch[0].value}};
    items.resize(size);
    for (const Spot& spot : sketch) {
      if (spot.value < 1 || spot.value > size) return {Flaw::kMisnumbered, {spot.value, size}};
      if (!items[spot.value - 1].empty()) return {Flaw::kTwins, {spot.value}};
      std::vector<int> neighbours;
      for (const int link : spot.links) {
        if (link == kNowhere) return {Flaw::kNullLink, {spot.value}};
        neighbours.push_back(sketch[link].value);
      }
      std::sort(neighbours.begin(), neighbours.end());
      items[spot.value - 1] = literal(neighbours);
    }
    return {};
  }

  // A solution is given only node 1.
  static void requireConnection(const Sketch& sketch) {
    std::vector<bool> isReached(sketch.size());
    for (std::vector<int> toVisit = {0}; !toVisit.empty();) {
      const int at = toVisit.back();
      toVisit.pop_back();
      if (isReached[at]) continue;
      isReached[at] = true;
      toVisit.insert(toVisit.end(), sketch[at].links.begin(), sketch[at].links.end());
    }
    for (const Spot& spot : sketch) {
      if (isReached[spot.value - 1]) continue;
      throw BadInput(tr("node {node} cannot be reached from node 1", {{"node", spot.value}}));
    }
  }
};

// [[7,null],[13,0]]: each node's value, and the index that its random pointer leads to.
struct ValuesAndIndices {
  enum Link { kNext, kRandom };

  static Sketch read(const std::vector<Value>& items) {
    const int size = items.size();
    Sketch sketch;
    for (int i = 0; i < size; ++i) {
      const std::vector<Value>& pair = items[i].items;
      if (pair.size() != 2) {
        throw BadInput(tr("expected a value and an index, as in [7,null], but found {found}",
                          {{"found", excerpt(items[i].json())}}));
      }
      int random = kNowhere;
      if (pair[1].text != "null") {
        random = parse<int>(pair[1].json());
        requireRange("random", random, 0, size - 1);
      }
      sketch.push_back({parse<int>(pair[0].json()), {i + 1 < size ? i + 1 : kNowhere, random}});
    }
    return sketch;
  }

  static Flaw write(const Sketch& sketch, Items& items) {
    std::vector<int> inOrder, indexOf(sketch.size(), kNowhere);
    for (int at = 0; at != kNowhere; at = sketch[at].links[kNext]) {
      if (indexOf[at] != kNowhere) {
        return {Flaw::kListCycle, {sketch[inOrder.back()].value, sketch[at].value, indexOf[at]}};
      }
      indexOf[at] = inOrder.size();
      inOrder.push_back(at);
    }
    for (const int at : inOrder) {
      const int random = sketch[at].links[kRandom];
      if (random != kNowhere && indexOf[random] == kNowhere) {
        return {Flaw::kStrayLink, {sketch[at].value, sketch[random].value}};
      }
      const std::string index = random == kNowhere ? "null" : literal(indexOf[random]);
      items.push_back("[" + literal(sketch[at].value) + "," + index + "]");
    }
    return {};
  }
};

// [1,null,3,2,null,5]: the root, and then each node's children after a null.
struct GroupsOfChildren {
  static Sketch read(const std::vector<Value>& items) {
    Sketch sketch = {{parse<int>(items[0].json())}};
    int parent = kNowhere;
    for (std::size_t i = 1; i < items.size(); ++i) {
      if (items[i].text == "null") {
        ++parent;
      } else if (parent != kNowhere && parent < std::ssize(sketch)) {
        sketch[parent].links.push_back(sketch.size());
        sketch.push_back({parse<int>(items[i].json())});
      } else {
        throw BadInput(
            tr("{item} has no parent in the tree", {{"item", excerpt(items[i].json())}}));
      }
    }
    return sketch;
  }

  // The sketch is breadth first, so in a tree each link leads to the next spot that is not written.
  static Flaw write(const Sketch& sketch, Items& items) {
    items.push_back(literal(sketch[0].value));
    int written = 1;
    for (const Spot& spot : sketch) {
      items.emplace_back("null");
      for (const int child : spot.links) {
        if (child == kNowhere) return {Flaw::kNullLink, {spot.value}};
        if (child != written++) return {Flaw::kMetTwice, {spot.value, sketch[child].value}};
        items.push_back(literal(sketch[child].value));
      }
    }
    while (items.back() == "null") items.pop_back();
    return {};
  }
};

// [1,#,2,3,#]: each level of a binary tree along its next pointers, with a # for the last, null
// one.
struct LevelsByNext {
  enum Link { kLeft, kRight, kNext };

  // It does not show the parents, so each level is hung from the last node of the one above.
  static Sketch read(const std::vector<Value>& items) {
    Sketch sketch;
    Link way = kNext;
    for (const Value& item : items) {
      if (item.text == "#") {
        way = kLeft;
        continue;
      }
      if (!sketch.empty()) sketch.back().links[way] = sketch.size();
      sketch.push_back({parse<int>(item.json()), {kNowhere, kNowhere, kNowhere}});
      way = kNext;
    }
    return sketch;
  }

  static Flaw write(const Sketch& sketch, Items& items) {
    std::vector<bool> isWritten(sketch.size());
    int previous = 0;
    for (int first = 0; first != kNowhere;) {
      int below = kNowhere;
      for (int at = first; at != kNowhere; at = sketch[at].links[kNext]) {
        if (isWritten[at]) return {Flaw::kMetTwice, {sketch[previous].value, sketch[at].value}};
        isWritten[at] = true;
        previous = at;
        items.push_back(literal(sketch[at].value));
        if (below == kNowhere) below = sketch[at].links[kLeft];
        if (below == kNowhere) below = sketch[at].links[kRight];
      }
      items.emplace_back("#");
      first = below;
    }
    return {};
  }
};

using Graph = Shaped<AdjacencyLists>;
using RandomList = Shaped<ValuesAndIndices>;
using NaryTree = Shaped<GroupsOfChildren>;
using Levels = Shaped<LevelsByNext>;

// A binary tree whose nodes also have a next pointer, which is not set yet.
inline Sketch withNext(const Tree& tree) {
  Sketch sketch = sketchOf(tree);
  for (Spot& spot : sketch) spot.links.push_back(kNowhere);
  return sketch;
}

}  // namespace kata_judge
