"""Plays games between bots, and adds them to a tally."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from math import floor
from typing import Any

from ..api.game import Game
from ..api.moves import index_of
from ..api.rules import Rules
from ..api.seating import pin, pins, player_names, roles_for
from ..bots.crew import Bots
from ..bots.roster import BOTS, Lineup, bot_class, choice_of, teams_at
from ..language.definitions import Action
from ..position import Position, RuleError, root
from .tallies import Outcome, Tally

_LONGEST_GAME, _MOST_FORCED = Bots.LONGEST_GAME, 100_000


@dataclass(frozen=True)
class Setting:
    """All that decides a game, besides its size and seed."""

    rules: Rules
    lineup: Lineup = field(default_factory=lambda: Lineup("random"))
    fix: dict[str, list[str]] = field(default_factory=dict)

    @cached_property
    def bots(self) -> set[str]:
        return self.lineup.names(self.rules)

    @cached_property
    def built_in(self) -> tuple[type, ...]:
        return tuple(map(bot_class, self.bots & BOTS.keys()))


def game_seed(seed: int, number: int) -> int:
    """Runs with different seeds share no game."""
    return int.from_bytes(root(seed, f"game {number}")[:6])


def signal_due(rules: Rules, position: Position, decisions: int) -> tuple[Action, int] | None:
    """An audited game has no host, so now and then it gets a signal for some player anyway."""
    if decisions % 50 == 49 and (signals := [each for each in rules.book.symbols.actions.values() if each.is_signal]):
        return signals[decisions // 50 % len(signals)], position.seats[decisions // 50 % len(position.seats)]
    return None


def play(setting: Setting, players: int, seed: int, tally: Tally) -> Outcome:
    return play_all(setting, [(players, seed)], tally)[0]


def play_all(setting: Setting, deals: Sequence[tuple[int, int]], tally: Tally) -> list[Outcome]:
    """Each deal is a size and a seed. The games go in lockstep, so that a bot can decide for all of them at once."""
    games, outcomes = [_play(setting, *deal, tally) for deal in deals], dict[int, Outcome]()
    picks: dict[int, Any] = dict.fromkeys(range(len(games)))
    while picks:
        waiting: dict[Any, dict[int, tuple[Any, Position]]] = {}
        for number, pick in picks.items():
            try:
                bot, position = games[number].send(pick)
                waiting.setdefault(type(bot), {})[number] = bot, position
            except StopIteration as end:
                outcomes[number] = end.value
            except RuleError as error:
                message = "{} This was in the game with --players {} --seed {}.".format(error.message, *deals[number])
                raise RuleError(message, error.chain, error.invariant) from None
        picks = {}
        for kind, asked in waiting.items():
            picks |= zip(asked, kind.pick_all([*asked.values()]), strict=True)
    for number in range(len(games)):
        tally.add(outcomes[number])
    return [outcomes[number] for number in range(len(games))]


def _play(setting: Setting, players: int, seed: int, tally: Tally) -> Generator[tuple[Any, Position], int, Outcome]:
    """Our own bots read the position directly. It is the same game as through `Game`, which a user's bot gets."""
    rules, fix = setting.rules, setting.fix
    game = None if setting.bots <= BOTS.keys() else Game(rules, players, seed, "able", fix=fix)
    moves = _Moves(rules, game.moment.position if game else _start(setting, players, seed))
    bots: dict[int, Any] = setting.lineup.for_position(rules, moves.position, seed)
    teams, dealt = teams_at(rules, moves.position), _cards_of_seats(rules, moves.position)
    if setting.bots == {"random"} and not rules.is_audited:  # they need no copy, so the game need not pause for them
        with suppress(_CutOff):
            moves.position.play_out(moves.at_random({seat: bot.draw for seat, bot in bots.items()}))
    while (question := moves.position.question) and moves.decisions < _LONGEST_GAME and moves.forced < _MOST_FORCED:
        at, bot = 0, bots[question.player]
        if len(question.options) == 1:
            moves.forced += 1
        elif rules.is_audited and not game and (signal := signal_due(rules, moves.position, moves.decisions)):
            moves.decisions += 1
            moves.position.signal(*signal)
            continue
        elif game and type(bot) not in setting.built_in:
            moves.decisions += 1
            at = index_of(choice_of(bot, game), game.decision)
        else:
            moves.decisions += 1
            at = yield bot, moves.position
        moves.note(question.player, question.options[at], getattr(question, "action", None))
        if game:
            game.moment = game.moment.after(at)
            moves.position = game.moment.position
        else:
            moves.position.apply(at)
    tally.plays.update(moves.plays)
    faces = moves.position.faces
    tally.held.update([faces[card].name for card in moves.held])
    tally.fired.update(moves.position.fired)
    return _outcome(rules, moves, seed, teams, dealt)


class _Moves:
    """What is counted of one game's moves."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self.position, self.decisions, self.forced = position, 0, 0
        self.plays: list[int] = []  # abilities
        self.held: list[int] = []
        self._hand, self._play_phase = rules.book.symbols.zones["hand"], rules.book.symbols.actions["play-phase"]

    def note(self, player: int, option: Any, window: Action | None) -> None:
        if type(option) is tuple:
            self.plays.append(option[0])
        elif window is self._play_phase:
            self.held += self.position.cards(self._hand, player)

    def at_random(self, draws: dict[int, Callable[[], float]]) -> Callable[[int, list[Any], Action | None], Any]:
        plays, held, cards, hand, play_phase = self.plays, self.held, self.position.cards, self._hand, self._play_phase

        def answer(player: int, options: list[Any], window: Action | None) -> Any:
            if (count := len(options)) > 1:
                if self.decisions >= _LONGEST_GAME:
                    raise _CutOff
                self.decisions += 1
                option = options[floor(draws[player]() * count)]
            else:
                if self.forced >= _MOST_FORCED or self.decisions >= _LONGEST_GAME:
                    raise _CutOff
                self.forced += 1
                option = options[0]
            if type(option) is tuple:  # as in `note`, which is too slow to call for every move
                plays.append(option[0])
            elif window is play_phase:
                held.extend(cards(hand, player))
            return option

        return answer


class _CutOff(Exception):
    """The game has gone on too long."""


def _start(setting: Setting, players: int, seed: int) -> Position:
    rules = setting.rules
    position = rules.engine.new(players, roles_for(rules, players), seed, journal=False, asks_all=False)
    if setting.bots != {"random"}:
        position.outlined()
    if setting.fix:
        pin(position, pins(rules, player_names(players), setting.fix))
    position.start()
    return position


def _cards_of_seats(rules: Rules, position: Position) -> dict[int, list[str]]:
    """The ids of each seat's role and character."""
    kinds, faces, slots = (
        rules.book.kinds,
        position.faces,
        [rules.book.symbols.zones[each] for each in ("role", "character")],
    )
    return {
        seat: [kinds[faces[(position.cards(slot, seat) or (0,))[0]].name].id for slot in slots]
        for seat in sorted(position.seats)
    }


def _outcome(rules: Rules, moves: _Moves, seed: int, teams: dict[int, str], dealt: dict[int, list[str]]) -> Outcome:
    """A seat counts under the role and character that it was dealt, and a win under the winner's last team."""
    position = moves.position
    winners, last_teams, last_cards = (
        position.winners or (),
        teams_at(rules, position),
        _cards_of_seats(rules, position),
    )
    won = {teams[seat]: False for seat in dealt} | {last_teams[seat]: True for seat in winners}
    seats = [
        (role, character or last_cards[seat][1], seat in winners, position.left_in(seat))
        for seat, (role, character) in dealt.items()
    ]
    return Outcome(seed, len(dealt), position.winners is not None, position.turns, moves.decisions, won, seats)
