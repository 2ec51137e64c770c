// Writes any value of a solution as JSON, for a replay. A number or a bool becomes a string, a
// string or a character keeps its quotes inside one, and a type that cannot be shown becomes null.
#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include <judge/literal_writer.h>
#include <judge/message.h>

#ifdef KATA_CHECKED
extern "C" void* __asan_region_is_poisoned(void*, std::size_t);  // NOLINT(bugprone-reserved-*)
#endif

namespace kata_judge {

template <class Pointer>
constexpr bool kPointsToList = requires(Pointer node) {
  std::to_string((node = node->next)->val);
};
template <class Pointer>
constexpr bool kPointsToTree = requires(Pointer node) {
  std::to_string((node = node->left = node->right)->val);
};

class ValueWriter {
 public:
  template <class T>
  static std::string json(const T& value) {
    if (isFreed(&value)) return literal(tr("(destroyed)"));
    ValueWriter writer;
    writer.write(value);
    return writer.out_;
  }

  // Called by the kataShow() that each of the solution's classes is given.
  template <class T>
  void field(const char* name, const T& value) {
    comma();
    out_ += '[' + literal(name) + ',' + json(value) + ']';
  }

 private:
  static constexpr int kMostItems = 1200;

  static constexpr int kMostNodes = 100;

  // A solution may hold a dangling reference that it never reads.
  static bool isFreed([[maybe_unused]] const void* start) {
#ifdef KATA_CHECKED
    return __asan_region_is_poisoned(const_cast<void*>(start), 1) != nullptr;
#else
    return false;
#endif
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      scalar(value ? "true" : "false");
    } else if constexpr (std::is_same_v<T, char>) {
      const bool isPrintable = value >= ' ' && value <= '~';
      scalar(isPrintable ? std::string{'\'', value, '\''} : std::to_string(value));
    } else if constexpr (std::is_enum_v<T> || (std::is_integral_v<T> && sizeof(T) <= 8)) {
      scalar(std::is_unsigned_v<T> ? std::to_string(static_cast<unsigned long long>(value))
                                   : std::to_string(static_cast<long long>(value)));
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
      const char* rest = std::ssize(value) > kMostItems ? "..." : "";
      scalar('"' + std::string(value.substr(0, kMostItems)) + rest + '"');
    } else if constexpr (std::is_floating_point_v<T> || requires { value.to_ullong(); }) {
      std::ostringstream text;
      text << value;
      scalar(text.str());
    } else if constexpr (std::is_pointer_v<T> && (kPointsToList<T> || kPointsToTree<T>)) {
      nodes(value);
    } else if constexpr (std::is_pointer_v<T> && requires { std::to_string(value->val); }) {
      nodeAlone(value);
    } else if constexpr (requires { value.kataShow(*this); }) {
      tagged("fields", [&] { value.kataShow(*this); });
    } else if constexpr (requires { typename T::mapped_type; }) {
      tagged("map", [&] { items(value); });
    } else if constexpr (requires { std::end(value); }) {
      out_ += '[';
      items(value);
      out_ += ']';
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
      tagged("tuple", [&] { std::apply([&](const auto&... all) { (item(all), ...); }, value); });
    } else if constexpr (requires { typename T::container_type; }) {
      adaptor(value);
    } else {
      out_ += "null";
    }
  }

  // A list as 1->2->3, and a tree level by level, as LeetCode writes it.
  template <class Node>
  void nodes(Node* first) {
    constexpr bool kIsList = !kPointsToTree<Node*>;
    std::vector<Node*> queue{first};
    std::string text;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const auto reached = queue.begin() + i;
      Node* const node = *reached;
      if (i > 0) text += kIsList ? "->" : ",";
      if (node == nullptr || isFreed(node)) {
        text += node ? tr("(deleted)") : "null";
      } else if (++items_ > kMostNodes) {
        text += "...";
      } else if (std::find(queue.begin(), reached, node) != reached) {
        text += tr("({value} again)", {{"value", std::to_string(node->val)}});
      } else {
        text += std::to_string(node->val);
        if constexpr (kIsList) {
          queue.push_back(node->next);
        } else {
          queue.insert(queue.end(), {node->left, node->right});
        }
      }
    }
    const std::string_view ending = kIsList ? "->null" : ",null";
    while (text.ends_with(ending)) text.resize(text.size() - ending.size());
    scalar(first == nullptr ? text : "[" + text + "]");
  }

  // Any other node, as of a graph, by its value.
  template <class Node>
  void nodeAlone(Node* node) {
    if (node == nullptr || isFreed(node)) return scalar(node ? tr("(deleted)") : "null");
    scalar(tr("(node {value})", {{"value", std::to_string(node->val)}}));
  }

  // A stack or a queue from its oldest item on, and a priority queue from its top on.
  template <class T>
  void adaptor(const T& value) {
    using Items = typename T::container_type;
    struct Opened : T {
      using T::c;
    };
    if constexpr (requires { typename T::value_compare; } &&
                  std::is_copy_constructible_v<typename T::value_type>) {
      Items inOrder;
      for (T left = value; !left.empty(); left.pop()) inOrder.push_back(left.top());
      write(inOrder);
    } else {
      write(value.*&Opened::c);
    }
  }

  template <class Range>
  void items(const Range& range) {
    std::size_t written = 0;
    for (const auto& each : range) {
      if (items_ >= kMostItems) return rest(range, written);
      ++written;
      if constexpr (std::is_same_v<Range, std::vector<bool>>) {
        item(static_cast<bool>(each));  // libc++ hands out a proxy
      } else {
        item(each);
      }
    }
  }

  // Stands for the items that are left out, so that the replay can still count them.
  template <class Range>
  void rest([[maybe_unused]] const Range& range, [[maybe_unused]] std::size_t written) {
    comma();
    if constexpr (requires { std::size(range); }) {
      scalar("... +" + std::to_string(std::size(range) - written));
    } else {
      scalar("...");
    }
  }

  template <class T>
  void item(const T& value) {
    comma();
    ++items_;
    write(value);
  }

  template <class Fill>
  void tagged(const std::string& tag, Fill fill) {
    out_ += "{\"" + tag + "\":[";
    fill();
    out_ += "]}";
  }

  void comma() {
    if (out_.back() != '[') out_ += ',';
  }

  void scalar(std::string_view text) { writeQuoted(out_, text); }

  std::string out_;
  int items_ = 0;
};

}  // namespace kata_judge
