// Draws trips, and follows @fly, @undo, @skip (from, to) and @finish(airport) on the flight graph.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "judge/interface.h"

namespace kata_judge {

inline std::string drawTrip(const Trip& trip) { return trip.empty() ? "[]" : joined(trip, " "); }

class TripView : public View {
 public:
  explicit TripView(const Tickets& tickets) {
    constexpr std::size_t kMostDrawn = 300;
    if (tickets.size() > kMostDrawn) {
      throw BadInput("a replay draws at most " + counted(kMostDrawn, "ticket"));
    }
    for (const auto& ticket : tickets) edges_.push_back({ticket[0], ticket[1], Style::Open});
  }

  std::string follow(const Event& event) override {
    for (Edge& edge : edges_) {
      if (edge.style == Style::Latest) edge.style = Style::Chosen;
      if (edge.style == Style::Undone || edge.style == Style::RuledOut) edge.style = Style::Open;
    }
    if (event.name == "finish") return finish(event.text(0));
    if (event.name != "fly" && event.name != "undo" && event.name != "skip") return "";
    const std::string &from = event.text(0), &to = event.text(1);
    const std::string flight = from + "->" + to;
    if (event.name == "skip") {
      ticket(from, to, Style::Open).style = Style::RuledOut;
      return "Skip " + flight + ": there is no way back, and " + from + " still has tickets.";
    }
    if (event.name == "undo") {
      ticket(from, to, Style::Chosen).style = Style::Undone;
      if (!path_.empty()) path_.pop_back();
      return "No trip from " + to + " uses the remaining tickets. Take back " + flight + ".";
    }
    ticket(from, to, Style::Open).style = Style::Latest;
    path_.push_back(to);
    return "Fly " + flight + ".";
  }

  Frame frame() const override {
    Frame frame;
    frame.graph = edges_;
    frame.currentNode = path_.empty() ? "" : path_.back();
    frame.depth = path_.size() + finished_.size() - 1;
    frame.facts = {{"path", joined(path_, " ")}};
    if (!finished_.empty()) {
      frame.facts.push_back({"answer", (path_.empty() ? "" : "... ") + joined(finished_, " ")});
    }
    return frame;
  }

  Answer answer() const override { return finished_.empty() ? path_ : finished_; }

 private:
  std::string finish(const std::string& airport) {
    if (path_.empty()) throw BadInput("every airport of the path is finished already");
    path_.pop_back();
    finished_.insert(finished_.begin(), airport);
    if (finished_.size() == 1) return "Stuck at " + airport + ": this must be the end of the trip.";
    return airport + " has no ticket left: it goes in front of the answer.";
  }

  Edge& ticket(const std::string& from, const std::string& to, Style style) {
    const auto found = std::find_if(edges_.begin(), edges_.end(), [&](const Edge& edge) {
      return edge.from == from && edge.to == to && edge.style == style;
    });
    if (found != edges_.end()) return *found;
    throw BadInput(style == Style::Open ? "no such ticket is left" : "that ticket was not flown");
  }

  std::vector<Edge> edges_;
  Trip path_ = {"JFK"}, finished_;
};

}  // namespace kata_judge
