"""The replay page, in a real browser."""

import os
import unittest

from browser import CHROMIUM, Browser
from support import KataTest, counting


@unittest.skipUnless(CHROMIUM or os.environ.get("CI"), "Chromium is not installed")
class Page(KataTest):
    def setUp(self):
        super().setUp()
        self.browser = Browser(self.folder / "profile")
        self.addCleanup(self.browser.close)

    def open(self, *arguments, width=1100):
        page = self.folder / "replay.html"
        self.kata("trace", *arguments, "--html", page)
        self.browser.open(page, width)

    def text(self, selector):
        return self.browser.value(f"document.querySelector('{selector}').textContent")

    def assert_quiet(self):
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(len(self.browser.seen("Network.requestWillBeSent")), 1)

    def test_keys_buttons_and_slider(self):
        self.open(51)
        for key, position in (("End", 34), ("ArrowLeft", 33), ("Home", 0), ("ArrowRight", 1)):
            self.browser.press(key)
            self.assertEqual(self.text("#position"), f"{position} / 34")
        self.assertIn("row 0, column 0", self.text("#caption"))
        self.assertIn("@place(row, col)", self.text(".lit"))
        self.browser.value("for (const id of ['step', 'step', 'back']) byId(id).click()")
        self.assertEqual(self.text("#position"), "2 / 34")
        self.browser.value("slider.value = 33; slider.dispatchEvent(new Event('input'))")
        self.browser.press(" ")
        self.browser.value("""new Promise((done) => setInterval(
            () => byId('play').textContent === 'Play' && done(), 20))""")
        self.assertEqual(self.text("#position"), "34 / 34")
        self.assert_quiet()

    def test_every_problem_draws_to_its_end_on_a_narrow_screen(self):
        ends = {
            37: "empty cells0",
            51: "solutions2",
            52: "count2",
            332: "JFK ATL LAX JFK SEA ATL BOS",
        }
        for number, facts in ends.items():
            self.open(number, width=360)
            self.browser.press("End")
            self.assertIn(facts, self.text("#facts"))
            self.assertGreater(self.browser.value("document.querySelectorAll('svg g').length"), 9)
            self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), 360)
            self.assert_quiet()

    def test_a_learner_s_text_stays_text(self):
        markup = "</script><img src=x onerror=alert(1)><!-- $data"
        self.open(52, self.write("<b>.cpp", counting(f'\n// @say("{markup}")\n')))
        self.browser.press("End")
        self.assertIn(markup, self.text("#caption"))
        self.assertIn(markup, self.text("#source"))
        self.assertEqual(self.browser.value("document.querySelectorAll('img, h1 *').length"), 0)
        self.assert_quiet()
