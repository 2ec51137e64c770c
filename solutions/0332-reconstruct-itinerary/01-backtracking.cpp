// Backtracking: fly to the smallest airport first, and take the flight back if it leads nowhere.
//
// Idea:  Trips are tried in lexical order, so the first one that uses every ticket is the answer.
//        Counting equal tickets avoids trying the same flight twice from one position.
// Time:  O(d^E), E tickets, d choices a stop
// Space: O(E)
// Slow:  blow-up (exponential; LeetCode is reported to time it out)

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
    for (auto& [to, count] : unusedTickets[from]) {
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
