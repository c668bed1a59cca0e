"""`load` and a `Rules` are safe in any number of threads."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bang_engine import Bots, Game, from_scenario, load
from helpers import ROOT, SETS, rules, transcript


@pytest.fixture
def in_threads():
    def run(work, items):
        with ThreadPoolExecutor(4) as pool:
            return list(pool.map(work, items))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield run
    sys.setswitchinterval(interval)


@pytest.mark.slow
def test_loading():
    program = f"""
import sys, bang_engine, concurrent.futures as futures
sys.setswitchinterval(1e-5)
print(len(list(futures.ThreadPoolExecutor(4).map(bang_engine.load, {SETS[:4]}))))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)  # with nothing parsed yet
    assert (done.stdout, done.stderr) == ("4\n", "")


def test_why_not(in_threads):
    shared = rules()

    def reasons(cards):
        seats = {"ann": {"role": "sheriff", "hand": ["bang"]}, "bob": {}, "cat": {"table": cards}, "dan": {}}
        game = from_scenario({"players": seats}, rules=shared)
        return {game.why_not("ann plays bang on cat").split(". ")[-1] for _ in range(150)}

    far, further = "cat is at distance 2; your reach is 1.", "cat is at distance 3 (mustang +1); your reach is 1."
    assert in_threads(reasons, [[], ["mustang"]] * 2) == [{far}, {further}] * 2


@pytest.mark.slow
def test_games_on_rules_that_are_still_being_compiled(in_threads):
    fresh = load(*SETS)
    assert in_threads(lambda seed: transcript(fresh, seed), range(4)) == [
        transcript(rules(*SETS), seed) for seed in range(4)
    ]


@pytest.mark.slow
def test_bots(in_threads):
    shared = rules()

    def history(seed):
        game = Game(shared, 4 + seed % 4, seed, "able")
        bots = Bots(game, "smart", seed)
        while not game.over:
            game.choose(bots.choose(game))
        return game.history

    assert in_threads(history, range(4)) == list(map(history, range(4)))


def test_loading_one_file_of_a_built_in_pack_leaves_other_rules_alone():
    loaded = load("no-bounties")
    before = [source.pack for pack in loaded.book.packs for source in pack.sources], loaded.catalogue()
    assert "hides" in load(ROOT / "cards/base/blue.yaml").warnings[0].message
    assert ([source.pack for pack in loaded.book.packs for source in pack.sources], loaded.catalogue()) == before
