"""Spare roles, and tables that deal some roles out of more."""

from collections import Counter
from functools import cache

import pytest

from bang_engine import Bots, Game, PackError, Seat, load
from bang_engine.api.rules import extended
from bang_engine.bots.smart.bot import SmartBot
from bang_engine.bots.smart.casts import cast_at
from bang_engine.bots.smart.library import knowledge_of, teach
from bang_engine.lab.teams import fair_shares
from helpers import pile, results, rules, transcript

SPARE = "add: {roles.outlaw.copies: 3}\nroles: {hermit: {team: renegade, copies: 1}}"
SOME = "change: {tables.5: {always: [sheriff, outlaw], some_of: [deputy, deputy, outlaw, outlaw, renegade]}}"


@cache
def loaded(*parts):
    return extended(rules(), "roles", "\n".join(parts))


def seated(game):
    position, book = game.moment.position, game.rules.book
    cards = (position.cards(book.symbols.zones["role"], seat)[0] for seat in sorted(position.seats))
    return [book.kinds[position.names[card]].id for card in cards]


def lying(game, zone):
    return sorted(game.rules.book.kinds[face.name].id for face in pile(game, zone))


def test_spare_roles_change_no_deal_and_stay_aside_in_samples():
    assert transcript(loaded(SPARE), 1) == transcript(rules(), 1)
    for seed in range(20):
        game = Game(loaded(SPARE), 5, seed)
        assert seated(game) == seated(Game(rules(), 5, seed))
        for each in (game, game.sample("p1", seed)):
            assert lying(each, "spare-roles") == ["hermit", "outlaw", "outlaw", "outlaw"]
    assert ["`hermit` is at no table" in each.message for each in loaded(SPARE).warnings] == [True]
    with pytest.raises(ValueError, match="has 0 of `hermit`"):
        Game(loaded(SPARE), 5, fix={"p1": "hermit"})


@pytest.mark.parametrize("players", [4, 5])
def test_a_spare_stands_in_for_a_role_that_is_taken_out_before_the_deal(players):
    hiding = """rules:
  hide: {before: deal_roles, do: move (first of roles where it is outlaw) to out}
"""
    for seed in range(6):
        game = Game(loaded(SPARE, hiding), players, seed)
        assert sorted(seated(game)) == sorted(seated(Game(rules(), players, seed)))


def test_a_card_fetches_a_spare_role(write):
    write("""
        add: {roles.outlaw.copies: 2}
        cards:
          turncoat:
            type: brown
            copies: 1
            do: |
              move role of you to out
              deal 1 from spare_roles to role of you
        """)
    scenario = """
        with: [pack.yaml]
        scenarios:
          - name: The seated Outlaws use up no spare one
            players: {ann: {role: deputy, hand: [turncoat]}, bob: {role: sheriff}, cat: {}, dan: {}}
            steps:
              - expect: {spare_roles: 2, roles: 0}
              - ann plays turncoat
              - expect: {ann: {role: outlaw}, spare_roles: 1}
        """
    [result] = results(write(scenario, "test.yaml"))
    assert result.passed, result.faults


def test_a_table_deals_some_roles_out_of_more_and_no_sample_tells_which():
    listed = Counter(sheriff=1, deputy=2, outlaw=3, renegade=1)
    games = [Game(loaded(SOME, SPARE), 5, seed) for seed in range(60)]
    one = games[0]
    viewer = one.players[seated(one).index("sheriff")]
    for tables in (games, [one.sample(viewer, seed) for seed in range(60)]):
        for game in tables:
            assert {"sheriff", "outlaw"} <= set(seated(game))
            assert Counter(seated(game) + lying(game, "unused-roles")) == listed
        assert len({tuple(lying(game, "unused-roles")) for game in tables}) == 5
    assert one.view(viewer)["zones"]["unused_roles"] == {"count": 2, "cards": []}
    assert seated(Game.restore(one.save())) == seated(one)


def test_roles_can_be_fixed_while_those_that_are_always_dealt_have_room():
    fix = {"p1": "deputy", "p2": "deputy", "p3": "renegade"}
    assert sorted(seated(Game(loaded(SOME), 5, 1, fix=fix))[3:]) == ["outlaw", "sheriff"]
    with pytest.raises(ValueError, match="always deals `sheriff`"):
        Game(loaded(SOME), 5, fix=fix | {"p4": "outlaw", "p5": "outlaw"})


def test_the_fair_shares_are_those_of_an_average_deal_that_has_the_team():
    assert fair_shares(loaded(SOME), 5) == pytest.approx({"law": 2.2 / 5, "outlaws": 2.2 / 5, "renegade": 1 / 5})


@pytest.mark.slow
def test_the_bots_weigh_every_set_of_roles_by_its_chance_and_play_to_the_end():
    some = loaded(SOME, SPARE)
    teach(some, [rules()])
    games = [Game(some, 5, seed, fix={"p1": "sheriff"}) for seed in range(8)]
    assert len({tuple(sorted(seated(game))) for game in games}) > 1
    assert len({cast_at(knowledge_of(some), game.moment.position) for game in games}) == 1
    beliefs = SmartBot(some, 0).advise(Seat(games[0])).beliefs
    assert beliefs["p3"] == pytest.approx({"deputy": 1.2 / 4, "outlaw": 2.2 / 4, "renegade": 0.6 / 4}, abs=0.01)
    game, bots = games[0], Bots(games[0], "smart", 0)
    while not game.over:
        game.choose(bots.choose(game))
    assert game.winners


def test_the_roles_in_play_cannot_be_counted_if_only_some_are_dealt():
    outlaws = "count of (players where role of it is outlaw)"
    card = f"cards:\n  x: {{type: blue, copies: 1, modify: reach of you, add: {outlaws}}}"
    assert loaded(card)
    with pytest.raises(PackError, match="role"):
        loaded(card, SOME)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("[sheriff, outlaw, outlaw]", "some_of"),
        ("{always: [sheriff, outlaw], some_of: [deputy]}", "fills all 2 seats"),
        ("{always: [sheriff], some_of: [outlaw]}", "must hold more"),
    ],
)
def test_a_table_with_the_wrong_number_of_roles(write, table, message):
    with pytest.raises(PackError, match=message):
        load(write(f"tables: {{2: {table}}}"))
