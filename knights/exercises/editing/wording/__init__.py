"""What it shows if an edit of each kind makes an answer pass, and how far to trust that."""

from .changes import IN_PLACE, SMALL
from .slips import SLIPS

__all__ = [
    "ADDING",
    "ARBITRARY",
    "BARE",
    "CLUES",
    "MOVING",
    "REARRANGING",
    "REMOVING",
    "SLIPS",
    "WORDS",
    "doubt_of",
]

WORDS = SLIPS | SMALL

# Their words say what was changed, and no more.
BARE = {kind for kind, words in SMALL.items() if words is IN_PLACE}
# These move statements about, and so may only happen to avoid the fault.
REARRANGING = {
    *("too-far-in", "too-far-out", "no-else", "elif", "if-for-while", "too-soon", "one-pass"),
    *("not-reset", "carried-over", "drift", "reset-in-loop", "worked-out-again"),
}
MOVING = {"moved-before", "moved-after"}
# These put a statement in, so the line that they name may be sound.
ADDING = {"not-undone", "not-emptied", "empty-case", "base-case", "first-unmarked", "falls-off"}
# These take something out, which shows where a fault is, but not what it is.
REMOVING = {"needless", "needless-test", "shortcut", "starts-full"}
# These change a program in so many ways that one of them may mend an input or two by luck.
ARBITRARY = {
    *BARE,
    *(REARRANGING - {"reset-in-loop"}),
    *("fixed-number", "outer-name", "direction", "sign", "exchanged", "other-square"),
    *MOVING,
    *("exchanged-in-loop", "other-form", "values-exchanged"),
}
# These so often make up for a fault that lies elsewhere, that they are never given as its cause.
CLUES = {
    *("off-by-one", "missing-term", "missing-factor", "fixed-value", "not-multiplied-in", "sign"),
    *("backwards-test", "no-test", "too-wide", "too-narrow", "only-one-value", "below-zero"),
    *("too-soon", "loops-swapped", "step-first", "step-last"),
    *("not-converted", "direction", "other-end", "too-much", "repeats-lost"),
}

_DOUBTS: list[tuple[float, set[str]]] = [  # the first that has a kind counts
    (2.5, {"no-test", "carried-over", "base-case", "nothing-found"}),
    (2.1, {"never-updated"}),
    (2, {*CLUES, "needless", "needless-test", "empty-case", "too-low", "one-pass"}),
    (1.5, {"overwrites", "old-value-kept", "combined", "if-for-while"}),
    (1.8, MOVING),
    (0.25, {*REARRANGING, *SLIPS.keys() & ARBITRARY, "returns-in-loop", "falls-off"}),
    (0.3, {"never-tried"}),  # it adds an undo, which may not be needed
    (0.2, {"zero-is-false"}),
    (0.75, {"shortcut", "needless-item", "stops-before", "starts-empty", "only-a-part"}),
    (0.5, {"not-emptied", "one-for-a-count"}),
    (1, {*ARBITRARY, "truth", "slice-bound"}),
]


def doubt_of(kind: str) -> float:
    """Return 0 for a kind that names its slip, and more for one that says less."""
    return next((doubt for doubt, kinds in _DOUBTS if kind in kinds), 0)
