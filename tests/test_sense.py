"""What cannot be meant is refused with a way out, and what could work is left alone. See docs/checks.md."""

import json
import time
from functools import cache

import pytest
import yaml

from bang_engine import PackError, load
from bang_engine.packs.finder import built_in
from bang_engine.packs.sense import findings
from helpers import ROOT, results

SENSELESS = ROOT / "tests/data/senseless.yaml"
SENSIBLE = ROOT / "tests/data/sensible"


def faults(*packs):
    try:
        load(*packs)
    except PackError as error:
        return error.diagnostics
    return ()


def senseless_cards():
    """Yields each card's id, the lines that it takes up, and the words that its refusal must hold."""
    for section, cards in yaml.compose(SENSELESS.read_text(encoding="utf-8")).value:
        if section.value not in ("cards", "characters"):
            continue
        for name, card in cards.value:
            [expected] = [value.value for key, value in card.value if key.value == "flavor"]
            last = card.value[-1][1].end_mark.line
            yield pytest.param(range(name.start_mark.line + 1, last + 2), expected, id=name.value)


@cache
def senseless_faults():
    return faults(SENSELESS)


@pytest.mark.parametrize(("lines", "expected"), list(senseless_cards()))
def test_a_senseless_card_is_refused_once(lines, expected):
    [fault] = [each for each in senseless_faults() if each.place.position[0] in lines]
    assert all(words in f"{fault.message} {fault.hint}" for words in expected.split(" ... ")), fault


def test_sensible_cards_are_accepted_and_do_what_they_say():
    ran = results(SENSIBLE)
    assert len(ran) > 25
    assert [str(fault) for each in ran for fault in each.faults] == []


@pytest.mark.slow
def test_the_built_in_packs_pass_the_checks_that_loading_spares_them(monkeypatch):
    monkeypatch.setattr(findings, "is_built_in", lambda pack: False)
    assert faults() == ()
    assert faults(*built_in()) == ()


def test_a_pack_is_not_blamed_for_what_a_stranger_changes(write):
    flag = write("cards: {flag: {type: blue, copies: 1, forbid: play as duel on you}}", "flag.yaml")
    brawl = "change: {cards.duel: {type: brown, copies: 1, targets: others, do: damage target}}"
    assert faults(flag, write(brawl, "brawl.yaml")) == ()
    assert faults(flag, write("remove: [cards.duel]", "peace.yaml")) == ()
    [fault] = faults(write(f"{flag.read_text()}\n{brawl}", "both.yaml"))
    assert "never has one `target`" in fault.message


def test_what_a_variant_writes_into_one_of_our_cards_is_judged(write):
    [fault] = faults(write("change: {cards.beer.do: life of you += 1}"))
    assert "no maximum" in fault.message


@pytest.mark.slow
def test_a_pack_that_is_made_to_be_slow_to_judge_is_not(write):
    chain = "players"
    for _ in range(9):
        chain = f"(({chain} + others) where it is you or it is not turn)"
    cards = {
        f"c{number}": {"type": "brown", "copies": 1, "if": f"any {chain}", "do": "draw you"} for number in range(60)
    }
    path = write(json.dumps({"cards": cards}))
    started = time.process_time()
    assert faults(path) == ()
    assert time.process_time() - started < 10


def test_another_packs_counter_is_set_through_its_actions(write):
    pack = "{pack: {requires: [gold-rush]}, characters: {miner: {life: 4, after: damage you, do: gold of you += 1}}}"
    [fault] = faults(write(pack))
    assert "gain_gold" in fault.hint


@pytest.mark.parametrize(
    ("effect", "hint"),
    [
        ("swap hand of you with hand of first of others", "give mine to target"),
        ("deal 1 from characters to character of you", "Move the old one away first"),
    ],
)
def test_a_trade_that_would_go_wrong_is_refused(write, effect, hint):
    [fault] = faults(write(f"cards: {{x: {{type: brown, copies: 1, do: {effect}}}}}"))
    assert hint in fault.hint
