"""Why a paste cannot become a problem."""


class Unreadable(Exception):
    """`line` is of the paste, or 0 if no one line is at fault."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


class NeedsOwnSpec(Unreadable):
    """Its examples do not say how to call a solution, but a spec written by hand could."""


class NoExample(Unreadable):
    """It holds code, but no statement."""


class Unnumbered(Unreadable):
    """Neither the paste nor the command gives the problem's number."""


class Misnumbered(Unreadable):
    """The paste and the command give different numbers."""
