#include <iterator>
#include <sstream>

#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

Trip tripOf(const std::string& codes) {
  std::istringstream words(codes);
  return {std::istream_iterator<std::string>(words), {}};
}

// Every trip that uses all tickets, smallest first, by trying each order of them.
std::set<Trip> bruteForce(Tickets tickets) {
  std::set<Trip> trips;
  std::sort(tickets.begin(), tickets.end());
  do {
    Trip trip = {"JFK"};
    for (std::size_t i = 0; i < tickets.size() && tickets[i][0] == trip.back(); ++i) {
      trip.push_back(tickets[i][1]);
    }
    if (trip.size() > tickets.size()) trips.insert(trip);
  } while (std::next_permutation(tickets.begin(), tickets.end()));
  return trips;
}

// Every collection of up to six tickets among four airports, each in a shuffled order.
std::vector<Tickets> smallTicketLists() {
  const Trip codes = {"AAA", "BBB", "JFK", "ZZZ"};
  std::vector<Tickets> lists(1);
  for (const std::string& from : codes) {
    for (const std::string& to : codes) {
      for (std::size_t i = 0; from != to && i < lists.size(); ++i) {
        if (lists[i].size() == 6) continue;
        Tickets longer = lists[i];
        longer.push_back({from, to});
        lists.push_back(longer);
      }
    }
  }
  Random random(3);
  for (Tickets& tickets : lists) random.shuffle(tickets);
  return {lists.begin() + 1, lists.end()};
}

bool isValid(const Tickets& tickets) { return refusal(literal(tickets)).empty(); }

TEST_P(EveryVariant, MatchesBruteForceOnEverySmallList) {
  for (const Tickets& tickets : smallTicketLists()) {
    if (!isValid(tickets)) continue;
    ASSERT_EQ(solveCopy(GetParam(), tickets), *bruteForce(tickets).begin()) << literal(tickets);
  }
}

TEST_P(TunedVariant, MatchesTheOracleOnLongTrips) {
  Random random(4);
  for (const auto& [count, airports] :
       {std::pair(300, 2), {300, 250}, {5000, 40}, {300'000, 9000}}) {
    const Tickets tickets = randomTickets(random, count, airports);
    const Trip trip = solveCopy(GetParam(), tickets);
    EXPECT_TRUE(trip == smallestTrip(tickets)) << count << " tickets";
    EXPECT_TRUE(isRight(tickets, trip));
  }
}

TEST_P(TunedVariant, VisitsEveryAirportThereIs) {
  Trip trip = {"JFK"};
  for (int airport = kAirports - 1; airport >= 0; --airport) trip.push_back(codeOf(airport));
  EXPECT_TRUE(solves(GetParam(), ticketsOf(trip)));
}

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

TEST(Cases, ReachLeetCodesLimitAndStayWithinIt) {
  for (const std::vector<Case>& cases : {problem().cases, randomCases(problem().spec)}) {
    std::size_t longest = 0;
    for (const Case& each : cases) longest = std::max(longest, std::get<0>(each.input).size());
    EXPECT_EQ(longest, 300u);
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
      {"[['JFK','LAX'],['JFK','SEA']]", "JFK is out of balance, with 2 departures and 0 arrivals"},
      {"[['JFK','LAX'],['BOS','SEA'],['SEA','BOS']]", "reached from JFK: BOS->SEA, SEA->BOS"},
  };
  for (const auto& [text, cause] : refusals) {
    EXPECT_NE(refusal(text).find(cause), std::string::npos) << refusal(text);
  }
}

}  // namespace
}  // namespace kata_judge
