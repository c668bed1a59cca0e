"""Packs declare how things look and read, and the frontends follow the catalogue."""

import pytest

from bang_engine import PackError, from_scenario, load
from helpers import SETS, rules
from test_terminal import SMALL, piped

PACK = """
    types:
      relic: {like: blue, color: green}
      orange-trinket: {like: blue}
    zones:
      graveyard: {ordered: true, visible: all, display: pile}
      old_discard: {ordered: true, visible: all}
    values:
      luck: {form: "luck of {player}", is: 7, shown: true, prominence: high}
      calm: {form: "calm of {player}", is: life of player, shown: true, usually: life}
      poise: {form: "poise of {player}", is: life of player, shown: true}
    prompts:
      give_up: {text: Give up a card., verb: discard}
      discard_one: Give up a card.
      discard_not: {text: Keep a card., verb: choose}
    cards:
      idol: {type: relic, copies: 1}
      bead: {type: orange-trinket, copies: 1}
      fine: {type: brown, copies: 1, do: discard (choose you from hand of you to PROMPT)}
    """


@pytest.fixture
def pack(write):
    return write(PACK.replace("PROMPT", "give_up"))


def test_the_catalogue_gives_what_is_declared_and_the_defaults(pack):
    catalogue = load(pack).catalogue()
    assert [catalogue["cards"][each]["color"] for each in ("idol", "bead", "fine", "sheriff")] == [
        *("green", "orange", "brown", None)
    ]
    displays = [catalogue["zones"][each]["display"] for each in ("graveyard", "old_discard", "store", "deck")]
    assert displays == ["pile", "folded", "open", "pile"]
    assert [catalogue["values"][each]["prominence"] for each in ("luck", "calm", "reach")] == ["high", "normal", "high"]
    assert [catalogue["values"][each]["usually"] for each in ("luck", "calm", "hand_limit")] == [None, "life", "life"]


def test_the_official_cards_have_their_colors():
    cards = rules(*SETS).catalogue()["cards"]
    assert [cards[each]["color"] for each in ("bang", "volcanic", "bible", "bandolier", "shot", "pickaxe")] == [
        *("brown", "blue", "green", "orange", "brown", "black")
    ]


@pytest.mark.parametrize(
    ("prompt", "verb"), [("give_up", "discard"), ("discard_one", "discard"), ("discard_not", "choose")]
)
def test_a_prompt_has_its_verb(write, prompt, verb):
    players = {"ann": {"role": "sheriff", "hand": ["fine", "beer", "duel"]}, "bob": {}, "cat": {}, "dan": {}}
    game = from_scenario({"players": players}, rules=load(write(PACK.replace("PROMPT", prompt))))
    game.choose("ann plays fine")
    assert {option.verb for option in game.decision.options} == {verb}


def test_the_terminal_follows_the_declarations(pack):
    shown = piped(*SMALL, "--with", pack)
    titles = next(line for line in shown.splitlines() if "Character" in line and "Life" in line)
    assert {"Dist.", "Reach", "Luck"} <= set(titles.split())
    assert "Poise: " in shown
    assert "Calm" not in shown
    assert "Hand limit" not in shown


def test_the_terminal_explains_a_zone_that_lies_on_cards(write):
    pack = write("zones: {cargo: {per: card, text: What a card carries.}}")
    assert "Cargo: What a card carries." in piped(*SMALL, "--with", pack, typed="card cargo\n")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("color: green", "color: pink", "`pink` is not a color"),
        ("usually: life", "usually: lfie", "`lfie` is not a counter"),
        ("display: pile", "display: heap", "heap"),
        ("prominence: high", "prominence: loud", "loud"),
        ("verb: choose", "verb: toss", "toss"),
    ],
)
def test_a_wrong_declaration_is_refused(write, old, new, message):
    with pytest.raises(PackError, match=message):
        load(write(PACK.replace("PROMPT", "give_up").replace(old, new)))
