// 332. Reconstruct Itinerary
//
// Order: 4
#pragma once

#include "judge/interface.h"
#include "parts/checker.h"
#include "parts/generator.h"
#include "parts/validator.h"
#include "parts/view.h"

namespace kata_judge {

// A workload's name is an identifier in compare's JSON, and so is the same in every language.
inline Workload walks(int tickets, int airports, int count) {
  return {"random, " + literal(tickets) + " tickets", "random", tickets,
          batchOf(count, [=](Random& random) { return randomTickets(random, tickets, airports); })};
}

inline Workload blowUps(int loops, int count) {
  const int tickets = 2 * loops + 3;
  return {"blow-up, " + literal(tickets) + " tickets", "blow-up", tickets,
          batchOf(count, [=](Random& random) { return blowUpTickets(random, loops); })};
}

inline Spec makeSpec() {
  Spec spec;
  spec.argumentNames = {"tickets"};
  spec.longestList = kMostTickets;
  spec.validate = validateTickets;
  spec.check = checkTrip;
  spec.oracle = smallestTrip;
  spec.generate = randomCase;
  spec.shrink = fewerTickets;
  spec.isWithinConstraints = [](const Tickets& tickets) { return tickets.size() <= 300; };
  spec.sizeName = tr("tickets");
  spec.workloads = {walks(30, 10, 200),        walks(300, 60, 50), walks(10'000, 1000, 3),
                    walks(300'000, 10'000, 1), blowUps(5, 100),    blowUps(8, 20),
                    blowUps(148, 20)};
  spec.drawAnswer = drawTrip;
  spec.view = [](const Tickets& tickets) { return std::make_unique<TripView>(tickets); };
  spec.replayExample =
      R"([["JFK","ATL"],["ATL","BOS"],["ATL","LAX"],["LAX","JFK"],["JFK","SEA"],["SEA","ATL"]])";
  return spec;
}

}  // namespace kata_judge
