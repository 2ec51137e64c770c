// Tells a replay which memory it may read. A solution may hold a dangling or a wild pointer that it
// never uses, and watching that must not crash it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <map>
#include <set>

#ifdef KATA_SANITIZED
extern "C" void* __asan_region_is_poisoned(void*, std::size_t);  // NOLINT(bugprone-reserved-*)
#endif

namespace kata_judge {

// Defined by the runner, which knows the system.
bool isMapped(const void* address);

class Memory {
 public:
  // While it is set, what the solution frees stays as it was. AddressSanitizer sees to that itself.
  static inline thread_local bool isHolding = false;

  static void release(void* block, std::size_t size) {
    constexpr std::size_t kMostHeld = 64 << 20, kOverhead = 96;
    if (!isHolding || block == nullptr || heldBytes > kMostHeld) return std::free(block);
    isHolding = false;
    held()[reinterpret_cast<std::uintptr_t>(block)] = size;
    heldBytes += size + kOverhead;
    isHolding = true;
  }

  static bool isFreed(const void* start) {
#ifdef KATA_SANITIZED
    return __asan_region_is_poisoned(const_cast<void*>(start), 1) != nullptr;
#else
    const auto address = reinterpret_cast<std::uintptr_t>(start);
    const auto after = held().upper_bound(address);
    return after != held().begin() && address - std::prev(after)->first < std::prev(after)->second;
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
  static bool isOnAPage(const char* byte) {
    constexpr std::uintptr_t kSmallestPage = 4096;
    static std::set<std::uintptr_t> known;
    const std::uintptr_t page = reinterpret_cast<std::uintptr_t>(byte) / kSmallestPage;
    return known.contains(page) || (isMapped(byte) && known.insert(page).second);
  }

  // Each block's size, by its address.
  static std::map<std::uintptr_t, std::size_t>& held() {
    static std::map<std::uintptr_t, std::size_t> blocks;
    return blocks;
  }

  static inline std::size_t heldBytes = 0;
};

}  // namespace kata_judge

#if defined(KATA_SPY) && !defined(KATA_SANITIZED)
// NOLINTBEGIN(misc-definitions-in-headers): a replacement cannot be inline. Only one file has it.
void operator delete(void* block) noexcept { kata_judge::Memory::release(block, 1); }
void operator delete(void* block, std::size_t size) noexcept {
  kata_judge::Memory::release(block, size);
}
// NOLINTEND(misc-definitions-in-headers)
#endif
