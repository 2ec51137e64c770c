// The runner: feeds one solution the inputs of a file, one a line, and reports on its own channel.
// It knows a problem's signature and nothing else, so a solution cannot damage its own checker.
//
// Records, one a line with tab-separated fields:
//   answer  input-index  printed-bytes  literal      event  line  [name, arguments...]
//   timing  peak-bytes  [seconds a call...]          steps  [count for each line...]
//   started  printed-bytes      stopped  reason      done
//   cut, once there are more events than were asked for
// For a replay, spy.h adds its own.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "judge/adapter.h"
#include "judge/literal_reader.h"
#include "judge/literal_writer.h"
#include "judge/message.h"
#include "judge/runner/guard.h"
#include "judge/runner/markers.h"

namespace kata_judge {
namespace {

using Clock = std::chrono::steady_clock;

Answer (*solve)(Input&) = nullptr;
const double secondsAllowed = setting("KATA_SECONDS");
long long eventsWanted = setting("KATA_EVENTS");
std::vector<long long> stepsAtLine;

// The runner is linked first, so this runs before the solution's own static initialisers.
const bool guarded = [] {
  // What was printed just before a crash must not be lost in a buffer.
  std::setvbuf(stderr, nullptr, _IONBF, 0);
#ifdef KATA_CHECKED
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::cout << std::unitbuf;
#endif
  Guard::install();
  Guard::begin(secondsAllowed);
  return true;
}();

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

void sendAnswer(std::size_t index, const std::string& answer) {
  Guard::send(joined({"answer", literal(index), literal(host::printedBytes()), answer}, "\t") +
              "\n");
}

struct Call {
  Answer answer;
  double seconds;
};

Call guardedCall(const std::string& line, double limit) {
  auto input = parse<Input>(line);
  Guard::begin(limit);
  const auto start = Clock::now();
  Call made{solve(input), secondsSince(start)};
  std::cout.flush();
  std::fflush(stdout);
  Guard::end();
  return made;
}

// With a budget, it begins no input once that is spent. One that has begun is seen to its end.
void answerEach(std::istream& inputs) {
  const double budget = setting("KATA_BUDGET_SECONDS"), start = host::processorSeconds();
  std::size_t index = 0;
  for (std::string line; std::getline(inputs, line); ++index) {
    const std::string answer = literal(guardedCall(line, secondsAllowed).answer);
    const bool last = inputs.peek() == EOF;
    if (last && !stepsAtLine.empty()) Guard::send("steps\t" + literal(stepsAtLine) + "\n");
    sendAnswer(index, answer);
    if (budget > 0 && host::processorSeconds() - start > budget) return;
  }
}

// Times a batch of inputs. The limit is for one pass over the whole batch.
class Timer {
 public:
  void run(std::istream& inputs) {
    const double firstPass = answerOnce(inputs);
    std::vector<double> samples;
    // A long pass is hardly touched by a cold start, and a very long one is not worth repeating.
    if (firstPass > 0.1) samples.push_back(firstPass / lines_.size());
    const std::size_t fewestSamples = firstPass > 5 ? 1 : 3;
    inputs.clear();
    inputs.seekg(0);
    for (std::string& line : lines_) std::getline(inputs, line);

    host::keepFreedMemory();
    const auto start = Clock::now();
    std::size_t calls = lines_.size();
    while (samples.size() < fewestSamples ||
           (samples.size() < 25 && firstPass + secondsSince(start) < 0.15)) {
      const double seconds = timeCalls(calls);
      // A long input may take far more time to read than to solve.
      if (seconds < 0.001 && calls < kChunk * 8 && secondsSince(start) < 0.1) {
        calls *= 2;  // too short for the clock
      } else {
        samples.push_back(seconds / calls);
      }
    }
    Guard::send("timing\t" + literal(peakBytes_) + "\t" + literal(samples) + "\n");
  }

 private:
  static constexpr std::size_t kChunk = 1024;

  // One input at a time, so that the peak of memory is the solution's and not the batch's.
  double answerOnce(std::istream& inputs) {
    double seconds = 0;
    for (std::string line; std::getline(inputs, line);) {
      const Call made = guardedCall(line, std::max(secondsAllowed - seconds, 1e-5));
      seconds += made.seconds;
      if (inputs.peek() == EOF) peakBytes_ = host::peakMemoryBytes();
      const std::string answer = literal(made.answer);
      sendAnswer(answerHashes_.size(), answer);
      answerHashes_.push_back(std::hash<std::string>()(answer));
    }
    lines_.resize(answerHashes_.size());
    return seconds;
  }

  // Cycles through the batch. Making the inputs and freeing the answers are off the clock.
  double timeCalls(std::size_t calls) {
    double seconds = 0;
    for (std::size_t first = 0; first < calls; first += kChunk) {
      std::vector<Input> chunk(std::min(kChunk, calls - first));
      for (std::size_t i = 0; i < chunk.size(); ++i) {
        chunk[i] = parse<Input>(lines_[(first + i) % lines_.size()]);
      }
      // A block this large also makes malloc tidy up after the last round now, off the clock.
      std::vector<Answer> answers(kChunk);
      Guard::begin(2 * secondsAllowed);  // noise must not fail a batch that has passed once
      const auto start = Clock::now();
      for (std::size_t i = 0; i < chunk.size(); ++i) answers[i] = solve(chunk[i]);
      seconds += secondsSince(start);
      Guard::end();
      for (std::size_t i = 0; i < chunk.size(); ++i) {
        sendIfChanged((first + i) % lines_.size(), literal<Answer>(answers[i]));
      }
    }
    return seconds;
  }

  // An answer equal to one already sent needs no second check.
  void sendIfChanged(std::size_t index, const std::string& answer) {
    const std::size_t hash = std::hash<std::string>()(answer);
    if (std::exchange(answerHashes_[index], hash) != hash) sendAnswer(index, answer);
  }

  std::vector<std::string> lines_;
  std::vector<std::size_t> answerHashes_;
  long long peakBytes_ = 0;
};

}  // namespace

void enrol(const Variant& variant) { solve = variant.solve; }

bool countStep(int line) {
  if (std::ssize(stepsAtLine) <= line) stepsAtLine.resize(line + 1);
  ++stepsAtLine[line];
  return wantsEvent();
}

bool wantsEvent() {
  if (eventsWanted == 0 && setting("KATA_EVENTS") > 0) sendRecord("cut");
  return eventsWanted-- > 0;
}

bool isMapped(const void* address) { return host::isMapped(address); }

std::size_t sizeOfBlock(void* block) { return host::sizeOfBlock(block); }

void sendRecord(const std::string& record) { Guard::send(record + "\n"); }

void sendEvent(int line, const std::vector<std::string>& nameAndArguments) {
  sendRecord("event\t" + literal(line) + "\t" + literal(nameAndArguments));
}

}  // namespace kata_judge

#ifdef KATA_SANITIZED
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizers' hooks
extern "C" [[gnu::visibility("default")]] void __asan_on_error() {
  kata_judge::Guard::beforeReport();
}
extern "C" [[gnu::visibility("default")]] void __ubsan_on_report() {
  kata_judge::Guard::beforeReport();
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
#endif

// Arguments: "answer" or "time", and the file of inputs.
int main(int argc, char** argv) {
  using namespace kata_judge;
  if (argc != 3 || !guarded) std::_Exit(2);
  Guard::end();
  sendsMessagesAsData = true;
  std::ifstream inputs(argv[2], std::ios::binary);
  if (std::string_view(argv[1]) == "time") {
    Timer().run(inputs);
  } else {
    answerEach(inputs);
  }
  Guard::send("done\n");
  std::_Exit(0);
}
