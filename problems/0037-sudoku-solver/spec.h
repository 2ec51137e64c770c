// 37. Sudoku Solver
//
// Order: 3
#pragma once

#include "judge/interface.h"
#include "parts/checker.h"
#include "parts/generator.h"
#include "parts/plain_reader.h"
#include "parts/validator.h"
#include "parts/view.h"

namespace kata_judge {

inline Workload puzzles(const std::string& name, int count,
                        const std::function<Board(Random&)>& make) {
  return {name, name, 0, batchOf(count, make)};
}

inline Spec makeSpec() {
  Spec spec;
  spec.argumentNames = {"board"};
  spec.readPlain = plain::readBoard;
  spec.normalise = normaliseBlanks;
  spec.longestList = 81;  // enough to tell a board of the wrong shape what is wrong with it
  spec.validate = validateBoard;
  spec.check = checkBoard;
  spec.oracle = solvedBoard;
  spec.generate = randomCase;
  spec.randomCases = 30;
  spec.shrink = fullerBoards;
  spec.isWithinConstraints = hasOneSolution;
  spec.workloads = {
      puzzles("easy", 1000, [](Random& random) { return randomPuzzle(random, 40); }),
      puzzles("medium", 400, [](Random& random) { return randomPuzzle(random, 32); }),
      puzzles("sparse", 250, [](Random& random) { return randomPuzzle(random, 17); }),
      puzzles("adversarial", 400, adversarialPuzzle),
  };
  spec.drawInput = spec.drawAnswer = drawBoard;
  spec.view = [](const Board& puzzle) { return std::make_unique<SudokuView>(puzzle); };
  spec.replayExample =
      "...264.7.27693.8.4.39...26.38.7.6.9.16..2.7.89.7.581..7.3592.81...6.7...65......7";
  return spec;
}

}  // namespace kata_judge
