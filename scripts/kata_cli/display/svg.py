"""A small SVG canvas. Its own white card keeps it legible on light and dark pages alike."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

from ..system.terminal import harmless

INK = "#1f2328"
FAINT = "#d0d7de"
# By this, a picture from any release is known as ours.
OPENING = '<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="13"'


class Canvas:
    def __init__(self) -> None:
        self._root = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg")
        self._root.attrib.update({"font-family": "sans-serif", "font-size": "13", "fill": INK})
        self._parent = self._root
        self.add("rect", width="100%", height="100%", rx=8, fill="#fff")

    def add(self, tag: str, **attributes: float | str) -> ElementTree.Element:
        element = ElementTree.SubElement(self._parent, tag)
        for key, value in attributes.items():
            text = value if isinstance(value, str) else f"{round(value, 1):g}"
            element.set(key.replace("_", "-"), text)
        element.tail = "\n"
        return element

    @contextmanager
    def group(self, **attributes: float | str) -> Iterator[None]:
        """What is added meanwhile belongs together, and inherits the attributes."""
        outer, self._parent = self._parent, self.add("g", **attributes)
        yield
        self._parent = outer

    def text(self, x: float, y: float, words: str, **attributes: float | str) -> None:
        self.add("text", x=x, y=y, **attributes).text = harmless(words)

    def finish(self, width: float, height: float) -> str:
        self._root.attrib.update(
            width=f"{width:g}", height=f"{height:g}", viewBox=f"0 0 {width:g} {height:g}"
        )
        return ElementTree.tostring(self._root, encoding="unicode") + "\n"
