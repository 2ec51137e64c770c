// Hierholzer, iterative: the same walk, with the call stack made a vector.
//
// Idea:  `path` holds the airports entered and not yet written down. Fly on from its last airport,
//        or move that airport to the answer if it is stuck. No trip is too long for the stack.
// Time:  O(E log E), E tickets
// Space: O(E)

#include <algorithm>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    Tickets unusedTickets;
    for (const auto& ticket : tickets) unusedTickets[ticket[0]].insert(ticket[1]);
    vector<string> trip;
    vector<string> path = {"JFK"};
    while (!path.empty()) {
      auto& destinations = unusedTickets[path.back()];
      if (!destinations.empty()) {
        // @fly(path.back(), *destinations.begin())
        path.push_back(*destinations.begin());
        destinations.erase(destinations.begin());
      } else {
        // @finish(path.back())
        trip.push_back(path.back());
        path.pop_back();
      }
    }
    reverse(trip.begin(), trip.end());
    return trip;
  }

 private:
  // The destinations from each airport, sorted, with duplicates kept.
  using Tickets = unordered_map<string, multiset<string>>;
};
