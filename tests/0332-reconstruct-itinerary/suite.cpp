// 332. Reconstruct Itinerary: what every solution must do.
//
// The named cases live in problems/0332-reconstruct-itinerary/cases.txt, and
// tests/support/common_tests.cpp runs every variant on each of them, and on seeded random inputs.
// spec_test.cpp tests the checker and the other parts that these tests rely on.

#include "brute_force.h"
#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

// ---- Examples ----

TEST_P(EveryVariant, FollowsAChainOfTicketsFromJFK) {
  EXPECT_EQ(solve({{"SEA", "LAX"}, {"JFK", "BOS"}, {"BOS", "SEA"}}),
            (Trip{"JFK", "BOS", "SEA", "LAX"}));
}

// JFK BBB JFK AAA JFK uses every ticket too, but it is later in the alphabet.
TEST_P(EveryVariant, TakesTheSmallerOfTwoLoopsFirst) {
  EXPECT_EQ(solve({{"JFK", "BBB"}, {"BBB", "JFK"}, {"JFK", "AAA"}, {"AAA", "JFK"}}),
            (Trip{"JFK", "AAA", "JFK", "BBB", "JFK"}));
}

// AAA is the smaller choice, but no ticket leaves it.
TEST_P(EveryVariant, TakesTheDeadEndLast) {
  EXPECT_EQ(solve({{"JFK", "AAA"}, {"JFK", "ZZZ"}, {"ZZZ", "JFK"}}),
            (Trip{"JFK", "ZZZ", "JFK", "AAA"}));
}

TEST_P(EveryVariant, UsesBothOfTwoEqualTickets) {
  EXPECT_EQ(solve({{"JFK", "AAA"}, {"AAA", "JFK"}, {"JFK", "AAA"}}),
            (Trip{"JFK", "AAA", "JFK", "AAA"}));
}

// ---- Properties ----

TEST_P(EveryVariant, IgnoresTheOrderOfTheTickets) {
  Random random(6);
  Tickets tickets = randomTickets(random, 12, 5);
  const Trip trip = solve(tickets);
  for (int round = 0; round < 20; ++round) {
    random.shuffle(tickets);
    ASSERT_EQ(solve(tickets), trip) << "tickets = " << literal(tickets);
  }
}

// ---- Every small input ----

TEST_P(EveryVariant, MatchesBruteForceOnEverySmallList) {
  for (const Tickets& tickets : smallTicketLists()) {
    if (!refusal(literal(tickets)).empty()) continue;  // they make no trip
    ASSERT_EQ(solve(tickets), *bruteForce(tickets).begin()) << "tickets = " << literal(tickets);
  }
}

// ---- Large inputs ----

TEST_P(TunedVariant, MatchesTheOracleOnLongTrips) {
  Random random(4);
  for (const auto& [count, airports] :
       {std::pair(300, 2), {300, 250}, {5000, 40}, {300'000, 9000}}) {
    const Tickets tickets = randomTickets(random, count, airports);
    const Trip trip = solve(tickets);
    EXPECT_TRUE(trip == smallestTrip(tickets)) << count << " tickets";
    EXPECT_TRUE(isRight(tickets, trip));
  }
}

TEST_P(TunedVariant, VisitsEveryAirportThereIs) {
  Trip trip = {"JFK"};
  for (int airport = kAirports - 1; airport >= 0; --airport) trip.push_back(codeOf(airport));
  EXPECT_TRUE(solves(GetParam(), ticketsOf(trip)));
}

// With no variant, every test above would pass.
TEST(Ladder, IsNotEmpty) { EXPECT_FALSE(variants().empty()); }

}  // namespace
}  // namespace kata_judge
