"""Plain `pytest` leaves out the slow tests and says so, and each way to ask for them runs them."""

import pytest

TESTS = """
import pytest

def test_quick(): pass

@pytest.mark.slow
def test_long(): pass

@pytest.mark.slow
def test_longer(): pass

@pytest.mark.parametrize("size", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_sizes(size): pass
"""
QUICK = {"test_quick", "test_sizes[1]"}
SLOW = {"test_long", "test_longer", "test_sizes[2]"}
NOTICE = "Slow tests left out: 3. `pytest --all` runs everything."


@pytest.fixture
def run(pytester, monkeypatch):
    """Gives a function that runs pytest on those tests, and gives the names that passed and the lines of output."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setattr("selection.is_long_run", lambda: False)
    pytester.makeini("[pytest]\nmarkers = slow")
    pytester.makepyfile(test_sample=TESTS)

    def run_pytest(*arguments):
        result = pytester.runpytest_inprocess("-p", "selection", "-rp", *arguments)
        passed = {line.partition("::")[2] for line in result.outlines if line.startswith("PASSED ")}
        return passed, result.outlines

    return run_pytest


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--all"], QUICK | SLOW),
        (["-m", "slow"], SLOW),
        (["test_sample.py::test_sizes"], {"test_sizes[1]", "test_sizes[2]"}),
        (["test_sample.py::test_sizes[2]"], {"test_sizes[2]"}),
    ],
)
def test_a_slow_test_runs_when_it_is_asked_for(run, arguments, expected):
    passed, lines = run(*arguments)
    assert passed == expected
    assert not any("left out" in line for line in lines)


@pytest.mark.parametrize("arguments", [[], ["test_sample.py"]])
def test_otherwise_it_is_left_out_and_one_line_says_so(run, arguments):
    passed, lines = run(*arguments)
    assert passed == QUICK
    assert lines.count(NOTICE) == 1


def test_the_long_profile_runs_the_slow_tests_too(run, monkeypatch):
    monkeypatch.setattr("selection.is_long_run", lambda: True)
    passed, _ = run()
    assert passed == QUICK | SLOW
