"""Helpers for the rest of the package. None of them is about searching."""
