// The spec: everything that the judge, the comparison, the replay and the tests know of a problem.
// A problem's signature.h names Input and Answer, and its spec.h defines makeSpec().
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "judge/bad_input.h"
#include "judge/cursor.h"
#include "judge/frame.h"
#include "judge/literal_writer.h"
#include "judge/random.h"
#include "signature.h"

namespace kata_judge {

// A batch of inputs to time. Within a family, list the small sizes first.
struct Workload {
  std::string name, family;
  int size;  // 0 if the family has no sizes
  std::function<std::vector<Input>(Random&)> make;
};

// A workload's `make`: `count` inputs, each from one call of `makeOne`.
inline auto batchOf(int count, const std::function<Input(Random&)>& makeOne) {
  return [count, makeOne](Random& random) {
    std::vector<Input> inputs(count);
    for (Input& input : inputs) input = makeOne(random);
    return inputs;
  };
}

// One family of workloads for a problem whose whole input is a number n.
template <class Number>
std::vector<Workload> oneForEachN(const std::string& family, std::initializer_list<Number> sizes) {
  std::vector<Workload> workloads;
  for (const Number n : sizes) {
    workloads.push_back({"n = " + literal(n), family, n, batchOf(1, [n](Random&) { return n; })});
  }
  return workloads;
}

// Follows the events of one run.
class View {
 public:
  virtual ~View() = default;
  // Returns the step's caption. Throws BadInput for an event that it cannot follow.
  virtual std::string follow(const Event& event) = 0;
  virtual Frame frame() const = 0;
  // What the events so far add up to.
  virtual Answer answer() const = 0;
};

// How many lists deep a type is.
template <class T>
inline constexpr int kNesting = 0;
template <class T>
inline constexpr int kNesting<std::vector<T>> = kNesting<T> + 1;

// Which order counts in an answer that is an array. The value is the number of levels that are
// free.
enum class Order {
  kExact,
  kAny,                // as for permutations: [1,2] and [2,1] are different items
  kAnyInsideItemsToo,  // as for subsets: they are the same item
};

template <class Tuple>
struct SpecFor;

// Only argumentNames is required. Without `check`, an answer must equal the oracle's or the case's.
template <class... Arguments>
struct SpecFor<std::tuple<Arguments...>> {
  std::vector<std::string> argumentNames;

  // Throws BadInput if the input has no answer. Returns a warning, or "".
  std::function<std::string(const Arguments&...)> validate;
  // Returns what is wrong with the answer, or "".
  std::function<std::string(const Arguments&..., const Answer&)> check;
  std::function<Answer(const Arguments&...)> oracle;

  // A valid input within LeetCode's limits. `size` grows from 0 to 99 over the random cases.
  std::function<Input(Random&, int size)> generate;
  int randomCases = 100;
  // Smaller inputs, boldest first. Those that are not valid are dropped.
  std::function<std::vector<Input>(const Arguments&...)> shrink;

  std::vector<Workload> workloads;  // without any, the cases are timed
  std::string sizeName = tr("size");
  // Whether LeetCode could give this valid input. Without it, no workload is marked either way.
  std::function<bool(const Arguments&...)> isWithinConstraints;

  std::function<std::string(const Arguments&...)> drawInput;
  std::function<std::string(const Answer&)> drawAnswer;
  std::function<std::unique_ptr<View>(const Arguments&...)> view;
  std::string replayExample;  // as a user would type it; without it, the first case

  // Reads a form other than literals, taking at least one line. Nothing means a title or a rule.
  std::function<std::optional<Input>(Cursor&)> readPlain;
  // Turns other spellings of a value into LeetCode's.
  std::function<void(Arguments&...)> normalise;
  std::size_t longestList = 2'000'000;
  std::size_t mostInputs = 1'000'000;  // in one file

  // The rest is for answers that are compared, for want of `check`. Doubles may be 1e-5 apart.
  Order order = Order::kExact;
  // These make an answer that differs undecided, where it would be wrong.
  Order orderInDoubt = Order::kExact;  // what may be free besides
  bool hasSeveralAnswers = false;
  bool hasRandomAnswers = false;  // one that equals a case's own is then undecided too
  // For an answer that lists separate results, as of a design class: what result i belongs to.
  std::function<std::string(const Arguments&..., std::size_t i)> nameResult;
};

using Spec = SpecFor<Input>;

}  // namespace kata_judge
