// Unsorted destinations: tickets are flown in the order given.
//
// From:    hierholzer-recursive
// Mistake: Any order gives a trip that uses every ticket, but only sorted order gives the smallest.
// Verdict: wrong_answer
// Says:    a smaller trip departs

#include <algorithm>
#include <deque>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    Tickets unusedTickets;
    for (const auto& ticket : tickets) {
      unusedTickets[ticket[0]].push_back(ticket[1]);  // wrong: they stay in the input's order
    }
    vector<string> trip;
    visit("JFK", unusedTickets, trip);
    reverse(trip.begin(), trip.end());
    return trip;
  }

 private:
  // The destinations from each airport, with duplicates kept.
  using Tickets = unordered_map<string, deque<string>>;  // wrong: never sorted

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
