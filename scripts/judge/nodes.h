// Linked lists and binary trees as values: what a case holds, and what a verdict draws.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "judge/flaw.h"

// A solution's file defines them, or else runner/list_node.h and runner/tree_node.h do.
struct ListNode;
struct TreeNode;

namespace kata_judge {

using NodeValues = std::vector<std::optional<int>>;

// For each item of a tree's literal, the index of its left child's item; the right one's is next.
inline std::vector<std::size_t> firstChildren(const NodeValues& tree) {
  std::vector<std::size_t> first;
  std::size_t next = 1;
  for (const auto& value : tree) first.push_back(value ? std::exchange(next, next + 2) : 0);
  return first;
}

// Each node takes the next free columns from the left, and its lines reach down to its children.
class TreePicture {
 public:
  static constexpr std::size_t kMostItems = 63, kWidest = 44;

  explicit TreePicture(const NodeValues& tree) : tree_(tree), first_(firstChildren(tree)) {
    place(0, 0);
  }

  std::string text() const { return width_ > kWidest ? "" : joined(rows_, "\n"); }

 private:
  void put(std::size_t row, std::size_t column, const std::string& text) {
    rows_.resize(std::max(rows_.size(), row + 1));
    rows_[row].resize(std::max(rows_[row].size(), column), ' ');
    rows_[row].replace(column, text.size(), text);
  }

  // Returns the column of the node's middle.
  std::optional<std::size_t> place(std::size_t item, std::size_t row) {
    if (item >= tree_.size() || !tree_[item]) return std::nullopt;
    const std::string label = literal(*tree_[item]);
    const auto left = place(first_[item], row + 2);
    const std::size_t start = std::exchange(width_, width_ + label.size() + 1);
    const std::size_t end = start + label.size();
    const auto right = place(first_[item] + 1, row + 2);
    put(row, start, label);
    if (left) {
      put(row, *left + 2, std::string(start - *left - 2, '_'));
      put(row + 1, *left + 1, "/");
    }
    if (right) {
      put(row, end, std::string(*right - end - 1, '_'));
      put(row + 1, *right - 1, "\\");
    }
    return start + label.size() / 2;
  }

  const NodeValues& tree_;
  std::vector<std::size_t> first_;
  std::vector<std::string> rows_;
  std::size_t width_ = 0;
};

template <class Node>
struct Nodes {
  static constexpr bool kIsList = std::is_same_v<Node, ListNode>;

  NodeValues values;  // of a tree: level by level, with a null for each missing child
  Flaw flaw = {};

  bool operator==(const Nodes&) const = default;

  std::string json() const {
    std::vector<std::string> items;
    for (const auto& value : values) items.push_back(value ? literal(*value) : "null");
    return flaw.after("[" + joined(items, ",") + "]");
  }

  std::string drawn() const {
    const bool hasCycle = flaw.kind == Flaw::kListCycle || flaw.kind == Flaw::kTreeCycle;
    if (kIsList) {
      std::string text;
      for (const auto& value : values) text += literal(*value) + " -> ";
      return text + (hasCycle ? tr("(a cycle)") : "null");
    }
    if (flaw && values.empty()) return hasCycle ? tr("(a cycle)") : tr("(cannot be written)");
    const bool fits = !values.empty() && values.size() <= TreePicture::kMostItems;
    const std::string picture = fits ? TreePicture(values).text() : "";
    return picture.empty() ? Nodes{values}.json() : picture;
  }

  void readFrom(LiteralReader& reader, Cursor& source) {
    const int line = source.line();
    auto items = reader.next<std::vector<Value>>();
    flaw = Flaw::takenFrom(items);
    std::size_t places = 1;  // that the nodes so far have made for further items
    for (const Value& item : items) {
      if (!kIsList && item.text == "null") {
        values.emplace_back();
      } else if (values.size() < places) {
        values.emplace_back(numberIn(item, line));
        places += 2;
      } else {
        throw BadInput(tr("{item} has no parent in the tree", {{"item", excerpt(item.json())}}),
                       line);
      }
    }
    while (!values.empty() && !values.back()) values.pop_back();
  }

 private:
  static int numberIn(const Value& item, int line) {
    try {
      return parse<int>(item.json());
    } catch (const BadInput& error) {
      throw BadInput(error.what(), line);
    }
  }
};

using List = Nodes<ListNode>;
using Tree = Nodes<TreeNode>;

}  // namespace kata_judge
