// The maker of cases. Each made input is held against a check that is written here by hand.

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "judge/design.h"
#include "judge/made/maker.h"
#include "judge/nodes.h"
#include "judge/random.h"

namespace kata_judge {
namespace {

using made::Family;
using made::Maker;
using Numbers = std::vector<int>;
using Table = std::vector<Numbers>;

// Of the made cases, the growing sizes, and what some cases shrink to.
template <class... Arguments>
std::vector<std::tuple<Arguments...>> inputsOf(const std::string& limits,
                                               const std::string& example) {
  const Maker maker(limits, {example});
  for (const made::Doubt& each : maker.doubts()) ADD_FAILURE() << each.text << ": " << each.cause;
  std::vector<std::string> texts;
  for (const Family family : made::kFamilies) {
    const std::vector<made::MadeInput> cases = maker.cases(family);
    EXPECT_FALSE(cases.empty()) << made::nameOf(family);
    for (const made::MadeInput& each : cases) texts.push_back(each.text);
    if (family == Family::kLargest || cases.empty()) continue;
    for (const std::string& each : maker.smaller(cases.back().text)) texts.push_back(each);
  }
  for (const auto& batch : maker.growing()) texts.push_back(batch[0].text);
  std::vector<std::tuple<Arguments...>> inputs;
  for (const std::string& text : texts) {
    inputs.push_back(parse<std::tuple<Arguments...>>(text));
    EXPECT_EQ(inputLiteral(inputs.back()), text);
  }
  return inputs;
}

bool isStrictlyAscending(const Numbers& numbers) {
  return std::adjacent_find(numbers.begin(), numbers.end(), std::greater_equal()) == numbers.end();
}

TEST(MadeCases, KeepBoundsThatNameOtherValuesAndReachEachOne) {
  std::set<int> lengths, values;
  for (const auto& [nums, k] : inputsOf<Numbers, int>(
           "input: vector<int> nums, int k\n1 <= k <= n\nn == nums.length\nn <= 2 * 10^2\n"
           "-2^31 <= nums[i] <= 2^31 - 1",
           "[1], 1")) {
    ASSERT_TRUE(k >= 1 && k <= std::ssize(nums));
    lengths.insert(nums.size());
    values.insert(nums.begin(), nums.end());
  }
  EXPECT_EQ(*lengths.begin(), 1);
  EXPECT_EQ(*lengths.rbegin(), 200);
  for (const int edge : {INT32_MIN, -1, 0, INT32_MAX}) EXPECT_TRUE(values.contains(edge)) << edge;
}

TEST(MadeCases, AreTheSameEachTime) {
  const auto made = [] {
    return inputsOf<int, int>("input: int a, int b\n0 <= a < b <= 99", "1, 2");
  };
  EXPECT_EQ(made(), made());
}

TEST(MadeCases, HaveRowsOfOneLengthAndAnAreaWithinItsBound) {
  for (const auto& [grid] : inputsOf<std::vector<std::vector<char>>>(
           "input: vector<vector<char>> grid\nm == grid.length\nn == grid[i].length\n"
           "1 <= m, n <= 50\n2 <= m * n <= 120\ngrid[i][j] is one of '0', '#'",
           R"([["0","#"]])")) {
    const std::size_t area = grid.size() * grid.at(0).size();
    ASSERT_TRUE(area >= 2 && area <= 120);
    for (const std::vector<char>& row : grid) {
      ASSERT_EQ(row.size(), grid[0].size());
      for (const char cell : row) ASSERT_TRUE(cell == '0' || cell == '#');
    }
  }
}

TEST(MadeCases, NameTheItemsOfAnInterval) {
  for (const auto& [intervals] : inputsOf<Table>(
           "input: vector<vector<int>> all\n0 <= all.length <= 99\nall.length % 3 == 0\n"
           "0 <= from < to <= 50\nall[i] == [from, to]\nall is unique",
           "[]")) {
    ASSERT_EQ(intervals.size() % 3, 0);
    ASSERT_EQ(std::set(intervals.begin(), intervals.end()).size(), intervals.size());
    for (const Numbers& each : intervals) {
      ASSERT_TRUE(each.size() == 2 && each[0] >= 0 && each[0] < each[1] && each[1] <= 50);
    }
  }
}

TEST(MadeCases, FillAWholePermutationAndRotateIt) {
  std::size_t longest = 0, rotated = 0;
  for (auto [nums] : inputsOf<Numbers>(
           "input: vector<int> a\n1 <= a.length <= 500\n0 <= a[i] < a.length\na is unique\n"
           "a is rotated",
           "[1,0]")) {
    rotated += nums[0] != 0;
    longest = std::max(longest, nums.size());
    std::rotate(nums.begin(), std::min_element(nums.begin(), nums.end()), nums.end());
    ASSERT_TRUE(isStrictlyAscending(nums) && nums[0] == 0 && nums.back() == std::ssize(nums) - 1);
  }
  EXPECT_EQ(longest, 500);
  EXPECT_GT(rotated, 10);
}

TEST(MadeCases, DrawStringsFromAnAlphabetOrAList) {
  std::set<char> letters;
  std::set<std::string> moves;
  for (const auto& [text, given] : inputsOf<std::string, std::vector<std::string>>(
           "input: string s, vector<string> moves\n0 <= s.length, moves.length <= 30\n"
           "s consists of 'a'-'c', '\"', '<'\nmoves consists of \"UP\", \"DOWN\"",
           R"("a", ["UP"])")) {
    letters.insert(text.begin(), text.end());
    moves.insert(given.begin(), given.end());
  }
  EXPECT_EQ(letters, (std::set{'a', 'b', 'c', '"', '<'}));
  EXPECT_EQ(moves, (std::set<std::string>{"UP", "DOWN"}));
}

// Returns the depth.
int addInOrder(const NodeValues& tree, std::size_t item, Numbers& values) {
  const std::optional<int> value = item < tree.size() ? tree[item] : std::nullopt;
  if (!value) return 0;
  const std::size_t child = firstChildren(tree)[item];
  const int left = addInOrder(tree, child, values);
  values.push_back(*value);
  return 1 + std::max(left, addInOrder(tree, child + 1, values));
}

TEST(MadeCases, BuildSearchTreesDownToAChainWithTheirOwnNodes) {
  int deepest = 0;
  for (const auto& [tree, p, q] : inputsOf<Tree, int, int>(
           "input: TreeNode* root, int p, int q\n2 <= root.length <= 40\n0 <= root.val <= 999\n"
           "root is a search tree\nroot is unique\np is in root\nq is in root\np != q",
           "[2,1,4,null,null,3], 1, 3")) {
    Numbers values;
    deepest = std::max(deepest, addInOrder(tree.values, 0, values));
    ASSERT_TRUE(isStrictlyAscending(values));
    ASSERT_TRUE(p != q && std::binary_search(values.begin(), values.end(), p) &&
                std::binary_search(values.begin(), values.end(), q));
  }
  EXPECT_EQ(deepest, 40);
}

TEST(MadeCases, KeepThePromiseOfOnePair) {
  for (const auto& [nums, target] : inputsOf<Numbers, int>(
           "input: vector<int> a, int t\n2 <= a.length <= 40\n-999 <= a[i], t <= 999\n"
           "t is the sum of one pair in a",
           "[1,2], 3")) {
    int pairs = 0;
    for (std::size_t i = 0; i < nums.size(); ++i) {
      pairs += std::count(nums.begin(), nums.begin() + i, target - nums[i]);
    }
    ASSERT_EQ(pairs, 1);
  }
}

TEST(MadeCases, KeepThePromiseThatTheEndIsReached) {
  for (const auto& [nums] : inputsOf<Numbers>(
           "input: vector<int> a\n1 <= a.length <= 99\n0 <= a[i] <= 3\na can be jumped to its end",
           "[0]")) {
    int goal = nums.size() - 1;
    for (int at = goal; at >= 0; --at) goal = at + nums[at] >= goal ? at : goal;
    ASSERT_EQ(goal, 0);
  }
}

TEST(MadeCases, JoinEveryNodeOfATreeOfEdges) {
  for (const auto& [n, edges] : inputsOf<int, Table>(
           "input: int n, vector<vector<int>> edges\n1 <= n <= 30\nedges.length == n - 1\n"
           "edges[i].length == 2\n1 <= edges[i][j] <= n\nedges is a tree from 1",
           "2, [[2,1]]")) {
    std::set<int> reached = {1};
    for (int round = 0; round < n; ++round) {
      for (const Numbers& edge : edges) {
        if (reached.contains(edge[0]) || reached.contains(edge[1]))
          reached.insert({edge[0], edge[1]});
      }
    }
    ASSERT_TRUE(std::ssize(reached) == n && *reached.rbegin() == n && std::ssize(edges) == n - 1);
  }
}

TEST(MadeCases, NeverPopAnEmptyStackNorPassTheCountOfCalls) {
  std::size_t most = 0;
  for (const auto& [names, arguments] : inputsOf<CallNames, CallArguments>(
           "call: Stack(int top)\ncall: push(int x)\ncall: pop()\n0 <= x <= top <= 9\n"
           "calls <= 50\npop: pop.calls < push.calls",
           R"(["Stack","push","pop"], [[3],[1],[]])")) {
    most = std::max(most, names.size() - 1);
    for (int i = 1, held = 0; i < std::ssize(names); ++i) {
      held += names[i] == "push" ? 1 : -1;
      ASSERT_GE(held, 0);
      ASSERT_TRUE(arguments[i].empty() || arguments[i][0].number() <= arguments[0][0].number());
    }
  }
  EXPECT_EQ(most, 50);
}

TEST(MadeCases, PassTheSpecsOwnFilter) {
  const auto isEven = [](const std::string& text) { return parse<int>(text) % 2 == 0; };
  const Maker maker("input: int n\n0 <= n <= 99", {"2"}, isEven);
  ASSERT_GT(maker.cases(Family::kWide).size(), 10);
  for (const auto& each : maker.cases(Family::kWide)) EXPECT_TRUE(isEven(each.text));
  for (const std::string& each : maker.smaller("98")) EXPECT_TRUE(isEven(each));
}

TEST(Shrinking, EndsAtTheSmallestInputThatStillFails) {
  const Maker maker("input: vector<int> a, int k\n1 <= k <= a.length <= 99\n0 <= a[i] <= 999", {});
  const auto fails = [](const std::string& text) {
    const Numbers numbers = std::get<0>(parse<std::tuple<Numbers, int>>(text));
    return !std::is_sorted(numbers.begin(), numbers.end());
  };
  std::string input = "[5,17,400,400,3,900,12], 7";
  for (bool isSmaller = true; isSmaller;) {
    const std::vector<std::string> candidates = maker.smaller(input);
    const auto found = std::find_if(candidates.begin(), candidates.end(), fails);
    isSmaller = found != candidates.end();
    if (isSmaller) input = *found;
  }
  EXPECT_EQ(input, "[1,0], 1");
}

const std::string kBounded = "input: vector<int> a\n1 <= a.length <= 9\n0 <= a[i] <= 9\n";

TEST(Limits, DoubtEachLineThatIsMarkedUnreadableOrBrokenByAnExample) {
  for (const std::string line :
       {"? a is prime", "a is prime", "a is sorted", "a[i] <= 1", "b < 3", "a < 3", "a[i] < a[i]+1",
        "a[i][j] > 0", "a[i] + 9 > a[j]", "a[i] <=", "a[i] = 2"}) {
    const Maker maker(kBounded + line, {"[2,1]"});
    ASSERT_EQ(maker.doubts().size(), 1) << line;
    EXPECT_EQ(maker.doubts()[0].line, 4);
    EXPECT_FALSE(maker.cases(Family::kTiny).empty());
  }
}

TEST(Limits, GuessAMissingBoundFromTheExamplesAndSaySo) {
  const Maker maker("input: vector<int> a\n1 <= a.length <= 9\na[i] <= 50", {"[7,3]"});
  ASSERT_EQ(maker.doubts().size(), 1);
  EXPECT_EQ(maker.doubts()[0].text, "3 <= a[i] <= 50");
}

TEST(Limits, AreReadAsAnEditorOnWindowsSavesThem) {
  const Maker maker("\ufeff# mine\r\n input: int n \r\n\r\n\t1<=n<=3\r\n", {"2"});
  EXPECT_TRUE(maker.doubts().empty());
  EXPECT_EQ(maker.cases(Family::kTiny).size(), 3);
}

TEST(Limits, MakeNothingOfATypeThatTheyDoNotKnowOrWithoutARule) {
  EXPECT_THROW(Maker("input: double x\n0 <= x <= 1", {"0.5"}), BadInput);
  EXPECT_THROW(Maker("input: int n", {"1"}), BadInput);
  EXPECT_THROW(Maker(kBounded, {"3"}), BadInput);
}

TEST(Limits, LetNoLineOfRandomWordsLoosenTheOthers) {
  const std::vector<std::string> words = {"a",
                                          "a[i]",
                                          "a[0]",
                                          "a.length",
                                          "n",
                                          "<=",
                                          "<",
                                          "==",
                                          "!=",
                                          "(",
                                          ")",
                                          "-",
                                          "*",
                                          "/",
                                          "%",
                                          "^",
                                          "0",
                                          "2",
                                          ",",
                                          "[",
                                          "]",
                                          "sum(a)",
                                          "'x",
                                          "10^30",
                                          "min(",
                                          "is in",
                                          "is unique",
                                          "is one of",
                                          "repeats no edge"};
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::string line;
    for (int left = random.between(2, 5); left > 0; --left) {
      line += words[random.below(words.size())] + " ";
    }
    for (const auto& each : Maker(kBounded + line, {"[2,1]"}).cases(Family::kLargest)) {
      const auto numbers = parse<Numbers>(each.text);
      ASSERT_TRUE(!numbers.empty() && numbers.size() <= 9) << line;
      ASSERT_LE(*std::max_element(numbers.begin(), numbers.end()), 9) << line;
    }
  }
}

}  // namespace
}  // namespace kata_judge
