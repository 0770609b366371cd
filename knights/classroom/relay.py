"""An IPython extension for the grader's kernels. It passes a failed test's mistake on as data."""

from dataclasses import asdict
from typing import Any

MIME = "application/vnd.knights.mistake+json"


def load_ipython_extension(shell: Any) -> None:
    def relay(result: Any) -> None:
        if result.error_in_exec is not None:
            from ..exercises.graded import Failed

            if isinstance(result.error_in_exec, Failed):
                shell.display_pub.publish({MIME: asdict(result.error_in_exec.mistake)})

    shell.events.register("post_run_cell", relay)
