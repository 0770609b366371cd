"""Every cell of every page, in Pyodide. `make test-site` runs these."""

import pytest

from knights.exercises.bank import find
from scripts.built import runnable, with_outputs

from ..support import ROOT
from .cells import code_of, result, unfold

pytestmark = pytest.mark.usefixtures("pyodide")

NOTEBOOKS = sorted((ROOT / "book").glob("*.ipynb"))
TEXT = "shown => [...shown.querySelectorAll(':scope > pre')].map(pre => pre.textContent).join('')"
DRAWN = "shown => shown.querySelectorAll('.knights-figure, .knights-widget').length"


def text_of(cell):
    outputs = [o for o in cell.outputs if o.get("name") != "stderr"]
    plain = [o for o in outputs if "text/html" not in o.get("data", {})]
    return "".join(o.get("text") or o.data["text/plain"] for o in plain)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_cell_gives_what_the_notebook_gives(visit, path):
    page, cells = unfold(visit(path.stem)), runnable(with_outputs(path))
    assert page.locator("[data-cell], [data-exercise]").count() == len(cells)
    cells = [cell for cell in cells if "exercise" not in cell.metadata.get("tags", ())]
    for cell in reversed(cells):  # so that none can lean on what ran before it by chance
        root = page.locator(f'[data-cell="{cell.id}"]')
        assert code_of(root) == cell.source
        stored = root.evaluate(DRAWN)
        passed, said = result(root)
        assert passed, f"{cell.source}\n{said}"
        shown = root.locator("[data-state]")
        assert (shown.evaluate(TEXT), shown.evaluate(DRAWN)) == (text_of(cell), stored), cell.source
    for root in page.locator("[data-exercise]").all():
        passed, said = result(root)
        assert not passed and "not attempted yet" in said, said
        passed, said = result(root, find(root.get_attribute("data-exercise")).solution)
        assert passed, said
