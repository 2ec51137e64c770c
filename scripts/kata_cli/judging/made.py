"""A problem's made cases: those of its limits.txt, within what its spec allows."""

from __future__ import annotations

import gc
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import starmap
from pathlib import Path
from typing import Any

from ..making import maker
from ..making.limits import ANSWER_FITS, Limits, Unusable
from ..making.maker import SMALL, Made, Maker
from ..running.referee import Case, Tier, Workload
from ..running.workbench import Workbench
from ..source import constants
from ..source.code import Code
from ..system.messages import tr
from ..toolchain.cache import cached
from ..toolchain.compiler import compiler

_MOST_OWN_CASES = 50
_LETTERS_IF_LONG = 500
_SHAPES = {
    "random": tr("the largest made case, in random order"),
    "equal": tr("the largest made case, with equal values"),
    "ascending": tr("the largest made case, in ascending order"),
    "descending": tr("the largest made case, in descending order"),
    "two runs": tr("the largest made case, with one value and then rising ones"),
    "periodic": tr("the largest made case, with a repeating pattern"),
    "path": tr("the largest made case, as one long path"),
    "path backwards": tr("the largest made case, as a path listed from its far end"),
    "star": tr("the largest made case, as a star"),
    "dense": tr("the largest made case, as a dense graph"),
}


def _turn(made: Made) -> tuple[bool, int, bool]:
    """Slow code is spared the end of a family, so the long inputs belong there."""
    is_long = made.family == maker.WIDE and len(made.literal) > _LETTERS_IF_LONG
    return bool(made.broken), maker.FAMILIES.index(made.family), is_long


class MadeCases:
    def __init__(self, bench: Workbench, listed: Sequence[Case] = ()) -> None:
        """Raises Unusable. Of the `listed` cases, the learner's own are taken to be legal."""
        self._bench, referee = bench, bench.referee
        self.spec = referee.outline()
        self._text = bench.problem.limits.read_text("utf-8-sig", "replace")
        self.limits = Limits(self._text, self.spec.examples)
        own = [case.input for case in listed if case.tier is Tier.OWN][:_MOST_OWN_CASES]
        accepts = referee.allows if self.spec.has_a_filter else lambda _: True
        self._maker = Maker(self.limits, accepts, own)
        if self.spec.generates:  # a spec's own generator is trusted
            self.limits.unclear, self._maker.promises = [], ()
            self.limits.settings.discard(ANSWER_FITS)

    def _cached(self, key: Sequence[object], make: Callable[[], Iterable[object]]) -> list[Any]:
        def write(folder: Path) -> None:
            gc.disable()  # it would search a million small lists again and again, and free none
            try:
                (folder / "made").write_text(json.dumps(list(make())), encoding="ascii")
            finally:
                gc.enable()

        sources = [file.read_bytes() for file in sorted(Path(maker.__file__).parent.glob("*.py"))]
        given = [self._bench.referee.identity, self._text, self.spec, self._maker.promises, sources]
        label = tr("the made cases of problem {number}", number=self._bench.problem.number)
        folder = cached(compiler(), label, [key, given], write, is_brief=len(key) > 1)
        return list(json.loads((folder / "made").read_bytes()))

    def _for(self, codes: Sequence[Code]) -> Iterator[Sequence[Any]]:
        if self.spec.generates:
            yield from (Made(SMALL, "", [], it) for it in self._bench.referee.generated())
            return
        yield from self._cached(["cases"], self._maker.cases)
        if numbers := sorted({number for code in codes for number in constants.of(code)}):
            yield from self._cached(["around", numbers], lambda: self._maker.around(numbers))
        if len(codes) > 1:  # they are for comparing answers
            yield from self._cached(["short"], self._maker.short)

    def cases(self, codes: Sequence[Code] = ()) -> list[Case]:
        """With some that suit those solutions. Those that keep every promise come first."""
        found = sorted(starmap(Made, self._for(codes)), key=_turn)
        name = tr("made case {number}")
        return [
            Case(
                _SHAPES.get(shape) or name.format(number=number),
                family,
                literal,
                Tier.MADE,
                broken=broken,
            )
            for number, (family, shape, broken, literal) in enumerate(found, start=1)
        ]

    def broken(self, literal: str) -> list[str]:
        return self._maker.broken(literal)

    def smaller(self, literal: str) -> list[str]:
        if self.spec.shrinks or self.spec.generates:
            return self._bench.referee.shrink(literal)
        return self._maker.smaller(literal)

    def workloads(self) -> list[Workload]:
        """Growing sizes, up to the largest that the limits allow."""
        if self.spec.generates or self.spec.has_workloads:
            return []
        is_legal = None if self.limits.unclear or ANSWER_FITS in self.limits.settings else True
        return [
            # The name is an identifier in compare's JSON, and so is the same in every language.
            Workload(f"made, size {size}", "made", size, inputs, is_legal, True)
            for size, inputs in self._cached(["growing"], self._maker.growing)
        ]


def of(bench: Workbench) -> MadeCases | None:
    with suppress(Unusable):
        return MadeCases(bench) if bench.problem.limits.is_file() else None
    return None
