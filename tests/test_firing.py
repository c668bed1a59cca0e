"""Why an ability did not fire: each reason, with the line that decided it."""

import textwrap

import pytest

from bang_engine.scenarios.files import Shelf, scenarios_in
from bang_engine.scenarios.firing import explained
from bang_engine.scenarios.runner import run
from bang_engine.scenarios.tracing import Trace

PACK = """
    cards:
      charm:
        type: blue
        copies: [2H]
        after: damage you
        if:
          - life of you > 0
          - no (table of turn where it is volcanic) and
            count of hand of you < 3
        limit: 1
        per: turn
        cost:
          - discard 1 from hand of you
        still: life of you < 4
        do: heal you
      hex:
        type: blue
        copies: [3H]
        layer: characters
        forbid: active in-play by others
      curse:
        type: blue
        copies: [4H]
        forbid: play snipe
      cloak:
        type: blue
        copies: [5H]
        modify: distance to you
        if: life of you is 1
        add: 1
      snipe:
        type: brown
        copies: [6H]
        target: others where life of it < 3
        do: damage target
"""
SHOT = ["ann plays bang on bob"]


def findings(write, card, steps, **seats):
    write(PACK)
    players = {"ann": "role: sheriff, hand: [bang, gatling, snipe]", "bob": "", "cat": ""}
    players |= {name: ", ".join(filter(None, (players[name], more))) for name, more in seats.items()}
    table = ", ".join(f"{name}: {{{seat}}}" for name, seat in players.items())
    listed = ", ".join([*steps, "expect: {winners: []}"])
    file = write(f"{{with: pack.yaml, scenarios: [{{name: x, players: {{{table}}}, steps: [{listed}]}}]}}", "s.yaml")
    trace = Trace()
    assert run(next(scenarios_in([file])), Shelf(), trace).faults == ()
    lines = textwrap.dedent(PACK).lstrip("\n").splitlines()
    found = next(each for ability, each in explained(card, trace.passages).items() if ability.name == card)
    assert all(each.place.file.endswith("pack.yaml") for each in found)
    return [(each.reason, lines[each.place.position[0] - 1].strip(), str(each.sentence)) for each in found]


@pytest.mark.parametrize(
    ("seats", "steps", "reason", "line", "said"),
    [
        (
            {"bob": "hand: [charm]"},
            SHOT,
            "zone",
            "after: damage you",
            "not in an active zone: its card lay in `hand of bob`",
        ),
        ({}, [], "zone", "after: damage you", "its card lay in `deck`"),
        ({"bob": "table: [charm]", "cat": "table: [hex]"}, SHOT, "off", "forbid: active in-play by others", "by `hex`"),
        (
            {"cat": "table: [charm]"},
            SHOT,
            "moment",
            "after: damage you",
            "not match `damage bob from ann by 1 with false`. Here `you` is cat",
        ),
        (
            {"bob": "table: [charm], hand: [duel, duel, duel]"},
            SHOT,
            "condition",
            "count of hand of you < 3",
            ": `count of hand of you < 3`.",
        ),
        ({"bob": "table: [charm]"}, SHOT, "cost", "- discard 1 from hand of you", "could not be paid"),
        ({"bob": "table: [charm], life: 5, hand: [duel]"}, SHOT, "condition", "still: life of you < 4", "was false"),
        (
            {"bob": "table: [charm], hand: [duel, duel]"},
            [*SHOT, "bob uses charm", "bob discards duel", "ann plays gatling"],
            "limit",
            "limit: 1",
            "was spent",
        ),
        ({"bob": "table: [charm]"}, [], "never", "after: damage you", "Nothing like `damage you` happened"),
    ],
)
def test_a_trigger_that_does_not_fire(write, seats, steps, reason, line, said):
    found = [each for each in findings(write, "charm", steps, **seats) if each[0] == reason]
    assert [each[1] for each in found] == [line]
    assert said in found[0][2]


def test_one_that_fires_has_no_reason_against_it(write):
    found = findings(write, "charm", [*SHOT, "bob uses charm"], bob="table: [charm], hand: [duel]")
    assert [each[0] for each in found] == ["offered", "fired"]


def test_a_modifier(write):
    assert findings(write, "cloak", [], bob="table: [cloak]") == [
        ("condition", "if: life of you is 1", "This part of its condition was false: `life of you is 1`.")
    ]
    assert (
        findings(write, "cloak", [], bob="table: [cloak], life: 1")[0][2]
        == "It made `distance from ann to bob` 2, from 1."
    )


def test_a_card_that_cannot_be_played(write):
    assert [each[:2] for each in findings(write, "snipe", [])] == [("target", "target: others where life of it < 3")]
    banned = findings(write, "snipe", [], bob="life: 1, table: [curse]")
    assert banned == [("forbidden", "forbid: play snipe", "`curse` forbade it.")]


def test_the_command_says_it_with_the_step_and_the_line(call_bang, write):
    findings(write, "charm", SHOT, bob="table: [charm]")
    shown = call_bang("test", "s.yaml", "--why", "Charm").stdout
    assert "Its cost could not be paid: `discard 1 from hand of you`.  (pack.yaml:13)" in shown
    translated = call_bang("test", "s.yaml", "--why", "charm", "--lang", "pt").stdout
    assert "depois de `bob passes`: O custo dela não podia ser pago: `discard 1 from hand of you`." in translated
    assert "Did you mean `charm`?" in call_bang("test", "s.yaml", "--why", "chram").stderr
