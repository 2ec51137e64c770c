// Draws trips, and follows @fly, @undo, @skip (from, to) and @finish(airport) on the flight graph.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "judge/interface.h"

namespace kata_judge {

inline std::string drawTrip(const Trip& trip) { return trip.empty() ? "[]" : joined(trip, " "); }

class TripView : public View {
 public:
  explicit TripView(const Tickets& tickets) {
    constexpr std::size_t kMostDrawn = 300;
    if (tickets.size() > kMostDrawn) {
      throw BadInput(tr("a replay draws at most {limit} tickets", {{"limit", kMostDrawn}}));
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
    if (event.name == "skip") return skip(from, to);
    return event.name == "undo" ? undo(from, to) : fly(from, to);
  }

  Frame frame() const override {
    Frame frame;
    frame.graph = edges_;
    frame.currentNode = here_;
    frame.depth = flown_.size();
    return frame;
  }

  Answer answer() const override { return finished_.empty() ? path_ : finished_; }

 private:
  std::string fly(const std::string& from, const std::string& to) {
    const std::set<std::string> choices = destinations(from);
    const bool wentBack = !finished_.empty() && here_ != from;
    flown_.push_back(&unusedTicket(from, to));
    flown_.back()->style = Style::Latest;
    path_.push_back(here_ = to);
    const bool isSmallest = choices.size() > 1 && to == *choices.begin();
    const NamedValues flight = {{"from", from}, {"to", to}};
    std::string caption = isSmallest ? tr("Fly {from}->{to}, the smallest choice.", flight)
                                     : tr("Fly {from}->{to}.", flight);
    if (!wentBack) return caption;
    return tr("Back at {from}, there is still a ticket.", flight) + " " + caption;
  }

  // Of equal tickets, the one that was flown last.
  std::string undo(const std::string& from, const std::string& to) {
    const auto last = std::find_if(flown_.rbegin(), flown_.rend(), [&](const Edge* edge) {
      return edge->from == from && edge->to == to;
    });
    if (last == flown_.rend()) throw BadInput(tr("that ticket was not flown"));
    const std::size_t unused = edges_.size() - flown_.size();
    (*last)->style = Style::Undone;
    flown_.erase(std::next(last).base());
    if (!path_.empty()) path_.pop_back();
    here_ = from;
    return trN("Take back {from}->{to}, which left {count} ticket unused.",
               "Take back {from}->{to}, which left {count} tickets unused.", unused,
               {{"from", from}, {"to", to}});
  }

  std::string skip(const std::string& from, const std::string& to) {
    unusedTicket(from, to).style = Style::RuledOut;
    std::set<std::string> reached = {to};
    for (std::size_t known = 0; std::exchange(known, reached.size()) < reached.size();) {
      for (const std::string& airport : std::set(reached)) reached.merge(destinations(airport));
    }
    const NamedValues flight = {{"from", from}, {"to", to}};
    if (reached.contains(from) || destinations(from).empty())
      return tr("Skip {from}->{to}.", flight);
    return tr("Skip {from}->{to}: there is no way back, and {from} still has tickets.", flight);
  }

  std::string finish(const std::string& airport) {
    const bool justLanded = !path_.empty() && path_.back() == airport && here_ == airport;
    const Named here("airport", airport);
    here_ = airport;
    finished_.insert(finished_.begin(), airport);
    if (!destinations(airport).empty()) {
      return tr("{airport} is written down, though a ticket from there is still unused.", {here});
    }
    if (!path_.empty()) path_.pop_back();
    if (finished_.size() == 1) {
      return tr(
          "Stuck at {airport}: no ticket leaves it, so the trip must end here. Write it down "
          "first.",
          {here});
    }
    if (finished_.size() == edges_.size() + 1) {
      return tr(
          "Back at {airport}: write it down. The list began with the last stop, {last}, so the "
          "trip "
          "is its reverse.",
          {here, {"last", finished_.back()}});
    }
    if (justLanded)
      return tr("Stuck at {airport}: no ticket is left here, so write it down.", {here});
    return tr("Back at {airport}: no ticket is left here, so write it down.", {here});
  }

  std::set<std::string> destinations(const std::string& from) const {
    std::set<std::string> found;
    for (const Edge& edge : edges_) {
      if (edge.from == from && edge.style == Style::Open) found.insert(edge.to);
    }
    return found;
  }

  Edge& unusedTicket(const std::string& from, const std::string& to) {
    const auto found = std::find_if(edges_.begin(), edges_.end(), [&](const Edge& edge) {
      return edge.from == from && edge.to == to && edge.style == Style::Open;
    });
    if (found == edges_.end()) throw BadInput(tr("no such ticket is left"));
    return *found;
  }

  std::vector<Edge> edges_;
  std::vector<Edge*> flown_;
  std::string here_ = "JFK";
  Trip path_ = {"JFK"}, finished_;
};

}  // namespace kata_judge
