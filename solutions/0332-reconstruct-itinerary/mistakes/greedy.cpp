// Greedy: always takes the smallest ticket, and stops when it is stuck.
//
// From:    hierholzer-recursive
// Mistake: The smallest ticket may lead to the final airport too early, with others still unused.
// Verdict: wrong_answer
// Says:    2 tickets unused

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
    return trip;
  }

 private:
  // The destinations from each airport, sorted, with duplicates kept.
  using Tickets = unordered_map<string, multiset<string>>;

  void visit(const string& from, Tickets& unusedTickets, vector<string>& trip) {
    trip.push_back(from);  // wrong: on arrival, its place in the trip is not yet known
    auto& destinations = unusedTickets[from];
    if (!destinations.empty()) {  // wrong: never comes back for the other tickets
      // @fly(from, *destinations.begin())
      const string to = *destinations.begin();  // a copy: the next line destroys the original
      destinations.erase(destinations.begin());
      visit(to, unusedTickets, trip);
    }
  }
};
