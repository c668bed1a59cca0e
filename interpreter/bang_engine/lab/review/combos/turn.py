"""The moves of the player at the bench. Options that differ in nothing that a search cares about are one move."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, NamedTuple

from ....language import types as t
from ....position import ItemQuestion, Location, Play, Position, Question, RuleError
from .bench import PLAYER, Bench, Deal

_OTHER = -1  # stands for any other player
_FILLER = 0  # stands for the name of any card that is not of the combination
_MOST_ANSWERS = 200  # that the others give between two of his moves
_WORK_OF_A_LISTING = 4
_WORK_OF_A_SUMMARY = 6


class Move(NamedTuple):
    """An option, in terms that mean the same in a later round."""

    ability: int | None = None  # its index, if it is a play
    name: int = _FILLER  # of the card that is played, used or chosen
    aim: Hashable = None  # the target, the place of the chosen card, or the chosen number or word


PASS = Move()
END_TURN = Move(aim="end")
Answerer = Callable[[Question], int]


class Step(NamedTuple):
    """One option that was taken, by any player."""

    position: Position  # before it
    option: int

    @property
    def play(self) -> Play | None:
        """The option, if it is a play."""
        question = self.position.question
        return None if question is None or isinstance(question, ItemQuestion) else question.options[self.option]


def passively(question: Question) -> int:
    """Passes if he may."""
    return len(question.options) - 1 if question.options[-1] is None else 0


def eagerly(question: Question) -> int:
    """Answers with whatever he has."""
    return 0


class Turn:
    def __init__(self, bench: Bench, deal: Deal) -> None:
        self.deal = deal
        self._spend = bench.effort.spend
        self._abilities = bench.book.abilities
        self._hand, self._table = bench.zones["hand"], bench.zones["table"]
        self._deck, self._discard = bench.zones["deck"], bench.zones["discard"]
        self._names = {card: deal.position.names[card] for card in deal.cards}
        self._victim = deal.stock.victim
        self._watchful = bench.watchful_names

    def moves(self, position: Position) -> dict[Move, int]:
        """Gives the index of an option for each of his moves. It is the one aimed at the victim, if there is one."""
        question = position.question
        assert question
        self._spend(_WORK_OF_A_LISTING)
        moves: dict[Move, int] = {}
        for at, option in enumerate(question.options):
            move: Move | None
            if option is None:
                move, aimed_at = END_TURN if position.is_play_phase() else PASS, 0
            elif isinstance(question, ItemQuestion):
                move, aimed_at = self._choice(position, question.kind, option)
            else:
                move, aimed_at = self._play(position, option)
            if move is not None and (move not in moves or aimed_at == self._victim):
                moves[move] = at
        if isinstance(question, ItemQuestion) and question.paying:
            return self._payments(moves)
        return moves or {PASS: 0}  # he must play a filler

    def _payments(self, moves: dict[Move, int]) -> dict[Move, int]:
        """While he has fillers, he pays with a card of the combination only if that may notice it."""
        if all(move.name != _FILLER for move in moves):
            return moves
        return {move: at for move, at in moves.items() if move.name == _FILLER or move.name in self._watchful}

    def answers(self, position: Position) -> list[int]:
        """Gives the index of each option of another player, but only one for each name of card."""
        question = position.question
        assert question
        by_meaning: dict[Hashable, int] = {}
        for at, option in enumerate(question.options):
            meaning = option
            if isinstance(option, tuple):
                meaning = option[0], position.names[max(option[1], 0)], option[2]
            elif isinstance(question, ItemQuestion) and question.kind is t.CARD and isinstance(option, int):
                meaning = position.names[option], position.location(option)
            by_meaning.setdefault(meaning, at)
        return [*by_meaning.values()]

    def _play(self, position: Position, play: Play) -> tuple[Move | None, int]:
        """Also gives the player whom it is aimed at. A filler is no move, unless it is played as another card."""
        index, card, target = play
        ability = self._abilities[index]
        name = self._names.get(card, _FILLER)
        if ability.origin and name == _FILLER and card > 0 and ability.holder.index == position.names[card]:
            if not self._stands_for_twin(position, card):
                return None, 0
            name = position.names[card]
        if ability.aims_at_cards:
            choice, owner = self._choice(position, t.CARD, target)
            return Move(index, name, choice), owner
        return Move(index, name, _side(target)), target

    def _stands_for_twin(self, position: Position, card: int) -> bool:
        """Twins are one option, so a filler may be listed for a card of the combination."""
        face = position.faces[card]
        if not face.has_twin:
            return False
        held = self.deal.cards.intersection(position.cards(self._hand, PLAYER))
        return any(position.faces[other].appearance == face.appearance for other in held)

    def _choice(self, position: Position, kind: t.Type, item: Any) -> tuple[Move, int]:
        if kind is t.CARD:
            location = item if isinstance(item, Location) else position.location(item)
            return Move(None, self._names.get(item, _FILLER), (location.zone, _side(location.owner))), location.owner
        if kind is t.PLAYER:
            return Move(aim=_side(item)), item
        return Move(aim=(item,)), 0

    def is_from_hand(self, move: Move) -> bool:
        """Says whether it is the choice of a card in his own hand."""
        return move.aim == (self._hand, PLAYER)

    def after(
        self, position: Position, option: int, answer: Answerer = passively, steps: list[Step] | None = None
    ) -> Position:
        """Gives the position at his next decision, or where his turn is over. All that is taken is added to `steps`."""
        if steps is not None:
            steps.append(Step(position, option))
        position = position.copy()
        position.apply(option)
        for _ in range(_MOST_ANSWERS):
            question = position.question
            if question is None or question.player == PLAYER or position.is_play_phase():
                break
            option = answer(question)
            if steps is not None:
                steps.append(Step(position.copy(), option))
            position.apply(option)
        return position

    def steps_of(self, moves: list[Move], answer: Answerer = passively) -> list[Step]:
        """Makes the moves from the deal on, as far as he can. If the rules fail, that is at the last step."""
        position, steps = self.deal.position, list[Step]()
        with suppress(RuleError):
            for move in moves:
                option = self.moves(position).get(move) if is_his(position) else None
                if option is None:
                    break
                position = self.after(position, option, answer, steps)
        return steps

    def held(self, position: Position) -> tuple[int, ...]:
        """Gives the names in his hand, in order."""
        return tuple(sorted([self._names.get(card, _FILLER) for card in position.cards(self._hand, PLAYER)]))

    def in_play(self, position: Position) -> tuple[int, ...]:
        """Gives the names of the combination that he has in play, in order."""
        return tuple(sorted([self._names[card] for card in position.cards(self._table, PLAYER) if card in self._names]))

    def summary(self, position: Position) -> Hashable:
        """Two positions in his play phase that have the same summary go on alike, for a search's purposes."""
        self._spend(_WORK_OF_A_SUMMARY)
        discards = position.cards(self._discard)
        return (
            self.held(position),
            self.in_play(position),
            self._names.get(discards[0], _FILLER) if discards else None,
            len(position.cards(self._deck)),
            len(position.cards(self._hand, self._victim)),
            position.cards(self._table, self._victim),
            position.bookkeeping(),
        )


def is_his(position: Position) -> bool:
    """Says whether the open decision is the player's."""
    return position.question is not None and position.question.player == PLAYER


def _side(player: int) -> int:
    return player if player in (0, PLAYER) else _OTHER
