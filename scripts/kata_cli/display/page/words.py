"""The page's own words, by the names under which replay.html and its scripts ask for them."""

from ...system.messages import SPOKEN, tr

WORDS = {
    "language": SPOKEN,
    "back": tr("Back"),
    "play": tr("Play"),
    "pause": tr("Pause"),
    "step": tr("Step"),
    "over": tr("Over"),
    "aboutOver": tr("Skip to the end of this loop or call"),
    "nextSolution": tr("Next solution"),
    "view": tr("What a step is"),
    "calls": tr("Calls"),
    "lines": tr("Lines"),
    "notReached": tr("No recorded step is on line {line}."),
    "wrapped": tr("No later step is on line {line}, so the search began again at the start."),
    "noLines": tr("Lines were recorded only for an earlier part of the run, so the calls stay."),
    "nearest": tr("This is the last call or marker before the line that you were on."),
    "speed": tr("Speed"),
    "slider": tr("Current step"),
    "cutPosition": tr("{step} / {last}, cut"),
    "source": tr("Source"),
    "state": tr("State"),
    "values": tr("Real values"),
    "empty": tr("(empty)"),
    "allBoards": tr("{count} in all."),
    "someBoards": tr("{count} in all. These are {first} to {last}."),
    "stack": tr("Calls in progress"),
    "moreCalls": tr("... {count} more"),
    "facts": tr("According to the markers"),
    "tree": tr("Call tree"),
    "aboutTree": tr("Click a call to go there."),
    "latest": tr("just changed"),
    "chosen": tr("chosen earlier"),
    "undone": tr("taken back, or a clash"),
    "shaded": tr("shaded: ruled out"),
    "dashed": tr("dashed arrow: used"),
    "keys": tr(
        "Keys: ← back, → step, space play, O over, N next solution, L lines or calls, Home, End."
        " Click a line to run to it."
    ),
}
