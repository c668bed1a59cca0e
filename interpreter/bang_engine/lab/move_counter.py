"""Counts one game's moves as they are made, whether bots play it now or a saved game is replayed."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from math import floor
from typing import Any

from ..api.rules import Rules
from ..bots.cutoff import Cutoff
from ..language.definitions import Action
from ..position import Position
from .counting import counter_of
from .outcomes import Outcome, Seating, Turn, kills_of, seat_results
from .tallies import Tally


class _TooLong(Exception):
    """The game has gone on too long."""


class MoveCounter:
    """It is made at a game's first question, and told of each move before that is made.

        moves = MoveCounter(rules, position)
        for at in choices:
            moves.note(position, at)
            position.apply(at)
        moves.add_cards_to(tally, position)
        tally.add(moves.outcome(position, seed))

    The positions may be copies of each other, but the game must be played from its deal, since a snapshot does not
    keep who fell when.
    """

    def __init__(self, rules: Rules, first: Position) -> None:
        self.cutoff = Cutoff()
        self.plays: list[int] = []  # abilities
        self.held: list[int] = []  # the cards in each hand at the end of its holder's play phase
        self._rules = rules
        self._dealt = Seating.of(rules, first)
        self._turn = 0  # the last in which there was a decision; 0 is the set-up, which is nobody's turn
        self._turn_seat = 0
        self._decisions_before_turn = 0
        self._longest_earlier_turn: Turn | None = None
        self._hand = rules.book.symbols.zones["hand"]
        self._play_phase = rules.book.symbols.actions["play-phase"]

    @property
    def decisions(self) -> int:
        """Gives the number of moves that had more than one option."""
        return self.cutoff.choices

    def note(self, position: Position, at: int) -> None:
        """Counts the option at that index of the position's open question."""
        question = position.question
        assert question
        if len(question.options) > 1:
            self.note_decision(position)
        else:
            self.cutoff.count_question(options=1)
        option = question.options[at]
        if type(option) is tuple:
            self.plays.append(option[0])
        elif getattr(question, "action", None) is self._play_phase:
            self.held += position.cards(self._hand, question.player)

    def note_decision(self, position: Position) -> None:
        """Counts one decision in the position's turn. `note` does that for an option, so this is for a signal."""
        if position.turns != self._turn:
            self._begin_turn(position)
        self.cutoff.choices += 1

    def _begin_turn(self, position: Position) -> None:
        self._longest_earlier_turn = self._longest_turn()
        self._turn = position.turns
        self._turn_seat = position.turn
        self._decisions_before_turn = self.decisions

    def play_out_at_random(self, position: Position, draws: Mapping[int, Callable[[], float]]) -> None:
        """Plays on with each seat's stream of numbers from 0 to 1, until the game ends or is cut off."""
        plays, held, hand, play_phase = self.plays, self.held, self._hand, self._play_phase
        cutoff = self.cutoff
        most_choices = cutoff.MOST_CHOICES
        most_forced_moves = cutoff.MOST_FORCED_MOVES

        def answer(player: int, options: list[Any], window: Action | None) -> Any:
            # This does what `Cutoff.is_reached` and `note` do, since they are too slow to call for every move.
            if cutoff.choices >= most_choices or cutoff.forced_moves >= most_forced_moves:
                raise _TooLong
            if (count := len(options)) > 1:
                if position.turns != self._turn:
                    self._begin_turn(position)
                cutoff.choices += 1
                option = options[floor(draws[player]() * count)]
            else:
                cutoff.forced_moves += 1
                option = options[0]
            if type(option) is tuple:
                plays.append(option[0])
            elif window is play_phase:
                held.extend(position.cards(hand, player))
            return option

        with suppress(_TooLong):
            position.play_out(answer)

    def add_cards_to(self, tally: Tally, end: Position) -> None:
        """Adds what was played, held and fired, which an `Outcome` is too small to carry."""
        faces = end.faces
        tally.plays.update(self.plays)
        tally.held.update([faces[card].name for card in self.held])
        tally.fired.update(end.fired)

    def outcome(self, end: Position, seed: int, counts: int = 0) -> Outcome:
        """Gives how the game ended, or how it stands. `counts` is how many things `--count` has the rules count."""
        return Outcome(
            seed=seed,
            finished=end.winners is not None,
            turns=end.turns,
            decisions=self.decisions,
            seats=tuple(seat_results(self._rules, self._dealt, end)),
            kills=tuple(kills_of(self._rules, self._dealt, end)),
            counts=tuple(end.counter(counter_of(self._rules, place)) for place in range(counts)),
            longest_turn=self._longest_turn(),
        )

    def _longest_turn(self) -> Turn | None:
        longest = self._longest_earlier_turn
        decisions = self.decisions - self._decisions_before_turn
        if not self._turn or (longest and longest.decisions >= decisions):
            return longest
        return Turn(self._turn, self._turn_seat, decisions)
