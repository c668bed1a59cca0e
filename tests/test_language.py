"""The grammar, the primitives, and what effects compute."""

import json

import pytest

from bang_engine import PackError, load
from bang_engine.language.parser import build_parser
from bang_engine.language.primitives import PRIMITIVES
from bang_engine.packs.schemas import DATA
from helpers import results

SCENARIO = """
scenarios:
  - name: probe
    players:
      ann: {role: sheriff, hand: [CARD, beer/6H, bang/AS], table: [scope]}
      bob: {life: 2, hand: [missed/2S]}
      cat: {life: 3, table: [mustang]}
      dan: {alive: false}
      eve: {}
    deck: [duel/QD, panic/JH]
    steps: STEPS
"""


def pack_with(effects):
    """Gives the text of a pack with a card for each effect, by the card's id."""
    cards = {name: {"type": "brown", "copies": ["2C"], "do": effect} for name, effect in effects.items()}
    return json.dumps({"counters": {"answer": {"visible": "nobody"}}, "cards": cards})


def play_card(write, loaded, card, steps):
    scenario = SCENARIO.replace("CARD", card).replace("STEPS", json.dumps([f"ann plays {card}", *steps]))
    [result] = results(write(scenario, "test.yaml"), loaded)
    assert result.passed, "\n".join(map(str, result.faults))


def run_effect(write, effect, steps):
    loaded = load(write(pack_with({"probe": effect})))
    play_card(write, loaded, "probe", steps)


def test_the_grammar_has_no_conflicts():
    assert build_parser(strict=True).parse("draw you\n", start="block")


def test_the_schemas_are_schemas():
    from jsonschema import Draft202012Validator

    paths = list((DATA / "schema").glob("*.json"))
    for path in paths:
        Draft202012Validator.check_schema(json.loads(path.read_text(encoding="utf-8")))
    assert len(paths) >= 2


def test_the_example_of_every_primitive_compiles(write):
    examples = {name: each.example for name, each in PRIMITIVES.items()}
    actions = {"window": {"form": "window {player}", "do": examples.pop("offer").replace("you", "player")}}
    abilities = [{"upon" if name == "redo" else "before": "damage you", "do": each} for name, each in examples.items()]
    loaded = load(
        write(json.dumps({"actions": actions, "characters": {"sampler": {"life": 4, "abilities": abilities}}}))
    )
    assert sum(each.holder.id == "sampler" for each in loaded.book.abilities) == len(PRIMITIVES) - 1


FORMULAS = [
    ("2 + 3 * 4 - 7 / 2", 11),
    ("-2 + 1", -1),
    ("count of players", 4),
    ("count of everyone", 5),
    ("count of others where life of it < 4", 2),
    ("count of (hand of players)", 3),
    ("count of (hand of you + table of you)", 3),
    ("count of (players - others)", 1),
    ("min of life of players", 2),
    ("max of life of others", 4),
    ("life of first of others", 2),
    ("life of last of others", 4),
    ("life of (item 2 from others)", 3),
    ("life of (item 9 from others)", 0),
    ("life of first of reversed of others", 4),
    ("rank of last of (top 2 from deck)", 11),
    ("seats from you to (item 2 from others)", 2),
    ("seats from you to last of others among [you, first of others]", 999),
    ("distance to (item 2 from others)", 2),
    ("count of (hand of you where it is brown and suit of it is hearts)", 1),
    ("count of (hand of you where it in [bang, missed])", 1),
    ("count of (past play by you)", 1),
    ("count of (past damage)", 0),
    ("if beer in hand of you and no hand of last of others then 1 else 2", 1),
    ("if not (true or false) then 1 else 2", 2),
    ("if can (heal you) then 1 else 2", 2),
    ("if can (heal first of others) then 1 else 2", 1),
    ("count of (hand of you where playable it)", 2),
    ("if holder of first of table of players is you then 1 else 2", 1),
    ("schofield.reach", 2),
    ("position of (item 2 from deck)", 2),
    ("position of first of aside of you", 0),
    ("count of [you, nobody, turn]", 2),
    ("sum of life of (others where life of it < 4)", 5),
    ("count of role of everyone", 5),
    ("if first of others in (players where life of it > 2) then 1 else 2", 2),
    ("count of (players where no table of it or 6 / count of table of it > 5)", 4),
]


@pytest.fixture(scope="module")
def formula_cards(tmp_path_factory):
    """Gives one rule set with a card for each formula, since loading takes far longer than a formula does."""
    effects = {f"probe{number}": f"answer = {formula}" for number, (formula, _) in enumerate(FORMULAS)}
    path = tmp_path_factory.mktemp("formulas") / "pack.yaml"
    path.write_text(pack_with(effects), encoding="utf-8")
    return load(path)


@pytest.mark.parametrize(("formula", "answer"), FORMULAS)
def test_formula(write, formula_cards, formula, answer):
    number = FORMULAS.index((formula, answer))
    play_card(write, formula_cards, f"probe{number}", [{"expect": {"answer": answer}}])


def test_an_effect_pauses_and_goes_on_inside_loops_and_conditions(write):
    effect = """
for player in top 2 from others
  let rounds = 0
  while true
    rounds += 1
    if rounds > 2 then break
    if rounds is 1 or (choose player from [1, 2]) is 2
      answer = answer * 10 + (choose you from [3, 4])
    else
      answer = answer * 10 + 9
"""
    moves = ["ann chooses 3", "bob chooses 1", "ann chooses 4", "cat chooses 2", "ann chooses 3"]
    run_effect(write, effect, [*moves, {"expect": {"answer": 3943}}])


def test_a_value_read_before_an_action_keeps_its_worth(write):
    run_effect(write, "answer = count of hand of you * 10 + count of (draw you)", [{"expect": {"answer": 21}}])


def test_every_fault_is_reported_at_its_place(write):
    path = write("""
        cards:
          one:
            type: brown
            copies: [2C]
            efects: draw you
            do: |
              draw you
              heal hand of you
          two: {type: brown, copies: [3C], copies: [4C], do: drw you}
        """)
    with pytest.raises(PackError) as raised:
        load(path)
    assert [(each.place.position, each.message) for each in raised.value.diagnostics] == [
        ((5, 5), "`efects` is not a key here."),
        ((8, 12), "This is a zone, but a player belongs here."),
        ((9, 36), "`copies` is given twice."),
        ((9, 54), "`drw` is not an action."),
    ]
    assert str(raised.value.diagnostics[0]).startswith(
        f"{path}:5:5: `efects` is not a key here.\n        efects: draw you\n        ^"
    )
