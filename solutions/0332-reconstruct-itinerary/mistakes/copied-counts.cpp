// Copied counts: the loop over the destinations has no &.
//
// From:    backtracking
// Mistake: Each count is a copy, so the map never loses a ticket, and one can be flown again.
// Verdict: wrong_answer
// Says:    1 flight without a ticket

#include <map>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    TicketCounts unusedTickets;
    for (const auto& ticket : tickets) ++unusedTickets[ticket[0]][ticket[1]];
    vector<string> trip = {"JFK"};
    finishTrip("JFK", tickets.size(), unusedTickets, trip);
    return trip;
  }

 private:
  // [from][to] counts tickets. The inner map keeps the destinations sorted.
  using TicketCounts = unordered_map<string, map<string, int>>;

  // Extends `trip` until no ticket is left, or returns false and leaves everything as it was.
  bool finishTrip(const string& from, int ticketsLeft, TicketCounts& unusedTickets,
                  vector<string>& trip) {
    if (ticketsLeft == 0) return true;
    for (auto [to, count] : unusedTickets[from]) {  // wrong: must be a reference
      if (count == 0) continue;
      // @fly(from, to)
      --count;
      trip.push_back(to);
      if (finishTrip(to, ticketsLeft - 1, unusedTickets, trip)) return true;
      // @undo(from, to)
      ++count;
      trip.pop_back();
    }
    return false;
  }
};
