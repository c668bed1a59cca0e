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


@pytest.mark.slow
def test_the_example_packs_go_with_every_set():
    assert load(*SETS, *PACKS).warnings == ()


def test_the_python_frontend_plays_a_whole_game():
    command = [sys.executable, ROOT / "examples/frontend.py", "dodge-city"]
    done = subprocess.run(command, input="1\n\n" * 3000, capture_output=True, encoding="utf-8", check=True)
    assert "The game is over." in done.stdout


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_node_client_plays_a_whole_game(tmp_path):
    serve = [sys.executable, "-m", "bang_engine", "serve", "--stdio", "--db", tmp_path / "tables.sqlite"]
    done = subprocess.run(
        ["node", ROOT / "examples/client.mjs", *serve], capture_output=True, encoding="utf-8", check=True, timeout=120
    )
    assert "The game is over." in done.stdout


@pytest.mark.slow
def test_the_chat_rooms_go_on_after_a_kill_and_their_timers_finish_them(tmp_path):
    command = [sys.executable, ROOT / "examples/chat.py", tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as chat:
        print("one: hi", "two: hi", "one: cat balu", "two: cat balu", sep="\n", file=chat.stdin, flush=True)
        for _ in range(2):
            next(line for line in chat.stdout if "Did you mean `Cat Balou`?" in line)
        chat.kill()
    done = subprocess.run([*command, "0"], input="", capture_output=True, encoding="utf-8", check=True)
    for room in ("one", "two"):
        for said in ("The game goes on from move", "Time is up", "The game is over."):
            assert f"[{room}] {said}" in done.stdout
