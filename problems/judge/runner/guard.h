// The runner's channel to the command line, and its limits on time, memory and output.
// The limits run in signal handlers, so nothing on their path allocates.
//
// A solution's global replaces any C function of the same name in this program. So the runner calls
// only those that the standard headers declare, and the few that adapter.cpp keeps apart.
#pragma once

#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>

namespace kata_judge {

inline double setting(const char* name) {
  const char* value = std::getenv(name);
  return value ? std::strtod(value, nullptr) : 0;
}

inline long long peakMemoryBytes() {
#ifdef __linux__
  // On Linux, getrusage would report the peak of the program that started this one.
  char status[4096] = {};
  static std::FILE* const file = std::fopen("/proc/self/status", "r");
  const bool got = file != nullptr && pread(fileno(file), status, sizeof status - 1, 0) > 0;
  const char* field = got ? std::strstr(status, "VmHWM:") : nullptr;
  return field ? std::strtoll(field + std::strlen("VmHWM:"), nullptr, 10) * 1024 : 0;
#else
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
#endif
}

// Standard output and standard error share one file.
inline long long printedBytes() { return lseek(STDOUT_FILENO, 0, SEEK_CUR); }

class Guard {
 public:
  static void install() {
    channel = setting("KATA_CHANNEL");
    memoryLimit = setting("KATA_MEMORY_BYTES");
    outputLimit = setting("KATA_OUTPUT_BYTES");
    peakMemoryBytes();  // its first call allocates
    std::signal(SIGALRM, [](int) { stop("stopped\ttime_limit\n"); });
    // This tick counts processor time, so it never cuts a solution's sleep short.
    std::signal(SIGPROF, [](int) {
      if (peakMemoryBytes() > memoryLimit) stop("stopped\tmemory_limit\n");
      checkOutput();
    });
    const itimerval tick{{0, 10'000}, {0, 10'000}};
    setitimer(ITIMER_PROF, &tick, nullptr);
    std::atexit([] { stop("stopped\texit\n"); });  // the runner itself leaves by _Exit
  }

  static void begin(double seconds) {
    printedBefore = printedBytes();
    setAlarm(seconds);
  }

  static void end() {
    setAlarm(0);
    checkOutput();
  }

  static void send(std::string_view text) {
    while (!text.empty()) {
      const ssize_t written = write(channel, text.data(), text.size());
      if (written < 0) std::_Exit(1);
      text.remove_prefix(written);
    }
  }

 private:
  static void setAlarm(double seconds) {
    const long long microseconds = seconds * 1e6;
    itimerval once{};
    once.it_value.tv_sec = microseconds / 1'000'000;
    once.it_value.tv_usec = microseconds % 1'000'000;
    setitimer(ITIMER_REAL, &once, nullptr);
  }

  static void checkOutput() {
    if (printedBytes() - printedBefore > outputLimit) stop("stopped\toutput_limit\n");
  }

  // Aborting makes AddressSanitizer print the stack, which names the solution's line.
  static void stop(std::string_view record) {
    std::signal(SIGPROF, SIG_IGN);
    std::signal(SIGALRM, SIG_DFL);
    setAlarm(5);  // in case the report hangs
    send(record);
    std::abort();
  }

  static inline int channel = -1;
  static inline long long memoryLimit = 0, outputLimit = 0;
  static inline std::atomic<long long> printedBefore = 0;
};

}  // namespace kata_judge
