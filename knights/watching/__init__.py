"""Running someone else's code under watch, recording its search, and judging the record.

Begin with `debugging.py`. `docs/debugger.md` explains the method.
"""
