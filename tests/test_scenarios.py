"""The runner fails what it should. The built-in scenarios run in test_compiler.py, on both runners."""

import pytest

from helpers import results

TABLE = """
scenarios:
  - name: A shot
    players:
      ann: {role: sheriff, hand: [bang/AS, beer]}
      bob: {hand: [missed]}
      cat: {}
      dan: {}
    deck: [duel, panic]
    steps: STEPS
"""


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("[ann plays bang on bob, expect: {bob: {life: 4}}]", "Expected bob's life to be 4, but it is 3."),
        ("[expect: {ann: {hand: [bang]}}]", "but it is [bang/AS, beer/"),
        ("[expect: {ann: {hand: [bang/2D, beer]}}]", "Expected ann's hand"),
        ("[expect: {ann: {hand: 3}}]", "but it is 2."),
        ("[expect: {ann: {alive: false}}]", "but it is true."),
        ("[expect: {bob: {role: deputy}}]", "but it is [outlaw]."),
        ("[expect: {deck: [panic, duel]}]", "Expected deck"),
        ("[expect: {deck: []}]", "Expected deck"),
        (
            "[expect: {ann: {sees: {bob: {hand: [missed]}}}}]",
            "what ann sees of bob's hand to be [missed], but it is [].",
        ),
        ("[expect: {turn: bob}]", "but it is ann."),
        ("[expect: {waiting: bob}]", "but it is ann."),
        ("[expect: {winners: [ann]}]", "but it is []."),
        ("[ann cannot play bang]", "But this is legal: ann plays bang/AS on bob."),
        ("[ann plays bang on bob, bob cannot play missed]", "But this is legal: bob plays missed"),
        ("[ann cannot end turn]", "But this is legal: ann ends turn."),
        ("[ann plays bang on cat, expect: {turn: ann}]", "This move is not legal here."),
        ("[ann plays bang, expect: {turn: ann}]", "This move is not legal here."),
        ("[ann cannot play bnag]", "There is no card `bnag`"),
        ("[anne cannot play bang]", "There is no player `anne`."),
        ("[ann cannot play bang on eve]", "There is no player `eve`."),
        ("[ann cannot play bang/2H]", "There is no bang/2H."),
        ("[ann plays beer]", "This scenario checks nothing."),
        ("[expect: {}]", "This expects nothing."),
        ("[expect: {bob: {lives: 4}}]", "`lives` is not a key here."),
        ("[expected: {turn: ann}]", "`expected` is not a key here."),
    ],
)
def test_a_wrong_scenario_fails(write, steps, message):
    [result] = results(write(TABLE.replace("STEPS", steps)))
    assert message in result.faults[0].message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("deck: [duel, panic]", "deck: [bang/AS]", "There is no further copy of `bang/AS`."),
        ("deck:", "dek:", "`dek` is not a key here."),
        ("cat: {}", "deck: {}", "A player cannot be named `deck`"),
        ("cat: {}", "cat: {role: beer}", "`beer` does not belong in `role`."),
        ("cat: {}", "cat: {life: many}", "`life` takes a whole number"),
    ],
)
def test_a_wrong_table_is_an_error(write, old, new, message):
    [result] = results(write(TABLE.replace(old, new).replace("STEPS", "[expect: {turn: ann}]")))
    assert message in result.faults[0].message


@pytest.mark.parametrize(
    ("hand", "first"), [("bang, aim, stagecoach", "bang on bob"), ("general-store, stagecoach", "general-store")]
)
def test_cannot_looks_past_an_earlier_prompt_of_his(write, hand, first):
    table = TABLE.replace("bang/AS, beer", hand).replace("bob: {hand: [missed]}", "bob: {}")
    table = table.replace("      cat: {}\n      dan: {}\n", "")
    steps = f"[ann plays {first}, ann cannot play stagecoach]"
    [result] = results(write("with: [valley-of-shadows]" + table.replace("STEPS", steps)))
    assert "But this is legal: ann plays stagecoach" in result.faults[0].message
