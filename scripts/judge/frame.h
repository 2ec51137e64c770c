// What a view is given (events) and what it gives back (frames).
#pragma once

#include <charconv>
#include <string>
#include <vector>

#include "judge/bad_input.h"
#include "judge/literal_writer.h"

namespace kata_judge {

// One marker reached, such as @place(row, col), with its arguments as they print.
struct Event {
  std::string name;
  std::vector<std::string> arguments;

  const std::string& text(std::size_t index) const {
    if (index < arguments.size()) return arguments[index];
    throw BadInput(trN("it needs at least {count} argument", "it needs at least {count} arguments",
                       index + 1));
  }

  int number(std::size_t index, int low, int high) const {
    const std::string& word = text(index);
    int value = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), value).ec != std::errc()) {
      throw BadInput(tr("{word} is not a number", {{"word", excerpt(word)}}));
    }
    if (value >= low && value <= high) return value;
    throw BadInput(tr("argument {number} is {value}, but must be from {low} to {high}",
                      {{"number", index + 1}, {"value", value}, {"low", low}, {"high", high}}));
  }
};

// How a cell or an edge stands in the search. The drawing decides what each looks like.
enum class Style { Open, Given, Chosen, Latest, Undone, RuledOut, Clash };

inline std::string styleName(Style style) {
  constexpr const char* kNames[] = {"open",   "given",     "chosen", "latest",
                                    "undone", "ruled-out", "clash"};
  return kNames[static_cast<int>(style)];
}

struct Cell {
  std::string text;
  Style style = Style::Open;

  std::string json() const { return literal(std::vector<std::string>{text, styleName(style)}); }
};

struct Edge {
  std::string from, to;
  Style style = Style::Open;

  std::string json() const { return literal(std::vector<std::string>{from, to, styleName(style)}); }
};

// A labelled line of text under the picture.
struct Fact {
  std::string label, text;

  std::string json() const { return literal(std::vector<std::string>{label, text}); }
};

// One picture: fill in either the grid or the graph.
struct Frame {
  std::vector<std::vector<Cell>> grid;
  int boxSize = 0;  // the grid has a heavy line after this many cells
  std::vector<Edge> graph;
  std::string currentNode;
  std::vector<Fact> facts;
  int depth = 0;  // in the search tree

  JsonObject object() const {
    return JsonObject()
        .add("grid", grid)
        .add("box", boxSize)
        .add("graph", graph)
        .add("node", currentNode)
        .add("facts", facts)
        .add("depth", depth);
  }
};

}  // namespace kata_judge
