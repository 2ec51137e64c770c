"""Reads a gettext catalogue as it is written, so that nobody has to compile it."""

from __future__ import annotations

import gettext
import json
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "locale"


def _entries(text: str) -> list[dict[str, str]]:
    entries: list[dict[str, str]] = []
    key = ""
    for line in text.splitlines():
        if line.startswith("msg"):
            key, _, line = line.partition(" ")
            if key == "msgid":
                entries.append({})
        if line.startswith('"'):  # a string goes on over as many lines as follow
            entries[-1][key] = entries[-1].get(key, "") + json.loads(line)
    return entries


class Catalogue(gettext.NullTranslations):
    """For a language with one form for any count, as Chinese has."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.twins: dict[str, str] = {}
        self.plurals: dict[str, str] = {}  # by their singulars
        for entry in _entries(text):
            if english := entry["msgid"]:
                self.twins[english] = entry.get("msgstr") or entry.get("msgstr[0]") or english
            if "msgid_plural" in entry:
                self.plurals[english] = entry["msgid_plural"]

    def gettext(self, message: str) -> str:
        return self.twins.get(message, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.twins.get(msgid1) or super().ngettext(msgid1, msgid2, n)


@cache
def of(language: str) -> Catalogue:
    """It is empty for English, and for a language that has none."""
    files = sorted((FOLDER / language).glob("*.po")) if language.isalpha() else []
    return Catalogue("".join(file.read_text(encoding="utf-8") for file in files))
