"""The `jupyter-book` command, less two costs that weigh on a small build."""

import gc
import sys

if __name__ == "__main__":
    gc.set_threshold(200_000)  # Sphinx makes millions of objects, and keeps nearly all
    # jsonschema would compile a grammar for a format that no schema of ours has.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    from jupyter_book.cli.main import main

    main()
