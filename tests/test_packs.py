"""What holds for every built-in pack."""

import re
import shutil

import pytest

from bang_engine import Game, load
from bang_engine.packs.finder import built_in
from helpers import ROOT, SETS, pile, rules, transcript
from test_architecture import holder_ids, mentioned
from test_set_up import deck_of, printed_deck

PROSE = re.compile(r"#.*|\b(text|name|example|ask|announce|tell|warn): .*")


@pytest.mark.parametrize("pack", ["base", *SETS])
def test_every_card_has_a_scenario(pack):
    own = {
        kind.id for kind in rules(pack).book.kinds[1:] if kind.written.source.pack == pack and kind.section != "rules"
    }
    texts = [path.read_text(encoding="utf-8") for path in (built_in()[pack] / "scenarios").glob("*.yaml")]
    assert own - set(re.findall(r"[\w-]+", PROSE.sub("", "\n".join(texts)))) == set()


@pytest.mark.slow
@pytest.mark.parametrize("pack", SETS)
def test_a_copy_loaded_by_path_gives_the_same_games(pack, tmp_path):
    copy = load(shutil.copytree(built_in()[pack], tmp_path / "my copy"))
    assert any(source.name.startswith(str(tmp_path)) for each in copy.book.packs for source in each.sources)
    assert [transcript(copy, seed) for seed in range(2)] == [transcript(rules(pack), seed) for seed in range(2)]


@pytest.mark.slow
def test_the_order_of_packs_never_changes_a_game():
    one, other = rules(*SETS), load(*SETS[3::-1], *SETS[::-1])
    assert [transcript(one, seed, 6) for seed in range(3)] == [transcript(other, seed, 6) for seed in range(3)]


def test_a_pack_that_two_require_loads_once():
    assert rules("high-noon", "fistful-of-cards").packs.count("event-deck") == 1


def test_the_core_names_nothing_from_an_expansion():
    later = holder_ids(rules(*SETS)) - holder_ids(rules())
    files = [*(ROOT / "rules").glob("*.yaml"), *(ROOT / "cards/base").glob("*.yaml")]
    code = [PROSE.sub("", path.read_text(encoding="utf-8")) for path in files if path.stem not in ("phrases", "pt-BR")]
    folded_prose = re.compile(r"^ +(?:\{|[A-Z]).*[.|]$", re.MULTILINE)
    assert mentioned(folded_prose.sub("", "\n".join(code)), later) == set()
    assert len(later) > 50


def test_dodge_city_has_the_printed_deck_and_two_more_tables():
    assert deck_of(rules("dodge-city")) == printed_deck("base", "dodge-city")
    assert rules("dodge-city").table_sizes == (3, 4, 5, 6, 7, 8)
    game = Game(rules("dodge-city"), 3, 1)
    roles = {player["name"]: player["role"] for player in game.view()["players"]}
    assert sorted(roles.values()) == ["deputy", "outlaw", "renegade"]
    assert roles[game.view()["turn"]] == "deputy"


@pytest.mark.parametrize(
    ("packs", "count", "finales"),
    [
        (["high-noon"], 15, {"high-noon"}),
        (["fistful-of-cards"], 15, {"a-fistful-of-cards"}),
        (["high-noon", "fistful-of-cards"], 13, {"high-noon", "a-fistful-of-cards"}),
    ],
)
def test_the_event_pile(packs, count, finales):
    last = set()
    for seed in range(12):
        game = Game(rules(*packs), 5, seed)
        zones, events = game.view()["zones"], [game.rules.book.kinds[face.name].id for face in pile(game, "events")]
        assert (zones["event"]["count"], zones["events"]["count"]) == (0, count)
        assert [card["id"] for card in zones["events"]["cards"]] == events[:1]
        assert not finales & set(events[:-1])
        last.add(events[-1])
    assert last == finales
