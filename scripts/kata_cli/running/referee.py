"""The client of scripts/judge/referee/referee.cpp, with one method a request."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum
from itertools import chain, count
from pathlib import Path
from typing import Any, TypedDict

from ..catalog import Problem
from ..pasting.plain_text import STRING
from ..system import host, paths, process
from ..system.errors import KataError, MachineFault
from ..system.file_lines import FileLines
from ..system.messages import tr, tr_n

# A message that is still to be put into words. See scripts/judge/message.h.
_MESSAGE = re.compile("\x1e([^\x1e\x1f]*)\x1f")
_MARK_IN_JSON = "\\u001e"


class BadCase(KataError):
    """A case of cases.txt, which begins at `line`, cannot be used."""

    def __init__(self, text: str, line: int, cause: str) -> None:
        super().__init__(text)
        self.line = line
        self.cause = cause


class Tier(Enum):
    STANDARD = "standard"
    CHALLENGE = "challenge"
    OWN = "own"  # the learner's, of which the referee lists none
    MADE = "made"  # from limits.txt


@dataclass(frozen=True)
class Case:
    name: str
    family: str
    input: str
    tier: Tier = Tier.STANDARD
    about: str = ""
    broken: Sequence[str] = ()  # the suspected promises that a made one breaks


@dataclass(frozen=True)
class Complaint:
    line: int
    text: str
    refused: bool  # or else it only warns


@dataclass(frozen=True)
class Reading:
    literals: Sequence[str]
    lines: Sequence[int]  # on which each of them began
    complaints: Sequence[Complaint]


@dataclass(frozen=True)
class Objection:
    is_wrong: bool
    why: str  # it is wrong, or in doubt; "" if there is no answer to compare it with


@dataclass(frozen=True)
class Outline:
    """What made cases must know of a spec."""

    examples: Sequence[str]
    answer_bits: int  # if the answer is a whole number, or else 0
    has_a_filter: bool
    has_a_check: bool
    has_workloads: bool
    generates: bool
    shrinks: bool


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
    inputs: Sequence[str]
    within_constraints: bool | None = None  # LeetCode's; None if that is not known
    is_made: bool = False


class Frame(TypedDict):
    """See scripts/judge/frame.h. The page gets it as JSON."""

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


def _relayed(found: re.Match[str]) -> str:
    try:
        message = json.loads(found[1])
        arguments = {name: _worded(text) for name, text in message["arguments"].items()}
        if "plural" in message:
            return tr_n(message["kind"], message["plural"], message["count"], **arguments)
        return tr(message["kind"], **arguments)
    except (ValueError, LookupError, TypeError, AttributeError):
        return found[0]  # the marks were part of some user's text


def _worded(value: Any) -> Any:
    if isinstance(value, str):
        return _MESSAGE.sub(_relayed, value)
    if isinstance(value, list):
        return [_worded(each) for each in value]
    if isinstance(value, dict):
        return {key: _worded(each) for key, each in value.items()}
    return value


def parse_reply(line: str) -> Any:
    reply = json.loads(line)
    return _worded(reply) if _MARK_IN_JSON in line else reply


def _complaint(line: str) -> Complaint:
    return Complaint(**parse_reply(line))


def _as_one_field(literal: str) -> str:
    """A control character is data in a string, and blank space elsewhere."""
    control = re.compile(r"[\x00-\x1f]")

    def in_escapes(string: re.Match[str]) -> str:
        return control.sub(lambda found: f"\\u{ord(found[0]):04x}", string[0])

    return control.sub(" ", re.sub(STRING, in_escapes, literal))


class Referee:
    def __init__(
        self, problem: Problem, program: Path, scratch: Path, child: subprocess.Popen[bytes]
    ) -> None:
        assert child.stdin and child.stdout
        self.identity = program.parent.name  # it changes with the spec
        self._problem = problem
        self._scratch = scratch
        self._child = child
        self._serials = count()
        self._requests = child.stdin.fileno()
        self._replies = child.stdout
        self._turn = threading.Lock()

    def cases(self) -> list[Case]:
        """The named cases, and then the random ones."""
        listed = self._ask("cases")["cases"]
        return [Case(**{**each, "tier": Tier(each["tier"])}) for each in listed]

    def example(self) -> str:
        """The input of a default replay, as a user would type it."""
        return str(self._ask("example")["text"])

    def needs_answers(self) -> bool:
        """A pasted answer can tell what the spec cannot."""
        return bool(self._ask("needsAnswers")["yes"])

    def read(self, pasted: Path) -> Reading:
        """The file lies in the scratch folder, and the results are kept beside it."""
        reply = self._ask("read", pasted.name)
        return Reading(
            FileLines(pasted.with_suffix(".literals"), reply["inputs"], str),
            FileLines(pasted.with_suffix(".lines"), reply["inputs"], int),
            FileLines(pasted.with_suffix(".complaints"), reply["complaints"], _complaint),
        )

    def new_file(self, texts: Iterable[str]) -> Path:
        path = self._scratch / f"pasted-{next(self._serials)}"
        with open(path, "wb") as file:
            file.writelines(map(str.encode, texts))
        return path

    def expect(self, literal: str, answer: str, is_right: bool) -> None:
        """From now on, that answer is right, or wrong. Raises KataError if it cannot be."""
        self._ask("expect" if is_right else "reject", literal, _as_one_field(answer))

    def check(self, answers: Sequence[tuple[str, str]]) -> dict[int, Objection]:
        """To each (input, answer) that is not known to be right, up to the first wrong one."""
        reply = self._ask("check", *chain.from_iterable(answers))
        return {each["index"]: Objection(each["wrong"], each["why"]) for each in reply["others"]}

    def shrink(self, literal: str) -> list[str]:
        """Smaller inputs that are valid, boldest first."""
        return list(self._ask("shrink", literal)["inputs"])

    def differ(self, literal: str, answer: str, theirs: str) -> Objection | None:
        """To an answer, beside that of another solution."""
        reply = self._ask("differ", literal, answer, theirs)
        return None if reply["right"] else Objection(reply["wrong"], reply["why"])

    def outline(self) -> Outline:
        return Outline(**self._ask("outline"))

    def allows(self, literal: str) -> bool:
        """Whether the spec lets a made case have that input."""
        return bool(self._ask("allows", literal)["yes"])

    def generated(self) -> list[str]:
        """What the spec's own generator gives, unless those are among the cases already."""
        return list(self._ask("generated")["inputs"])

    def draw(self, literal: str, answer: str | None, expected: str | None = None) -> Drawing:
        """`expected` takes the place of what the spec knows. "" is for none."""
        further = [] if expected is None else [expected]
        reply = self._ask("draw", literal, answer or "", *further)
        arguments = list(zip(reply["names"], reply["arguments"]))
        texts = (reply[key] for key in ("picture", "expected", "yours", "expectedLiteral"))
        return Drawing(arguments, reply["drawnArguments"], *texts)

    def size_name(self) -> str:
        """What the size of a workload counts."""
        return str(self._ask("workloads")["sizeName"])

    def workloads(self) -> Iterator[Workload]:
        for index, each in enumerate(self._ask("workloads")["workloads"]):
            made = self._ask("workload", str(index), "literals")
            inputs = list(FileLines(self._scratch / "literals", made["count"], str))
            yield Workload(**each, inputs=inputs, within_constraints=made.get("withinConstraints"))

    def replay(self, literal: str, events: Sequence[str]) -> Followed:
        reply = self._ask("replay", literal, *events)
        return Followed(reply["frames"], reply["answer"])

    def _ask(self, verb: str, *fields: str) -> dict[str, Any]:
        unsent = memoryview("\t".join([verb, *fields]).encode(errors="surrogateescape") + b"\n")
        with self._turn:
            with suppress(OSError):  # the missing reply reports it
                while unsent:  # Ctrl-Z cuts a long write short
                    unsent = unsent[os.write(self._requests, unsent) :]
            line = self._replies.readline()
        if not line:
            if outside := host.ended_from_outside(self._child.wait()):
                cause = process.ENDED_BY[outside]
                raise MachineFault(tr("the referee could not finish: {cause}", cause=cause))
            raise KataError(
                tr(
                    "the spec of {problem} crashed on '{request}'",
                    problem=self._problem.folder,
                    request=verb,
                )
            )
        reply: dict[str, Any] = parse_reply(line.decode(errors="surrogateescape"))
        if "caseLine" in reply:
            raise BadCase(reply["error"], reply["caseLine"], reply["cause"])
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
    spec = paths.shown(problem.file("problems", "spec.h")).encode(errors="replace").decode()
    arguments: process.Command = [program, cases, json.dumps(spec)]
    with process.started(arguments, cwd=scratch, stdin=pipe, stdout=pipe) as child:
        yield Referee(problem, program, scratch, child)
