"""What the suite of 52 cannot reach: n = 18, which is too slow under emulation, and a system that
refuses memory or threads."""

# Slow: it counts up to n = 18.

import sys
import unittest

from support import COUNT, ROOT, KataTest

TUNED = (ROOT / "solutions" / COUNT / "06-meet-in-the-middle.cpp").read_text(encoding="utf-8")

FIRST_LARGE_BLOCK_IS_REFUSED = """
void* operator new(size_t bytes) {
  static atomic<bool> refused;
  if (bytes > 16000 && !refused.exchange(true) && puts("refused")) throw bad_alloc();
  return malloc(bytes);
}
"""
EVERY_THREAD_IS_REFUSED = """
extern "C" [[gnu::visibility("default")]]
int pthread_create(pthread_t*, const pthread_attr_t*, void* (*)(void*), void*) noexcept {
  puts("refused");
  return EAGAIN;
}
#define sched_getaffinity(process, bytes, cores) (memset(cores, 0xff, bytes), 0)
"""


class MeetInTheMiddle(KataTest):
    def test_the_two_largest_boards(self):
        output = self.kata("run", 52, "meet-in-the-middle", stdin="17 18")
        self.assertEqual(output.split(), ["95815104", "666090624"])

    def assert_counts_despite(self, trouble):
        path = self.write("troubled.cpp", trouble + TUNED)
        self.assertEqual(self.kata("run", 52, path, stdin="13"), "73712\n")
        self.assertIn("refused", self.errors)

    def test_it_tries_again_when_memory_runs_out(self):
        self.assert_counts_despite(FIRST_LARGE_BLOCK_IS_REFUSED)

    @unittest.skipUnless(sys.platform == "linux", "it replaces a function of Linux's C library")
    def test_it_does_without_the_threads_that_cannot_start(self):
        self.assert_counts_despite(EVERY_THREAD_IS_REFUSED)
