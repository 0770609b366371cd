"""Words that say only what was tested. Such an edit may mend by another way than was meant."""

from ...._support.messages import later

IN_PLACE = later("It passes with `{other}` in place of `{subject}` on line {line}.")
_TOO_MUCH = later("Line {line} takes all of `{subject}`, but only `{other}` should count.")
SMALL = {
    "comparison": IN_PLACE,
    "boundary": later(
        "On line {line}, `{subject}` decides wrongly when the two values are equal. It passes with "
        "`{other}`."
    ),
    "only-one-value": later(
        "On line {line}, `{subject}` lets too many values through. It passes if only `{other}` "
        "gets through."
    ),
    "not-a-power": later(
        "On line {line}, `{subject}` is not a power: in Python, `^` works on bits. A power is "
        "written `{other}`."
    ),
    "operator": IN_PLACE,
    "and-or": later(
        "`and` needs all its tests to be true, and `or` only one. Line {line} passes with "
        "`{other}`."
    ),
    "float": later(
        "On line {line}, `{subject}` makes a float. For whole numbers, write `{other}`."
    ),
    "no-abs": later(
        "On line {line}, `{subject}` can be negative. It passes with `abs({subject})`."
    ),
    "overwrites": later(
        "Line {line}, `{subject}`, replaces the old value. It passes if that line adds to it."
    ),
    "truth": later("It passes with the opposite of `{subject}` on line {line}."),
    "returned": later("It passes if line {line}, `{subject}`, returns `{other}` instead."),
    "number": IN_PLACE,
    "plain-number": IN_PLACE,
    "alphabet": later("On line {line}, the letters are not the whole alphabet in order."),
    "combined": later(
        "On line {line}, `{subject}` combines the values in the wrong way. It passes if they are "
        "combined with `{other}`."
    ),
    "rounds-down": later(
        "On line {line}, `{subject}` rounds down also when it is negative: `-1 // 2` is -1, and "
        "not 0."
    ),
    "direction": later(
        "It passes if `{subject}`, on line {line}, has its items the other way round."
    ),
    "no-test": later("It passes if line {line} leaves out each `{subject}` that is in `{other}`."),
    "no-low-bound": later(
        "On line {line}, `{subject}` tests only the high end. Negative numbers get through."
    ),
    "not-undone": later(
        "What line {line}, `{subject}`, does is still there at the next try. It passes if that is "
        "undone after the call that follows."
    ),
    "not-emptied": later(
        "When line {line} finds a new best value, `{subject}` still holds what went with the old "
        "one. Empty it then. On a tie, only add to it."
    ),
    "slice-bound": later(
        "It passes if the slice `{subject}`, on line {line}, leaves out one of its bounds. A slice "
        "stops before its second number, also when it runs backwards."
    ),
    "fixed-value": IN_PLACE,
    "not-marked": later(
        "Line {line} finds that `{subject}` is not in `{other}`. It passes if that is then put "
        "there at once."
    ),
    "starts-empty": later(
        "On line {line}, `{subject}` begins empty. It passes if that begins with `{other}` in it."
    ),
    "empty-case": later(
        "The case in which `{subject}` is 0 or empty goes wrong. It passes if the function on line "
        "{line} returns `{other}` for that at once."
    ),
    "below-zero": later(
        "It passes if line {line}, `{subject}`, is skipped when that number is 0 already."
    ),
    "off-by-one": IN_PLACE,
    "order": IN_PLACE,
    "function": IN_PLACE,
    "which-end": later(
        "On line {line}, `{subject}` takes from the wrong end of the list. `pop()` takes the "
        "newest item, and `pop(0)` the one that has waited longest."
    ),
    "two-items": later("On line {line}, `append` takes one item. A pair needs its own brackets."),
    "backwards-test": later("It passes with the opposite of the test `{subject}` on line {line}."),
    "needless-test": later("It passes without the test `{subject}` on line {line}."),
    "list-for-tuple": later(
        "On line {line}, `{subject}` is a list, but a tuple is needed, in round brackets. A list "
        "never equals a tuple, and cannot be a key or in a set."
    ),
    "name": IN_PLACE,
    "if-for-while": later(
        "The `if` on line {line} runs once. It passes with `while`, which repeats."
    ),
    "too-soon": later(
        "It passes if the statement on line {line}, `{subject}`, changes places with the one on "
        "line {other}."
    ),
    "loops-swapped": later(
        "It passes if the loops on lines {line} and {other} change places, so that the outer one "
        "is inside."
    ),
    "never-updated": later(
        "`{subject}` never changes in the loop that ends on line {line}. It passes if each pass "
        "ends by setting it to `{other}`."
    ),
    "not-multiplied-in": later(
        "Line {line}, `{subject}`, replaces the old value. It passes if that line multiplies it."
    ),
    "needless-part": IN_PLACE,
    "only-a-part": later(
        "On line {line}, `{subject}` has only a part of `{other}`. It passes with all of it."
    ),
    "too-much": _TOO_MUCH,
    "only-the-last": _TOO_MUCH,
    "sign": later("It passes with the other sign on `{subject}` in `{other}`, on line {line}."),
    "goes-on": later(
        "The loop goes on after line {line} has put an answer into `{subject}`, and a later pass "
        "replaces it. It passes with `if {subject}: break` after that line."
    ),
    "doubled": later(
        "On line {line}, `{subject}` doubles `{other}`. It passes with the square, for which "
        "Python has `** 2`."
    ),
    "other-end": later(
        "It passes if the position `{subject}`, on line {line}, is counted from the other end. "
        "Was it found in one list, and used in the reversed one?"
    ),
    "not-converted": later("It passes if line {line} puts its answer into `{other}`."),
    "missing-term": IN_PLACE,
    "needless": later(
        "The statement that begins on line {line}, `{subject}`, does harm: it passes without it."
    ),
    "rounded": later(
        "On line {line}, `round` sometimes rounds down, even from a half. It passes if that line "
        "always rounds up."
    ),
    "repeats-lost": later(
        "`{subject}`, on line {line}, is a set, so it holds equal items only once, and keeps no "
        "order. It passes with a list."
    ),
    "abs-for-floor": later(
        "On line {line}, `{subject}` turns -1 into 1. To stop at 0, write `{other}`."
    ),
    "one-pass": later(
        "The loop on line {line} goes over `{subject}` only once, so an item that it has gone "
        "past is never looked at again. It passes if that loop is repeated until nothing changes."
    ),
    "too-low": later(
        "On line {line}, `{subject}` ends too soon. It passes if that loop runs for longer."
    ),
    "too-wide": later(
        "On line {line}, the test `{subject}` is also true in cases where it should not be. It "
        "passes with `{other}`."
    ),
    "too-narrow": later(
        "On line {line}, the test `{subject}` misses a case. It passes with `{other}`."
    ),
    "shortcut": later(
        "Line {line} makes a special case of `{subject}`, and that case is not always right. It "
        "passes without it."
    ),
    "missing-factor": IN_PLACE,
    "axes": later(
        "On line {line}, `{subject}` has its indexes the wrong way round. A square is "
        "`(row, col)`, and a grid takes the row first. It passes with `{other}`."
    ),
    "base-case": later(
        "The case `{subject}` goes wrong. It passes if the function on line {line} returns "
        "`{other}` for that at once."
    ),
    "step-first": later("It passes with a further step, `{other}`, before line {line}."),
    "step-last": later("It passes with a further step, `{other}`, after line {line}."),
    "starts-full": later(
        "On line {line}, `{other}` begins as `{subject}`. It passes if that begins empty."
    ),
    "index-from-one": later(
        "On line {line}, `{other}` begins at 1, but the first item of a list has index 0. It "
        "passes if that begins at 0."
    ),
    "other-square": later(
        "It passes if `{subject}`, on line {line}, has `{other}` as its two numbers."
    ),
    "stops-before": later(
        "On line {line}, `{subject}` stops before its end value, which is needed too. It passes "
        "with `{other}`."
    ),
    "exchanged": later("It passes if `{subject}` and `{other}` change places on line {line}."),
    "left-out": later("On line {line}, `{subject}` lacks {other}. It passes with that as well."),
    "while-for-if": later(
        "The `while` on line {line} repeats its block. It passes with `if`, which runs it once."
    ),
    "not-in-a-list": later(
        "On line {line}, `{subject}` is one item, but a list of such items is needed there. It "
        "passes with `{other}`."
    ),
    "number-for-truth": later(
        "Line {line} returns `{subject}`, but the answer must be True or False. It passes with "
        "`{other}`."
    ),
    "whole-table": later(
        "On line {line}, `{subject}` uses the whole dictionary, but the answer is just one of its "
        "values. It passes with `{other}`."
    ),
    "needless-item": later("On line {line}, it passes if `{other}` is left out of `{subject}`."),
    "nothing-found": later(
        "Line {line} needs an item of `{subject}`, but that can be empty. It passes if that case "
        "returns `{other}` before this line."
    ),
    "found-or-not": later(
        "Line {line}, `{subject}`, gives that value even when `{other}` is False. It passes if "
        "that case returns None."
    ),
    "any-item": later(
        "On line {line}, `{subject}` takes any item out of the set, and not the one that was added."
    ),
    "half-a-pair": later(
        "On line {line}, `{subject}` is only one part of the pair that is needed. It passes with "
        "`{other}`."
    ),
    "opposite-answer": later(
        "Line {line} returns `{subject}`, and the answer is just the opposite. It passes with "
        "`not` before that."
    ),
    "moved-before": later(
        "It passes if the statement on line {line}, `{subject}`, is moved to just before line "
        "{other}."
    ),
    "moved-after": later(
        "It passes if the statement on line {line}, `{subject}`, is moved to just after the "
        "statement on line {other}, and is lined up with that."
    ),
    "old-value-kept": later(
        "Line {line}, `{subject}`, builds on the old value. It passes if that line replaces it: "
        "`{other}`."
    ),
    "exchanged-in-loop": later(
        "It passes if `{subject}` and `{other}` change places all through the loop that begins on "
        "line {line}."
    ),
    "other-form": later(
        "On line {line}, `{subject}` is not in the form that is needed. It passes with `{other}`."
    ),
    "one-for-a-count": later(
        "Line {line} counts 1 where a whole count is needed. It passes with `{other}` in place of "
        "that 1."
    ),
    "call-left-out": later(
        "On line {line}, `{subject}` is used as it is, but it still needs a call. It passes with "
        "`{other}`."
    ),
    "values-exchanged": later(
        "It passes if `{subject}`, on line {line}, changes places with `{other}` in the next "
        "statement."
    ),
}
