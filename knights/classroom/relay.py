"""An IPython extension for the grader's kernels.

It makes the tests count CPU time, and passes a failed test's mistake on as data.
"""

import os
import time
from dataclasses import asdict
from typing import Any

MIME = "application/vnd.knights.mistake+json"
SECONDS = "KNIGHTS_TEST_SECONDS"  # the variable that holds the limit for one test


def load_ipython_extension(shell: Any) -> None:
    from .._support import stopwatch
    from ..exercises import checking
    from ..exercises.refusals import Failed

    def relay(result: Any) -> None:
        if isinstance(result.error_in_exec, Failed):
            shell.display_pub.publish({MIME: asdict(result.error_in_exec.mistake)})

    stopwatch.now = time.process_time
    checking.SECONDS = max(checking.SECONDS, float(os.environ[SECONDS]))
    shell.events.register("post_run_cell", relay)
