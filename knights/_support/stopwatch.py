"""The clock by which students' code is limited. The grader's kernels change it to CPU time."""

import time
from collections.abc import Callable

now: Callable[[], float] = time.monotonic
