"""Deals one game between eager bots, plays it, and says how it went."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ....api.rules import Rules
from ....api.seating import roles_for
from ....bots.eager import EagerBot
from ....bots.roster import bot_seed
from ....packs.book import Kind
from ....position import Position, RuleError
from ..effort import SECOND, Effort

HOLDER = 1  # the seat that is handed what is being tried

_WORK_OF_A_DEAL = 150
_WORK_OF_A_CARD_PUT = 3
_WORK_OF_A_CHOICE = 4
_MOST_WORK_OF_A_GAME = SECOND // 4  # some twenty times that of a game that is cut off
_MOST_MOVES_OF_A_TURN = 500  # the bots leave any loop sooner, if they can


@dataclass(frozen=True)
class Played:
    """How one game went."""

    turns: int  # without extra turns, since a chain of those is a loop and no stall
    is_cut_off: bool
    survivors: tuple[int, ...]
    played: frozenset[int]  # the names whose abilities somebody chose to use
    in_play: frozenset[int]  # the names that were in play at its end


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
    used: set[int] = set()
    extra_turns = 0
    moves_of_turn = 0
    turns_begun = position.turns
    turn_player = position.turn
    while (question := position.question) and turns_begun - extra_turns < most_turns:
        chosen = 0
        if len(question.options) > 1:
            effort.spend(_WORK_OF_A_CHOICE + len(question.options))
            chosen = bots[question.player].pick(position)
        if isinstance(option := question.options[chosen], tuple):
            used.add(option[0])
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
        survivors=_survivors(rules, position),
        played=frozenset(rules.book.abilities[ability].holder.index for ability in used),
        in_play=_names_in_play(rules, position),
    )


def _survivors(rules: Rules, position: Position) -> tuple[int, ...]:
    """Those who have only left the table for a while count too."""
    away = rules.book.symbols.counters.get("away")
    absentees = position.counter(away) if away else ()
    return (*position.players(), *(absentees or ()))


def _names_in_play(rules: Rules, position: Position) -> frozenset[int]:
    cards: list[int] = []
    for zone in rules.book.symbols.zones.values():
        if zone.active and zone.per == "table":
            cards += position.cards(zone)
        elif zone.active and zone.per == "player":
            for player in position.players():
                cards += position.cards(zone, player)
    return frozenset(position.names[card] for card in cards)
