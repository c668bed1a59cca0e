"""A Dask worker plays only if its engine and bots are those of the program that asks."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from importlib import import_module

import pytest

from bang_engine import lab
from bang_engine.lab.running import Plan, run
from bang_engine.lab.simulation import Setting
from bang_engine.packs.schemas import DATA, PACKAGE
from helpers import rules

MEEK = "class Meek:\n  def __init__(self, *_): pass\n  def choose(self, seat): return seat.decision.default\n"


@pytest.fixture
def cluster():
    """Its one worker is a thread of this process."""
    from distributed import LocalCluster  # it is slow to import, and every worker of pytest imports this file

    settings = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=1, threads_per_worker=1, **settings) as started:
        yield started


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "interpreter/bang_engine", ignore=shutil.ignore_patterns("frontends"))
    for folder in ("rules", "cards", "schema"):
        shutil.copytree(DATA / folder, tmp_path / folder)
    return tmp_path


@pytest.fixture
def builds(checkout, monkeypatch):
    """The module, reading the engine's files from the copy."""
    module = import_module("bang_engine.lab.builds")
    monkeypatch.setattr(module, "PACKAGE", checkout / "interpreter/bang_engine")
    monkeypatch.setattr(module, "DATA", checkout)
    return module


@pytest.mark.slow
def test_a_worker_with_other_weights_that_joins_in_the_middle_is_refused_by_name(cluster, checkout):
    weights = checkout / "interpreter/bang_engine/bots/smart"
    shutil.copy(weights / "second.npz", weights / "first.npz")
    command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address, "--name", "late"]
    command += ["--no-nanny", "--no-dashboard", "--host", "127.0.0.1", "--nthreads", "1"]
    environment = os.environ | {"PYTHONPATH": str(checkout / "interpreter")}
    joined = []
    with ExitStack() as stack:

        def replace_the_worker(batch):
            if not joined:
                cluster.sync(cluster.workers[0].close)
                joined.append(stack.enter_context(subprocess.Popen(command, env=environment, cwd=checkout)))
                stack.callback(joined[0].kill)

        results = run(Plan([Setting(rules())], (4,), 300, 1, cluster=cluster.scheduler_address), replace_the_worker)
    message = str(results.stopped_by)
    assert message.startswith("The worker late (tcp://127.0.0.1:")
    assert "(bots/smart/first.npz). Install the same ones on it, and restart it." in message
    assert 0 < results.games < 300


def test_a_worker_that_still_runs_an_earlier_text_of_the_users_bot_is_refused(cluster, write, monkeypatch):
    monkeypatch.syspath_prepend(write(MEEK, "edited_bot.py").parent)
    options = {"bots": "random,outlaws=edited_bot:Meek", "games": 1, "seed": 1, "cluster": cluster.scheduler_address}
    assert lab.simulate(**options).report["games"] == 1
    write(MEEK.replace("default", "options[0]"), "edited_bot.py")
    with pytest.raises(ValueError, match=r"The worker 0 .* earlier text of the bot's module edited_bot\. Restart it"):
        lab.simulate(**options)


def test_each_kind_of_file_that_can_change_figures_counts_and_no_other(builds, checkout):
    ours = builds.build_with([])
    package = checkout / "interpreter/bang_engine"
    (package / "files.py").write_bytes((package / "files.py").read_bytes().replace(b"\n", b"\r\n"))
    (package / "lab/reports/page.py").write_text("")
    (checkout / "rules/scenarios/mine.yaml").write_text("scenarios: []")
    assert builds.build_with([]) == ours
    in_package = ["machine/chance.py", "language/grammar.lark", "bots/smart/official.json"]
    for path in [*(package / each for each in in_package), checkout / "rules/turn.yaml"]:
        original = path.read_bytes()
        path.write_bytes(original + b" ")
        with pytest.raises(builds.OtherBuild, match=rf"changed on the disk since it started \(\S+/{path.name}\)"):
            builds.must_match(ours, (), run=path.name)
        path.write_bytes(original)
