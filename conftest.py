"""The marks that follow from where a test lies."""

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.suffix == ".ipynb":  # its cells run in order, in one kernel
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
        if item.path.parts[-3:-1] == ("tests", "browser"):
            item.add_marker(pytest.mark.site)
