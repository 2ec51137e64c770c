// A set of destinations: equal tickets collapse into one.
//
// From:    hierholzer-recursive
// Mistake: Two tickets may be the same flight, and both must be flown.
// Verdict: wrong_answer
// Says:    1 ticket unused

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
  // The destinations from each airport, sorted.
  using Tickets = unordered_map<string, set<string>>;  // wrong: must be a multiset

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
