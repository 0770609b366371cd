"""Describes a function, a class or the command as plain data, to compare with a release's."""

import argparse
import inspect


def parameters(function):
    return [
        {"name": p.name, "kind": p.kind.name}
        | (
            {}
            if p.default is p.empty
            else {"default": getattr(p.default, "__name__", repr(p.default))}
        )
        for p in inspect.signature(function).parameters.values()
    ]


def members(cls):
    """Return the public and special members that the package itself gives a class."""
    own = [base for base in cls.__mro__ if base.__module__.startswith("knights")]
    names = {name for base in own for name in vars(base)}
    names |= {name for base in own for name in inspect.get_annotations(base)}
    special = ("__len__", "__iter__", "__contains__", "__getitem__", "__bool__", "_repr_svg_")
    return sorted(name for name in names if not name.startswith("_") or name in special)


def describe(thing):
    if inspect.isclass(thing):
        methods = {name: getattr(thing, name, None) for name in members(thing)}
        return {
            "bases": [b.__name__ for b in thing.__mro__[1:] if not b.__module__.startswith("kni")],
            "parameters": [] if issubclass(thing, Exception) else parameters(thing),
            "members": {
                n: describe(m) if inspect.isfunction(m) else {} for n, m in methods.items()
            },
        }
    return {"parameters": parameters(thing)} if inspect.isfunction(thing) else {}


def commands(parser):
    """Return each command's flags and positional arguments, with their choices and defaults."""
    [action] = [a for a in parser._actions if isinstance(a, argparse._SubParsersAction)]
    return {
        name: {
            flag: {"choices": list(a.choices or []), "default": repr(a.default)}
            for a in command._actions
            for flag in a.option_strings or [a.metavar]
        }
        for name, command in action.choices.items()
    }
