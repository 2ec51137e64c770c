// What a line of limits.txt can say of a value in words: how each is tested, and brought about.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/made/datum.h"
#include "judge/random.h"

namespace kata_judge::made {

using Items = std::vector<Datum>;

// The value, and the list that the words name after them, if they do.
struct Property {
  std::string_view words;
  int levels;  // of items, that the value must have at least
  bool (*holds)(const Datum& it, const Items& list);
  void (*arrange)(Datum& it, const Items& list, Random& random);

  bool namesAList() const { return words.ends_with(" in") || words.ends_with(" of"); }
  bool takesFromTheList() const { return words == "is in" || words == "is part of"; }
};

inline bool isSorted(const Datum& it, const Items&) {
  return std::is_sorted(it.items.begin(), it.items.end());
}
// A tree keeps its shape.
inline void makeSorted(Datum& it, const Items&, Random&) {
  std::vector<int> depths(it.items.size());
  for (std::size_t i = 0; i < depths.size(); ++i) depths[i] = it.items[i].depth;
  std::sort(it.items.begin(), it.items.end());
  for (std::size_t i = 0; i < depths.size(); ++i) it.items[i].depth = depths[i];
}

inline bool isDescending(const Datum& it, const Items&) {
  return std::is_sorted(it.items.rbegin(), it.items.rend());
}
inline void makeDescending(Datum& it, const Items& list, Random& random) {
  makeSorted(it, list, random);
  std::reverse(it.items.begin(), it.items.end());
}

inline bool isRotated(const Datum& it, const Items&) {
  const auto turn = std::is_sorted_until(it.items.begin(), it.items.end());
  if (turn == it.items.end()) return true;
  return std::is_sorted(turn, it.items.end()) && !(it.items.front() < it.items.back());
}
inline void makeRotated(Datum& it, const Items& list, Random& random) {
  makeSorted(it, list, random);
  std::rotate(it.items.begin(), it.items.begin() + random.below(it.items.size()), it.items.end());
}

inline bool isComplete(const Datum& it, const Items&) {
  return levelOrder(it.items).size() == it.items.size();
}
// The nodes are numbered as in a heap. Returns the first item that is left.
inline std::size_t placeAsInAHeap(Items& nodes, std::size_t item, std::size_t number, int depth) {
  if (number > nodes.size()) return item;
  item = placeAsInAHeap(nodes, item, 2 * number, depth + 1);
  nodes[item].depth = depth;
  return placeAsInAHeap(nodes, item + 1, 2 * number + 1, depth + 1);
}
inline void makeComplete(Datum& it, const Items&, Random&) { placeAsInAHeap(it.items, 0, 1, 0); }

inline bool beginsWithoutZero(const Datum& it, const Items&) {
  return it.items.empty() || (it.items[0].number != 0 && it.items[0].number != '0');
}
inline bool hasNoLeadingZero(const Datum& it, const Items& list) {
  return it.items.size() == 1 || beginsWithoutZero(it, list);
}
template <auto kHolds>
void raiseTheFirst(Datum& it, const Items& list, Random&) {
  if (!kHolds(it, list)) ++it.items[0].number;
}

// The first item from which no jump leads on, or else the last one.
inline Number whereJumpsEnd(const Items& jumps, Number from) {
  Number farthest = from;
  for (Number at = from; at <= farthest && at < std::ssize(jumps); ++at) {
    farthest = std::max(farthest, at + jumps[at].number);
  }
  return std::min<Number>(farthest, std::ssize(jumps) - 1);
}
inline bool canBeJumped(const Datum& it, const Items&) {
  return whereJumpsEnd(it.items, 0) == std::ssize(it.items) - 1;
}
inline void makeJumpable(Datum& it, const Items&, Random&) {
  for (Number at = 0; (at = whereJumpsEnd(it.items, at)) < std::ssize(it.items) - 1;) {
    it.items[at].number = 1;
  }
}

// An edge's first two items are its ends.
inline std::pair<Number, Number> endsOf(const Datum& edge) {
  if (edge.items.size() < 2) return {};
  return std::minmax(edge.items[0].number, edge.items[1].number);
}
inline void dropRepeatedEdges(Datum& it, const Items&, Random&) {
  std::set<std::pair<Number, Number>> seen;
  std::erase_if(it.items, [&seen](const Datum& edge) { return !seen.insert(endsOf(edge)).second; });
}
inline bool repeatsNoEdge(const Datum& it, const Items&) {
  std::set<std::pair<Number, Number>> seen;
  for (const Datum& edge : it.items) seen.insert(endsOf(edge));
  return seen.size() == it.items.size();
}

template <int kFirstNode>
bool isATree(const Datum& it, const Items&) {
  std::vector<Number> leader(kFirstNode + it.items.size() + 1);
  std::iota(leader.begin(), leader.end(), 0);
  const auto leaderOf = [&leader](Number node) {
    while (leader[node] != node) node = leader[node] = leader[leader[node]];
    return node;
  };
  for (const Datum& edge : it.items) {
    const auto [low, high] = endsOf(edge);
    if (low < kFirstNode || high >= std::ssize(leader)) return false;
    const Number joined = leaderOf(low), other = leaderOf(high);
    if (joined == other) return false;
    leader[other] = joined;
  }
  return true;
}
// Each edge leads away from the first node, which suits a directed tree too.
template <int kFirstNode>
void makeATree(Datum& it, const Items&, Random& random) {
  const bool isDeep = random.below(3) == 0;
  for (int child = 1; Datum & edge : it.items) {
    edge.items.resize(std::max<std::size_t>(edge.items.size(), 2));
    edge.items[0].number = kFirstNode + (isDeep ? child - 1 : random.below(child));
    edge.items[1].number = kFirstNode + child++;
  }
  random.shuffle(it.items);
}

inline bool isIn(const Datum& it, const Items& list) {
  return std::find(list.begin(), list.end(), it) != list.end();
}
inline void takeOne(Datum& it, const Items& list, Random& random) {
  if (!list.empty()) it = list[random.below(list.size())];
}

inline bool isNotIn(const Datum& it, const Items& list) { return !isIn(it, list); }
inline void leaveToChance(Datum&, const Items&, Random&) {}

inline bool isPartOf(const Datum& it, const Items& list) {
  const std::set<Datum> offered(list.begin(), list.end());
  return std::all_of(it.items.begin(), it.items.end(),
                     [&offered](const Datum& item) { return offered.contains(item); });
}
inline void takeSome(Datum& it, const Items& list, Random& random) {
  const std::size_t wanted = std::min(it.items.size(), list.size());
  it.items = list;
  random.shuffle(it.items);
  it.items.resize(wanted);
}

inline bool isSumOfOnePair(const Datum& it, const Items& list) {
  std::map<Number, Number> earlier;
  Number pairs = 0;
  for (const Datum& item : list) {
    const auto partner = earlier.find(it.number - item.number);
    if (partner != earlier.end()) pairs += partner->second;
    ++earlier[item.number];
  }
  return pairs == 1;
}
inline void addUpAPair(Datum& it, const Items& list, Random& random) {
  if (list.empty()) return;
  const Number first = list[random.below(list.size())].number;
  it.number = first + list[random.below(list.size())].number;
}

inline constexpr std::array<Property, 15> kProperties = {{
    {"is sorted", 1, isSorted, makeSorted},
    {"is a search tree", 1, isSorted, makeSorted},
    {"is descending", 1, isDescending, makeDescending},
    {"is rotated", 1, isRotated, makeRotated},
    {"is a complete tree", 1, isComplete, makeComplete},
    {"has no leading zero", 1, hasNoLeadingZero, raiseTheFirst<hasNoLeadingZero>},
    {"does not begin with 0", 1, beginsWithoutZero, raiseTheFirst<beginsWithoutZero>},
    {"can be jumped to its end", 1, canBeJumped, makeJumpable},
    {"repeats no edge", 2, repeatsNoEdge, dropRepeatedEdges},
    {"is a tree from 0", 2, isATree<0>, makeATree<0>},
    {"is a tree from 1", 2, isATree<1>, makeATree<1>},
    {"is in", 0, isIn, takeOne},
    {"is not in", 0, isNotIn, leaveToChance},
    {"is part of", 1, isPartOf, takeSome},
    {"is the sum of one pair in", 0, isSumOfOnePair, addUpAPair},
}};

}  // namespace kata_judge::made
