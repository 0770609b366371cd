"""Results that take too long to compute on the spot. Scripts in `scripts/` write them."""

import json
from importlib.resources import files
from typing import Any


def load(name: str) -> Any:
    """Return one table: "backtracking_starts", "blocks" or "warnsdorff_rates"."""
    return json.loads(files(__name__).joinpath(f"{name}.json").read_text(encoding="utf-8"))
