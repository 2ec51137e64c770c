"""How a solution is called, as C++ for signature.h: from the starter's types and the examples."""

from __future__ import annotations

from collections.abc import Sequence

from ..examples import Example
from ..starter import Starter
from . import design, method
from .signature import Calling

__all__ = ["Calling", "of"]


def of(starter: Starter, examples: Sequence[Example]) -> Calling:
    """Raises Unreadable."""
    if design.is_shown(starter, examples[0]):
        return design.calling(starter, examples)
    return method.calling(starter, examples)
