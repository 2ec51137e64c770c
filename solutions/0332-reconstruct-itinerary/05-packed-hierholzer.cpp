// Packed Hierholzer: the same walk, on small integers in flat arrays.
//
// Idea:  Number the airports in alphabetical order, and two passes of counting sort line up
//        every airport's destinations in one array. Hierholzer's walk then compares no string,
//        hashes nothing and allocates nothing.
// Time:  O(E) for E tickets
// Space: O(E)
// Tuned: explained in notes/0332-reconstruct-itinerary/packed-hierholzer.md

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

using namespace std;

class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    Airports airports;
    vector<Flight> flights(tickets.size());
    airports.add(pack("JFK"));
    for (size_t i = 0; i < tickets.size(); ++i) {
      flights[i] = {pack(tickets[i][0].data()), pack(tickets[i][1].data())};
      airports.add(flights[i].to);
    }
    airports.number();
    for (Flight& flight : flights) flight = {airports.idOf[flight.from], airports.idOf[flight.to]};

    const vector<Id> route = walk(flights, airports.names.size(), airports.idOf[pack("JFK")]);
    vector<string> itinerary;
    itinerary.reserve(route.size());
    for (Id airport : route) itinerary.emplace_back(airports.names[airport].data(), 3);
    return itinerary;
  }

 private:
  using Id = uint16_t;
  static constexpr int kCodes = 1 << 15;
  static constexpr Id kNowhere = UINT16_MAX;

  struct Flight {
    Id from, to;
  };

  static Id pack(const char* name) {
    return (name[0] & 31) << 10 | (name[1] & 31) << 5 | (name[2] & 31);
  }
  static array<char, 3> unpack(int code) {
    return {char('@' + (code >> 10)), char('@' + (code >> 5 & 31)), char('@' + (code & 31))};
  }

  struct Airports {
    array<uint64_t, kCodes / 64> inUse{};
    array<Id, kCodes> idOf;
    vector<array<char, 3>> names;

    void add(Id code) { inUse[code / 64] |= uint64_t{1} << code % 64; }
    void number() {
      for (int word = 0; word < kCodes / 64; ++word) {
        for (uint64_t bits = inUse[word]; bits != 0; bits &= bits - 1) {
          const int code = word * 64 + countr_zero(bits);
          idOf[code] = names.size();
          names.push_back(unpack(code));
        }
      }
    }
  };

  static vector<Id> walk(const vector<Flight>& flights, size_t airportCount, Id start) {
    vector<uint32_t> arrivals(airportCount), departures(airportCount);
    for (Flight flight : flights) ++arrivals[flight.to], ++departures[flight.from];
    uint32_t arrived = 0, departed = 0;
    for (size_t airport = 0; airport < airportCount; ++airport) {
      arrivals[airport] = arrived += arrivals[airport];
      departures[airport] = (departed += departures[airport] + 1) - 1;
    }
    vector<Flight> byDestination(flights.size());
    for (Flight flight : flights) byDestination[--arrivals[flight.to]] = flight;
    vector<Id> destinations(departed, kNowhere);
    for (size_t i = flights.size(); i-- > 0;) {
      destinations[--departures[byDestination[i].from]] = byDestination[i].to;
    }

    vector<Id> route(flights.size() + 1);
    size_t pathSize = 0, finished = route.size();
    for (Id here = start;;) {
      if (const Id next = destinations[departures[here]]; next != kNowhere) {
        ++departures[here];
        route[pathSize++] = here;
        here = next;
      } else {
        route[--finished] = here;
        if (pathSize == 0) return route;
        here = route[--pathSize];
      }
    }
  }
};
