"""The lines of a file as a list, of which only one block is ever in memory."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar, overload

Item = TypeVar("Item")
_BLOCK_BYTES = 1 << 18


class FileLines(Sequence[Item]):
    """Reading forwards is quick. A step back starts again from the top."""

    def __init__(self, path: Path, count: int, parse: Callable[[str], Item]) -> None:
        self._path, self._count, self._parse = path, count, parse
        self._block: list[Item] = []
        self._first = self._next_byte = 0

    def _load(self, start: int) -> tuple[list[Item], int]:
        with open(self._path, "rb") as file:
            file.seek(start)
            data = file.read(_BLOCK_BYTES) + file.readline()
        lines = data.decode(errors="surrogateescape").split("\n")[:-1]
        return list(map(self._parse, lines)), start + len(data)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Item]:
        block, start = self._load(0)
        while block:
            yield from block
            block, start = self._load(start)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        if isinstance(index, slice):
            return [self[each] for each in range(self._count)[index]]
        if not 0 <= index < self._count:
            raise IndexError(index)
        if index < self._first:
            self._block, self._first, self._next_byte = [], 0, 0
        while index >= self._first + len(self._block):
            self._first += len(self._block)
            self._block, self._next_byte = self._load(self._next_byte)
        return self._block[index - self._first]
