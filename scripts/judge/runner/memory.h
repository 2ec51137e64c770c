// Tells a replay which memory it may read. A solution may hold a dangling or a wild pointer that it
// never uses, and watching that must not crash it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <set>

#include <judge/runner/quarantine.h>

#ifdef KATA_SANITIZED
extern "C" void* __asan_region_is_poisoned(void*, std::size_t);  // NOLINT(bugprone-reserved-*)
#endif

namespace kata_judge {

// Defined by the runner, which knows the system.
bool isMapped(const void* address);

class Memory {
 public:
  static bool isFreed(const void* start) {
#ifdef KATA_SANITIZED
    return __asan_region_is_poisoned(const_cast<void*>(start), 1) != nullptr;
#else
    return !isOnAPage(start) || Quarantine::isSpoiled(start);
#endif
  }

  // For a pointer, which unlike a reference may hold anything.
  template <class T>
  static bool canRead(const T* object) {
    const auto* first = reinterpret_cast<const char*>(object);
    const bool isAligned = reinterpret_cast<std::uintptr_t>(first) % alignof(T) == 0;
    return isAligned && !isFreed(first) && isOnAPage(first) && isOnAPage(first + sizeof(T) - 1);
  }

 private:
  static bool isOnAPage(const void* byte) {
    constexpr std::uintptr_t kSmallestPage = 4096;
    static std::set<std::uintptr_t> known;
    const std::uintptr_t page = reinterpret_cast<std::uintptr_t>(byte) / kSmallestPage;
    return known.contains(page) || (isMapped(byte) && known.insert(page).second);
  }
};

}  // namespace kata_judge
