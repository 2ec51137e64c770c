// Makes inputs from a problem's limits.txt. It works on literals, and knows nothing of a problem's
// types, so maker.cpp is compiled once for all problems.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace kata_judge::made {

// A line that is marked or cannot be used, or else, at line 0, a rule that had to be guessed.
struct Doubt {
  int line;
  std::string text;
  std::string cause;  // "" for a line that is marked, and for a guess
};

enum class Family {
  kTiny,     // a few small numbers, which any brute force can answer
  kSmall,    // up to a dozen
  kWide,     // numbers of any size, and the bounds
  kLargest,  // in several shapes
};

inline constexpr std::array kFamilies = {Family::kTiny, Family::kSmall, Family::kWide,
                                         Family::kLargest};

inline const char* nameOf(Family family) {
  constexpr std::array kNames = {"tiny", "small", "wide", "largest"};
  return kNames[static_cast<int>(family)];
}

struct MadeInput {
  std::string text;
  std::string shape;  // of the largest
  long long size;     // its items or calls, or else its greatest number
};

class Understanding;

class Maker {
 public:
  // Says whether an input may be used, for a promise that the limits cannot state.
  using Filter = std::function<bool(const std::string&)>;

  // Throws BadInput if no input can be made at all.
  Maker(std::string_view limits, const std::vector<std::string>& examples, Filter accepts = {});

  const std::vector<Doubt>& doubts() const;
  // The statement promises that the answer fits in its type, which a made input may not keep.
  bool answerMayNotFit() const;

  // All are seeded. Within a family, the small inputs come first.
  std::vector<MadeInput> cases(Family family) const;
  // Some inputs for each of a few sizes, up to the largest.
  std::vector<std::vector<MadeInput>> growing() const;
  std::vector<std::string> smaller(const std::string& input) const;

 private:
  std::shared_ptr<const Understanding> known_;
  Filter accepts_;
};

}  // namespace kata_judge::made
