"""Which tests must share a process when they run on several cores."""

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.suffix == ".ipynb":  # its cells run in order, in one kernel
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
