// Erase by value: one flight uses up every copy of its ticket.
//
// From:    hierholzer-recursive
// Mistake: multiset::erase(value) removes all equal elements; erase(iterator) removes one.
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
  // The destinations from each airport, sorted, with duplicates kept.
  using Tickets = unordered_map<string, multiset<string>>;

  void visit(const string& from, Tickets& unusedTickets, vector<string>& trip) {
    auto& destinations = unusedTickets[from];
    while (!destinations.empty()) {
      // @fly(from, *destinations.begin())
      const string to = *destinations.begin();  // a copy: the next line destroys the original
      destinations.erase(to);                   // wrong: erases every copy
      visit(to, unusedTickets, trip);
    }
    // @finish(from)
    trip.push_back(from);
  }
};
