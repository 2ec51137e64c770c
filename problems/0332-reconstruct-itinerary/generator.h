// Makes ticket lists that have a trip, and shorter ones from a given list.
#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "judge/random.h"
#include "oracle.h"

namespace kata_judge {

inline Tickets ticketsOf(const Trip& trip) {
  Tickets tickets;
  for (std::size_t i = 1; i < trip.size(); ++i) tickets.push_back({trip[i - 1], trip[i]});
  return tickets;
}

// Distinct codes, JFK first.
inline std::vector<std::string> randomCodes(Random& random, std::size_t count) {
  std::vector<std::string> codes = {"JFK"};
  for (std::set<int> used = {kStart}; codes.size() < count;) {
    const int airport = random.below(kAirports);
    if (used.insert(airport).second) codes.push_back(codeOf(airport));
  }
  return codes;
}

// The shuffled tickets of a random walk from JFK.
inline Tickets randomTickets(Random& random, int count, int airports) {
  const std::vector<std::string> codes = randomCodes(random, airports);
  Trip trip = {"JFK"};
  for (int at = 0; std::ssize(trip) <= count;) {
    at = (at + random.between(1, airports - 1)) % airports;
    trip.push_back(codes[at]);
  }
  Tickets tickets = ticketsOf(trip);
  random.shuffle(tickets);
  return tickets;
}

// JFK's smaller ticket leads one way to a hub with `loops` round trips, and its larger ticket is a
// round trip that has to come first. Backtracking tries every order of the hub's loops to see that.
inline Tickets blowUpTickets(Random& random, int loops) {
  std::vector<std::string> codes = randomCodes(random, loops + 3);
  std::sort(codes.begin() + 1, codes.begin() + 3);
  const std::string hub = codes[1];
  Trip trip = {"JFK", codes[2], "JFK", hub};
  for (int loop = 0; loop < loops; ++loop) trip.insert(trip.end(), {codes[3 + loop], hub});
  Tickets tickets = ticketsOf(trip);
  random.shuffle(tickets);
  return tickets;
}

// Cuts stretches out of the trip, long ones first. The order of tickets can matter to a mistake,
// so each shorter trip is offered forwards and backwards.
inline std::vector<Input> fewerTickets(const Tickets& tickets) {
  const Trip trip = smallestTrip(tickets);
  std::vector<Input> fewer;
  for (std::size_t length = tickets.size() - 1; length > 0; length -= (length + 3) / 4) {
    for (std::size_t first = 1; first + length <= trip.size(); first += (length + 3) / 4) {
      Trip shorter = trip;
      shorter.erase(shorter.begin() + first, shorter.begin() + first + length);
      const Tickets kept = ticketsOf(shorter);
      fewer.emplace_back(kept);
      fewer.emplace_back(Tickets(kept.rbegin(), kept.rend()));
    }
    if (fewer.size() > 100) break;  // a long list shrinks over several rounds
  }
  return fewer;
}

}  // namespace kata_judge
