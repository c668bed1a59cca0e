import gc
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import profiles
from in_process import call_command

pytest_plugins = ["pytester", "selection"]

profiles.register()

# What the bots find out is cached beside the tests, not in the user's own folder.
os.environ["XDG_CACHE_HOME"] = str(Path(__file__).parent.parent / ".pytest_cache" / "learnt")
# Many tests start the command, which would otherwise compile all of its source each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the tests already use every core
gc.set_threshold(50_000)

_ENGLISH = {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}


@pytest.fixture
def write(tmp_path):
    def write_file(text, name="pack.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write_file


@pytest.fixture
def bang(tmp_path):
    """Runs the real command in an empty folder."""

    def run(*arguments, typed="", **environment):
        return subprocess.run(
            [sys.executable, "-m", "bang_engine", *map(str, arguments)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | _ENGLISH | environment,
            timeout=300,
        )

    return run


@pytest.fixture
def call_bang(tmp_path):
    """Is like `bang`, but quicker, since it starts no process. It suits a test of what a command prints or writes."""

    def call(*arguments, typed="", **environment):
        return call_command([*map(str, arguments)], typed, tmp_path, _ENGLISH | environment)

    return call


@pytest.fixture
def client(running):
    """Of the module's server."""
    from serving import Client

    with Client(running) as connected:
        yield connected


@pytest.fixture(scope="module")
def browser():
    from browsing import chromium

    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, running):
    """Opens browsers on the module's server, and fails the test if one of them logged an error."""
    from browsing import Visitor

    visitors = []

    def open_page(url=running.url, **settings):
        visitors.append(Visitor(browser, url, **settings))
        return visitors[-1]

    yield open_page
    faults = [fault for visitor in visitors for fault in visitor.faults]
    for visitor in visitors:
        visitor.context.close()
    assert faults == []


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Gives the folder of a real site, with a pack and a variant of the tests' own."""
    from browsing import CHROMIUM
    from built_site import site_in

    if not (CHROMIUM and shutil.which("npm")):
        pytest.skip("needs Chromium and npm")
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent  # each worker has a folder of its own in it
    return site_in(shared / "the-site")


def pytest_runtest_logfinish():
    """What outlives a test is cached for good, mostly rules. Going through it all again would take seconds a time."""
    gc.collect()
    gc.freeze()


def pytest_sessionfinish(session):
    """CI installs everything, so a test that is skipped there is a fault."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
