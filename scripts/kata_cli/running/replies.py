"""The judge's JSON, with its messages put into words. See scripts/judge/message.h."""

from __future__ import annotations

import json
import re
from typing import Any

from ..system.messages import tr, tr_n

_MESSAGE = re.compile("\x1e([^\x1e\x1f]*)\x1f")
_MARK_IN_JSON = "\\u001e"


def _in_words(found: re.Match[str]) -> str:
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
        return _MESSAGE.sub(_in_words, value)
    if isinstance(value, list):
        return [_worded(each) for each in value]
    if isinstance(value, dict):
        return {key: _worded(each) for key, each in value.items()}
    return value


def parse(line: str) -> Any:
    reply = json.loads(line)
    return _worded(reply) if _MARK_IN_JSON in line else reply
