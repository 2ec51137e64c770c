"""The kata command: it builds on demand, starts processes and prints."""

VERSION = "1.0.0"
