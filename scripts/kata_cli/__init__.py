"""The kata command: it builds on demand, starts processes and prints."""

import os
import signal

VERSION = "1.2.0"


def launch() -> int:
    # An interrupt in the middle of an import ends in a traceback, and there is nothing to tidy yet.
    signal.signal(signal.SIGINT, lambda number, _: os._exit(128 + number))
    from .main import main

    return main()
