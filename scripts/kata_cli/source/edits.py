"""Insertions into a text."""

from __future__ import annotations

Edit = tuple[int, str]  # text to insert, and where


def edited(text: str, edits: list[Edit]) -> str:
    pieces, start = [], 0
    for position, inserted in sorted(edits, key=lambda edit: edit[0]):
        pieces += [text[start:position], inserted]
        start = position
    return "".join([*pieces, text[start:]])
