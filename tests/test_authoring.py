"""Variants, `why_not`, the trace and the fuzzer."""

import json

import pytest

from bang_engine import Game, PackError, load
from helpers import ids, random_moves, rules, seat
from marks import slow
from test_invariants import BREAKERS
from test_secrecy import at


@pytest.fixture
def bang(call_bang):
    """These tests are about what a command prints, so they need no process."""
    return call_bang


def test_set_and_fix(bang):
    flags = ["--set", "cards.stagecoach.copies=[2H, 3H, 4H]", "--set", "values.cards_to_draw.is=7", "--seed", 1]
    shown = bang("play", "--watch", "--bots", "random", *flags, "--fix", "p3=sheriff", "--fix", "3=paul_regret").stdout
    assert "p3 draws 4 cards.\np4" in shown
    assert "It is p3's turn.\np3 draws 7 cards." in shown
    assert (
        json.loads(bang("simulate", "--games", 5, "--bots", "random", "--json", "--fix", "p1=renegade").stdout)["games"]
        == 5
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--set", "cards.bang.limit"], "needs two sides"),
        (["--set", "cards.bnag.limit=2"], "Did you mean `bang`?"),
        (["--fix", "p9=sheriff"], "There is no seat `p9`"),
        (["--fix", "p1=sherif"], "Did you mean `sheriff`?"),
        (["--fix", "p1=sheriff", "--fix", "p2=sheriff"], "has 1 of `sheriff`"),
    ],
)
def test_a_bad_setting(bang, flags, message):
    done = bang("play", "--watch", *flags)
    assert done.returncode == 2
    assert message in done.stderr


def test_a_variant_can_change_the_roles_and_victory():
    change = {
        "values.winning_team.is": "if any fallen then renegade else none",
        "tables.4": ["sheriff", "renegade", "outlaw", "outlaw"],
    }
    game = Game(load(change=change), 4, 1)
    list(random_moves(game, 1))
    assert [event["kind"] for event in game.events() if event["kind"] in ("leave", "play")][-1] == "leave"
    assert game.winners == [
        each["name"] for each in game.view()["players"] if each["role"] == "renegade" and each["in_game"]
    ]


def test_private_names_are_for_a_pack_and_for_those_that_alter_it(write):
    with pytest.raises(PackError, match="`just_led` is private to `rules`"):
        load(change={"cards.beer.do": "just_led = true"})
    with pytest.raises(PackError, match="`turn_up_feat` is private to `legends`"):
        load("legends", change={"cards.beer.do": "turn_up_feat"})
    assert load("legends", change={"rules.boast.do": "turn_up_feat"}).warnings == ()


def test_removing_a_card_that_others_name(write):
    loaded = load(write("remove: [cards.jail, cards.missed, cards.bang.copies.AS]"))
    assert "jail" not in loaded.catalogue()["cards"]
    assert len(loaded.catalogue()["cards"]["bang"]["copies"]) == 24


def test_each_player_chooses_one_character_out_of_two():
    game, chosen = Game(rules("character-choice"), 5, 1), {}
    for name in game.players:
        assert (game.decision.player, len(game.decision.options)) == (name, 2)
        assert ids(seat(game.view(), name), "aside") == []
        chosen[name] = game.decision.options[1].card.id
        game = Game.restore(game.save())
        game.choose(game.decision.options[1])
    assert {player["name"]: player["character"] for player in game.view()["players"]} == chosen


@pytest.mark.parametrize(
    ("table", "moves", "reason"),
    [
        ({}, ["ann plays bang on bob"], "bob is at distance 2 (mustang +1); your reach is 1."),
        ({}, ["ann plays bang on dan", "dan passes", "ann plays bang on dan"], "your limit of BANG! cards is 1"),
        ({}, ["ann plays bang"], "BANG! needs a target."),
        ({}, ["ann plays beer on bob"], "Beer takes no target."),
        ({}, ["ann plays duel on bob"], "You have no Duel"),
        ({}, ["ann plays missed"], "This is not the moment for Missed!"),
        ({}, ["ann plays missed as bang on dan"], "Missed! cannot be played as BANG!"),
        ({}, ["ann plays jail on ann"], "ann cannot be the target of Jail. (Goes on anybody but the Sheriff."),
        ({}, ["bob passes"], "It is ann who must decide now."),
        ({}, ["ann discards beer"], "That does not answer the question"),
        ({"with": ["high-noon"], "event": "the-reverend"}, ["ann plays beer"], "The Reverend forbids it."),
        ({"with": ["fistful-of-cards"], "event": "the-judge"}, ["ann plays jail on bob"], "because of The Judge"),
        (
            {"with": ["fistful-of-cards"], "event": "lasso"},
            ["ann plays bang on bob", "bob uses barrel"],
            "switched off by Lasso",
        ),
    ],
)
def test_why_not(table, moves, reason):
    players = {"ann": {"hand": ["bang", "bang", "beer", "missed", "jail"]}, "bob": {"table": ["mustang", "barrel"]}}
    game = at(table | {"players": players}, *moves[:-1])
    assert reason in game.why_not(moves[-1])
    assert game.why_not(str(game.decision.default)) is None


def test_why_not_in_portuguese():
    game = at({"players": {"ann": {"hand": ["bang"]}}})
    assert game.why_not("ann plays bang on cat", "pt-BR").endswith("cat está à distância 2; seu alcance é 1.")


def test_a_failed_scenario_shows_the_reason_the_table_the_options_and_the_trace(bang, write):
    write("""
        scenarios:
          - name: Too far
            players: {ann: {role: sheriff, hand: [bang/AS]}, bob: {table: [mustang/8H]}, cat: {}, dan: {}}
            steps: [ann plays bang on bob, expect: {bob: {life: 3}}]
        """)
    shown = bang("test", "--trace", "pack.yaml").stdout
    assert "bob is at distance 2 (mustang +1); your reach is 1" in shown
    assert "bob: {life: 4, role: outlaw, table: [mustang/8H]}" in shown
    assert "Open options: ann plays bang/AS on dan; ann ends turn" in shown
    assert "distance from ann to bob = 2  (rules/combat.yaml:" in shown
    assert "; 1 to 2 by mustang, cards/base/blue.yaml:" in shown


@pytest.mark.parametrize("name", [slow("sheriff-free"), slow("bang-limit"), "life-cap"])
def test_fuzz_writes_a_small_scenario_that_reproduces_a_failure(bang, write, tmp_path, name):
    done = bang("fuzz", write(BREAKERS[name]), "--seed", 1)
    assert (done.returncode, f"`{name}` does not hold" in done.stdout) == (1, True)
    assert len((tmp_path / "fuzz-failure.yaml").read_text().splitlines()) < 25
    again = bang("test", "fuzz-failure.yaml")
    assert (again.returncode, f"`{name}` does not hold" in again.stdout) == (1, True)


def test_fuzz_lists_what_never_fired(bang, write):
    write("characters: {ghoul: {life: 4, after: damage you, if: amount > 9, do: draw you}}")
    assert bang("fuzz", "pack.yaml", "--games", 20).stdout.endswith("Never fired:\n  pack.yaml:1:31: ghoul\n")


def test_new_overwrites_nothing(bang, write):
    write("mine", "taken/notes.txt")
    assert bang("new", "taken").returncode == 2
