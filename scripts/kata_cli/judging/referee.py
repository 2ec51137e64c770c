"""The client of problems/judge/referee/referee.cpp, with one method a request."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum
from itertools import chain
from pathlib import Path
from typing import Any, TypedDict

from ..catalog import Problem
from ..system import host, process
from ..system.errors import KataError, MachineFault


class Tier(Enum):
    STANDARD = "standard"
    CHALLENGE = "challenge"
    OWN = "own"  # the learner's, of which the referee lists none


@dataclass(frozen=True)
class Case:
    name: str
    family: str
    input: str
    tier: Tier = Tier.STANDARD
    about: str = ""


@dataclass(frozen=True)
class Complaint:
    line: int
    text: str
    refused: bool  # or else it only warns


@dataclass(frozen=True)
class Reading:
    literals: list[str]
    lines: list[int]  # on which each of them began
    complaints: list[Complaint]
    needs_answers: bool  # the spec has no oracle and no checker


@dataclass(frozen=True)
class Drawing:
    arguments: list[tuple[str, str]]  # (name, literal)
    drawn_arguments: list[str]
    picture: str
    expected: str
    yours: str
    expected_literal: str


@dataclass(frozen=True)
class Workload:
    name: str
    family: str
    size: int
    inputs: list[str]


@dataclass(frozen=True)
class WorkloadList:
    size_name: str
    entries: list[tuple[str, str, int]]  # (name, family, size)


class Frame(TypedDict):
    """See problems/judge/frame.h. The page gets it as JSON."""

    grid: list[list[list[str]]]  # each cell is [text, style]
    box: int
    graph: list[list[str]]  # each edge is [from, to, style]
    node: str
    facts: list[list[str]]  # each is [label, text]
    depth: int
    caption: str


@dataclass(frozen=True)
class Followed:
    frames: list[Frame]
    answer: str  # what the events add up to


class Referee:
    def __init__(self, problem: Problem, scratch: Path, child: subprocess.Popen[bytes]) -> None:
        assert child.stdin and child.stdout
        self._problem = problem
        self._scratch = scratch
        self._child = child
        self._requests = child.stdin.fileno()
        self._replies = child.stdout

    def cases(self) -> list[Case]:
        """The named cases, and then the random ones."""
        listed = self._ask("cases")["cases"]
        return [Case(**{**each, "tier": Tier(each["tier"])}) for each in listed]

    def example(self) -> str:
        """The input of a default replay, as a user would type it."""
        return str(self._ask("example")["text"])

    def read(self, pasted: str) -> Reading:
        (self._scratch / "pasted").write_bytes(pasted.encode())
        reply = self._ask("read", "pasted", "literals")
        complaints = [
            Complaint(each["line"], each["text"], refused=each["kind"] == "error")
            for each in reply["messages"]
        ]
        return Reading(self._written_literals(), reply["lines"], complaints, reply["needsAnswers"])

    def expect(self, literal: str, answer: str) -> None:
        """From now on, that is the right answer. Raises KataError if it cannot be."""
        self._ask("expect", literal, re.sub(r"[\x00-\x1f]", " ", answer))

    def check(self, answers: Sequence[tuple[str, str]]) -> list[str | None]:
        """For each (input, answer): "" if it is right, or None if the spec cannot tell.

        The list ends early with what is wrong with the first wrong one.
        """
        reply = self._ask("check", *chain.from_iterable(answers))
        faults: list[str | None] = [""] * reply["passed"]
        for index in reply["unchecked"]:
            faults[index] = None
        return faults + [reply["fault"]] * bool(reply["fault"])

    def shrink(self, literal: str) -> list[str]:
        """Smaller inputs that are valid, boldest first."""
        return list(self._ask("shrink", literal)["inputs"])

    def draw(self, literal: str, answer: str | None) -> Drawing:
        reply = self._ask("draw", literal, *([] if answer is None else [answer]))
        arguments = list(zip(reply["names"], reply["arguments"]))
        texts = (reply[key] for key in ("picture", "expected", "yours", "expectedLiteral"))
        return Drawing(arguments, reply["drawnArguments"], *texts)

    def workloads(self) -> WorkloadList:
        reply = self._ask("workloads")
        entries = [(each["name"], each["family"], each["size"]) for each in reply["workloads"]]
        return WorkloadList(reply["sizeName"], entries)

    def workload(self, index: int) -> list[str]:
        """Makes the inputs of one entry of workloads()."""
        self._ask("workload", str(index), "literals")
        return self._written_literals()

    def replay(self, literal: str, events: Sequence[str]) -> Followed:
        reply = self._ask("replay", literal, *events)
        return Followed(reply["frames"], reply["answer"])

    def _written_literals(self) -> list[str]:
        return (self._scratch / "literals").read_text("utf-8", "surrogateescape").split("\n")[:-1]

    def _ask(self, verb: str, *fields: str) -> dict[str, Any]:
        unsent = memoryview("\t".join([verb, *fields]).encode(errors="surrogateescape") + b"\n")
        with suppress(OSError):  # the missing reply reports it
            while unsent:  # Ctrl-Z cuts a long write short
                unsent = unsent[os.write(self._requests, unsent) :]
        line = self._replies.readline()
        if not line:
            if cause := host.ended_from_outside(self._child.wait()):
                raise MachineFault(f"the referee was ended by {cause}")
            raise KataError(f"the spec of {self._problem.folder} crashed on '{verb}'")
        reply: dict[str, Any] = json.loads(line.decode(errors="surrogateescape"))
        if "error" in reply:
            raise KataError(reply["error"])
        return reply


@contextmanager
def serving(program: Path, problem: Problem, scratch: Path) -> Iterator[Referee]:
    # By a path of our own choosing, since a program cannot open every name on every system.
    cases = Path(problem.folder, "cases.txt")
    (scratch / cases.parent).mkdir()
    shutil.copyfile(problem.file("problems", cases.name), scratch / cases)
    pipe = subprocess.PIPE
    with process.started([program, cases], cwd=scratch, stdin=pipe, stdout=pipe) as child:
        yield Referee(problem, scratch, child)
