// Does a part of AddressSanitizer's work where there is none: deleted memory is spoiled, and is not
// handed out again for a while. Code that still reads it then goes wrong, as it does on LeetCode.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace kata_judge {

// Of a block from malloc. Defined by the program that knows the system.
std::size_t sizeOfBlock(void* block);

class Quarantine {
 public:
  // While it is set, blocks are simply freed. A replay's own would push the solution's out.
  static inline thread_local bool isPaused = false;

  static bool isSpoiled(const void* address) {
    const auto* byte = static_cast<const char*>(address);
    std::uint32_t word = 0;  // an aligned one, which cannot reach into another page
    std::memcpy(&word, byte - reinterpret_cast<std::uintptr_t>(byte) % sizeof word, sizeof word);
    return word == 0x0101'0101u * kSpoiledByte;
  }

  static void take(void* block) {
    if (block == nullptr || isPaused) return std::free(block);
    const std::size_t size = sizeOfBlock(block);
    // The system takes so large a block back, and any use of it then crashes.
    if (size > kMostBytes) return std::free(block);
    while (isBusy.test_and_set()) continue;
    if (isSpoiled(block) && std::ranges::count(blocks, block) > 0) {
      std::fputs("==0==ERROR: Guard: double-free\n", stderr);
      std::abort();
    }
    std::memset(block, kSpoiledByte, size);
    while (taken - freed == blocks.size() || bytes + size > kMostBytes) freeTheOldest();
    blocks[taken++ % blocks.size()] = block;
    bytes += size;
    isBusy.clear();
  }

 private:
  // It makes no valid pointer, index or bool.
  static constexpr unsigned char kSpoiledByte = 0xDD;
  static constexpr std::size_t kMostBytes = 32 << 20;

  static void freeTheOldest() {
    void*& oldest = blocks[freed++ % blocks.size()];
    bytes -= sizeOfBlock(oldest);
    std::free(oldest);
    oldest = nullptr;
  }

  static inline std::array<void*, 1 << 18> blocks;  // a ring
  static inline std::size_t taken = 0, freed = 0, bytes = 0;
  static inline std::atomic_flag isBusy;
};

}  // namespace kata_judge
