"""What it shows if an edit of each kind makes an answer pass, and how far to trust that."""

from .changes import IN_PLACE, SMALL
from .slips import SLIPS

__all__ = ["ARBITRARY", "IN_PLACE", "REARRANGING", "REMOVING", "SLIPS", "SMALL", "doubt_of"]

# These move statements about, and so may only happen to avoid the fault.
REARRANGING = {
    "too-far-in",
    "too-far-out",
    "no-else",
    "elif",
    "not-reset",
    "drift",
    "reset-in-loop",
    "too-soon",
    "needless",
    "shortcut",
    "if-for-while",
    "one-pass",
}
# These take something out, which shows where a fault is, but not what it is.
REMOVING = {"needless", "needless-test", "shortcut", "starts-full"}
# These change a program in so many ways that one of them may mend an input or two by luck.
ARBITRARY = {
    *(kind for kind, words in SMALL.items() if words is IN_PLACE),
    *(REARRANGING - {"needless", "shortcut", "reset-in-loop"}),
    *("fixed-number", "outer-name", "direction", "sign", "exchanged", "other-square"),
}
# These can often make up for a fault that lies elsewhere.
_MAKING_UP = {
    *("off-by-one", "missing-term", "fixed-value", "not-multiplied-in", "not-converted", "sign"),
    *("needless", "needless-test", "shortcut", "backwards-test", "no-test", "empty-case"),
    *("too-soon", "loops-swapped", "one-pass", "direction", "other-end", "too-much", "too-low"),
    *("step-first", "repeats-lost", "below-zero", "slice-bound", "truth"),
}


def doubt_of(kind: str) -> float:
    """Return 0 for a kind that names its slip, and more for one that says less."""
    if kind in _MAKING_UP:
        return 2
    if kind in (*REARRANGING, *SLIPS.keys() & ARBITRARY, "returns-in-loop", "zero-is-false"):
        return 0.25
    return 1 if kind in (*ARBITRARY, "overwrites") else 0
