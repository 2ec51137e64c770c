// Fleury: take the smallest flight that cuts off no ticket, and never take one back.
//
// Idea:  Leaving an airport that still has other tickets is safe only if there is a way back to it.
//        One graph search answers that, where backtracking would try every order of flights.
// Time:  O(E^2), E tickets
// Space: O(E)

#include <map>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    TicketCounts unusedTickets;
    for (const auto& ticket : tickets) ++unusedTickets[ticket[0]][ticket[1]];
    vector<string> trip = {"JFK"};
    while (trip.size() <= tickets.size()) {
      const string from = trip.back();
      const string to = smallestSafeFlight(from, unusedTickets);
      // @fly(from, to)
      if (--unusedTickets[from][to] == 0) unusedTickets[from].erase(to);
      trip.push_back(to);
    }
    return trip;
  }

 private:
  // [from][to] counts tickets. The inner map keeps the destinations sorted.
  using TicketCounts = unordered_map<string, map<string, int>>;

  string smallestSafeFlight(const string& from, TicketCounts& unusedTickets) {
    const auto& destinations = unusedTickets[from];
    auto flight = destinations.begin();
    // Only the trip's last departure from here can lack a way back, so the next one is safe.
    if (destinations.size() > 1 && !canReach(flight->first, from, unusedTickets)) {
      // @skip(from, flight->first)
      ++flight;
    }
    return flight->first;
  }

  bool canReach(const string& start, const string& goal, TicketCounts& unusedTickets) {
    unordered_set<string> seen = {start};
    vector<string> toVisit = {start};
    while (!toVisit.empty()) {
      const string from = toVisit.back();
      toVisit.pop_back();
      for (const auto& [to, count] : unusedTickets[from]) {
        if (to == goal) return true;
        if (seen.insert(to).second) toVisit.push_back(to);
      }
    }
    return false;
  }
};
