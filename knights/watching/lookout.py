"""A cheap watch on the limits, for a browser's Python, where a trace function is costly.

Code that runs on must keep making calls or jumping back, so only those are seen. The lookout stops
nothing: once a limit is passed, it hands over. `sys.monitoring` sees every thread, and so serves
only where there is just one.
"""

import sys
from collections.abc import Callable, Container
from types import CodeType, FrameType
from typing import Any

from .limits import Limits

IS_AVAILABLE = sys.platform == "emscripten"
LINES_EACH = 4  # about as many lines run for each call or jump
_TOOL = 4  # an id that Python does not reserve
_EARLY = 32  # so many events are all checked, and from then on one in LINES_EACH

_monitoring: Any = getattr(sys, "monitoring", None)


class Lookout:
    """While it runs a job, calls `hand_over` with the running frame if a limit is passed.

    The functions in the `brief` files soon return, so they are seen only as generators.
    """

    def __init__(
        self, limits: Limits, brief: Container[str], hand_over: Callable[[FrameType], None]
    ) -> None:
        self._limits, self._brief, self._hand_over = limits, brief, hand_over
        self.events = 0

    def run(self, job: Callable[[], Any]) -> Any:
        events = _monitoring.events
        if _monitoring.get_tool(_TOOL) is None:
            _monitoring.use_tool_id(_TOOL, "knights")
        _monitoring.register_callback(_TOOL, events.PY_START, self._step)
        _monitoring.register_callback(_TOOL, events.JUMP, self._step)
        _monitoring.register_callback(_TOOL, events.PY_RESUME, self._resumed)
        _monitoring.set_events(_TOOL, events.PY_START | events.JUMP | events.PY_RESUME)
        try:
            return job()
        finally:
            _monitoring.set_events(_TOOL, 0)

    def _step(self, code: CodeType, *offsets: int) -> object:
        if code.co_filename in self._brief:
            return _monitoring.DISABLE
        self.events += 1
        if self.events < _EARLY or self.events % LINES_EACH == 0:
            self._check()
        return None

    def _resumed(self, code: CodeType, offset: int) -> None:
        self.events += 1
        self._check()

    def _check(self) -> None:
        if self._limits.passed():
            _monitoring.set_events(_TOOL, 0)
            self._hand_over(sys._getframe(2))
