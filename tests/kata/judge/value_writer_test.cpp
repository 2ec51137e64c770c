// How a replay sees a solution's values.

#include <gtest/gtest.h>

#include <bitset>
#include <map>
#include <queue>
#include <stack>

#include "judge/runner/value_writer.h"

namespace kata_judge {

bool isMapped(const void*) { return true; }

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

TEST(ValueWriter, NumbersTheNodesOfAListSoThatACycleEnds) {
  struct Link {
    int val;
    Link* next;
  };
  Link last = {8, nullptr}, first = {7, &last};
  last.next = &first;
  EXPECT_EQ(ValueWriter::json(&first), R"({"list":[1,[1,"7",2],[2,"8",1]]})");
  EXPECT_EQ(ValueWriter::json(&last), R"({"list":[2,[2,"8",1],[1,"7",2]]})");
}

TEST(ValueWriter, ShowsACellAsUnsetUntilItChanges) {
  int table[2][2] = {{5, 5}, {5, 5}};
  const auto* bytes = reinterpret_cast<const char*>(table);
  const Unset unset = {bytes, std::string(bytes, sizeof table)};
  table[0][0] = table[0][1] = table[1][1] = 0;
  const auto cells = cellsAt(&table[0][0], {sizeof table, sizeof table[0], sizeof table[0][0]});
  EXPECT_EQ(ValueWriter::json(cells, unset), R"([["0","0"],[{"word":["unset"]},"0"]])");
}

TEST(ValueWriter, CutsALongValueAndSaysSo) {
  const std::string json = ValueWriter::json(std::vector<int>(100'000));
  EXPECT_LT(json.size(), 5000u);
  EXPECT_TRUE(json.ends_with(R"("0","... +98800"])"));
}

TEST(ValueWriter, CutsAListOfObjectsAndAMapSoonerSinceTheirItemsAreLonger) {
  std::map<int, int> counts;
  for (int key = 0; key < 1000; ++key) counts[key] = 1;
  EXPECT_TRUE(ValueWriter::json(counts).ends_with(R"("... +890"]})"));
  EXPECT_TRUE(ValueWriter::json(std::vector<Point>(1000)).ends_with(R"("... +929"])"));
}

TEST(ValueWriter, NamesEachFieldOfAnObjectThatCanBeShown) {
  ValueWriter::Named named;
  ValueWriter::add(named, "corner", Point());
  ValueWriter::add(named, "this", Point());
  EXPECT_EQ(named, (ValueWriter::Named{{"corner.row", R"("1")"}, {"row", R"("1")"}}));
}

}  // namespace
}  // namespace kata_judge
