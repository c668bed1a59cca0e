import shutil
import subprocess
import sys

import pytest

from bang_engine import load
from helpers import ROOT, SETS, results

PACKS = sorted(path.parent for path in (ROOT / "examples").glob("*/pack.yaml"))


@pytest.mark.parametrize("pack", PACKS, ids=lambda each: each.name)
def test_an_example_pack_passes_its_scenarios(pack):
    assert {each.faults for each in results(pack)} == {()}


def test_the_example_packs_go_with_every_set():
    assert load(*SETS, *PACKS).warnings == ()


def test_the_python_frontend_plays_a_whole_game():
    command = [sys.executable, ROOT / "examples/frontend.py", "dodge-city"]
    done = subprocess.run(command, input="1\n\n" * 3000, capture_output=True, encoding="utf-8", check=True)
    assert "The game is over." in done.stdout


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_node_client_plays_a_whole_game(tmp_path):
    serve = [sys.executable, "-m", "bang_engine", "serve", "--stdio", "--db", tmp_path / "tables.sqlite"]
    done = subprocess.run(
        ["node", ROOT / "examples/client.mjs", *serve], capture_output=True, encoding="utf-8", check=True, timeout=120
    )
    assert "The game is over." in done.stdout
