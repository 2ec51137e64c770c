// The runner's channel to the command line, and its limits on time, memory and output.
// Nothing on the path of a limit or a fault allocates: see host.h.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "judge/runner/host.h"

namespace kata_judge {

#ifdef KATA_SANITIZED
constexpr bool kHasSanitizers = true;
#else
constexpr bool kHasSanitizers = false;
#endif

inline double setting(const char* name) {
  const char* value = std::getenv(name);
  return value ? std::strtod(value, nullptr) : 0;
}

class Guard {
 public:
  static void install() {
    channel = setting("KATA_CHANNEL");
    memoryLimit = setting("KATA_MEMORY_BYTES");
    outputLimit = setting("KATA_OUTPUT_BYTES");
    send("started\t" + std::to_string(host::printedBytes()) + "\n");
    host::startWatching({tick, stopIfIdle, kHasSanitizers ? nullptr : report});
    std::atexit([] { stop("stopped\texit\n"); });  // the runner itself leaves by _Exit
  }

  // The limit is on processor time, so that a busy machine fails no code. The wall clock must pass
  // it too, so that several threads are not charged more than the learner has waited.
  static void begin(double seconds) {
    printedBefore = host::printedBytes();
    usedAtLastAlarm = host::processorSeconds();
    processorDeadline = usedAtLastAlarm + seconds;
    wallDeadline = wallSeconds() + seconds;
    longestIdle = std::max(2 * seconds, kLeastPatience);
    isTimed = true;
    host::setAlarm(longestIdle);
  }

  static void end() {
    isTimed = false;
    host::setAlarm(0);
    checkOutput();
  }

  static void send(std::string_view text) { writeAll(channel, text); }

  // A report may take seconds to write, and that is no time-out.
  static void beforeReport() {
    host::stopWatching();
    send("stopped\tcrash\n");
  }

 private:
  static constexpr double kLeastPatience = 2, kLeastWork = 0.002;  // seconds

  static double wallSeconds() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(now).count();
  }

  // Code that sleeps or is deadlocked would never use its time up.
  static void stopIfIdle() {
    if (!isTimed) return;
    const double used = host::processorSeconds();
    if (used - usedAtLastAlarm.exchange(used) < kLeastWork) stop("stopped\ttime_limit\n");
    host::setAlarm(longestIdle);
  }

  static void writeAll(long long stream, std::string_view text) {
    while (!text.empty()) {
      const long long written = host::writeSome(stream, text);
      if (written < 0) host::leave(1);
      text.remove_prefix(written);
    }
  }

  static void tick() {
    if (isTimed && wallSeconds() > wallDeadline && host::processorSeconds() > processorDeadline) {
      stop("stopped\ttime_limit\n");
    }
    if (host::peakMemoryBytes() > memoryLimit) stop("stopped\tmemory_limit\n");
    checkOutput();
  }

  static void checkOutput() {
    if (host::printedBytes() - printedBefore > outputLimit) stop("stopped\toutput_limit\n");
  }

  // The stack then names the solution's line. Aborting makes AddressSanitizer print it.
  static void stop(std::string_view record) {
    host::stopWatching();
    send(record);
    if (kHasSanitizers) std::abort();
    report("ABRT");
  }

  // In AddressSanitizer's form, but with bare addresses: the command line looks up their lines.
  static void report(const char* fault) {
    beforeReport();
    const host::Calls calls = host::callsInProgress();
    char line[64];
    std::snprintf(line, sizeof line, "==0==ERROR: Guard: %s\n", fault);
    writeAll(host::errorStream(), line);
    for (unsigned i = 0; i < calls.count; ++i) {
      const unsigned long long address = calls.addresses[i];
      std::snprintf(line, sizeof line, "    #%u 0x%llx\n", i, address);
      writeAll(host::errorStream(), line);
    }
    host::leave(1);
  }

  static inline long long channel = -1, memoryLimit = 0, outputLimit = 0;
  static inline std::atomic<long long> printedBefore = 0;
  static inline std::atomic<bool> isTimed = false;
  static inline std::atomic<double> processorDeadline = 0, wallDeadline = 0;
  static inline std::atomic<double> usedAtLastAlarm = 0, longestIdle = 0;
};

}  // namespace kata_judge
