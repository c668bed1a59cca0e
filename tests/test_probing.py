"""What the bots know of a card is measured, comes with the package for official ones, and is cached for the others."""

import json
import threading

import pytest

from bang_engine import load
from bang_engine.bots.smart import drills, library, official, shelves, trials
from bang_engine.bots.smart.moves import BYSTANDER
from bang_engine.bots.smart.probing import Prober
from bang_engine.packs.changes import digests
from helpers import ROOT, SETS, rules
from marks import slow, slow_except

STALE = "Run `python -m bang_engine.bots.smart.library`."
SHIPPED = json.loads(official.OFFICIAL.read_bytes())


def unknown(loaded):
    return {kind.id for kind in official.unknown_cards(loaded.book)}


@pytest.mark.slow
def test_the_shipped_findings_are_of_the_cards_as_they_are_now():
    now = {digest for loaded in official.official_books() for digest in digests(loaded.book).values()}
    assert now == set(SHIPPED["digests"].split()), STALE


@pytest.mark.parametrize("packs", slow_except([(), *([each] for each in SETS)], ["high-noon"]), ids=str)
def test_probing_finds_again_what_is_shipped(packs):
    loaded = rules(*packs)
    own = [kind for kind in loaded.book.kinds if kind.copies and kind.written.source.pack == loaded.packs[-1]]
    prober = Prober(loaded.engine)
    for kind in own[:: 8 if packs else 1]:
        assert json.loads(json.dumps(prober.probe(kind).to_json())) == SHIPPED["cards"][kind.id], STALE


def test_only_new_and_changed_cards_are_probed():
    assert unknown(rules(*SETS)) == unknown(rules("dodge-city", "legends")) == set()
    assert unknown(load(change={"cards.beer.copies": 9, "cards.beer.text": "Cheers."})) == set()
    assert unknown(load(change={"cards.stagecoach.do": "draw you by 4"})) == {"stagecoach"}
    healers = unknown(load(change={"actions.heal.do": "life of player = max_life of player"}))
    assert healers == {"beer", "saloon", "sid-ketchum"}


@pytest.mark.slow
def test_it_measures_a_blow_a_set_up_and_a_delayed_cost():
    loaded = rules(ROOT / "training/packs/oddities.yaml")
    known, names = library.knowledge_of(loaded), {kind.id: kind.index for kind in loaded.book.kinds}
    row = known.rows["stampede", "stampede", False, "play_phase"]
    assert known.effects[row, BYSTANDER, trials.HARM] == 1
    assert known.cards[0, names["heavy-slug"], drills.FIRE] > 0.5
    assert known.cards[0, names["loan"], drills.DELAYED_HARM] > 1
    assert known.cards[0, names["homestead"], drills.DELAYED_CARDS] > 1
    assert known.samples_needed["mercy-shot", "mercy-shot", False, "play_phase"]


@pytest.fixture
def probes(monkeypatch, tmp_path):
    """The ids that get probed, with an empty cache."""
    seen, probe = [], Prober.probe
    monkeypatch.setattr(library, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setattr(Prober, "probe", lambda self, kind: seen.append(kind.id) or probe(self, kind))
    return seen


@pytest.mark.parametrize(
    "damage", [None, slow(lambda text: text[:40]), slow(lambda text: text.replace("64", "65")), slow(lambda _: "[]")]
)
def test_findings_are_cached_and_a_damaged_cache_is_not_used(probes, tmp_path, damage):
    def cards():
        shelves.shelf_of((loaded := load(change={"cards.stagecoach.do": "draw you by 5"})).fingerprint).findings = None
        return library.knowledge_of(loaded).cards

    first = cards()
    [path] = (tmp_path / "cache").iterdir()
    path.write_text((damage or str)(path.read_text()))
    assert (cards() == first).all()
    assert probes == ["stagecoach"] * (4 if damage else 2)  # as it is, and as it was


@pytest.mark.slow
def test_probing_one_pack_holds_up_no_other(probes):
    slow, quick = (load(change={"cards.stagecoach.do": f"draw you by {count}"}) for count in (6, 7))
    begun, may_go_on = threading.Event(), threading.Event()
    waiting = threading.Thread(target=library.knowledge_of, args=(slow, lambda _: begun.set() or may_go_on.wait(60)))
    waiting.start()
    assert begun.wait(60)
    library.knowledge_of(quick)
    assert set(probes) == {"stagecoach"}
    may_go_on.set()
    waiting.join()
