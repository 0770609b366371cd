import gc

import pytest
from babel.messages.mofile import write_mo
from hypothesis import settings

from knights._support import messages
from knights.exercises import checking, repairs

from .support import catalogue

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or each full collection walks through every test, and stalls a timed check as it does."""
    gc.freeze()


@pytest.fixture
def other_language(tmp_path, monkeypatch):
    """Speak a language in which every message is the English one, in ⟦brackets⟧."""
    for message in catalogue():
        message.string = f"⟦{message.id}⟧" if message.id else message.string
    folder = tmp_path / "xx" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    with (folder / "knights.mo").open("wb") as file:
        write_mo(file, catalogue())
    monkeypatch.setattr(messages, "CATALOGUES", tmp_path)
    monkeypatch.setenv("KNIGHTS_LANG", "xx")


@pytest.fixture
def no_kernels(monkeypatch):
    from knights.classroom import grading

    from .classwork import pretend_to_mark

    monkeypatch.setattr(grading, "mark", pretend_to_mark)


@pytest.fixture
def patient(monkeypatch):
    """A busy machine must not cut a diagnosis short."""
    monkeypatch.setattr(repairs, "SECONDS", 30)
    monkeypatch.setattr(checking, "SECONDS_TO_DIAGNOSE", 30)
