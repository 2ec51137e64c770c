// Writes any value of a solution as JSON, for a replay. A number or a bool becomes a string, a
// string or a character keeps its quotes inside one, and a type that cannot be shown becomes null.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <judge/literal_writer.h>
#include <judge/runner/memory.h>

namespace kata_judge {

template <class Pointer>
constexpr bool kPointsToList = requires(Pointer node) {
  std::to_string((node = node->next)->val);
};
template <class Pointer>
constexpr bool kPointsToTree = requires(Pointer node) {
  std::to_string((node = node->left = node->right)->val);
};

template <class T>
constexpr bool kPointsToNodes = std::is_pointer_v<T> && (kPointsToList<T> || kPointsToTree<T>);

// The bytes of an array, of one of its rows, and so on down to one cell. Zeros follow.
using Sizes = std::array<std::size_t, 6>;

// An array as a template can take it, even if its size is no constant.
template <class T>
struct Cells {
  const T* first;
  Sizes sizes;
};

template <class T>
Cells<T> cellsAt(const T* first, Sizes sizes) {
  return {first, sizes};
}

// What a variable held before it was given a value.
struct Unset {
  const char* first = nullptr;
  std::string bytes;

  bool covers(const void* address, std::size_t size) const {
    const auto offset =
        reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(first);
    return offset < bytes.size() && std::memcmp(address, &bytes[offset], size) == 0;
  }
};

class ValueWriter {
 public:
  using Named = std::vector<std::pair<std::string, std::string>>;

  template <class T>
  static std::string json(const T& value, const Unset& unset = {}) {
    ValueWriter writer(unset);
    writer.writeUnlessFreed(value);
    return writer.out_;
  }

  // An object adds each of its fields, so that those that have not changed need not be sent.
  template <class T>
  static void add(Named& named, const std::string& name, const T& value, const Unset& unset = {}) {
    if constexpr (!kPointsToNodes<T*> && requires(ValueWriter & out) { value.kataShow(out); }) {
      ValueWriter writer(unset, &named, name == "this" ? "" : name + ".");
      if (!Memory::isFreed(std::addressof(value))) return value.kataShow(writer);
    }
    if (auto written = json(value, unset); written != "null") named.emplace_back(name, written);
  }

  // Called by the kataShow() that each of the solution's classes is given.
  template <class T>
  void field(const char* name, const T& value) {
    if (named_ != nullptr) return add(*named_, prefix_ + name, value, unset_);
    comma();
    items_ += kItemsAField;
    out_ += '[' + literal(name) + ',';
    write(value);
    out_ += ']';
  }

 private:
  // A field or an entry of a map is shown with its name, and so takes the room of several numbers.
  static constexpr int kMostItems = 1200, kItemsAField = 8, kMostNodes = 100;
  enum NoNode { kNull = 0, kDeleted = -1, kLeftOut = -2 };

  explicit ValueWriter(const Unset& unset, Named* named = nullptr, std::string prefix = "")
      : unset_(unset), named_(named), prefix_(std::move(prefix)) {}

  template <class T>
  void writeUnlessFreed(const T& value) {
    if (Memory::isFreed(std::addressof(value))) return word("destroyed");
    write(value);
  }

  template <class T>
  void write(const Cells<T>& cells) {
    const auto [size, rowSize] = std::pair(cells.sizes[0], cells.sizes[1]);
    if (rowSize == 0) return size == 0 ? void(out_ += "[]") : write(*cells.first);
    Cells<T> row = {cells.first, {}};
    std::copy(cells.sizes.begin() + 1, cells.sizes.end(), row.sizes.begin());
    out_ += '[';
    for (std::size_t left = size / rowSize; left > 0; --left, row.first += rowSize / sizeof(T)) {
      if (items_ >= kMostItems) {
        rest(left);
        break;
      }
      item(row);
    }
    out_ += ']';
  }

  template <class T>
  void write(const T& value) {
    [[maybe_unused]] constexpr std::size_t kSize =
        sizeof(T);  // NOLINT(bugprone-sizeof-*): any type
    if constexpr (std::is_scalar_v<T> && (!std::is_pointer_v<T> || kPointsToNodes<T>)) {
      if (unset_.covers(&value, kSize)) return word("unset");
    }
    if constexpr (std::is_same_v<T, bool>) {
      // By its byte, since a member that was never set may hold neither true nor false.
      scalar(*reinterpret_cast<const char*>(&value) != 0 ? "true" : "false");
    } else if constexpr (std::is_same_v<T, char>) {
      const bool isPrintable = value >= ' ' && value <= '~';
      scalar(isPrintable ? std::string{'\'', value, '\''} : std::to_string(value));
    } else if constexpr (std::is_enum_v<T> || (std::is_integral_v<T> && kSize <= 8)) {
      scalar(std::is_unsigned_v<T> ? std::to_string(static_cast<unsigned long long>(value))
                                   : std::to_string(static_cast<long long>(value)));
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
      if (!value.empty() && Memory::isFreed(value.data())) return word("destroyed");
      const auto more = std::ssize(value) - kMostItems;
      scalar('"' + std::string(value.substr(0, kMostItems)) +
             (more > 0 ? "... +" + std::to_string(more) : "") + '"');
    } else if constexpr (std::is_floating_point_v<T> || requires { value.to_ullong(); }) {
      std::ostringstream text;
      text << value;
      scalar(text.str());
    } else if constexpr (kPointsToNodes<T>) {
      nodes(value);
    } else if constexpr (kPointsToNodes<T*>) {  // as a dummy head on the stack is
      nodes(const_cast<T*>(&value));
    } else if constexpr (std::is_pointer_v<T> && requires { std::to_string(value->val); }) {
      nodeAlone(value);
    } else if constexpr (requires { value.kataShow(*this); }) {
      tagged("fields", [&] { value.kataShow(*this); });
    } else if constexpr (requires { typename T::mapped_type; }) {
      tagged("map", [&] { items(value); });
    } else if constexpr (requires { std::distance(std::begin(value), std::end(value)); }) {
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

  // It is the same at every step, so that a picture can tell which pointers meet.
  static int numberOf(const void* node) {
    static std::map<const void*, int> numbers;
    return numbers.emplace(node, numbers.size() + 1).first->second;
  }

  // The link to the first node, and then each node as its number, its value and its links.
  template <class Node>
  void nodes(Node* first) {
    std::vector<Node*> queue;
    const auto linkTo = [&](Node* node) -> int {
      if (node == nullptr) return kNull;
      if (std::find(queue.begin(), queue.end(), node) != queue.end()) return numberOf(node);
      if (!Memory::canRead(node)) return kDeleted;
      if (++nodes_ > kMostNodes) return kLeftOut;
      queue.push_back(node);
      return numberOf(node);
    };
    tagged(kPointsToTree<Node*> ? "tree" : "list", [&] {
      out_ += std::to_string(linkTo(first));
      for (std::size_t i = 0; i < queue.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
        Node* const node = queue[i];
        out_ += ",[" + std::to_string(numberOf(node)) + "," + literal(std::to_string(node->val));
        if constexpr (kPointsToTree<Node*>) {
          out_ += "," + std::to_string(linkTo(node->left));
          out_ += "," + std::to_string(linkTo(node->right)) + "]";
        } else {
          out_ += "," + std::to_string(linkTo(node->next)) + "]";
        }
      }
    });
  }

  // Any other node, as of a graph, by its value.
  template <class Node>
  void nodeAlone(Node* node) {
    if (node == nullptr) return scalar("null");
    if (!Memory::canRead(node)) return word("deleted");
    tagged("node", [&] { scalar(std::to_string(node->val)); });
  }

  // A stack or a queue from its oldest item on, and a priority queue from its top on.
  template <class T>
  void adaptor(const T& value) {
    using Container = typename T::container_type;
    struct Opened : T {
      using T::c;
    };
    if constexpr (requires { typename T::value_compare; } &&
                  std::is_copy_constructible_v<typename T::value_type>) {
      Container inOrder;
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
      if (items_ >= kMostItems)
        return rest(std::distance(std::begin(range), std::end(range)) - written);
      if (written++ == 0 && Memory::isFreed(std::addressof(each))) return word("destroyed");
      if constexpr (requires { typename Range::mapped_type; }) items_ += kItemsAField;
      if constexpr (std::is_same_v<Range, std::vector<bool>>) {
        item(static_cast<bool>(each));  // libc++ hands out a proxy
      } else {
        item(each);
      }
    }
  }

  // Stands for the items that are left out, so that the replay can still count them.
  void rest(std::size_t count) {
    comma();
    scalar("... +" + std::to_string(count));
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

  // For what has no value. kata chooses the words.
  void word(const char* kind) {
    tagged("word", [&] { scalar(kind); });
  }

  const Unset& unset_;
  Named* named_;
  std::string prefix_, out_;
  int items_ = 0, nodes_ = 0;
};

}  // namespace kata_judge
