"""Exit statuses, and the error that ends a command with a plain message."""

from .messages import tr

SUCCESS = 0
SOLUTION_FAILED = 1
BAD_USAGE = 2
UNDECIDED = 3

HOW_TO_SAVE_AS_UTF8 = tr(
    'In VS Code, click the encoding at the foot of the window: "Reopen with Encoding" until it'
    ' reads well, and then "Save with Encoding".'
)


def not_utf8(file: str, line: int) -> str:
    fault = tr("{file}, line {line}: not UTF-8 text; save it as UTF-8.", file=file, line=line)
    return f"{fault} {HOW_TO_SAVE_AS_UTF8}"


class KataError(Exception):
    """Bad usage or bad input. The text names the cause and, where it can, the fix."""


class MachineFault(KataError):
    """Never a verdict, and so never on a learner's record."""

    def __init__(self, cause: str) -> None:
        blame = tr("This is a fault of the machine, not of the solution.")
        super().__init__(f"{cause}\n{blame}")
