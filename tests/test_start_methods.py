"""Several jobs work in a script with no `__main__` guard, however Python starts processes on that system."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from bang_engine import lab

SCRIPT = """
import multiprocessing
multiprocessing.set_start_method("spawn", force=True)  # as on macOS and Windows
from bang_engine import lab

class Meek:
    def __init__(self, rules, seed): pass
    def choose(self, seat): return seat.decision.default

print("started")
options = dict(games=51, players=4, seed=1, bots="random,renegade=__main__:Meek")
print(lab.simulate(jobs=2, **options) == lab.simulate(**options))
"""


@pytest.mark.slow
def test_the_script_runs_once_and_its_own_bot_gives_the_figures_of_one_job(write, tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    command = [sys.executable, write(SCRIPT, "study.py")]
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as process:
        try:
            printed, _ = process.communicate(timeout=90)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert printed == "started\nTrue\n"


@pytest.mark.slow
@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_a_scripts_bot_that_cannot_be_pickled_gets_advice(monkeypatch, method):
    class Locked:
        lock = threading.Lock()

        def __init__(self, rules, seed):
            pass

        def choose(self, seat):
            return seat.decision.default

    monkeypatch.setattr("multiprocessing.get_start_method", lambda: method)
    monkeypatch.setattr(sys.modules["__main__"], "Locked", Locked, raising=False)
    with pytest.raises(ValueError, match=r"The bot Locked cannot be sent to other processes: .* Move it to a module"):
        lab.simulate(games=51, jobs=2, bots="__main__:Locked")


@pytest.mark.slow
def test_a_bots_module_that_starts_a_study_starts_no_workers_in_a_worker(monkeypatch, write):
    module = write("from bang_engine import lab\nlab.simulate(games=51, jobs=2, bots='random')", "eager.py")
    monkeypatch.syspath_prepend(module.parent)
    monkeypatch.setattr("bang_engine.workers._is_worker", True, raising=False)
    with pytest.raises(ValueError, match="`eager:Eager` cannot be imported: It starts a study as it is imported"):
        lab.simulate(games=1, bots="eager:Eager")
