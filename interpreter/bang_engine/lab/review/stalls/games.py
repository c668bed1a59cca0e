"""Deals one game between eager bots, plays it, and says how it went."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ....api.rules import Rules
from ....api.seating import roles_for
from ....bots.eager import EagerBot
from ....bots.roster import bot_seed
from ....language.types import CARD
from ....packs.book import Kind
from ....position import ItemQuestion, Position, Question, RuleError
from ...outcomes import survivors_at
from ..effort import SECOND, Effort

HOLDER = 1  # the seat that is handed what is being tried

_WORK_OF_A_DEAL = 150
_WORK_OF_A_CARD_PUT = 3
_WORK_OF_A_CHOICE = 4
_MOST_WORK_OF_A_GAME = SECOND // 4  # some twenty times that of a game that is cut off
_MOST_MOVES_OF_A_TURN = 500  # the bots leave any loop sooner, if they can


class Taking(NamedTuple):
    """Another player picked a card that the holder had in play. Both are names."""

    card: int
    by: int


@dataclass(frozen=True)
class Played:
    """How one game went."""

    turns: int  # without extra turns, since a chain of those is a loop and no stall
    is_cut_off: bool
    survivors: tuple[int, ...]
    played: frozenset[int]  # the names whose abilities somebody chose to use
    in_play: frozenset[int]  # the names that were in play at its end
    holders_cards: frozenset[int] = frozenset()  # the names that he had in play at its end, or as he was eliminated
    takings: frozenset[Taking] = frozenset()
    spent: frozenset[int] = frozenset()  # the names that left his table, though nobody took them or was eliminated


def seats_of(handed: Sequence[Kind], players: int) -> dict[Kind, int]:
    """Gives everything to the holder, but for a second character, who sits opposite him."""
    seats = dict.fromkeys(handed, HOLDER)
    characters = [kind for kind in handed if kind.section == "characters"]
    if len(characters) > 1:
        seats[characters[1]] = HOLDER + players // 2
    return seats


def deal(
    rules: Rules, players: int, seed: int, handed: Sequence[Kind], absent: Collection[int], effort: Effort
) -> Position | None:
    """Starts a game without the absent names, in which one copy of each handed kind is at its seat.

    It gives None if the rules fail.
    """
    engine = rules.engine
    zones = rules.book.symbols.zones
    position = engine.new(players, roles_for(rules, players), seed, journal=False, asks_all=False)
    absent_cards = [card for card, name in enumerate(position.names) if name in absent]
    effort.spend(_WORK_OF_A_DEAL + _WORK_OF_A_CARD_PUT * (len(position.names) + len(absent_cards)))
    for card in absent_cards:
        position.put(card, engine.location(zones["out"]))
    for kind, seat in seats_of(handed, players).items():
        zone = zones["character" if kind.section == "characters" else "hand"]
        position.put(position.names.index(kind.index), engine.location(zone, seat))
    position = effort.metered(position)
    try:
        position.start()
    except RuleError:
        return None
    return position


def play(rules: Rules, position: Position, seed: int, most_turns: int, effort: Effort) -> Played | None:
    """Plays as `bang play --watch` does with that seed. It gives None for a game with a fault or an endless loop."""
    bots = {seat: EagerBot(rules, bot_seed(seed, seat)) for seat in position.seats}
    last_work = effort.spent + _MOST_WORK_OF_A_GAME
    uses = _Uses(rules)
    extra_turns = 0
    moves_of_turn = 0
    turns_begun = position.turns
    turn_player = position.turn
    while (question := position.question) and turns_begun - extra_turns < most_turns:
        chosen = 0
        if len(question.options) > 1:
            effort.spend(_WORK_OF_A_CHOICE + len(question.options))
            chosen = bots[question.player].pick(position)
        uses.note(position, question, chosen)
        try:
            position.apply(chosen)
        except RuleError:
            return None

        moves_of_turn += 1
        if position.turns != turns_begun:
            if position.turns == turns_begun + 1 and position.turn == turn_player:
                extra_turns += 1
            turns_begun = position.turns
            turn_player = position.turn
            moves_of_turn = 0
        if moves_of_turn > _MOST_MOVES_OF_A_TURN or extra_turns > most_turns or effort.spent > last_work:
            return None
    return Played(
        turns=min(turns_begun - extra_turns, most_turns),
        is_cut_off=position.question is not None,
        survivors=survivors_at(rules, position),
        played=frozenset(uses.played),
        in_play=_names_in_play(rules, position),
        holders_cards=frozenset(position.names[card] for card in uses.holders_cards),
        takings=frozenset(uses.takings),
        spent=frozenset(position.names[card] for card in uses.spent),
    )


class _Uses:
    """It notes what is played in one game, and what becomes of the holder's cards."""

    def __init__(self, rules: Rules) -> None:
        self._abilities = rules.book.abilities
        self._table = rules.book.symbols.zones["table"]
        self._last_played = 0
        self._players: tuple[int, ...] = ()
        self._picked: set[int] = set()
        self.spent: set[int] = set()
        self.played: set[int] = set()
        self.takings: set[Taking] = set()
        self.holders_cards: tuple[int, ...] = ()  # those in play, at the last decision for which he was in the game

    def note(self, position: Position, question: Question, chosen: int) -> None:
        self._note_table(position)
        option = question.options[chosen]
        picked = None
        if isinstance(question, ItemQuestion):
            picked = option if question.kind == CARD else None
        elif option is not None:
            index, _, target = option
            ability = self._abilities[index]
            self._last_played = ability.holder.index
            self.played.add(self._last_played)
            picked = target if ability.aims_at_cards else None
        if picked and question.player != HOLDER and picked in self.holders_cards:
            self._picked.add(picked)
            self.takings.add(Taking(position.names[picked], self._last_played))

    def _note_table(self, position: Position) -> None:
        """The rules may take a killer's cards as a penalty, so those that go as somebody falls are not spent."""
        players = position.players()
        if HOLDER in players:
            cards = position.cards(self._table, HOLDER)
            if cards != self.holders_cards and players == self._players:
                self.spent.update(set(self.holders_cards).difference(cards, self._picked))
            self.holders_cards = cards
        self._players = players


def _names_in_play(rules: Rules, position: Position) -> frozenset[int]:
    cards: list[int] = []
    for zone in rules.book.symbols.zones.values():
        if zone.active and zone.per == "table":
            cards += position.cards(zone)
        elif zone.active and zone.per == "player":
            for player in position.players():
                cards += position.cards(zone, player)
    return frozenset(position.names[card] for card in cards)
