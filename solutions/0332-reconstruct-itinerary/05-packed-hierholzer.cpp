// Packed Hierholzer: the same walk, on small integers in flat arrays.
//
// Idea:  Number the airports in alphabetical order, and two passes of counting sort line up
//        every airport's destinations in one array. Hierholzer's walk then compares no string,
//        hashes nothing and allocates nothing.
// Time:  O(E), E tickets
// Space: O(E)
// Tuned: explained in notes/0332-reconstruct-itinerary/packed-hierholzer.md

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    Airports airports;
    const vector<Flight> flights = airports.number(tickets);
    UnusedTickets unusedTickets(flights, airports.count());
    return airports.spell(walk(unusedTickets, airports.start(), flights.size()));
  }

 private:
  // An airport as a number. Numbers compare as the names do.
  using Airport = uint16_t;
  static constexpr Airport kNowhere = UINT16_MAX;

  // A ticket, in numbers.
  struct Flight {
    Airport from;
    Airport to;
  };

  // Translates between the names of the airports in use and the numbers 0, 1, 2, ...
  class Airports {
   public:
    vector<Flight> number(const vector<vector<string>>& tickets) {
      vector<Flight> flights(tickets.size());
      // Every airport of the trip is its start or some ticket's destination.
      markInUse(pack("JFK"));
      for (size_t i = 0; i < flights.size(); ++i) {
        // Each ticket is a heap block of its own, so ask for it well before it is needed.
        if (i + kLookAhead < flights.size()) __builtin_prefetch(tickets[i + kLookAhead].data());
        flights[i] = {pack(tickets[i][0].data()), pack(tickets[i][1].data())};
        markInUse(flights[i].to);
      }
      rankCodesInUse();
      for (Flight& flight : flights) flight = {rankOf[flight.from], rankOf[flight.to]};
      return flights;
    }

    vector<string> spell(const vector<Airport>& trip) const {
      vector<string> spelled;
      spelled.reserve(trip.size());
      for (Airport airport : trip) spelled.emplace_back(nameOf[airport].data(), 3);
      return spelled;
    }

    size_t count() const { return ranked; }
    Airport start() const { return rankOf[pack("JFK")]; }

   private:
    using Name = array<char, 3>;
    static constexpr unsigned kCodes = 26 * 26 * 26;
    static constexpr size_t kLookAhead = 32;

    // A name's code is the name read as a number in base 26.
    static uint16_t pack(const char* name) {
      return ((name[0] - 'A') * 26 + (name[1] - 'A')) * 26 + (name[2] - 'A');
    }

    static Name unpack(unsigned code) {
      return {char('A' + code / (26 * 26)), char('A' + code / 26 % 26), char('A' + code % 26)};
    }

    void markInUse(unsigned code) { inUse[code / 64] |= uint64_t{1} << (code % 64); }

    // The set bits, from low to high, are the codes in order: nothing needs sorting.
    void rankCodesInUse() {
      for (unsigned word = 0; word < inUse.size(); ++word) {
        for (uint64_t bits = inUse[word]; bits != 0; bits &= bits - 1) {
          const unsigned code = word * 64 + countr_zero(bits);
          nameOf[ranked] = unpack(code);
          rankOf[code] = ranked++;
        }
      }
    }

    array<uint64_t, kCodes / 64 + 1> inUse{};
    size_t ranked = 0;
    // Not cleared, which would be a large part of a small call: only written entries are read.
    array<Airport, kCodes> rankOf;
    array<Name, kCodes> nameOf;
  };

  // The destinations from each airport, sorted, with duplicates kept.
  class UnusedTickets {
   public:
    UnusedTickets(const vector<Flight>& flights, size_t airportCount)
        : destinations(flights.size() + 2 * airportCount, kNowhere),
          cursor(airportCount),
          upcoming(airportCount) {
      const vector<uint32_t> arrivalsUpTo = countArrivals(flights, airportCount);

      // A trip leaves an airport at most once more than it arrives there. So a block needs a slot
      // for each arrival, one spare, and a last one for kNowhere, where its cursor starts.
      for (size_t airport = 0; airport < airportCount; ++airport) {
        cursor[airport] = arrivalsUpTo[airport] + 2 * airport + 1;
      }

      // Blocks fill from the back, largest destination first, so each cursor stops on the smallest.
      const vector<Flight> sorted = sortByDestination(flights, arrivalsUpTo);
      for (size_t i = sorted.size(); i-- > 0;) {
        const auto [from, to] = sorted[i];
        destinations[--cursor[from]] = to;
      }

      for (size_t airport = 0; airport < airportCount; ++airport) {
        upcoming[airport] = destinations[cursor[airport]];
      }
    }

    // kNowhere if every ticket from this airport is used.
    Airport smallestFrom(Airport airport) const { return upcoming[airport]; }

    void useSmallestFrom(Airport airport) { upcoming[airport] = destinations[++cursor[airport]]; }

   private:
    // For each airport, the number of flights that land there or at a smaller airport.
    static vector<uint32_t> countArrivals(const vector<Flight>& flights, size_t airportCount) {
      vector<uint32_t> arrivals(airportCount);
      for (Flight flight : flights) ++arrivals[flight.to];
      partial_sum(arrivals.begin(), arrivals.end(), arrivals.begin());
      return arrivals;
    }

    static vector<Flight> sortByDestination(const vector<Flight>& flights, vector<uint32_t> ends) {
      vector<Flight> sorted(flights.size());
      for (Flight flight : flights) sorted[--ends[flight.to]] = flight;
      return sorted;
    }

    vector<Airport> destinations;  // One block for each airport, ended by kNowhere.
    vector<uint32_t> cursor;       // Where each airport's unused destinations begin.
    // A copy of destinations[cursor[airport]]. The walk waits only for this small table, while
    // the refill from the large one, often a cache miss, finishes in the background.
    vector<Airport> upcoming;
  };

  // Hierholzer's walk in one array: the path grows from the front, the finished airports from the
  // back. Each ticket used fills one free slot, so when none is free the array is the whole trip.
  static vector<Airport> walk(UnusedTickets& unusedTickets, Airport start, size_t ticketCount) {
    vector<Airport> trip(ticketCount + 1);
    size_t pathEnd = 0, lastFree = ticketCount;
    Airport here = trip[pathEnd] = start;
    while (pathEnd < lastFree) {
      if (const Airport next = unusedTickets.smallestFrom(here); next != kNowhere) {
        unusedTickets.useSmallestFrom(here);
        here = trip[++pathEnd] = next;
      } else {
        trip[lastFree--] = here;
        here = trip[--pathEnd];
      }
    }
    return trip;
  }
};
