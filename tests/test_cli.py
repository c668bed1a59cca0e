import json
import subprocess
import sys
import tomllib

import pytest

from helpers import ROOT

FAILING = """
scenarios:
  - name: Wrong
    players: {ann: {role: sheriff}, bob: {}}
    steps: [expect: {turn: bob}]
  - name: Right
    players: {ann: {role: sheriff}, bob: {}}
    steps: [expect: {turn: ann}]
"""


def test_check(bang, write):
    assert bang("check").returncode == 0
    write("change:\n  cards.stagecoach.do: drew you by 3\n")
    done = bang("check", "pack.yaml")
    assert done.returncode == 1
    assert done.stdout.startswith("pack.yaml:2:24: `drew` is not an action.")


def test_test(bang, write):
    done = bang("test", write(FAILING))
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "1 passed, 1 failed")
    done = bang("test", ROOT / "cards/base/scenarios/turn.yaml")
    assert done.returncode == 0
    assert done.stdout.endswith(" passed, 0 failed\n")


@pytest.mark.slow
def test_simulate_gives_the_same_for_any_number_of_jobs(bang):
    flags = ("simulate", "--games", 300, "--seed", 1, "--bots", "random", "--json")
    one, two = (json.loads(bang(*flags, "--jobs", jobs).stdout) for jobs in (1, 2))
    assert one.pop("seconds") > 0 < two.pop("seconds")
    assert one == two
    assert (one["games"], one["unfinished"]) == (300, 0)
    assert sum(team["wins"] for team in one["teams"].values()) == 300
    assert list(one["teams"]) == ["law", "outlaws", "renegade"]
    assert all(team["low"] < team["rate"] < team["high"] for team in one["teams"].values())


def test_watch(bang):
    done = bang("play", "--watch", "--seed", 4, "--bots", "random")
    assert done.returncode == 0
    assert "The game is over. Winners:" in done.stdout


@pytest.mark.slow
def test_play_to_the_end_with_a_typing_mistake(bang, tmp_path):
    flags = ["--seed", 4, "--bots", "random"]
    done = bang("play", *flags, typed="what\n" + "1\n" * 2000, XDG_DATA_HOME=str(tmp_path))
    assert "Type a number" in done.stdout
    assert "The game is over. Winners:" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["simulate", "--players", 9], "They cover 4, 5, 6 or 7 players."),
        (["simulate", "--bots", "clever"], "There is no bot `clever`."),
        (["simulate", "--games", 0], "--games"),
        (["play", "--with", "nowhere"], "There is no pack `nowhere`."),
        (["check", "nowhere.yaml"], "There is no pack `nowhere.yaml`."),
        (["test", "nowhere"], "There is no file or folder `nowhere`."),
        (["test", "."], "No scenario was found."),
    ],
)
def test_bad_input(call_bang, arguments, message):
    done = call_bang(*arguments)
    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
def test_a_long_running_command_frees_what_it_has_dropped():
    program = """
import collections, contextlib, weakref
from bang_engine.frontends.cli import main
with contextlib.suppress(SystemExit):
    main()
class Table:
    def __init__(self):
        self.cycle = [[self] for _ in range(1000)]
kept, alive = collections.deque(maxlen=256), weakref.WeakSet()
for _ in range(3000):
    kept.append(Table())
    alive.add(kept[-1])
print(len(alive))
"""
    done = subprocess.run([sys.executable, "-c", program, "--help"], capture_output=True, encoding="utf-8", check=True)
    assert int(done.stdout.split()[-1]) < 800


def test_the_version_is_that_of_the_project(bang):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert bang("--version").stdout == f"bang-engine {project['version']}\n"
