"""The marks that follow from where a test lies, and a cost that no test needs to pay."""

import gc

import pytest

gc.set_threshold(200_000)  # syntax trees and long lists would set off one collection after another


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.suffix == ".ipynb":  # its cells run in order, in one kernel
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
        if item.path.parts[-3:-1] == ("tests", "browser"):
            item.add_marker(pytest.mark.site)
