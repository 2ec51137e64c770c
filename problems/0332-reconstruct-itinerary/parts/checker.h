// Says what is wrong with a trip. It proves a trip the smallest without solving the problem.
#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include "airports.h"
#include "judge/bad_input.h"
#include "judge/literal_writer.h"

namespace kata_judge {

inline std::string ticketFault(const Tickets& tickets, const std::vector<int>& stops) {
  const std::vector<Flight> held = sortedFlights(tickets);
  std::vector<Flight> flown, extra, unused;
  for (std::size_t i = 1; i < stops.size(); ++i) flown.emplace_back(stops[i - 1], stops[i]);
  std::sort(flown.begin(), flown.end());
  std::set_difference(flown.begin(), flown.end(), held.begin(), held.end(), back_inserter(extra));
  std::set_difference(held.begin(), held.end(), flown.begin(), flown.end(), back_inserter(unused));
  std::vector<std::string> faults;
  if (!extra.empty()) {
    faults.push_back(trN("{count} flight without a ticket: {flights}",
                         "{count} flights without a ticket: {flights}", extra.size(),
                         {{"flights", listFlights(extra)}}));
  }
  if (!unused.empty()) {
    faults.push_back(trN("{count} ticket unused: {flights}", "{count} tickets unused: {flights}",
                         unused.size(), {{"flights", listFlights(unused)}}));
  }
  return joined(faults, "\n");
}

// A trip is the smallest unless some later departure from an airport is smaller than an earlier
// one and can be moved up to its place. Moving it up postpones the loop between the two, which
// works exactly when the trip afterwards touches that loop again.
inline std::string orderFault(const std::vector<int>& stops) {
  const int count = stops.size();
  std::vector<int> lastVisit(kAirports);
  for (int i = 0; i < count; ++i) lastVisit[stops[i]] = i;

  // revisited[j] is the latest stop up to j whose airport comes again after j, or -1.
  std::vector<int> revisited(count), open;
  for (int j = 0; j < count; ++j) {
    open.push_back(j);
    while (!open.empty() && lastVisit[stops[open.back()]] <= j) open.pop_back();
    revisited[j] = open.empty() ? -1 : open.back();
  }

  // Every departure but an airport's last visit returns there, so it can always be moved up.
  std::vector<int> smallestLater(kAirports, kAirports);
  int where = -1, better = 0;
  for (int i = count - 2; i >= 0; --i) {
    const int airport = stops[i], last = lastVisit[airport];
    int smallest = smallestLater[airport];
    if (last + 1 < count && revisited[last] >= i) smallest = std::min(smallest, stops[last + 1]);
    if (smallest < stops[i + 1]) where = i, better = smallest;
    if (i < last) smallestLater[airport] = std::min(smallestLater[airport], stops[i + 1]);
  }
  if (where < 0) return "";
  return tr(
      "every ticket is used, but a smaller trip departs at stop {stop}: it flies {better}, not "
      "{yours}",
      {{"stop", where + 1},
       {"better", flightName({stops[where], better})},
       {"yours", flightName({stops[where], stops[where + 1]})}});
}

inline std::string checkTrip(const Tickets& tickets, const Trip& trip) {
  if (trip.empty()) return tr("the trip is empty; it must start at JFK and use every ticket");
  std::vector<int> stops;
  for (const std::string& code : trip) {
    if (!isCode(code)) {
      return tr("stop {stop} is {code}, which is not an airport",
                {{"stop", stops.size() + 1}, {"code", literal(excerpt(code))}});
    }
    stops.push_back(airportOf(code));
  }
  if (stops[0] != kStart) {
    return tr("the trip starts at {airport}, not at JFK", {{"airport", trip[0]}});
  }
  const std::string fault = ticketFault(tickets, stops);
  return fault.empty() ? orderFault(stops) : fault;
}

}  // namespace kata_judge
