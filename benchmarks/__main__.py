"""Print the named benchmarks, or all of them, as Markdown tables."""

import argparse
import importlib
import os
import platform

NAMES = (
    "search",
    "solver",
    "holes",
    "counting",
    "reading",
    "grading",
    "browser",
    "chapters",
    "loop",
)

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
names = parser.parse_args().names or NAMES
if unknown := set(names) - set(NAMES):
    parser.error(f"no benchmark is called {unknown.pop()}; choose from {', '.join(NAMES)}")

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for name in names:
    print(f"\n## {name}")
    importlib.import_module(f"benchmarks.{name}").main()
