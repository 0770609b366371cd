"""One axis of a plot: where each value goes, and which values get a tick."""

import math
from collections.abc import Sequence
from typing import Any

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Scale:
    """Call it with a value, to get a place within `span`. Values that are words go in order.

    >>> Scale([0, 3, 97], log=False).ticks
    [(0, '0'), (20, '20'), (40, '40'), (60, '60'), (80, '80'), (100, '100')]
    """

    def __init__(
        self,
        values: Sequence[Any],
        log: bool,
        limits: tuple[float, float] | None = None,
        style: str = "any",
        ticks: Sequence[float] | None = None,
    ) -> None:
        self.span: tuple[float, float] = (0, 1)
        self._log, self._style = log, style
        self._words = list(dict.fromkeys(value for value in values if isinstance(value, str)))
        places = [self._place(value) for value in values if self.holds(value)] or [0]
        low, high = min(places), max(places)
        margin = (high - low) / 20 or 0.5
        self._limits = limits or (
            low - margin * (log or low != 0 or style == "whole"),
            high + margin,
        )
        chosen = (self._words or self._round_values()) if ticks is None else ticks
        self.ticks = [(value, self._label(value)) for value in chosen]

    def holds(self, value: Any) -> bool:
        return isinstance(value, str) or math.isfinite(value) and (value > 0 or not self._log)

    def _place(self, value: Any) -> float:
        if isinstance(value, str):
            return self._words.index(value)
        return math.log10(value) if self._log else float(value)

    def __call__(self, value: Any) -> float:
        (low, high), (start, end) = self._limits, self.span
        return start + (self._place(value) - low) / (high - low) * (end - start)

    def _round_values(self) -> list[Any]:
        low, high = sorted(self._limits)
        if self._log and high - low < 2:  # too short for powers of ten alone
            powers = range(math.floor(low), math.ceil(high))
            values = [lead * 10**power for power in powers for lead in (1, 2, 5)]
            return [value for value in values if low <= math.log10(value) <= high]
        unit = 10 ** math.floor(math.log10((high - low) / 6))
        step = next(unit * lead for lead in (1, 2, 5, 10) if (high - low) / (unit * lead) <= 6.001)
        step = max(step, 1) if self._log or self._style == "whole" else step
        places = [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
        return [10**place for place in places] if self._log else places

    def _label(self, value: Any) -> str:
        if isinstance(value, str):
            return value
        if self._style == "percent":
            return f"{value:.0%}"
        if self._log and not 0.01 <= value <= 1000 and f"{value:.0e}".startswith("1"):
            return "10" + str(round(math.log10(value))).translate(_RAISED)
        return f"{value:,.7g}"
