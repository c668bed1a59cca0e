"""A Hypothesis machine that plays any legal move, and checks the invariants after each."""

import random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bang_engine import Game, IllegalMove, RuleError, load
from bang_engine.lab.simulation import Setting, play
from bang_engine.lab.tallies import Tally
from helpers import ROOT, SETS, ids, random_moves, rules, seat, whole_state
from marks import slow_except
from profiles import examples

MIXES = st.just(()) | st.just(SETS) | st.sets(st.sampled_from(SETS), max_size=4).map(sorted).map(tuple)


def everything(game):
    return whole_state(game), game.events(), game.decision


def check_cards(game):
    position = game.moment.position
    zones = position.table().zones
    assert sorted(card for cards in zones.values() for card in cards) == list(range(1, len(position.faces)))
    assert all(position.location(card) is location for location, cards in zones.items() for card in cards)


def check_jail(view):
    assert not any(player["role"] == "sheriff" and "jail" in ids(player, "table") for player in view["players"])


def check_hand_limit(before, option, after):
    """In plain Python, for the base game: the last discard of a turn leaves no more cards than life."""
    is_over = after.over or after.decision.prompt.key != "discard" or after.decision.player != option.player
    if is_over and (
        option.verb == "end" or (before.decision.prompt.key == "discard" and not before.decision.prompt.cause)
    ):
        player = seat(before.view(), option.player)
        assert player["zones"]["hand"]["count"] - (option.verb == "discard") <= player["counters"]["life"]


def check_winners(game):
    players = game.view()["players"]
    living = [player["role"] for player in players if player["in_game"]]
    if len(players) == 3:
        assert len(game.winners) == 1
        assert seat(game.view(), game.winners[0])["in_game"]
        return
    if "sheriff" in living:
        assert set(living) <= {"sheriff", "deputy"}
        winners = [player["name"] for player in players if player["role"] in ("sheriff", "deputy")]
    elif living == ["renegade"]:
        winners = [player["name"] for player in players if player["in_game"]]
    else:
        winners = [player["name"] for player in players if player["role"] == "outlaw"]
    assert sorted(game.winners) == sorted(winners)  # players may have swapped seats


class Table(RuleBasedStateMachine):
    """Audited rules raise `RuleError` at any move that breaks an invariant of `rules/invariants.yaml`."""

    @initialize(data=st.data(), packs=MIXES, seed=st.integers(0, 2**32))
    def deal(self, data, packs, seed):
        self.packs = packs
        self.rules = rules(*self.packs).audited
        self.game = Game(self.rules, data.draw(st.sampled_from(self.rules.table_sizes)), seed)

    def take(self, option):
        before = self.game.copy()
        self.game.choose(option)
        if not self.packs:
            check_hand_limit(before, option, self.game)
        self.table_is_sound()

    @rule(data=st.data())
    def any_move(self, data):
        if not self.game.over:
            self.take(data.draw(st.sampled_from(self.game.decision.options)))

    @rule(seed=st.integers(0, 2**32))
    def a_run_of_moves(self, seed):
        chance = random.Random(seed)
        for _ in range(30):
            if not self.game.over:
                self.take(chance.choice(self.game.decision.options))

    @rule(sentence=st.sampled_from(["p1 plays winchester on p2", "p9 passes", "p1 chooses 99", "", "juggles", None]))
    def an_illegal_move_changes_nothing(self, sentence):
        before = everything(self.game)
        with pytest.raises(IllegalMove):
            self.game.choose(sentence)
        assert everything(self.game) == before

    @rule(seed=st.integers(0, 2**32))
    def a_copy_is_independent_and_plays_on_alike(self, seed):
        before, twin = everything(self.game), self.game.copy()
        moves = [str(option) for option in random_moves(twin, seed, 10)]
        assert everything(self.game) == before
        for move in moves:
            self.game.choose(move)
        assert everything(self.game) == everything(twin)

    @invariant()
    def table_is_sound(self):
        view = self.game.view()
        check_cards(self.game)
        check_jail(view)
        if self.game.over:
            assert self.game.decision is None
            check_winners(self.game)
        else:
            assert self.game.decision.options
            assert seat(view, self.game.decision.player)["in_game"]
            assert self.game.winners == []


TestTable = pytest.mark.slow(Table.TestCase)
TestTable.settings = settings(max_examples=examples(40), stateful_step_count=30)

BREAKERS = {
    "hand-limit": "change: {actions.discard_phase.do: nothing}",
    "sheriff-free": "change: {cards.jail.abilities.play.target: players}",
    "life-cap": "change: {cards.beer.do: life of you = 9}",
    "no-walking-dead": "change: {cards.bang.do: life of target = -1}",
    "one-weapon": "change: {actions.equip.do: move card to table of player}",
    "one-of-a-name": "remove: [actions.equip.needs]",
    "bang-limit": "remove: [cards.bang.limit]",
    "empty-graves": "change: {actions.loot.do: nothing}",
    "lifeless-present": 'change: {actions.retire.do: "leave player\\nlifeless += player"}',
}
LEDGERS = ROOT / "tests/data/ledgers.yaml"
LEAKS = {
    "gold-conserved": {"actions.pay_gold.do": "nothing"},
    "cubes-conserved": {"actions.spend_cubes.do": "nothing"},
    "fame-conserved": {"actions.place_fame.do": "fame of player -= 1"},
}


def test_every_invariant_has_a_pack_that_breaks_it():
    assert set(BREAKERS) == {each.id for each in rules().book.invariants}


@pytest.mark.parametrize("name", slow_except(BREAKERS, "hand-limit", "life-cap"))
def test_an_invariant_fails_under_a_pack_that_breaks_it(write, name):
    broken = load(write(BREAKERS[name])).audited
    with pytest.raises(RuleError) as raised:
        for seed in range(100):
            list(random_moves(Game(broken, 7, seed), seed))
    assert raised.value.invariant == name


@pytest.mark.parametrize("name", ["hand-limit", "sheriff-free"])
def test_the_checks_in_plain_python_fail_too(write, name):
    broken = load(write(BREAKERS[name]))
    with pytest.raises(AssertionError):
        for seed in range(100):
            game = Game(broken, 7, seed)
            for option in random_moves(game, seed):
                after = game.copy()
                after.choose(option)
                check_hand_limit(game, option, after)
                check_jail(after.view())


def play_audited(loaded, games):
    return [play(Setting(loaded.audited), 4 + seed % 4, seed, Tally()).finished for seed in range(games)]


@pytest.mark.slow
def test_gold_cubes_and_fame_are_conserved():
    assert all(play_audited(load(*SETS, LEDGERS), 12))


@pytest.mark.slow
@pytest.mark.parametrize("name", LEAKS)
def test_the_books_do_not_balance_under_a_pack_that_leaks(name):
    with pytest.raises(RuleError) as raised:
        play_audited(load(LEDGERS, change=LEAKS[name]), 20)
    assert raised.value.invariant == name


def test_a_pack_can_add_an_invariant(write):
    pack = write("invariants: {peace: {text: Nobody is hurt., upon: damage, holds: amount is 0}}")
    with pytest.raises(RuleError, match=r"`peace` does not hold\. Nobody is hurt"):
        list(random_moves(Game(load(pack).audited, 4, 0), 0))
