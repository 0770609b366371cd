"""The `jupyter-book` command, less two costs that weigh on a small build, and its last words."""

import gc
import sys


def finish(result: Exception | int, *details: object) -> None:
    """Jupyter Book would bury an error under its own traceback, or link to an unfinished site."""
    sys.exit(f"\nThe build failed. {result}" if isinstance(result, Exception) else result)


if __name__ == "__main__":
    gc.set_threshold(200_000)  # Sphinx makes millions of objects, and keeps nearly all
    # jsonschema would compile a grammar for a format that no schema of ours has.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    from jupyter_book.cli import main as command

    command.builder_specific_actions = finish
    command.main()
