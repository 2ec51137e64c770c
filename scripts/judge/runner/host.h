// All that the runner needs from the system, for Windows and for the others.
// Its hooks are called from signal handlers, or from a second thread, so they must not allocate.
//
// A solution's global replaces any C function of the same name in this program. So the runner calls
// only those that the standard headers declare, and the few that adapter.cpp keeps apart.
#pragma once

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string_view>

#ifdef _WIN32
#define NOGDI
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// After windows.h, which it needs.
#include <psapi.h>
#else
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

namespace kata_judge::host {

struct Hooks {
  void (*tick)();                   // about a hundred times a second, while the solution works
  void (*alarm)();                  // by the wall clock
  void (*fault)(const char* name);  // as AddressSanitizer would name it; null leaves faults to it
};

// The solution's calls in progress, innermost first, at their addresses in the program's file.
struct Calls {
  std::array<std::uintptr_t, 64> addresses{};
  std::size_t count = 0;

  // False once it is full.
  bool add(std::uintptr_t address) {
    addresses[count++] = address;
    return count < addresses.size();
  }
};

inline Hooks hooks{};

// Or else every round of a timing would mostly measure the kernel handing out pages.
inline void keepFreedMemory() {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
}

inline std::size_t sizeOfBlock(void* block) {
#if defined(_WIN32)
  return _msize(block);
#elif defined(__APPLE__)
  return malloc_size(block);
#else
  return malloc_usable_size(block);
#endif
}

#ifdef _WIN32

inline HANDLE solutionsThread = nullptr, watchingThread = nullptr;
inline const CONTEXT* atFault = nullptr;
inline std::atomic<const char*> faultName = nullptr;
inline std::atomic<ULONGLONG> alarmTime = 0;
inline std::atomic<bool> isWatching = true;

inline bool isMapped(const void* address) {
  MEMORY_BASIC_INFORMATION page{};
  return VirtualQuery(address, &page, sizeof page) != 0 && page.State == MEM_COMMIT &&
         (page.Protect & (PAGE_NOACCESS | PAGE_GUARD)) == 0;
}

// Of every thread but the watching one.
inline double processorSeconds() {
  const auto seconds = [](auto getTimes, HANDLE of) {
    FILETIME created{}, ended{}, kernel{}, user{};
    getTimes(of, &created, &ended, &kernel, &user);
    const double high = kernel.dwHighDateTime + user.dwHighDateTime;
    return (high * 0x1p32 + kernel.dwLowDateTime + user.dwLowDateTime) * 1e-7;
  };
  return seconds(GetProcessTimes, GetCurrentProcess()) - seconds(GetThreadTimes, watchingThread);
}

inline long long peakMemoryBytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return counters.PeakWorkingSetSize;
}

// Standard output and standard error share one file.
inline long long printedBytes() {
  LARGE_INTEGER size{};
  GetFileSizeEx(GetStdHandle(STD_OUTPUT_HANDLE), &size);
  return size.QuadPart;
}

inline long long errorStream() {
  return reinterpret_cast<long long>(GetStdHandle(STD_ERROR_HANDLE));
}

// How much was written, or -1.
inline long long writeSome(long long stream, std::string_view text) {
  DWORD written = 0;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the handle came as text
  const auto handle = reinterpret_cast<HANDLE>(stream);
  return WriteFile(handle, text.data(), text.size(), &written, nullptr) ? written : -1LL;
}

inline void setAlarm(double seconds) {
  alarmTime = seconds > 0 ? GetTickCount64() + 1 + static_cast<ULONGLONG>(seconds * 1000) : 0;
}

inline void stopWatching() { isWatching = false; }

// Takes no lock that the solution's thread may hold.
[[noreturn]] inline void leave(int status) {
  TerminateProcess(GetCurrentProcess(), status);
  std::_Exit(status);
}

inline Calls callsInProgress() {
  Calls calls;
#ifdef __x86_64__
  CONTEXT context{};
  context.ContextFlags = CONTEXT_FULL;
  if (atFault != nullptr) {
    context = *atFault;
  } else if (GetCurrentThreadId() == GetThreadId(solutionsThread)) {
    RtlCaptureContext(&context);
  } else {
    SuspendThread(solutionsThread);
    GetThreadContext(solutionsThread, &context);
  }
  // A return address lies just past its call.
  while (context.Rip != 0 && calls.add(context.Rip - (calls.count > 0))) {
    DWORD64 base = 0, frame = 0;
    void* data = nullptr;
    if (auto* entry = RtlLookupFunctionEntry(context.Rip, &base, nullptr)) {
      RtlVirtualUnwind(0, base, context.Rip, entry, &context, &data, &frame, nullptr);
    } else if (calls.count == 1) {  // a function with no frame of its own
      // NOLINTNEXTLINE(performance-no-int-to-ptr): a register that holds an address
      context.Rip = *reinterpret_cast<DWORD64*>(context.Rsp);
      context.Rsp += sizeof context.Rip;
    } else {
      break;
    }
  }
#endif
  return calls;
}

// The watching thread reports it, since this one may have no stack left.
inline LONG WINAPI onException(EXCEPTION_POINTERS* exception) {
  const DWORD code = exception->ExceptionRecord->ExceptionCode;
  constexpr DWORD kFirstError = 0xC000'0000;
  if (code < kFirstError) return EXCEPTION_CONTINUE_SEARCH;  // such as a C++ exception
  atFault = exception->ContextRecord;
  faultName = code == EXCEPTION_STACK_OVERFLOW        ? "stack-overflow"
              : code == EXCEPTION_ILLEGAL_INSTRUCTION ? "ILL"
              : code == EXCEPTION_INT_DIVIDE_BY_ZERO  ? "FPE"
                                                      : "SEGV";
  for (;;) Sleep(INFINITE);
}

inline DWORD WINAPI keepWatch(void*) {
  for (; isWatching; Sleep(10)) {
    if (faultName != nullptr) hooks.fault(faultName);
    if (const ULONGLONG time = alarmTime; time != 0 && GetTickCount64() > time) hooks.alarm();
    hooks.tick();
  }
  return 0;
}

inline void startWatching(const Hooks& given) {
  hooks = given;
  solutionsThread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
  AddVectoredExceptionHandler(1, onException);
  _set_error_mode(_OUT_TO_STDERR);  // a failed assert would open a dialog
  std::signal(SIGABRT, [](int) { hooks.fault("ABRT"); });
  watchingThread = CreateThread(nullptr, 0, keepWatch, nullptr, 0, nullptr);
}

#else

inline std::uintptr_t stackStart = 0;

// Of every thread.
inline double processorSeconds() {
  timespec used{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  return used.tv_sec + used.tv_nsec * 1e-9;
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

// The system refuses to write from an address that cannot be read.
inline bool isMapped(const void* address) {
  static std::FILE* const sink = std::fopen("kata-probe", "wb");
  return sink != nullptr && write(fileno(sink), address, 1) == 1;
}

// Standard output and standard error share one file.
inline long long printedBytes() { return lseek(STDOUT_FILENO, 0, SEEK_CUR); }

inline long long errorStream() { return STDERR_FILENO; }

// How much was written, or -1.
inline long long writeSome(long long stream, std::string_view text) {
  return write(stream, text.data(), text.size());
}

inline void setAlarm(double seconds) {
  const long long microseconds = seconds * 1e6;
  itimerval once{};
  once.it_value.tv_sec = microseconds / 1'000'000;
  once.it_value.tv_usec = microseconds % 1'000'000;
  setitimer(ITIMER_REAL, &once, nullptr);
}

inline void stopWatching() {
  std::signal(SIGPROF, SIG_IGN);
  std::signal(SIGALRM, SIG_IGN);
}

[[noreturn]] inline void leave(int status) { std::_Exit(status); }

#if defined(__PIE__) && !defined(__APPLE__)
// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name
extern "C" const char __executable_start;
#endif

inline std::uintptr_t loadOffset() {
#ifdef __APPLE__
  return _dyld_get_image_vmaddr_slide(0);
#elif defined(__PIE__)
  return reinterpret_cast<std::uintptr_t>(&__executable_start);
#else
  return 0;
#endif
}

inline Calls callsInProgress() {
  Calls calls;
  const auto add = [](_Unwind_Context* context, void* found) {
    int wasInterrupted = 0;  // or else it is a return address, which lies just past its call
    const std::uintptr_t address = _Unwind_GetIPInfo(context, &wasInterrupted) - loadOffset();
    const bool hasRoom = static_cast<Calls*>(found)->add(address - (wasInterrupted == 0));
    return hasRoom ? _URC_NO_REASON : _URC_END_OF_STACK;
  };
  _Unwind_Backtrace(add, &calls);
  return calls;
}

inline void onSignal(int number, siginfo_t* info, void*) {
  constexpr std::uintptr_t kDeepestStack = 1u << 31;
  const bool isBelowTheStack =
      stackStart - reinterpret_cast<std::uintptr_t>(info->si_addr) < kDeepestStack;
  if (number == SIGABRT) return hooks.fault("ABRT");
  if (number == SIGFPE) return hooks.fault("FPE");
  if (number == SIGILL || number == SIGTRAP) return hooks.fault("ILL");
  hooks.fault(isBelowTheStack ? "stack-overflow" : "SEGV");
}

// A fault that is caught dumps no core, whatever the system does with them.
inline void catchFaults() {
  stackStart = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  static char roomForTheReport[1 << 17];
  stack_t spare{};
  spare.ss_sp = roomForTheReport;
  spare.ss_size = sizeof roomForTheReport;
  sigaltstack(&spare, nullptr);
  struct sigaction action {};
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
    sigaction(number, &action, nullptr);
  }
}

inline void startWatching(const Hooks& given) {
  hooks = given;
  peakMemoryBytes();  // its first call allocates
  if (hooks.fault != nullptr) catchFaults();
  std::signal(SIGALRM, [](int) { hooks.alarm(); });
  // This tick counts processor time, so it never cuts a solution's sleep short.
  std::signal(SIGPROF, [](int) { hooks.tick(); });
  const itimerval tick{{0, 10'000}, {0, 10'000}};
  setitimer(ITIMER_PROF, &tick, nullptr);
}

#endif

}  // namespace kata_judge::host
