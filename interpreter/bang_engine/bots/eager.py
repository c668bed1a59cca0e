"""A quick bot that plays whatever it can, so that its games end unless something keeps them going."""

from __future__ import annotations

import random
from collections.abc import Sequence

from ..api.records import Option
from ..api.rules import Rules
from ..language.types import CARD
from ..packs.book import Ability
from ..position import ItemQuestion, Location, Play, Position, Question
from .seat import Seat

# It uses one ability only so often in a turn, so it leaves any loop that can be left.
_MOST_PEACEFUL_USES = 3
_MOST_ATTACKS_OR_ANSWERS = 12


class EagerBot:
    """It answers every attack, plays all its cards, and aims at anybody but itself and its known teammates.

    It needs no knowledge of the cards, and reads only what its seat may know.
    """

    def __init__(self, rules: Rules, seed: int) -> None:
        self._draw = random.Random(seed).random
        self._abilities = rules.book.abilities
        self._role_zone = rules.book.symbols.zones["role"]
        self._team = rules.book.symbols.properties.get("team")
        self._turn = -1
        self._uses: dict[int, int] = {}  # in that turn, by ability

    def choose(self, seat: Seat) -> Option:
        return seat.decision.options[self.pick(seat.sample(0).moment.position)]

    def pick(self, position: Position) -> int:
        """Gives the index of its choice among the options of the open question."""
        question = position.question
        assert question
        if isinstance(question, ItemQuestion):
            return self._any_of(self._best_items(position, question))
        if position.turns != self._turn:
            self._turn = position.turns
            self._uses = {}
        best = self._best_plays(position, question)
        if not best and question.may_pass:
            return len(question.options) - 1
        if not best:
            return self._any_of(range(len(question.options)))
        chosen = self._any_of(best)
        ability = question.options[chosen][0]
        self._uses[ability] = self._uses.get(ability, 0) + 1
        return chosen

    def _any_of(self, indexes: Sequence[int]) -> int:
        return indexes[int(self._draw() * len(indexes))]

    def _best_items(self, position: Position, question: ItemQuestion) -> list[int]:
        """It takes a card that another player has in play before any other, since that may be what protects him."""
        indexes = [at for at, item in enumerate(question.options) if item is not None]
        if question.kind != CARD:
            return indexes
        in_play = [at for at in indexes if _is_in_play_of_another(position, question.options[at], question.player)]
        return in_play or indexes

    def _best_plays(self, position: Position, question: Question) -> list[int]:
        """Gives those that it is willing to make. Any that cost further cards wait, lest it pay with an attack."""
        is_play_phase = position.is_play_phase(question)
        free: list[int] = []
        costly: list[int] = []
        for at, play in enumerate(question.options):
            if play is None:
                continue
            ability = self._abilities[play[0]]
            is_peaceful = is_play_phase and not ability.hostile
            if self._uses.get(play[0], 0) >= (_MOST_PEACEFUL_USES if is_peaceful else _MOST_ATTACKS_OR_ANSWERS):
                continue
            victim = _victim(position, ability, play)
            if victim and self._is_friend(position, question.player, victim):
                continue
            if ability.picks:
                costly.append(at)
            else:
                free.append(at)
        return free or costly

    def _is_friend(self, position: Position, player: int, other: int) -> bool:
        if other == player:
            return True
        own_role = position.cards(self._role_zone, player)
        other_role = position.cards(self._role_zone, other)
        if not (self._team and own_role and other_role and position.knows(player, other_role[0])):
            return False
        teams = self._team.values
        return teams[position.names[own_role[0]]] == teams[position.names[other_role[0]]]


def _victim(position: Position, ability: Ability, play: Play) -> int:
    """Gives the one player whom it harms, or 0."""
    _, _, target = play
    if not (ability.hostile and target):
        return 0
    return position.location(target).owner if ability.aims_at_cards else target


def _is_in_play_of_another(position: Position, item: int | Location, player: int) -> bool:
    if isinstance(item, Location):  # a blind pick
        return False
    location = position.location(item)
    return location.zone.active and location.owner not in (0, player)
