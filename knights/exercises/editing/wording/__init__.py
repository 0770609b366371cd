"""What it shows if an edit of each kind makes an answer pass, and how far to trust that."""

from .changes import IN_PLACE, SMALL
from .slips import SLIPS

__all__ = ["ARBITRARY", "REARRANGING", "REMOVING", "SLIPS", "SMALL"]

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
