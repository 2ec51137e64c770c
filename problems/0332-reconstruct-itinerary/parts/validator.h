// Refuses tickets that allow no trip from JFK, by Euler's two conditions: balance and connection.
#pragma once

#include <string>
#include <vector>

#include "airports.h"
#include "judge/bad_input.h"
#include "judge/literal_writer.h"

namespace kata_judge {

constexpr int kMostTickets = 2'000'000;

inline void requireWellFormed(const std::vector<std::string>& ticket, std::size_t number) {
  if (ticket.size() != 2) {
    throw BadInput(trN("ticket {number} has {count} airport, not 2",
                       "ticket {number} has {count} airports, not 2", ticket.size(),
                       {{"number", number}}));
  }
  for (const std::string& code : ticket) {
    if (isCode(code)) continue;
    throw BadInput(tr("ticket {number} has the code {code}, which is not three capital letters",
                      {{"number", number}, {"code", literal(excerpt(code))}}));
  }
  if (ticket[0] == ticket[1]) {
    throw BadInput(tr("ticket {number} goes from {airport} to itself",
                      {{"number", number}, {"airport", ticket[0]}}));
  }
}

// A trip leaves an airport only after arriving there, apart from its very first flight.
inline void requireBalance(const std::vector<Flight>& flights) {
  std::vector<int> departures(kAirports), arrivals(kAirports);
  for (const auto& [from, to] : flights) ++departures[from], ++arrivals[to];
  if (departures[kStart] == 0) {
    throw BadInput(tr("no ticket leaves JFK, where the trip must start"));
  }
  for (const Flight& flight : flights) {
    const int airport = flight.first;
    if (departures[airport] <= arrivals[airport] + (airport == kStart)) continue;
    throw BadInput(
        tr("no trip from JFK uses every ticket: {airport} is out of balance, with {departures} out "
           "and {arrivals} in",
           {{"airport", codeOf(airport)},
            {"departures", departures[airport]},
            {"arrivals", arrivals[airport]}}));
  }
}

inline void requireConnection(const std::vector<Flight>& flights) {
  std::vector<bool> reached(kAirports);
  reached[kStart] = true;
  for (std::vector<int> toVisit = {kStart}; !toVisit.empty();) {
    const int from = toVisit.back();
    toVisit.pop_back();
    auto flight = std::lower_bound(flights.begin(), flights.end(), Flight(from, 0));
    for (; flight != flights.end() && flight->first == from; ++flight) {
      if (!reached[flight->second]) toVisit.push_back(flight->second);
      reached[flight->second] = true;
    }
  }
  std::vector<Flight> stranded = flights;
  std::erase_if(stranded, [&reached](Flight flight) { return reached[flight.first]; });
  if (stranded.empty()) return;
  throw BadInput(trN("{count} ticket cannot be reached from JFK: {flights}",
                     "{count} tickets cannot be reached from JFK: {flights}", stranded.size(),
                     {{"flights", listFlights(stranded)}}));
}

inline std::string validateTickets(const Tickets& tickets) {
  if (tickets.empty() || tickets.size() > kMostTickets) {
    throw BadInput(tr("the number of tickets is {number}, but must be from 1 to {most}",
                      {{"number", tickets.size()}, {"most", kMostTickets}}));
  }
  for (std::size_t i = 0; i < tickets.size(); ++i) requireWellFormed(tickets[i], i + 1);
  const std::vector<Flight> flights = sortedFlights(tickets);
  requireBalance(flights);
  requireConnection(flights);
  return "";
}

}  // namespace kata_judge
