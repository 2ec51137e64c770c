// How a replay sees a solution's values.

#include <gtest/gtest.h>

#include <bitset>
#include <map>
#include <queue>
#include <stack>

#include "judge/runner/spy.h"

namespace kata_judge {
namespace {

struct Point {
  int row = 1;
  int* unknown = nullptr;

  void kataShow(ValueWriter& out) const {
    out.field("row", row);
    out.field("unknown", unknown);
  }
};

TEST(ValueWriter, TellsStringsFromOtherScalars) {
  EXPECT_EQ(ValueWriter::json(std::tuple('Q', '\0', -3, true, std::string("7"), std::bitset<3>(5))),
            R"({"tuple":["'Q'","0","-3","true","\"7\"","101"]})");
}

TEST(ValueWriter, OpensContainersAndClasses) {
  const bool flags[2][1] = {{true}, {false}};
  EXPECT_EQ(ValueWriter::json(flags), R"([["true"],["false"]])");
  EXPECT_EQ(ValueWriter::json(std::map<int, std::vector<bool>>{{1, {true}}}),
            R"({"map":[{"tuple":["1",["true"]]}]})");
  EXPECT_EQ(ValueWriter::json(std::stack<int>({1, 2})), R"(["1","2"])");
  EXPECT_EQ(ValueWriter::json(std::priority_queue(std::greater(), std::vector{3, 1, 2, 0})),
            R"(["0","1","2","3"])");
  EXPECT_EQ(ValueWriter::json(Point()), R"({"fields":[["row","1"],["unknown",null]]})");
}

TEST(ValueWriter, CutsALongValueAndSaysSo) {
  const std::string json = ValueWriter::json(std::vector<int>(100'000));
  EXPECT_LT(json.size(), 5000u);
  EXPECT_TRUE(json.ends_with(R"("0","... +98800"])"));
}

}  // namespace
}  // namespace kata_judge
