// Lists, trees and design classes as values, and the comparison of two answers.
#include <gtest/gtest.h>

#include <set>

#include "judge/comparing.h"
#include "judge/design.h"
#include "judge/flaw_words.h"
#include "judge/prefix.h"
#include "judge/random.h"
#include "judge/runner/list_node.h"
#include "judge/runner/tree_node.h"

// Nodes are never freed, on purpose.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer's name
extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }

namespace kata_judge {
namespace {

// What follows the words that every difference begins with.
std::string compared(const std::string& yours, const std::string& right, int freeLevels = 0) {
  const auto found = mismatch(parse<Value>(yours), parse<Value>(right), freeLevels);
  if (!found) return "same";
  return found->empty() ? "" : found->substr(std::string("the answers differ").size());
}

TEST(Comparing, AllowsASmallErrorInDoublesOnly) {
  EXPECT_EQ(compared("[1.999991,0]", "[2,0.00001]"), "same");
  EXPECT_EQ(compared("[1024.0001]", "[1024]"), " at [0]: yours has 1024.0001, not 1024");
  EXPECT_EQ(compared("9007199254740993", "9007199254740992"), "");
  EXPECT_EQ(compared(literal(std::nan("")), "0.5"), "");
  EXPECT_EQ(compared(R"("1.0")", R"("1.000001")"), "");
  EXPECT_EQ(compared("[10,1.999999]", "[2,9.999999]", 1), "same");
}

TEST(Comparing, FreesOnlyTheLevelsThatItIsToldTo) {
  EXPECT_EQ(compared("[[3],[1,2]]", "[[1,2],[3]]"), " at [0][0]: yours has 3, not 1");
  EXPECT_EQ(compared("[[3],[1,2]]", "[[1,2],[3]]", 1), "same");
  EXPECT_NE(compared("[[3],[2,1]]", "[[1,2],[3]]", 1), "same");
  EXPECT_EQ(compared("[[3],[2,1]]", "[[1,2],[3]]", 2), "same");
}

TEST(Comparing, CountsAnItemTooManyOrTooFew) {
  EXPECT_EQ(compared("[1,2]", "[1]"), ": yours has 2 items, not 1");
  EXPECT_EQ(compared("[[1]]", "[[1,2]]"), " at [0]: yours has 1 item, not 2");
}

TEST(Comparing, NeverTakesCopiesOfOnePermutationForAllOfThem) {
  EXPECT_EQ(compared("[[1,2],[1,2]]", "[[1,2],[2,1]]", 2),
            ", whatever their order: 1 missing: [2,1]; 1 there too often: [1,2] (2 times)");
}

TEST(Comparing, NamesWhatIsMissingOrExtraInAnyOrder) {
  EXPECT_EQ(compared("[9,1,9]", "[5,4,3,2,1]", 1),
            ", whatever their order: 4 missing: 2, 3, 4, ...; 1 extra: 9");
  EXPECT_EQ(compared("[1.000001,7]", "[1,2]", 1),
            ", whatever their order: 1 missing: 2; 1 extra: 7");
}

TEST(Comparing, ShowsWhereLongStringsPart) {
  const std::string same(30, 'a');
  EXPECT_EQ(compared(literal(same + "bc"), literal(same + "xc")),
            R"( at [30]: yours has "bc", not "xc")");
  EXPECT_EQ(compared("[" + literal(same) + "]", "[" + literal(same + "z") + "]"),
            R"( at [0][30]: yours has nothing more, not "z")");
}

TEST(Strings, TakeEveryEscapeOfJson) {
  EXPECT_EQ(parse<std::string>(R"("\u00a0\u7687\ud83d\udc51\u0041\r\b\f\/")"),
            "\u00a0\u7687\U0001f451A\r\b\f/");
  for (const char* damaged : {R"("\ud83d")", R"("\udc51")", R"("\u00g0")", R"("\q")", R"("\)"}) {
    EXPECT_THROW(parse<std::string>(damaged), BadInput) << damaged;
  }
}

TEST(Values, AreRefusedIfNestedTooDeep) {
  EXPECT_THROW(parse<Value>(std::string(100'000, '[')), BadInput);
}

TEST(Values, OfDoublesReadBackTheSame) {
  for (const double value : {0.1, 1.0 / 3, -2.5e-300, 1e21, 5.0}) {
    EXPECT_EQ(parse<double>(literal(value)), value);
  }
  EXPECT_EQ(literal(0.1), "0.1");
  EXPECT_EQ(literal(0.1F), "0.1");
}

TEST(Prefixes, AreReadInBothForms) {
  EXPECT_EQ(literal(parse<Prefix<int>>("2, nums = [1,2,_]")), "[1,2]");
  EXPECT_EQ(literal(parse<Prefix<char>>(R"(["a"])")), R"(["a"])");
  EXPECT_THROW(parse<Prefix<int>>("3, nums = [1,2,_]"), BadInput);
}

TEST(Prefixes, MustLieWithinTheArray) {
  const std::vector array = {4, 5};
  EXPECT_EQ(literal(prefixOf(array, 0)) + literal(prefixOf(array, 2)), "[][4,5]");
  for (const int length : {-1, 3}) {
    EXPECT_EQ(parse<Prefix<int>>(literal(prefixOf(array, length))).flaw,
              (Flaw{Flaw::kBadLength, {length, 2}}));
  }
}

TEST(Trees, SurviveBeingLinked) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    std::string text = "[0";
    for (int places = 2, left = 20; places > 0 && left > 0; --places, --left) {
      const bool isNull = random.below(3) == 0;
      text += "," + (isNull ? "null" : literal(random.between(-200, 200)));
      places += isNull ? 0 : 2;
    }
    const auto tree = parse<Tree>(text + "]");
    ASSERT_EQ(unlinked(linked(tree)), tree) << text;
    ASSERT_FALSE(tree.drawn().empty());
  }
  EXPECT_THROW(parse<Tree>("[1,null,null,2]"), BadInput);
  EXPECT_THROW(parse<List>("[1,null]"), BadInput);
}

TEST(Trees, AreDrawnFromTheTop) {
  EXPECT_EQ(parse<Tree>("[1,20,3,null,4]").drawn(),
            "   __1\n"
            "  /   \\\n"
            "20     3\n"
            "  \\\n"
            "   4");
}

TEST(Trees, MayShareASubtreeButNotLeadBackUp) {
  TreeNode leaf(2), root(1, &leaf, &leaf);
  EXPECT_EQ(literal(unlinked(&root)), "[1,2,2]");
  leaf.right = &root;
  EXPECT_EQ(parse<Tree>(literal(unlinked(&root))).flaw, (Flaw{Flaw::kTreeCycle, {2, 1}}));
}

TEST(Trees, ThatShareTooManySubtreesAreNotWrittenOut) {
  std::vector<TreeNode> nodes(60);
  for (std::size_t i = 1; i < nodes.size(); ++i) nodes[i].left = nodes[i].right = &nodes[i - 1];
  EXPECT_EQ(unlinked(&nodes.back()).flaw.kind, Flaw::kTooLarge);
}

TEST(Lists, NameANodeOfACycleByItsIndex) {
  ListNode* const head = linked(parse<List>("[5,6,7]"), 1);
  EXPECT_EQ(indexOf(head->next->next->next, firstNodes(head, 3)), 1);
  EXPECT_EQ(unlinked(head).drawn(), "5 -> 6 -> 7 -> (a cycle)");
  EXPECT_EQ(indexOf<ListNode>(nullptr, {head}), -1);
  EXPECT_EQ(indexOf(head->next, {head}), -2);
}

TEST(Lists, LeadBackToEachPosOrToNone) {
  for (int pos = -1; pos < 3; ++pos) {
    const auto nodes = firstNodes(linked(parse<List>("[5,6,7]"), pos), 3);
    EXPECT_EQ(nodes[2]->next, pos < 0 ? nullptr : nodes[pos]) << pos;
  }
}

TEST(Flaws, ReachTheRefereeInTheLiteralEvenInsideAVector) {
  const std::vector heads = {linked(parse<List>("[1]")), linked(parse<List>("[5,6,7]"), 1)};
  const auto lists = parse<std::vector<List>>(literal(unlinked(heads)));
  EXPECT_EQ(lists[1].flaw, (Flaw{Flaw::kListCycle, {7, 6, 1}}));
  EXPECT_EQ(flawIn(lists), inWords(lists[1].flaw));
}

TEST(Flaws, EachHaveANameAndASentenceOfTheirOwn) {
  std::set<std::string> sentences = {""};
  ASSERT_EQ(Flaw::kNames.size(), Flaw::kNotTheMeeting + 1u);
  for (std::size_t kind = 1; kind < Flaw::kNames.size(); ++kind) {
    const Flaw flaw{static_cast<Flaw::Kind>(kind), {-1, 2}};
    EXPECT_EQ(parse<List>(flaw.after("[]")).flaw, flaw);
    EXPECT_TRUE(sentences.insert(inWords(flaw)).second) << kind;
  }
}

TEST(Trees, NameANodeByItsValue) {
  TreeNode* const root = linked(parse<Tree>("[1,2,3,null,4]"));
  EXPECT_EQ(nodeWith(4, root), root->left->right);
  EXPECT_EQ(nodeWith(3, root), root->right);
  EXPECT_EQ(nodeWith(1, root), root);
  EXPECT_EQ(valueOf(root->left).json(), "2");
  EXPECT_EQ(valueOf(nodeWith(9, root)).json(), "null");
}

TEST(Designs, PlayEveryCallOnOneObject) {
  struct Sum {
    int total;
    explicit Sum(int start) : total(start) {}
  };
  const Design design(constructor<int>("Sum"),
                      method<int>("add", [](Sum& it, int more) { return it.total += more; }));
  const auto results =
      design.play(Unmade<Sum>(), {"Sum", "add", "add"}, parse<CallArguments>("[[1],[2],[4]]"));
  EXPECT_EQ(literal(results), "[null,3,7]");
}

TEST(Designs, RefuseCallsThatDoNotFit) {
  const Design design(constructor<>("Box"), method<int>("put", 0));
  const auto refusal = [&](const std::string& text) -> std::string {
    try {
      return std::apply(design, parse<std::tuple<CallNames, CallArguments>>(text));
    } catch (const BadInput& error) {
      return error.what();
    }
  };
  EXPECT_EQ(refusal(R"(["Box","put"] [[],[1]])"), "");
  EXPECT_EQ(refusal(R"(["Box","put"] [[]])"),
            "the number of calls is 2, but that of the lists of arguments is 1");
  EXPECT_EQ(refusal(R"(["put"] [[1]])"), "the first call must be Box");
  EXPECT_EQ(refusal(R"(["Box","put"] [[],[1,2]])"), "call 2, put(1,2): it takes 1 argument");
}

}  // namespace
}  // namespace kata_judge
