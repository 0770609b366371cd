"""Slips that say more than an exercise's own diagnosis does, which sees only their symptoms."""

from ...._support.messages import later

_NOT_RESET = later(
    "`{subject}` is not reset for each pass of the loop on line {line}, so it still holds what the "
    "last pass left."
)
SLIPS = {
    "none-from-method": later(
        "Line {line} uses what `{other}` returns, which is None. That method works in place, and "
        "gives nothing back."
    ),
    "outer-name": later(
        "Line {line} reads `{subject}`, which is not one of the function's own names. Use "
        "`{other}`, which comes with the input."
    ),
    "fixed-number": later(
        "Line {line} has the fixed number {subject}, so it does not change with the input. Use "
        "`{other}`."
    ),
    "hidden": later(
        "Line {line} assigns to `{subject}`, which makes a new variable for this function alone. "
        "The other code goes on using the outer `{subject}`. It passes if you declare it "
        "`{other}`."
    ),
    "precedence": later(
        "On line {line}, `{subject}` passes with brackets round `{other}`. Without them, Python "
        "does `**` first, then `*`, `/`, `//` and `%`, then `+` and `-`, from left to right. "
        "Of the words, `not` comes first, then `and`, then `or`."
    ),
    "half-a-test": later(
        "On line {line}, `{subject}` does not compare both values. Each side of `and` or `or` "
        "must be a whole test."
    ),
    "joined": later(
        "On line {line}, `{subject}` joins the two end to end, and does not add their numbers. To "
        "add squares, add their rows and add their columns."
    ),
    "changed-in-loop": later(
        "The loop on line {line} goes over `{subject}` while that is being changed, so it does "
        "not get just the items that were there at first. Loop over a copy, or build a new list."
    ),
    "not-copied": later(
        "Line {line} makes no copy of `{subject}`, but uses that very object. So a later change to "
        "it shows wherever it is held. It passes with a copy."
    ),
    "shallow-copy": later(
        "On line {line}, `{subject}` copies only the outer collection. The rows or sets inside it "
        "are still shared, so copy each of them."
    ),
    "already-changed": later(
        "Line {line} needs the old value of `{subject}`, but the line before has just replaced "
        "it. Use the old value first, or assign both at once, as in `a, b = b, a`."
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
    "not-reset": _NOT_RESET,
    "carried-over": _NOT_RESET,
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
        "On line {line}, `{subject}` needs a collection, and adds each of its parts to `{other}` "
        "as an item of its own. `append` adds one value whole."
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
        "On line {line}, `{subject}` looks for an item with that value, and takes out the first "
        "that it finds. It passes with `pop()`, which takes out the last item."
    ),
    "taken-apart": later(
        "On line {line}, `{subject}` needs a collection, and holds its parts. For one whole item, "
        "write `{other}`."
    ),
    "fixed-square": later(
        "On line {line}, `{subject}` is always the corner, whatever the input. Use `{other}`."
    ),
    "not-called": later(
        "On line {line}, `{subject}` names a function, but does not call it. It needs brackets: "
        "`{subject}()`."
    ),
    "sorted-as-text": later(
        "On line {line}, `{subject}` compares text, letter by letter, so `'10'` comes before "
        "`'2'`. Compare numbers."
    ),
    "pairs-compared": later(
        "On line {line}, `{subject}` compares whole tuples, so a tie in their first parts is "
        "settled by the next parts, and not by which came first. Give it a `key`, such as "
        "`key=lambda item: item[0]`."
    ),
    "first-parts-compared": later(
        "On line {line}, `{subject}` compares tuples by their first parts, but what matters here "
        "is in the last. Give it a `key`, such as `key=lambda item: item[-1]`."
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
        "On line {line}, `{subject}` counts as false when it is 0 or empty. But here that is a "
        "real value, and must not be passed over."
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
        "On line {line}, `{subject}` is an index or a key, but what is stored under it is needed: "
        "`{other}`."
    ),
    "else-resets": later(
        "Line {line}, `{subject}`, runs on each pass whose test is false, and wipes out what an "
        "earlier pass put into `{other}`. It passes without that `else` and this line."
    ),
    "item-for-position": later(
        "On line {line}, `{subject}` is something that a list or dictionary holds, but its index "
        "or key is needed: `{other}`."
    ),
    "pop-by-position": later(
        "On line {line}, `{subject}` takes what is in its brackets for an index. It passes with "
        "`pop()`, which takes out the last item."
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
    "compares-only": later(
        "Line {line}, `{subject}`, only compares, and changes nothing. To assign, write `{other}`."
    ),
    "two-signs": later(
        "Line {line}, `{subject}`, changes nothing: Python reads it as two signs. Write `{other}`."
    ),
    "sign-after-equals": later(
        "Line {line}, `{subject}`, assigns a value with a sign, and the old value is lost. Write "
        "`{other}`."
    ),
    "generator": later(
        "On line {line}, `{subject}` makes no list. It works its items out only when they are "
        "read, and can be read only once. It passes with `list` round it."
    ),
    "list-as-text": later(
        "On line {line}, `{subject}` gives the list as it is printed, with brackets and commas. "
        "`''.join` makes one word of its items."
    ),
    "every-pair": later(
        "On line {line}, one loop inside another pairs every item with every other. To go along "
        "both lists side by side, use `{other}`."
    ),
    "list-as-test": later(
        "On line {line}, the list `{subject}` counts as true whenever it has an item, even if that "
        "item is False. It passes with `{other}` round it."
    ),
    "tuples-in-order": later(
        "On line {line}, `{subject}` compares whole tuples, as words are compared: the second "
        "parts count only if the first are equal. Test the row and the column separately."
    ),
    "missing-key": later(
        "On line {line}, `{subject}` fails when that key is not there. It passes with `{other}`, "
        "which has a value for that case."
    ),
    "inserted": later(
        "On line {line}, `{subject}` makes the list longer, and moves the later items along. To "
        "replace an item, write `{other}`."
    ),
    "lowest-begins-low": later(
        "Line {line}, `{subject}`, begins too low, so a real value cannot always beat it. It "
        "passes if that value begins higher than any of them."
    ),
    "highest-begins-high": later(
        "Line {line}, `{subject}`, begins too high, so a real value cannot always beat it. It "
        "passes if that value begins lower than any of them."
    ),
    "printed": later("Line {line} prints the answer. Use `return` to hand it to the caller."),
    "equals-merged": later(
        "On line {line}, `{subject}` is a set, which holds equal items only once, and in no fixed "
        "order. It passes with a list."
    ),
    "rebound": later(
        "Line {line}, `{subject}`, gives the name `{other}` a new collection in this call alone. "
        "The caller's stays as it was. Change the collection itself."
    ),
    "item-copied": later(
        "Line {line}, `{subject}`, changes only that variable, and not the item that it was taken "
        "from. Write `{other}`."
    ),
    "other-kept": later(
        "Line {line}, `{subject}`, does not keep the value that has just won the comparison. It "
        "passes with `{other}`."
    ),
    "never-stored": later(
        "Line {line} looks in `{subject}`, but no line ever puts a result there. It passes if "
        "each result is stored once it is worked out."
    ),
    "never-tried": later(
        "Line {line}, `{subject}`, returns even when that call fails, so the rest of the loop is "
        "never tried. It passes if only a success is returned, and a failure is undone with "
        "`{other}`."
    ),
    "range-fixed": later(
        "On line {line}, `{subject}` is worked out once, before the loop begins. So the loop "
        "never comes to the items that are added to `{other}` later."
    ),
    "not-a-column": later(
        "On line {line}, `{subject}` is a row, since `[:]` only copies the list of rows. For a "
        "column, write `{other}`."
    ),
    "one-argument": later(
        "On line {line}, `{subject}` is given one collection, but it needs separate numbers. "
        "Write `{other}`."
    ),
    "all-cleared": later(
        "On line {line}, `{subject}` takes out every item, and not just the latest. It passes "
        "with `{other}`."
    ),
    "earlier-test-lost": later(
        "Line {line}, `{subject}`, replaces the old value, so an earlier test no longer counts. "
        "It passes with `{other}`."
    ),
    "list-rebuilt": later(
        "Line {line}, `{subject}`, gives the name `{other}` a new list. The loop goes on over the "
        "old one, so it never comes to the new items."
    ),
    "product-in-list": later(
        "On line {line}, `{subject}` multiplies the item, and not the list. To repeat an item, "
        "write `{other}`."
    ),
    "one-character": later(
        "On line {line}, `{subject}` makes just one character, but a number can have several "
        "digits. Use `str`."
    ),
    "outer-list-only": later(
        "On line {line}, `{subject}` looks only at the items of `{other}`, which are whole rows. "
        "Count in each row."
    ),
    "loop-else": later(
        "The `else` on line {line} is lined up with the loop, so it runs once, when the loop has "
        "ended. It belongs to the `if` on line {other}."
    ),
    "first-kept": later(
        "On line {line}, `{subject}` leaves a key alone that is there already, so its first value "
        "stays. It passes with `{other}`."
    ),
    "get-stores-nothing": later(
        "On line {line}, `{subject}` only gives a value, and stores nothing. It passes with "
        "`{other}`."
    ),
    "never-downwards": later(
        "On line {line}, `{subject}` counts only upwards, so it is empty when it begins above its "
        "end. Write `{other}`."
    ),
    "stops-for-skips": later(
        "On line {line}, `{subject}` ends the whole loop the first time that it is false. It "
        "should only skip that pass, so it belongs in an `if` inside the loop."
    ),
    "reads-itself": later(
        "On line {line}, `{subject}` gets its new value only when the comprehension has finished. "
        "So the comprehension reads the old one, and not what it has worked out so far. Use a "
        "loop."
    ),
    "not-written-back": later(
        "Line {line}, `{subject}`, changes only that variable, and not the item that it was taken "
        "from. It passes with `{other}` after that line."
    ),
    "picks-one": later(
        "On line {line}, `{subject}` gives just one of its two values: `and` and `or` choose, and "
        "never combine. Write `{other}`."
    ),
    "shared-by-all": later(
        "Line {line}, `{subject}`, changes the one `{other}` that all the calls share, and the "
        "change is still there after this call has returned. Undo it, or pass on a new one."
    ),
    "inserted-in-empty": later(
        "On line {line}, `{subject}` moves the later items along, and cannot reach past the end "
        "of the list. Make the list at its full length first, and then write `{other}`."
    ),
    "summary-as-key": later(
        "On line {line}, `{subject}` is the same for different collections, so one is taken for "
        "another. It passes with `{other}`."
    ),
    "digits-counted": later(
        "On line {line}, `{subject}` counts a digit in the text, also where it is part of a "
        "longer number. Compare the numbers themselves."
    ),
    "index-below-zero": later(
        "On line {line}, the index `{subject}` can be below 0. It passes if the loop skips those "
        "passes."
    ),
    "out-of-order": later(
        "Lines {line} and {other} work on `{subject}` in the wrong order. It passes if they "
        "change places."
    ),
    "first-unmarked": later(
        "`{subject}` is not marked before the work begins. It passes with `{other}` before line "
        "{line}."
    ),
    "loop-variable": later(
        "Line {line}, `{subject}`, changes only the loop's own variable. The item in `{other}` "
        "stays as it was, so the new value must be stored there."
    ),
    "count-kept": later(
        "`{subject}` keeps its old count when the loop takes the branch on line {line}, so a "
        "later visit goes on from there. It passes if that branch sets it to 0."
    ),
    "text-as-test": later(
        "On line {line}, `{subject}` is text, and even the text `'0'` counts as true. Write "
        "`{other}`."
    ),
    "sorted-for-reversed": later(
        "On line {line}, `{subject}` sorts the items by size, the largest first. To turn their "
        "order round, write `{other}`."
    ),
    "first-pass-only": later(
        "Line {line}, `{subject}`, is inside the loop, and so ends the loop in its first round. "
        "It passes if that line is lined up with line {other}."
    ),
    "gives-nothing": later(
        "Line {line} returns the result of `{subject}`, but that function returns nothing. It "
        "passes if it makes that call, and then returns `{other}`."
    ),
    "one-for-every": later(
        "On line {line}, one pass with `{subject}` is enough for `{other}`, but that must hold on "
        "every pass. Begin with `{other}`, and change it when a pass fails the test."
    ),
    "bits-for-words": later(
        "On line {line}, `{subject}` has an operator for bits, which Python works out before the "
        "comparisons. To join two tests, write `{other}`."
    ),
    "get-gives-none": later(
        "On line {line}, `{subject}` gives None when that key is not there. It passes with "
        "`{other}`."
    ),
    "first-value": later(
        "On line {line}, `{subject}` gives a first value that a real value cannot always beat. It "
        "passes with a number that every one of them beats."
    ),
    "worked-out-again": later(
        "Line {line}, `{subject}`, is worked out again on every pass of the loop. It passes if "
        "that stands before the loop."
    ),
    "flag-never-changed": later(
        "`{other}` holds from the beginning, so the test on line {line} changes nothing. It "
        "passes if that variable is changed when `{subject}` is false."
    ),
    "looked-up-again": later(
        "On line {line}, `{subject}` looks something up under `{other}`, but `{other}` itself is "
        "needed."
    ),
}
