// Hierholzer, recursive: getting stuck means that you have found the end of the trip.
//
// Idea:  Always take the smallest ticket, and write an airport down only when it has none left.
//        Airports come out last stop first, so the answer is that list reversed.
// Time:  O(E log E), E tickets
// Space: O(E), up to E calls deep
// Pick:  the shortest, and never slow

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
    visit("JFK", unusedTickets, trip);
    reverse(trip.begin(), trip.end());
    return trip;
  }

 private:
  // The destinations from each airport, sorted, with duplicates kept.
  using Tickets = unordered_map<string, multiset<string>>;

  void visit(const string& from, Tickets& unusedTickets, vector<string>& trip) {
    auto& destinations = unusedTickets[from];
    while (!destinations.empty()) {
      // @fly(from, *destinations.begin())
      const string to = *destinations.begin();  // a copy: the next line destroys the original
      destinations.erase(destinations.begin());
      visit(to, unusedTickets, trip);
    }
    // @finish(from)
    trip.push_back(from);
  }
};
