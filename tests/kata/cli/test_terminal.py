"""Text is measured in a terminal's columns."""

import random
import unittest

import support  # noqa: F401

from kata_cli.system.terminal import clip, pad_left, side_by_side, width_of, wrap


class Width(unittest.TestCase):
    def test_wide_and_combining_characters(self):
        self.assertEqual(
            [width_of(text) for text in ("皇后", "a，b", "e\u0301", "µs█")], [4, 4, 1, 3]
        )
        self.assertEqual(clip("一二三四五", 8), "一二...")
        self.assertEqual(side_by_side([["皇后", "Q"], ["1", "2"]]), ["皇后    1", "Q       2"])
        self.assertEqual(pad_left("时间", 6), "  时间")
        self.assertEqual(wrap("到达 JFK 之后", 8), ["到达 JFK", "之后"])

    def test_wrapping_fits_and_loses_nothing(self):
        chooser = random.Random(1)
        for _ in range(500):
            text, width = "".join(chooser.choices("ab 皇，", k=40)), chooser.randint(2, 30)
            lines = wrap(text, width)
            self.assertLessEqual(max(map(width_of, lines)), width)
            self.assertEqual("".join(lines).replace(" ", ""), text.replace(" ", ""))
