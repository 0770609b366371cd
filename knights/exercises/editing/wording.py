"""What it shows if an edit of each kind makes an answer pass."""

from ..._support.messages import later

# Slips that say more than an exercise's own diagnosis does, which sees only their symptoms.
SLIPS = {
    "none-from-method": later(
        "Line {line} uses what `{other}` returns, which is None. `{other}` changes its list or "
        "set in place, and does not return it."
    ),
    "outer-name": later(
        "Line {line} reads `{subject}`, which is not one of the function's own names, so it does "
        "not change with the input. Use `{other}`."
    ),
    "fixed-number": later(
        "Line {line} has the fixed number {subject}, so it does not change with the input. Use "
        "`{other}`."
    ),
    "hidden": later(
        "Line {line} assigns to `{subject}`, which makes a new variable for this function alone. "
        "The other code goes on using the outer `{subject}`. Pass it as an argument, or declare "
        "it `{other}`."
    ),
    "precedence": later(
        "On line {line}, `{subject}` needs brackets round `{other}`. Python does `**` first, then "
        "`*`, `/` and `%`, then `+` and `-`, and `not` before `and` before `or`."
    ),
    "half-a-test": later(
        "On line {line}, `{subject}` does not compare both values. Each side of `and` or `or` "
        "must be a whole test."
    ),
    "joined": later(
        "On line {line}, `{subject}` joins two tuples into a longer one. To add squares, add "
        "their rows and add their columns."
    ),
    "changed-in-loop": later(
        "The loop on line {line} goes over `{subject}` while that is being changed, so it misses "
        "items. Loop over a copy, or build a new list."
    ),
    "not-copied": later(
        "Line {line} makes no copy of `{subject}`. Both names stand for one list, so a later "
        "change shows in both."
    ),
    "shallow-copy": later(
        "On line {line}, `{subject}` copies only the outer list. The rows are still shared, so "
        "copy each row."
    ),
    "already-changed": later(
        "Line {line} needs the old value of `{subject}`, but the line before has just replaced "
        "it. Assign both at once, as in `a, b = b, a`."
    ),
    "changes-a-copy": later(
        "On line {line}, the slice is a new list, so `{subject}` changes only that copy."
    ),
    "replaced": later(
        "Line {line} replaces the parameter `{other}`, so the value that was passed in is lost."
    ),
    "falls-off": later(
        "`{subject}` can reach its end, on line {line}, without a `return`, and then it gives "
        "None. Is an `else` or a last `return` missing?"
    ),
    "no-else": later(
        "Line {line} runs whether or not the `if` above it was true. With an `else` there, it "
        "passes."
    ),
    "elif": later(
        "The `elif` on line {line} is skipped whenever the test before it is true. Both tests "
        "must be made."
    ),
    "too-far-in": later(
        "Line {line}, `{subject}`, is indented too far. It passes if that is lined up with line "
        "{other}, and so runs after that line's block."
    ),
    "too-far-out": later(
        "Line {line}, `{subject}`, is outside the block above it. It passes if that is indented as "
        "far as line {other}."
    ),
    "reset-in-loop": later(
        "Line {line}, `{subject}`, runs on every pass of the loop, and throws away what the "
        "earlier passes found. It belongs before the loop."
    ),
    "break": later(
        "The `break` on line {line} ends the whole loop, so the later passes never run. With "
        "`continue`, which skips only this pass, it passes."
    ),
    "continue": later(
        "The `continue` on line {line} skips only this pass, but the whole loop should end there."
    ),
    "returns-in-loop": later(
        "Line {line}, `{subject}`, returns from inside a loop, before the rest has been tried."
    ),
    "drift": later(
        "Line {line} changes `{subject}` inside a loop, so each pass starts from where the last "
        "one ended. Keep the first values, and put the new ones in other variables."
    ),
    "not-reset": later(
        "`{subject}` is not reset for each pass of the loop on line {line}, so it still holds "
        "what the last pass left."
    ),
    "best-not-kept": later(
        "Line {line} compares with `{subject}`, but `{subject}` keeps its old value when "
        "`{other}` beats it."
    ),
    "reused": later(
        "The loop on line {line} takes `{subject}` for its own variable, and so replaces a value "
        "that is still needed after it. Give the loop another name."
    ),
    "negative-index": later(
        "On line {line}, an index such as `{subject}` can be below 0. That raises no IndexError: "
        "Python counts from the other end."
    ),
    "first-of-equals": later(
        "On line {line}, `{subject}` finds the first item with that value, even when the loop has "
        "reached a later one. `enumerate` gives the loop's own position."
    ),
    "only-the-first": later(
        "On line {line}, `{subject}` finds only the first item with that value. The others are "
        "needed too."
    ),
    "dropped": later("Line {line} throws away the result of `{subject}`."),
    "item-by-item": later(
        "On line {line}, `{subject}` adds each part of the value to `{other}` as an item of its "
        "own. `append` adds the value whole."
    ),
    "rows-for-columns": later(
        "On line {line}, `{subject}` takes the number of rows for the number of columns. A row of "
        "`{other}` has `len({other}[0])` items."
    ),
    "undo-skipped": later(
        "The `return` on line {line} leaves before the undo, `{subject}`, so that move is never "
        "taken back."
    ),
    "removes-first": later(
        "On line {line}, `{subject}` takes out the first item with that value, which need not be "
        "the one that was added last. `pop()` takes out the last."
    ),
    "taken-apart": later(
        "On line {line}, `{subject}` takes its value apart, and holds the parts. For one whole "
        "item, write `{other}`."
    ),
    "fixed-square": later(
        "On line {line}, `{subject}` is always the corner, whatever the input. Use `{other}`."
    ),
    "not-called": later(
        "On line {line}, `{subject}` names a method, but does not call it. It needs brackets."
    ),
    "sorted-as-text": later(
        "On line {line}, `{subject}` compares text, letter by letter, so `'10'` comes before "
        "`'2'`. Compare numbers."
    ),
    "pairs-compared": later(
        "On line {line}, `{subject}` compares whole tuples, so a tie in their first parts is "
        "settled by the next parts, and not by which came first. Give it a `key`."
    ),
    "first-parts-compared": later(
        "On line {line}, `{subject}` compares tuples by their first parts, but what matters here "
        "is in the last. Give it a `key`."
    ),
    "rows-compared": later(
        "On line {line}, `{subject}` compares whole rows, by their first items. The row that it "
        "picks need not hold the number that you want."
    ),
    "short-key": later(
        "On line {line}, a result is remembered under `{subject}` alone, but it depends on "
        "`{other}` too. So one call gets the result of another."
    ),
    "square-board": later("On line {line}, `{subject}` is a square board. Use `{other}`."),
    "inside-the-call": later(
        "On line {line}, `{subject}` has too much inside the brackets. One part belongs after "
        "the call: `{other}`."
    ),
    "slice-wraps": later(
        "On line {line}, `{subject}` should be empty when `{other}` is 0. But it then begins at "
        "-1, which means the last item, and so takes the whole list."
    ),
    "text-for-list": later(
        "`{subject}`, on line {line}, is one string, so an index picks one character of it. A "
        "number such as 10 takes two characters. It passes with a list."
    ),
    "replaces-all": later(
        "On line {line}, `{subject}` replaces every such piece of the text, and not only the first."
    ),
    "zero-is-false": later(
        "On line {line}, the test `{subject}` is false not only for None, but also for 0 and for "
        "anything empty."
    ),
    "ties-not-reversed": later(
        "On line {line}, `reverse=True` does not turn equal items round: they keep their order. "
        "Sort first, and then reverse the whole list."
    ),
    "insertion-order": later(
        "On line {line}, `{subject}` gives the values in the order in which they were put in, and "
        "not in the order of their keys."
    ),
    "keys-for-values": later(
        "On line {line}, `{subject}` works on the keys of the dictionary, and not on its values. "
        "Use `{other}`."
    ),
    "tests-for-items": later(
        "On line {line}, `{subject}` makes a True or a False for each item. To keep some of the "
        "items, write `{other}`."
    ),
    "mark-is-a-value": later(
        "Line {line} puts 0 in each place that has no value yet. But 0 is also a real value here, "
        "so the two cannot be told apart. It passes with None for that mark."
    ),
    "position-for-item": later(
        "On line {line}, `{subject}` is a position in the list, but the item at that position is "
        "needed: `{other}`."
    ),
    "else-resets": later(
        "Line {line}, `{subject}`, runs on each pass whose test is false, and wipes out what an "
        "earlier pass put into `{other}`. It passes without that `else` and this line."
    ),
    "item-for-position": later(
        "On line {line}, `{subject}` is an item of the list, but its position is needed: `{other}`."
    ),
    "pop-by-position": later(
        "On line {line}, `{subject}` takes out the item at that position, and not the item with "
        "that value. `pop()` takes out the last."
    ),
    "last-pass-only": later(
        "Line {line}, `{subject}`, forgets what the earlier passes of the loop found. It passes "
        "with `{other}`."
    ),
    "all-at-once": later(
        "On line {line}, Python works out every test in the list before `{subject}` sees them, so "
        "an earlier one does not protect a later one. `{other}` stops as soon as the answer is "
        "known."
    ),
    "left-over": later(
        "On line {line}, `{subject}` is left over from an earlier loop, and still holds its last "
        "item. It passes with `{other}`."
    ),
    "is-for-equal": later(
        "On line {line}, `{subject}` asks whether two things are one and the same object. Equal "
        "lists, tuples or large numbers need not be. Write `{other}`."
    ),
    "one-for-all": later(
        "On line {line}, `{subject}` puts one and the same collection in every place, so a change "
        "to one shows in all. Write `{other}`."
    ),
    "own-names": later(
        "Line {line} assigns to `{subject}`, which is `{other}`'s own name: its caller's variable "
        "stays as it was. Return the new value, and let the caller assign it."
    ),
    "printed": later("Line {line} prints the answer. Use `return` to hand it to the caller."),
}
_IN_PLACE = later("It passes with `{other}` in place of `{subject}` on line {line}.")
# These say only what was tested. Such an edit may mend a function by another way than was meant.
SMALL = {
    "comparison": _IN_PLACE,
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
    "operator": _IN_PLACE,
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
    "number": _IN_PLACE,
    "plain-number": _IN_PLACE,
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
    "not-undone": later("It passes if line {line}, `{subject}`, is undone after the next call."),
    "not-emptied": later(
        "When line {line} finds a new best value, `{subject}` still holds what went with the old "
        "one. Empty it then. On a tie, only add to it."
    ),
    "slice-bound": later(
        "It passes if the slice `{subject}`, on line {line}, leaves out one of its bounds. A slice "
        "stops before its second number, also when it runs backwards."
    ),
    "fixed-value": _IN_PLACE,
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
    "below-zero": later("Line {line}, `{subject}`, runs even when that number is 0 already."),
    "off-by-one": later("On line {line}, `{subject}` is off by one. It passes with `{other}`."),
    "order": _IN_PLACE,
    "function": _IN_PLACE,
    "which-end": later(
        "On line {line}, `{subject}` takes from the wrong end of the list. `pop()` takes the "
        "newest item, and `pop(0)` the one that has waited longest."
    ),
    "two-items": later("On line {line}, `append` takes one item. A square needs its own brackets."),
    "backwards-test": later("It passes with the opposite of the test `{subject}` on line {line}."),
    "needless-test": later("It passes without the test `{subject}` on line {line}."),
    "list-for-tuple": later(
        "On line {line}, `{subject}` is a list. A square is a tuple, and a list never equals a "
        "tuple."
    ),
    "name": _IN_PLACE,
    "if-for-while": later(
        "The `if` on line {line} runs once. It passes with `while`, which repeats."
    ),
    "too-soon": later(
        "It passes if line {line}, `{subject}`, comes after the statement that follows it."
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
    "needless-part": _IN_PLACE,
    "only-a-part": later(
        "On line {line}, `{subject}` has only a part of `{other}`. It passes with all of it."
    ),
    "too-much": later("Line {line} takes all of `{subject}`, but only `{other}` should count."),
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
    "missing-term": _IN_PLACE,
    "needless": later("It passes without the statement that begins on line {line}, `{subject}`."),
    "rounded": later(
        "On line {line}, `round` sometimes rounds down, even from a half. It passes if that line "
        "always rounds up."
    ),
    "repeats-lost": later(
        "`{subject}`, on line {line}, is a set, so it holds equal items only once. Here each must "
        "count: it passes with a list."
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
    "missing-factor": _IN_PLACE,
    "axes": later(
        "On line {line}, `{subject}` has its indexes the wrong way round. A square is "
        "`(row, col)`, and a grid takes the row first. It passes with `{other}`."
    ),
    "base-case": later(
        "The case `{subject}` goes wrong. It passes if the function on line {line} returns "
        "`{other}` for that at once. Do its first values already assume a step, or does a test "
        "come only after one?"
    ),
    "step-first": later(
        "`{subject}` is not kept up to date. It passes with `{other}` before line {line}."
    ),
    "step-last": later(
        "`{subject}` is not kept up to date. It passes with `{other}` after line {line}."
    ),
    "starts-full": later(
        "On line {line}, `{other}` begins with `{subject}` in it. It passes if that begins empty."
    ),
    "index-from-one": later(
        "On line {line}, `{other}` begins at 1, but the first item of a list has index 0. It "
        "passes if that begins at 0."
    ),
    "exchanged": later("It passes if `{subject}` and `{other}` change places on line {line}."),
    "left-out": later("On line {line}, `{subject}` lacks {other}. It passes with that as well."),
    "any-item": later(
        "On line {line}, `{subject}` takes any item out of the set, and not the one that was added."
    ),
}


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
    *(kind for kind, words in SMALL.items() if words is _IN_PLACE),
    *(REARRANGING - {"needless", "shortcut", "reset-in-loop"}),
    *("fixed-number", "outer-name", "direction", "sign", "exchanged"),
}
