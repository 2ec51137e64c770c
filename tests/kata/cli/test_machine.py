"""A fault of the machine is mended, or named with status 2. It is never a verdict."""

# Slow: it builds caches of its own.

import json
import os
import re
import resource
import shutil
import sys
import tempfile
import threading
import time
import unittest
from pathlib import Path
from unittest import mock

from support import COUNT, ROOT, KataTest, counting

from kata_cli.catalog import find_problem
from kata_cli.explaining import wording
from kata_cli.running import runner
from kata_cli.running.outcome import Kind
from kata_cli.running.workbench import workbench
from kata_cli.source.code import Code
from kata_cli.system.process import in_parallel
from kata_cli.toolchain import cache
from kata_cli.toolchain.compiler import compiler
from kata_cli.toolchain.flags import CHECKED
from kata_cli.toolchain.sanitizers import Obstacle

GIGABYTE = 1 << 30
HOOK = 'extern "C" [[gnu::visibility("default")]]'
on_linux = unittest.skipUnless(sys.platform == "linux", "it relies on Linux's limits and linker")


class OnAMachine(KataTest):
    def with_limit(self, kind, value):
        self.before_start = lambda: resource.setrlimit(kind, (value, value))

    def with_linker(self, script):
        """The script runs first, with the linker's arguments."""
        (self.folder / "tools").mkdir()
        real = shutil.which("ld")
        self.write("tools/ld", f'#!/bin/sh\n{script}\nexec {real} "$@"\n').chmod(0o755)
        self.environment["COMPILER_PATH"] = str(self.folder / "tools")

    def never_built(self):
        return counting(f"// {self.folder.name}")

    def assert_blames_the_machine(self, cause, source=None):
        self.with_events(("2026-01-01T10:00:00+00:00", COUNT, "start"))
        self.write(f"home/{COUNT}.cpp", source or self.never_built())
        self.assertEqual(self.kata("test", 52, status=2), "")
        self.assertRegex(self.errors, cause)
        self.assertEqual(self.events(), ["start"])


@on_linux
class Faults(OnAMachine):
    def setUp(self):
        super().setUp()
        with workbench(find_problem("52"), CHECKED):  # so that no fault meets a shared build
            pass

    def test_a_full_disk(self):
        self.with_linker("echo 'ld: final link failed: No space left on device'; exit 1")
        self.assert_blames_the_machine(
            re.escape(tempfile.gettempdir()) + ".*" + re.escape(self.environment["KATA_CACHE"])
        )

    def test_a_limit_on_the_size_of_files(self):
        self.with_limit(resource.RLIMIT_FSIZE, 8192)
        self.assert_blames_the_machine("ulimit -f")

    def test_too_little_memory_for_the_compiler(self):
        self.with_limit(resource.RLIMIT_DATA, 60 << 20)
        self.assert_blames_the_machine("ulimit -v")

    def test_too_little_memory_for_the_solution(self):
        self.with_limit(resource.RLIMIT_AS, GIGABYTE)
        source = counting(f"static vector<char> kept({GIGABYTE}, n);")
        self.kata("run", 52, self.write("a.cpp", source), stdin="4", status=2)
        self.assertRegex(self.errors, "1024 MB.*ulimit -v")

    def test_too_small_a_stack(self):
        self.with_limit(resource.RLIMIT_STACK, 2 << 20)
        deep = (
            "int down(int n) { volatile char pad[999] = {}; return n ? down(n - 1) + pad[0] : 0; }"
        )
        self.assert_blames_the_machine("ulimit -s", counting("down(3000);", deep))

    def test_a_kill_from_outside(self):
        self.assert_blames_the_machine("SIGKILL", counting("raise(SIGKILL);"))

    def test_a_preloaded_library_changes_nothing(self):
        self.environment["LD_PRELOAD"] = "libm.so.6 no-such-library.so"
        result = self.judge(52, counting("return 7;"), "wrong_answer")
        self.assertEqual((result["printed"], result["input"]), (None, "1"))
        self.assertEqual(re.findall(r"\d+|Sanitizer", result["message"]), ["6"])

    def test_a_slow_report_is_no_time_out(self):
        slowly = 'if (strstr(text, "#1 ")) this_thread::sleep_for(500ms);'
        hook = f"{HOOK} void __sanitizer_on_print(const char* text) {{ {slowly} }}"
        source = counting(
            "int* p = new int; delete p; if (n == 1) return *p; return n << 40;", hook
        )
        for n in "12":
            options = "--time-limit", 0.4, "--input", self.write("n", n)
            self.judge(52, source, "runtime_error", *options)

    def test_what_a_solution_is_started_with(self):
        names = ("ASAN_OPTIONS", "UBSAN_OPTIONS", "MallocNanoZone", "DEBUGINFOD_URLS")
        body = "".join(f'printf("{name}=%s;", getenv("{name}"));' for name in names)
        body += 'ifstream limits("/proc/self/limits"); cout << limits.rdbuf(); return 7;'
        self.environment["DEBUGINFOD_URLS"] = "file:///nowhere"
        self.with_limit(resource.RLIMIT_CORE, resource.getrlimit(resource.RLIMIT_CORE)[1])
        given = self.write("n", "1")
        printed = self.judge(52, counting(body), "wrong_answer", "--input", given)["printed"]
        self.assertEqual(printed.count("abort_on_error=0"), 2)
        self.assertIn("MallocNanoZone=0;DEBUGINFOD_URLS=;", printed)
        self.assertRegex(printed, r"core file size +0 ")

    def test_no_more_jobs_run_at_once_than_there_are_cores_to_use(self):
        def job():
            time.sleep(0.05)
            return threading.get_ident()

        allowed = os.sched_getaffinity(0)
        self.addCleanup(os.sched_setaffinity, 0, allowed)
        os.sched_setaffinity(0, [min(allowed)])
        self.assertEqual(len(set(in_parallel([job] * 3))), 1)

    def test_the_parent_has_a_deadline_of_its_own(self):
        path = self.write("deaf.cpp", counting("signal(SIGALRM, SIG_IGN); for (;;) pause();"))
        problem = find_problem("52")
        with workbench(problem, CHECKED) as bench, mock.patch.object(runner, "_SPARE_SECONDS", 0):
            program = bench.build(Code.of(problem.solution(str(path))), CHECKED)
            outcome = runner.run(bench, program, ["1"], runner.Limits(0.05))
        self.assertEqual(outcome.failure.kind, Kind.TIME_LIMIT)


@on_linux
class InACacheOfItsOwn(OnAMachine):
    @classmethod
    def setUpClass(cls):
        cls.cache = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.cache)
        with workbench(find_problem("52"), CHECKED):
            pass
        shared = Path(os.environ.get("KATA_CACHE", ROOT / "build" / "kata"))
        for done in shared.glob("*/done"):
            if re.search("referee|runner", done.read_text()):
                shutil.copytree(done.parent, cls.cache / done.parent.name)

    def setUp(self):
        super().setUp()
        self.environment["KATA_CACHE"] = str(self.cache)

    def assert_accepted_despite(self, obstacle, source=None):
        remarks = self.judge(52, source or self.never_built(), "accepted")["message"]
        self.assertEqual(remarks, obstacle and wording.without_sanitizer(obstacle))

    def test_a_damaged_cache_mends_itself(self):
        self.judge(52, counting(), "accepted")
        [header] = (
            each for each in self.cache.glob("*/*.gch") if b"SANITIZED" in each.read_bytes()
        )
        before = header.stat()
        os.truncate(header, 1000)
        os.truncate(header, before.st_size)
        os.utime(header, ns=(before.st_atime_ns, before.st_mtime_ns))  # as if only stale
        for runner_file in self.cache.glob("*/runner.o"):
            runner_file.write_bytes(b"")
        self.judge(52, self.never_built(), "accepted")

    def test_without_the_sanitizers_library(self):
        self.with_linker('case "$*" in *asan*) echo "ld: cannot find -lasan"; exit 1; esac')
        self.assert_accepted_despite(Obstacle.NO_LIBRARY)

    def test_where_the_sanitizer_cannot_start_the_other_checks_remain(self):
        self.with_limit(resource.RLIMIT_AS, 3 * GIGABYTE)
        self.assert_accepted_despite(Obstacle.MEMORY_LIMIT)
        for body, cause in (
            ("int a[1] = {}; return a[n];", "undefined behaviour"),
            ("return f(n) + 1;", "recursion is endless"),
            ("int** p = new int*(&n); delete p; return **p;", "wild pointer"),
            ("int* p = new int; delete p; delete p; return 0;", "deleted twice"),
        ):
            source = counting("f(n);", f"\nint f(int n) {{ {body} }}")
            result = self.judge(52, source, "runtime_error")
            self.assertIn(cause, result["message"])
            self.assertEqual(result["line"], 2)
        pool = "char pool[1 << 28], *top = pool;"
        new = "void* operator new(size_t size) { return exchange(top, top + (size | 15) + 1); }"
        own_allocator = f"{pool} {new} void operator delete(void*) noexcept {{}}"
        self.assert_accepted_despite(Obstacle.MEMORY_LIMIT, counting("", own_allocator))

    def test_a_sanitizer_that_spins_before_main_is_left_out_for_a_day(self):
        self.addCleanup(lambda: [each.unlink() for each in self.cache.glob("*.hung")])
        spin = HOOK + " [[gnu::no_sanitize_address]] char* __asan_default_options() { for (;;) {} }"
        self.assert_accepted_despite(Obstacle.HANGS, counting("", spin))
        self.assert_accepted_despite(Obstacle.HANGS)
        [record] = self.cache.glob("*.hung")
        os.utime(record, (time.time() - 25 * 3600,) * 2)
        self.assert_accepted_despite(None)


class TheCache(KataTest):
    def setUp(self):
        super().setUp()
        changed = mock.patch.dict(os.environ, KATA_CACHE=str(self.folder))
        changed.start()
        self.addCleanup(changed.stop)

    def entry(self, name, days_ago=0.0, is_brief=False):
        folder = cache.cached(
            compiler(), name, [name], lambda it: (it / "built").write_text(name * 1000), is_brief
        )
        for path in (*folder.iterdir(), folder) if days_ago else ():
            os.utime(path, (time.time() - days_ago * 86400,) * 2)
        return folder

    def test_a_changed_or_missing_file_is_made_again(self):
        for damage in (lambda file: file.write_text("b" * 1000), Path.unlink):
            built = self.entry("a") / "built"
            os.utime(built, (0, 0))
            damage(built)
            self.assertEqual((self.entry("a") / "built").read_text(), "a" * 1000)

    def test_it_drops_the_old_and_the_excess_and_nothing_of_anyone_else(self):
        mine = self.write("notes.txt", "mine")
        os.utime(mine, (0, 0))
        entries = [self.entry(name, days) for name, days in zip("abcde", (0, 0, 2, 3, 31))]
        for most, kept in ((10**9, 4), (3999, 3), (0, 2)):
            with mock.patch.object(cache, "_MOST_BYTES", most):
                cache.prune()
            self.assertEqual([each for each in entries if each.exists()], entries[:kept])
        self.assertTrue(mine.exists())

    def test_a_brief_entry_lasts_for_a_sitting(self):
        entries = [self.entry(name, days, is_brief=True) for name, days in zip("ab", (0.1, 0.5))]
        cache.prune()
        self.assertEqual([each.exists() for each in entries], [True, False])


class AVariant(KataTest):
    def test_is_built_again_when_its_own_header_changes(self):
        self.use_a_copy()
        source = counting("return ANSWER;", '#include "answer.h"')
        self.write(f"copy/solutions/{COUNT}/mine.cpp", source)
        for answer, verdict in ((1, "accepted"), (2, "wrong_answer")):
            self.write(f"copy/solutions/{COUNT}/answer.h", f"#define ANSWER {answer}")
            said = self.kata(
                "test", 52, "mine", "--input", "-", "--json", stdin="1", status=answer - 1
            )
            self.assertEqual(json.loads(said)["verdict"], verdict)
