"""What an exception shows for certain, and what it usually means."""

import ast
import dis
import re
from types import FrameType, ModuleType

from .._support.messages import Message, later, say
from ..watching.guard import Run
from ..watching.recording.errors import failing_expression, value_of
from ..watching.recording.filming import glimpse
from ..watching.values import brief

_EMPTY_MIN = Message(
    "empty-min", "`min` or `max` was given nothing: for this input there are no candidates."
)
_EMPTY_REDUCE = Message(
    "empty-reduce", "`reduce` was given nothing. Give it a first value, as its third argument."
)
_EMPTY_POP = Message("empty-pop", "`pop` was called on an empty list or set.")
_UNHASHABLE = Message(
    "unhashable", "A list cannot be in a set, or be the key of a dict. A tuple can."
)
_APPEND = Message("append-two", "`append` takes one item. A pair needs its own brackets.")
_NOT_THERE = Message(
    "not-in-list",
    "`index` and `remove` raise an error if the item is not in the list. `in` tells whether it is.",
)
_TUPLE = Message(
    "tuple-changed", "A tuple or a string cannot be changed. Make a new one from its parts."
)
_FLOAT = Message(
    "float-index",
    "A float is used where a whole number must be. `/` always makes a float, and `//` does not.",
)
_TEXT_AND_NUMBER = Message(
    "text-and-number", "`+` cannot join text and a number. Make the number into text with `str`."
)

# An exception, a part of Python's own message for it, and what that proves.
_CERTAIN: list[tuple[type[BaseException], str, Message]] = [
    (LookupError, "pop from", _EMPTY_POP),
    (ValueError, r"m(in|ax)\(\).*empty", _EMPTY_MIN),
    (ValueError, r"not\sin\slist", _NOT_THERE),
    (TypeError, r"'(tuple|str)'.*item\sassignment", _TUPLE),
    (TypeError, r"reduce\(\) of empty", _EMPTY_REDUCE),
    (TypeError, "unhashable type: 'list'", _UNHASHABLE),
    (TypeError, r"append\(\) takes", _APPEND),
    (TypeError, r"not\sfloat|'float'\sobject\scannot", _FLOAT),
    (TypeError, r"concatenate\sstr|\+:\s'int'\sand\s'str'", _TEXT_AND_NUMBER),
]
_USUAL: list[tuple[type[BaseException], str, str]] = [
    (
        TypeError,
        "NoneType",
        later(
            "A value is None. A function without `return` gives None, and so do `append` and "
            "`sort`."
        ),
    ),
    (
        AttributeError,
        "NoneType",
        later("A value is None. `append` and `sort` return None, not the list."),
    ),
    (IndexError, "", later("A list was asked for an item that it does not have.")),
    (KeyError, "", later("A dict or set was asked for a key that it does not have.")),
    (
        ValueError,
        "unpack",
        later("The names on the left of `=`, or after `for`, do not match the number of items."),
    ),
    (ValueError, "", later("A function was given a value that it cannot use.")),
    (TypeError, "argument", later("A function was called with too many or too few arguments.")),
    (TypeError, "", later("A value is of another type than this line needs.")),
    (
        AttributeError,
        "",
        later(
            "A value has no method of that name: it is misspelt, or the value is of another type."
        ),
    ),
    (ZeroDivisionError, "", later("A number was divided by 0.")),
]


def _matches(run: Run, kind: type[BaseException], words: str) -> bool:
    return isinstance(run.error, kind) and bool(re.search(words, str(run.error)))


def _bad_item(run: Run) -> Message | None:
    node = (
        failing_expression(run.entry) if run.entry and isinstance(run.error, LookupError) else None
    )
    if not (run.entry and isinstance(node, ast.Subscript)):
        return None
    holder, key = value_of(node.value, run.entry), value_of(node.slice, run.entry)
    fields = {"code": ast.unparse(node), "name": ast.unparse(node.value), "key": glimpse(key)}
    if isinstance(holder, dict):
        return Message(
            "no-key", "`{code}` looks up {key}, which has not been put into `{name}`.", **fields
        )
    if not isinstance(holder, list | tuple | str) or not isinstance(key, int):
        return None
    if not holder:
        return Message("is-empty", "`{code}` needs an item, but `{name}` is empty.", **fields)
    template = later("`{code}` asks for index {key}, but the last index of `{name}` is {last}.")
    if key < 0:
        template = later(
            "`{code}` asks for index {key}, which is before the beginning of `{name}`. Nothing "
            "keeps that index from going below 0."
        )
    return Message("bad-index", template, last=len(holder) - 1, **fields)


def _bad_divisor(run: Run) -> Message | None:
    is_division = isinstance(run.error, ZeroDivisionError)
    node = failing_expression(run.entry) if run.entry and is_division else None
    if not isinstance(node, ast.BinOp) or isinstance(node.op, ast.Pow):
        return None
    template = later(
        "`{code}` divides by `{divisor}`, which is 0 for this input. That case needs another way."
    )
    code, divisor = ast.unparse(node), ast.unparse(node.right)
    return Message("zero-divisor", template, code=code, divisor=divisor)


def _is_known_outside(name: str, frame: FrameType) -> bool:
    return name in frame.f_globals or "<locals>" in frame.f_code.co_qualname


def certain_cause(run: Run) -> Message | None:
    """Return what the exception itself proves, in plain words."""
    name = re.search(r"'(\w+)'", str(run.error))
    if isinstance(run.error, UnboundLocalError) and name:
        template = later("`{name}` is used before any line of this call has given it a value.")
        if run.entry and _is_known_outside(name[1], run.entry.tb_frame):
            template = later(
                "`{name}` is used before this function has given it a value. If a function "
                "assigns to a name anywhere, that name is its own."
            )
        return Message("unset-variable", template, name=name[1])
    if isinstance(run.error, NameError) and name:
        template = later(
            "Python knows no `{name}`. It is misspelt, or it has not been defined or imported."
        )
        return Message("unknown-name", template, name=name[1])
    found = (cause for kind, words, cause in _CERTAIN if _matches(run, kind, words))
    return next(found, None) or _bad_item(run) or _bad_divisor(run)


def usual_meaning(run: Run) -> str:
    return next((say(text) for kind, words, text in _USUAL if _matches(run, kind, words)), "")


def variables_at_fault(run: Run) -> str:
    """Return the values of the variables that the failing line names."""
    if run.entry is None:
        return ""
    frame, line = run.entry.tb_frame, run.entry.tb_lineno
    values = {**frame.f_globals, **frame.f_locals}
    named = (
        step.argval
        for step in dis.get_instructions(frame.f_code)
        if "LOAD_" in step.opname
        and "CONST" not in step.opname
        and "ATTR" not in step.opname
        and step.positions
        and step.positions.lineno == line
    )
    names = dict.fromkeys(
        name for each in named for name in (each if isinstance(each, tuple) else [each])
    )
    shown = (
        n
        for n in names
        if n in values
        and n.isidentifier()
        and not (callable(values[n]) or isinstance(values[n], ModuleType))
    )
    return ", ".join(f"{name} = {brief(values[name], 120)}" for name in shown)
