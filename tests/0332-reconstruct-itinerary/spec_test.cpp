// The parts of the spec of 332: its oracle, checker and validator.

#include <iterator>
#include <sstream>

#include "brute_force.h"
#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

Trip tripOf(const std::string& codes) {
  std::istringstream words(codes);
  return {std::istream_iterator<std::string>(words), {}};
}

bool isValid(const Tickets& tickets) { return refusal(literal(tickets)).empty(); }

TEST(Spec, AgreesWithBruteForceOnEverySmallList) {
  for (const Tickets& tickets : smallTicketLists()) {
    const std::set<Trip> trips = bruteForce(tickets);
    ASSERT_EQ(isValid(tickets), !trips.empty()) << literal(tickets);
    if (trips.empty()) continue;
    ASSERT_EQ(smallestTrip(tickets), *trips.begin());
    for (const Trip& trip : trips) {
      ASSERT_EQ(checkTrip(tickets, trip).empty(), trip == *trips.begin()) << literal(trip);
    }
  }
}

TEST(Cases, ReachLeetCodesLimit) {
  skipIfCasesAreUnreadable();
  if (IsSkipped()) return;
  const auto isAtTheLimit = [](const Case& each) { return std::get<0>(each.input).size() == 300; };
  for (const std::vector<Case>& cases : {problem().cases, randomCases(problem().spec)}) {
    EXPECT_TRUE(std::any_of(cases.begin(), cases.end(), isAtTheLimit));
  }
}

TEST(Checker, FindsWhereAnyLongerTripLeavesTheSmallest) {
  Random random(5);
  for (int round = 0; round < 300; ++round) {
    const Trip codes = randomCodes(random, 7);
    Trip trip = {"JFK"};
    for (int at = 0; trip.size() < 14; trip.push_back(codes[at]))
      at = (at + random.between(1, 6)) % 7;
    const Trip smallest = smallestTrip(ticketsOf(trip));
    const int stop = std::mismatch(trip.begin(), trip.end(), smallest.begin()).first - trip.begin();
    const std::string expected =
        trip == smallest ? ""
                         : "every ticket is used, but a smaller trip departs at stop " +
                               literal(stop) + ": it flies " + trip[stop - 1] + "->" +
                               smallest[stop] + ", not " + trip[stop - 1] + "->" + trip[stop];
    ASSERT_EQ(checkTrip(ticketsOf(trip), trip), expected) << literal(trip);
  }
}

TEST(Checker, NamesTheTicketsAtFault) {
  const Tickets tickets = ticketsOf(tripOf("JFK ZZZ JFK AAA"));
  EXPECT_EQ(checkTrip(tickets, tripOf("JFK AAA")), "2 tickets unused: JFK->ZZZ, ZZZ->JFK");
  EXPECT_EQ(checkTrip(tickets, tripOf("JFK ZZZ JFK AAA JFK")),
            "1 flight without a ticket: AAA->JFK");
  EXPECT_EQ(checkTrip(tickets, tripOf("AAA JFK ZZZ JFK")), "the trip starts at AAA, not at JFK");
  EXPECT_EQ(checkTrip(tickets, {"JFK", ""}), "stop 2 is \"\", which is not an airport");
  EXPECT_NE(checkTrip(tickets, {}), "");
}

TEST(Validator, NamesTheCause) {
  const std::pair<const char*, const char*> refusals[] = {
      {"[]", "the number of tickets is 0"},
      {"[['JFK']]", "ticket 1 has 1 airport, not 2"},
      {"[['JFK','lax']]", "\"lax\", which is not three capital letters"},
      {"[['JFK','KLAX']]", "\"KLAX\", which is not three capital letters"},
      {"[['JFK','JFK']]", "goes from JFK to itself"},
      {"[['LAX','JFK']]", "no ticket leaves JFK"},
      {"[['JFK','LAX'],['JFK','SEA']]", "JFK is out of balance, with 2 out and 0 in"},
      {"[['JFK','LAX'],['BOS','SEA'],['SEA','BOS']]", "reached from JFK: BOS->SEA, SEA->BOS"},
  };
  for (const auto& [text, cause] : refusals) {
    EXPECT_NE(refusal(text).find(cause), std::string::npos) << refusal(text);
  }
}

}  // namespace
}  // namespace kata_judge
