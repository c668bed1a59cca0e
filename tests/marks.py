"""Marks single cases of a parametrised test as slow. `selection.py` says what the mark is for."""

import pytest


def slow(*values, id=None):
    """Gives one slow case."""
    return pytest.param(*values, id=id, marks=pytest.mark.slow)


def slow_except(cases, *quick):
    """Gives all the cases of a test with one parameter. Plain `pytest` runs only the quick ones."""
    listed = list(cases)
    unknown = [each for each in quick if each not in listed]
    assert unknown == [], "A quick case must be one of the cases."
    return [each if each in quick else slow(each) for each in listed]
