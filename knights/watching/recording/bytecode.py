"""What each line of a function could change, read from its bytecode. No source is needed."""

import dis
from collections import defaultdict
from dataclasses import dataclass, field
from types import CodeType

_STORES = ("STORE_SUBSCR", "DELETE_SUBSCR", "STORE_SLICE", "STORE_ATTR")
_ADDERS = {"append", "appendleft", "add", "extend", "insert", "update", "setdefault", "fill"}
_REMOVERS = {"pop", "popleft", "popitem", "remove", "discard", "clear"}


@dataclass
class Effects:
    """A function's lines, by what they do."""

    mutating: set[int] = field(default_factory=set)  # change a container in place
    tallying: set[int] = field(default_factory=set)  # add to something, or yield
    deciding: set[int] = field(default_factory=set)  # test something
    assigning: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))


def effects_of(code: CodeType) -> Effects:
    found = Effects()
    for step in dis.get_instructions(code):
        line = (step.positions and step.positions.lineno) or 0
        is_method = step.opname in ("LOAD_METHOD", "LOAD_ATTR")
        if (
            step.argrepr == "+="
            or step.opname == "YIELD_VALUE"
            or is_method
            and step.argval in _ADDERS
        ):
            found.tallying.add(line)
        if step.opname.startswith(("COMPARE_OP", "CONTAINS_OP", "POP_JUMP")):
            found.deciding.add(line)
        if step.opname.startswith(_STORES) or is_method and step.argval in _ADDERS | _REMOVERS:
            found.mutating.add(line)
        elif "STORE_" in step.opname:
            names = step.argval if isinstance(step.argval, tuple) else [step.argval]
            found.assigning[line].update(names)
    return found


def drops_result(code: CodeType, call_at: int) -> bool:
    """Return whether the call at this offset is a statement of its own."""
    following = (step for step in dis.get_instructions(code) if step.offset > call_at)
    return next((step.opname for step in following), "") == "POP_TOP"
