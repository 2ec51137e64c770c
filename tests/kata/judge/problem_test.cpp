// How an answer is ruled on, where a spec has no checker.

#include "judge/problem.h"

#include <gtest/gtest.h>

namespace kata_judge {
namespace {

const Input kListed = parse<Input>("[], 1"), kUnlisted = parse<Input>("[], 2");
const Answer kCorrect = {{1, 2}, {3}};
const Answer kItemsSwapped = {{3}, {1, 2}}, kInsideSwapped = {{2, 1}, {3}}, kOther = {{1, 2}, {4}};

Problem problemWith(const Spec& spec) {
  return {spec, "name: one\ninput: [], 1\nanswer: [[1,2],[3]]", "here/spec.h"};
}

using Kinds = std::vector<Ruling::Kind>;

// Of the right answer, and of three that lie ever further from it.
Kinds rulings(const Spec& spec) {
  Kinds kinds;
  for (const Answer& each : {kCorrect, kItemsSwapped, kInsideSwapped, kOther}) {
    kinds.push_back(problemWith(spec).rule(kListed, each).kind);
  }
  return kinds;
}

constexpr auto kYes = Ruling::kRight, kNo = Ruling::kWrong, kOpen = Ruling::kUndecided;

TEST(Ruling, FreesNoMoreOrderThanTheSpecDoes) {
  Spec spec;
  EXPECT_EQ(rulings(spec), (Kinds{kYes, kNo, kNo, kNo}));
  spec.order = Order::kAny;
  EXPECT_EQ(rulings(spec), (Kinds{kYes, kYes, kNo, kNo}));
  spec.order = Order::kAnyInsideItemsToo;
  EXPECT_EQ(rulings(spec), (Kinds{kYes, kYes, kYes, kNo}));
}

TEST(Ruling, IsUndecidedOnlyAsFarAsTheDoubtGoes) {
  Spec spec;
  spec.orderInDoubt = Order::kAny;
  EXPECT_EQ(rulings(spec), (Kinds{kYes, kOpen, kNo, kNo}));
  spec.hasSeveralAnswers = true;
  EXPECT_EQ(rulings(spec), (Kinds{kYes, kOpen, kOpen, kOpen}));
  spec.hasRandomAnswers = true;
  EXPECT_EQ(rulings(spec), (Kinds{kOpen, kOpen, kOpen, kOpen}));
}

TEST(Ruling, NamesTheSpecWhereKataSaysItIs) {
  const std::string why = problemWith(Spec()).rule(kListed, kItemsSwapped).why;
  EXPECT_NE(why.find("spec.order in here/spec.h"), std::string::npos) << why;
}

TEST(Ruling, TakesPastedAnswersInTheirOrder) {
  Problem problem = problemWith(Spec());
  EXPECT_EQ(problem.rule(kUnlisted, kCorrect).kind, Ruling::kUnchecked);
  problem.reject(kUnlisted, literal(kOther));
  EXPECT_EQ(problem.rule(kUnlisted, kOther).kind, kNo);
  problem.expect(kUnlisted, literal(kCorrect));
  EXPECT_EQ(problem.rule(kUnlisted, kCorrect).kind, kYes);
  EXPECT_EQ(problem.rule(kUnlisted, kItemsSwapped).kind, kNo);
  EXPECT_THROW(problem.expect(kListed, literal(kOther)), BadInput);
}

TEST(Ruling, NamesTheResultThatDiffers) {
  Spec spec;
  spec.nameResult = [](const auto&, int, std::size_t index) { return "result " + literal(index); };
  EXPECT_EQ(rulings(spec), (Kinds{kYes, kNo, kNo, kNo}));
  EXPECT_TRUE(problemWith(spec).rule(kListed, kOther).why.starts_with("result 1,"));
  spec.order = Order::kAny;  // inside each result, and never among them
  EXPECT_EQ(rulings(spec), (Kinds{kYes, kNo, kYes, kNo}));
}

TEST(Shrinking, OffersOnlyInputsThatAreValidAndDrawNoWarning) {
  Spec spec;
  spec.shrink = [](const auto& rows, int) {
    return std::vector<Input>{{rows, -1}, {rows, 0}, {rows, 1}};
  };
  spec.validate = [](const auto&, int number) {
    requireRange("number", number, 0, 9);
    return number == 0 ? "a warning" : "";
  };
  EXPECT_EQ(problemWith(spec).shrink(kUnlisted), std::vector{kListed});
}

TEST(Events, GiveOnlyNumbersThatAViewCanIndexWith) {
  const Event event{"place", {"8", "x"}};
  EXPECT_EQ(event.number(0, 8, 8), 8);
  EXPECT_THROW(event.number(0, 0, 7), BadInput);
  EXPECT_THROW(event.number(0, 9, 9), BadInput);
  EXPECT_THROW(event.number(1, 0, 9), BadInput);
  EXPECT_THROW(event.number(2, 0, 9), BadInput);
}

TEST(Messages, GoToKataAsAKindWithArguments) {
  const auto message = [] {
    return trN("{count} in {box}", "{count}s in {box}", 2, {{"box", "{a}"}});
  };
  EXPECT_EQ(message(), "2s in {a}");
  sendsMessagesAsData = true;
  const std::string sent = message();
  sendsMessagesAsData = false;
  EXPECT_EQ(
      sent,
      kMessageBegins +
          std::string(
              R"({"kind":"{count} in {box}","plural":"{count}s in {box}","count":2,"arguments":{"box":"{a}"}})") +
          kMessageEnds);
}

}  // namespace
}  // namespace kata_judge
