"""A pytest plugin that leaves out the tests marked `slow`, unless they are asked for.

A test is slow by its kind: it plays many games, draws generated inputs, goes through every set or recipe, drives a
browser, builds a package, or starts several processes. Each part keeps a test, or a small case of one, that is not.
"""

import pytest

from profiles import is_long_run

_LEFT_OUT = pytest.StashKey[int]()


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Run the slow tests too.")


def pytest_configure(config):
    config.stash[_LEFT_OUT] = 0


@pytest.hookimpl(trylast=True)  # so that it counts only what `-k` has chosen
def pytest_collection_modifyitems(config, items):
    if config.getoption("all") or config.getoption("markexpr") or is_long_run():
        return
    kept = []
    left_out = []
    for item in items:
        if item.get_closest_marker("slow") and not _is_named(item, config):
            left_out.append(item)
        else:
            kept.append(item)
    items[:] = kept
    config.hook.pytest_deselected(items=left_out)
    config.stash[_LEFT_OUT] = len(left_out)
    if hasattr(config, "workeroutput"):  # under xdist the workers collect, and another process reports
        config.workeroutput["slow_left_out"] = len(left_out)


def _is_named(item, config):
    """Says whether the command line has the node id of that test, or of its function or class."""
    own_name = item.nodeid.partition("::")[2]
    for argument in config.args:
        file, _, name = argument.partition("::")
        has_that_name = own_name == name or own_name.startswith((f"{name}[", f"{name}::"))
        if has_that_name and (config.invocation_params.dir / file).resolve() == item.path.resolve():
            return True
    return False


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    output = getattr(node, "workeroutput", {})  # a worker that has crashed gives none
    if "slow_left_out" in output:
        node.config.stash[_LEFT_OUT] = output["slow_left_out"]


def pytest_terminal_summary(terminalreporter, config):
    count = config.stash[_LEFT_OUT]
    if count:
        terminalreporter.write_line(f"Slow tests left out: {count}. `pytest --all` runs everything.")
