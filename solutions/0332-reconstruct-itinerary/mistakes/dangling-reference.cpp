// Dangling reference: the destination is read after it was erased.
//
// From:    hierholzer-recursive
// Mistake: `to` refers to an element of the multiset, and the next line frees that element.
// Verdict: runtime_error
// Says:    use after free
// At:      unusedTickets[from]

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
      const string& to = *destinations.begin();  // wrong: must be a copy
      destinations.erase(destinations.begin());  // wrong: `to` is still needed
      visit(to, unusedTickets, trip);
    }
    // @finish(from)
    trip.push_back(from);
  }
};
