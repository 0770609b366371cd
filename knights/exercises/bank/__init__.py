"""The exercises, one to a file. Every module here is searched for `Exercise` objects."""

import importlib
import os
import pkgutil
from functools import cache

from ..._support.messages import later, say
from ..exercise import Exercise

GIVES_ANSWERS = True
MORE = "KNIGHTS_EXERCISES"  # the variable that names a folder of a teacher's own

__path__ += filter(None, [os.environ.get(MORE)])


@cache
def everything() -> dict[str, Exercise]:
    found: dict[str, Exercise] = {}
    homes: dict[str, str] = {}
    for module in pkgutil.iter_modules(__path__):
        for value in vars(importlib.import_module(f"{__name__}.{module.name}")).values():
            if not isinstance(value, Exercise):
                continue
            home = homes.setdefault(value.name, module.name)
            if found.setdefault(value.name, value) is not value:
                refusal = later("Two exercises are called {name!r}, in {one}.py and {other}.py.")
                raise ValueError(say(refusal, name=value.name, one=home, other=module.name))
    return found


def find(name: str) -> Exercise:
    if not isinstance(name, str):
        refusal = later("Give the exercise's name first, in quotes: check('is_tour', is_tour).")
        raise TypeError(say(refusal))
    if name not in everything():
        refusal = later("There is no exercise called {name!r}. The exercises are: {names}.")
        raise ValueError(say(refusal, name=name, names=", ".join(sorted(everything()))))
    return everything()[name]
