"""Finds out what one card does, by bringing it into short random games and trying each option that it gives."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from copy import copy
from functools import cached_property
from itertools import count
from random import Random
from typing import Any, NamedTuple

from ...language.symbols import Counter, Zone
from ...packs.book import Kind
from ...position import Engine, Position, RuleError, TrialAllowance
from .drills import TRAITS, Drills, Traits, change_in_traits, mean_traits
from .findings import Findings, LastingKey
from .idleness import LastingState, is_idle
from .moves import AIMED_AT, PASS, Key, Move, moves_of
from .observations import Observations, rows_from
from .random_games import any_of, random_choice, starting_positions
from .reader import Reader
from .trials import IN_PLAY, OF_THE_PICKED, TO_MY_HAND, Effect, measure, measure_pass

RUNS = 48  # the short games for one card
_DECISIONS_OF_A_RUN = 60
_CHANCE_OF_USING_IT = 0.6  # when a run offers an option of the card
_MOST_PROBES = 24  # of one key
_MOST_DRILLS_OF_A_PLAY = 8  # of what one option leaves behind
_FEWEST_PLAYERS_TO_DRILL_A_CARD = 4  # with fewer, the player opposite is a neighbour
_FEWEST_PLAYERS_TO_DRILL_A_PLAY = 3


class _Placement(NamedTuple):
    """Where a card was seen in play, and with which counters on it."""

    zone: Zone
    marks: dict[Counter, Any]


class Prober:
    """Probes the cards of one rule set.

    Its findings depend on the rules alone: not on the order of the calls, or on what a card is called.
    """

    def __init__(self, engine: Engine, runs: int = RUNS) -> None:
        self._engine = engine
        self._runs = runs
        self._reader = Reader(engine.book)
        self._drills = Drills(engine, self._reader)
        self._baselines: dict[int, Traits] = {}  # by trial: those of a player with no card
        self._allowance = TrialAllowance()  # as the games that gave the starts have left it

    @cached_property
    def _starts(self) -> list[Position]:
        return starting_positions(self._engine, self._reader, self._runs, self._allowance)

    def probe(self, kind: Kind) -> Findings:
        starts = self._starts_on_trial()
        experiment = _Experiment(self._engine, self._reader, self._drills, kind)
        for run, start in enumerate(starts):
            with suppress(RuleError):  # a faulty card spoils one run, and a real game will report it
                experiment.run(start.sample(0, run), Random(run))

        lasting = {}
        for key, changes in sorted(experiment.lasting.items()):
            means = mean_traits(changes)
            if any(means):
                lasting[key] = means
        traits = [0] * TRAITS
        if experiment.placement:
            traits = self._traits_in_play(starts, kind, experiment.placement)
        return Findings(rows_from(experiment.observations), lasting, traits)

    def _starts_on_trial(self) -> list[Position]:
        """Gives copies with an allowance of their own, lest one card's loops cut the trials of the next short."""
        starts = self._starts  # to make them may change the allowance
        allowance = copy(self._allowance)
        return [start.on_trial(allowance) for start in starts]

    def _traits_in_play(self, starts: list[Position], kind: Kind, placement: _Placement) -> list[int]:
        """Drills the player after the turn player, with that card and without it."""
        usable = [start for start in starts if len(start.players()) >= _FEWEST_PLAYERS_TO_DRILL_A_CARD]
        changes = []
        for trial, start in enumerate(usable):
            with suppress(RuleError):
                position = self._drills.bare(start)
                player = start.players(start.turn)[1]
                if trial not in self._baselines:
                    self._baselines[trial] = self._drills.traits(position, player, trial)
                card = position.names.index(kind.index)
                position.put(card, self._engine.location(placement.zone, player))
                position.set_marks(card, placement.marks)
                with_it = self._drills.traits(position, player, trial)
                changes.append(change_in_traits(self._baselines[trial], with_it))
        return mean_traits(changes)


class _Experiment:
    """Plays the runs of one card, and keeps what they show."""

    def __init__(self, engine: Engine, reader: Reader, drills: Drills, kind: Kind) -> None:
        self.observations = defaultdict[Key, Observations](Observations)
        self.lasting = defaultdict[LastingKey, list[Traits]](list)  # the change that each drill found
        self.placement: _Placement | None = None
        self._kinds = engine.book.kinds
        self._reader = reader
        self._drills = drills
        self._kind = kind
        self._seeds = count()
        self._used_in_this_run = set[str]()  # what those abilities leave behind may be there already

    def run(self, position: Position, chance: Random) -> None:
        """Plays on from that position, mostly using the card when it can. It may raise `RuleError`."""
        self._used_in_this_run.clear()
        copies = [card for card, name in enumerate(position.names) if card and name == self._kind.index]
        last_turn = -1
        for _ in range(_DECISIONS_OF_A_RUN):
            if position.question and position.turns != last_turn and position.is_play_phase():
                last_turn = position.turns
                self._bring_in(position, copies, chance)
            if not position.question:
                return
            if not self.placement:
                self._note_placement(position, copies)
            self._decide(position, chance)

    def _bring_in(self, position: Position, copies: list[int], chance: Random) -> None:
        """Unless a copy is in use, one changes places with another card from its pile that is."""
        if not copies or self._kind.section == "roles":
            return
        if any(self._is_in_use(position, card) for card in copies):
            return
        pile = self._kind.pile
        of_its_pile = [card for card, name in enumerate(position.names) if card and self._kinds[name].pile is pile]
        if pile is self._reader.deck:
            replaceable = [card for card in of_its_pile if position.location(card).zone is self._reader.hand]
        else:
            replaceable = [card for card in of_its_pile if self._is_in_use(position, card)]
        if not replaceable:
            return
        card = any_of(copies, chance)
        other = any_of(replaceable, chance)
        origin, place = position.location(card), position.location(other)
        position.put(other, origin)
        position.put(card, place)
        position.start("play_phase")

    def _is_in_use(self, position: Position, card: int) -> bool:
        """Says whether that card of the pile is somebody's, is at work, or is on offer as in a shop."""
        location = position.location(card)
        if location.owner or location.zone.active:
            return True
        if self._kind.pile is self._reader.deck:
            return False
        return location.zone.visible == "all" and not location.zone.refill

    def _note_placement(self, position: Position, copies: list[int]) -> None:
        for card in copies:
            zone = position.location(card).zone
            if zone in self._reader.fronts:
                self.placement = _Placement(zone, position.marks.get(card, {}))

    def _decide(self, position: Position, chance: Random) -> None:
        """Probes one of the card's options for each key that is on offer, and then takes some option."""
        assert position.question
        is_hurt = self._reader.is_hurt(position, position.question.player)
        moves, parties = moves_of(self._reader, position, is_hurt)
        keys = {
            option: move.key
            for option, move in enumerate(moves)
            if move is not PASS and move.key and move.key.owner == self._kind.id
        }
        shuffled = sorted(keys, key=lambda _: chance.random())

        if len(moves) > 1:
            option_by_key = {keys[option]: option for option in shuffled}
            for key, option in option_by_key.items():
                if self.observations[key].probes < _MOST_PROBES:
                    self._probe(position, option, moves[option], parties)

        if shuffled and chance.random() < _CHANCE_OF_USING_IT:
            choice = shuffled[0]
        else:
            choice = random_choice(self._reader, position, chance)
        position.apply(choice)
        if choice in keys:
            self._used_in_this_run.add(keys[choice].what)

    def _probe(self, position: Position, option: int, move: Move, parties: list[int]) -> None:
        """Tries the option here, and again with the cards that he does not know dealt anew."""
        assert position.question and move.key
        me = position.question.player
        seed = next(self._seeds)
        effects = []
        for world in (position, position.sample(me, seed)):
            if_he_passes = measure_pass(self._reader, world, seed)
            effects.append(measure(self._reader, world, option, move, if_he_passes, seed))
        as_dealt, dealt_anew = effects

        leaves_something = self._leaves_something(position, as_dealt)
        if leaves_something:
            self._drill_what_is_left(position, move, as_dealt.end)

        observed = self.observations[move.key]
        for effect in effects:
            observed.add_destinations(effect.destinations)
            for player in {*position.players(), me}:
                party = AIMED_AT if player == move.target and player != me else parties[player - 1]
                observed.add_player(party, effect.seats[player - 1], self._reader.is_hurt(position, player))
            if effect.seen or _is_picked_for_its_face(position, move, effect):
                observed.depends_on_a_card = True
        if as_dealt.seats != dealt_anew.seats:
            observed.depends_on_chance = True
        idle_trials = 0 if leaves_something else sum(is_idle(effect, me, move) for effect in effects)
        observed.add_probe(idle_trials)

    def _leaves_something(self, position: Position, effect: Effect) -> bool:
        """Says whether the turn goes on with a changed counter or temporary ability, and no more cards in play."""
        after = effect.end
        if not after.is_play_phase() or after.turns != position.turns or after.players() != position.players():
            return False
        if any(seat[IN_PLAY] > 0 for seat in effect.seats):
            return False
        return LastingState.of(self._reader, position) != LastingState.of(self._reader, after)

    def _drill_what_is_left(self, before: Position, move: Move, after: Position) -> None:
        """Drills the option's target, or else its player, after it and before it."""
        assert before.question and move.key
        changes = self.lasting[LastingKey(move.key.what, move.key.on_self)]
        if len(changes) >= _MOST_DRILLS_OF_A_PLAY or move.key.what in self._used_in_this_run:
            return
        player = move.target or before.question.player
        players = before.players()
        if not before.is_play_phase() or player not in players or len(players) < _FEWEST_PLAYERS_TO_DRILL_A_PLAY:
            return
        trial = len(changes)
        with_it = self._drills.traits(self._drills.bare(after), player, trial)
        without_it = self._drills.traits(self._drills.bare(before), player, trial)
        changes.append(change_in_traits(without_it, with_it))


def _is_picked_for_its_face(position: Position, move: Move, effect: Effect) -> bool:
    """Says whether he picks a card of the table's that nobody then gets, so that only what it shows can matter."""
    if not move.picked or move.holder or position.location(move.picked).owner:
        return False
    return not any(effect.destinations[OF_THE_PICKED + TO_MY_HAND :])
