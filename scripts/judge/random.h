// Seeded choices that are the same with every standard library, which <random>'s
// distributions and std::shuffle are not.
#pragma once

#include <cstdint>
#include <utility>

namespace kata_judge {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  int below(std::size_t limit) {
    state_ = state_ * 6364136223846793005u + 1442695040888963407u;  // Knuth's MMIX generator
    return (state_ >> 32) * limit >> 32;
  }

  int between(int low, int high) { return low + below(high - low + 1); }

  template <class List>
  void shuffle(List& list) {
    for (std::size_t left = list.size(); left > 1; --left) {
      std::swap(list[left - 1], list[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace kata_judge
