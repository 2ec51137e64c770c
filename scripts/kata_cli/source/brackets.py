"""Makes each pair of brackets one token, which holds what stands between them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ..system.errors import KataError
from ..system.messages import tr
from .tokens import Token

DEEPEST = 64  # whatever is read once for each enclosing bracket then stays linear

Tokens = Sequence[Token]
_OPENERS = {")": "(", "]": "[", "}": "{"}
_NOT_IN_A_TEMPLATES_ARGUMENTS = (";", "{", "?", "&&", "||", "and", "or")


def too_deep() -> KataError:
    return KataError(tr("the code nests deeper than the limit of {limit}", limit=DEEPEST))


def _with_angles(tokens: Tokens) -> tuple[Token, ...]:
    """Without the types, a < after a name is a bracket if a > follows that can close it."""
    found: list[Token] = []
    unclosed: list[int] = []
    for token in tokens:
        if token.text == ">" and unclosed:
            at = unclosed.pop()
            found[at:] = [found[at]._replace(inside=tuple(found[at + 1 :]), closer=token)]
            continue
        if token.text in _NOT_IN_A_TEMPLATES_ARGUMENTS or len(unclosed) > DEEPEST:
            unclosed.clear()
        elif token.text == "<" and found and found[-1].is_word and found[-1].text != "operator":
            unclosed.append(len(found))
        found.append(token)
    return tuple(found)


def paired(tokens: Iterable[Token]) -> Tokens:
    """A bracket that is never closed ends with the one around it, and has no closer."""
    levels: list[list[Token]] = [[]]  # each but the first begins with its opener

    def close(closer: Token | None) -> None:
        opener, *inside = levels.pop()
        levels[-1].append(opener._replace(inside=_with_angles(inside), closer=closer))

    for token in tokens:
        opener = _OPENERS.get(token.text)
        if token.text in _OPENERS.values():
            if len(levels) > DEEPEST:
                raise too_deep()
            levels.append([token])
        elif opener and any(level[0].text == opener for level in levels[:0:-1]):
            while levels[-1][0].text != opener:
                close(None)
            close(token)
        elif not opener and not token.text.isspace():  # clang takes a no-break space
            levels[-1].append(token)
    while len(levels) > 1:
        close(None)
    return _with_angles(levels[0])


def flat(tokens: Tokens) -> Iterator[Token]:
    """Every token in the order of the text, with those inside brackets, and the closers."""
    pending = list(reversed(tokens))
    while pending:
        token = pending.pop()
        yield token
        if token.closer:
            pending.append(token.closer)
        pending.extend(reversed(token.inside))


def spelled(tokens: Tokens) -> str:
    """On one line, with one space wherever the text has a gap."""
    parts: list[str] = []
    end = 0
    for token in flat(tokens):
        if parts and token.start > end:
            parts.append(" ")
        parts.append(token.text)
        end = token.start + len(token.text)
    return "".join(parts)


def text_at(tokens: Tokens, at: int) -> str:
    """It is "" outside them, so that a reader can look ahead and behind."""
    return tokens[at].text if 0 <= at < len(tokens) else ""


def index_of(tokens: Tokens, *texts: str, start: int = 0) -> int:
    """That of the first with one of those texts, or else their length."""
    return next((at for at in range(start, len(tokens)) if tokens[at].text in texts), len(tokens))


def split(tokens: Tokens, separator: str) -> list[Tokens]:
    """Empty parts are left out."""
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text == separator:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]
