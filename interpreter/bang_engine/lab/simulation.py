"""Plays one game between bots, and adds it to a tally whose size does not grow with the number of games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

from ..api.game import Game
from ..api.rules import Rules
from ..api.seating import pin, pins, player_names, roles_for
from ..bots.random_bot import RandomBot
from ..bots.roster import Lineup, bot_class, choice_of, teams_at
from ..bots.smart import SmartBot
from ..machine import driver
from ..machine.chance import root
from ..machine.errors import RuleError
from ..machine.state import State

LONGEST_GAME = 5_000
_MOST_FORCED = 100_000


@dataclass(frozen=True)
class Setting:
    """All that decides a game, besides its size and seed."""

    rules: Rules
    lineup: Lineup = field(default_factory=lambda: Lineup("random"))
    fix: dict[str, list[str]] = field(default_factory=dict)

    @cached_property
    def bots(self) -> set[type]:
        return set(map(bot_class, self.lineup.names(self.rules)))


class Outcome(NamedTuple):
    seed: int
    players: int
    finished: bool
    turns: int
    decisions: int
    teams: dict[str, bool]  # each team at the table, and whether it won
    seats: list[tuple[str, str, bool, int]]  # role, character, whether he won, and the turn he fell in or 0


@dataclass
class Tally:
    """Counts only, so the order in which games are added does not matter."""

    totals: Counter[str] = field(default_factory=Counter)
    teams: Counter[tuple[int, str, bool]] = field(default_factory=Counter)  # size, team, won
    seats: Counter[tuple[int, str, str, bool]] = field(default_factory=Counter)  # size, role, character, won
    sizes: Counter[int] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    falls: Counter[tuple[str, int]] = field(default_factory=Counter)  # role, turn
    plays: Counter[int] = field(default_factory=Counter)  # by ability
    held: Counter[int] = field(default_factory=Counter)  # by card name, at the end of its holder's play phase
    fired: Counter[int] = field(default_factory=Counter)

    def absorb(self, other: Tally) -> None:
        for each in fields(self):
            getattr(self, each.name).update(getattr(other, each.name))

    def add(self, outcome: Outcome) -> None:
        self.totals["games"] += 1
        self.totals["unfinished"] += not outcome.finished
        self.totals["decisions"] += outcome.decisions
        self.sizes[outcome.players] += 1
        self.turns[outcome.turns] += 1
        for team, won in outcome.teams.items():
            self.teams[outcome.players, team, won] += 1
        for role, character, won, fell in outcome.seats:
            self.seats[outcome.players, role, character, won] += 1
            if fell:
                self.falls[role, fell] += 1


def game_seed(seed: int, number: int) -> int:
    """Runs with different seeds share no game."""
    return int.from_bytes(root(seed, f"game {number}")[:6])


def signal_due(s: State, decisions: int) -> tuple[int, int] | None:
    """An audited game has no host, so now and then it gets a signal for some player anyway."""
    signals = list(s.program.signals)
    if signals and decisions % 50 == 49:
        return signals[decisions // 50 % len(signals)], s.seats[decisions // 50 % len(s.seats)]
    return None


def play(setting: Setting, players: int, seed: int, tally: Tally) -> Outcome:
    try:
        outcome = _play(setting, players, seed, tally)
    except RuleError as error:
        message = f"{error.message} This was in the game with --players {players} --seed {seed}."
        raise RuleError(message, error.chain, error.invariant) from None
    tally.add(outcome)
    return outcome


def _play(setting: Setting, players: int, seed: int, tally: Tally) -> Outcome:
    """Our own bots read the machine directly. It is the same game as through `Game`, which a user's bot gets."""
    rules, program = setting.rules, setting.rules._program
    game = None if setting.bots <= {RandomBot, SmartBot} else Game(rules, players, seed, "able", fix=setting.fix)
    s = game._state if game else _start(setting, players, seed)
    bots: dict[int, Any] = setting.lineup.for_state(rules, s, seed)
    draws: dict[int, Callable[[], float]] = {seat: bot.draw for seat, bot in bots.items() if type(bot) is RandomBot}
    dealt, falls, present, answer = _dealt(s), dict[int, int](), s.present, driver.answer
    hand, play_phase, audit = program.book.symbols.zones["hand"].index, program.play_phase, program.audit
    decisions = forced = 0
    plays, held = [], list[int]()
    while (question := s.question) and decisions < LONGEST_GAME and forced < _MOST_FORCED:
        options = question.options
        if (count := len(options)) == 1:
            forced, position = forced + 1, 0
        elif audit and not game and (signal := signal_due(s, decisions)):
            decisions += 1
            driver.signal(s, *signal)
            continue
        else:
            decisions += 1
            if draw := draws.get(question.player):
                position = int(draw() * count)
            else:
                position = (
                    game._position(choice_of(bots[question.player], game)) if game else bots[question.player].pick(s)
                )
        if question.kind is None:
            if option := options[position]:
                plays.append(option[0])
            elif question.prompt == play_phase:
                held += s.zones[hand + question.player]
        turn = s.turns
        if game:
            game._answer(position)
            s = game._state
        else:
            answer(s, position)
        if s.present != present:
            present, falls = s.present, {seat: falls.get(seat, turn) for seat in s.seats if not s.present >> seat & 1}
    tally.plays.update(plays)
    tally.held.update(map(s.names.__getitem__, held))
    tally.fired.update(s.fired or ())
    return _outcome(s, seed, decisions, dealt, falls)


def _start(setting: Setting, players: int, seed: int) -> State:
    rules = setting.rules
    s = driver.new_state(rules._program, players, roles_for(rules, players), seed, logged=SmartBot in setting.bots)
    s.unattended = True
    if setting.fix:
        pin(s, pins(rules, player_names(players), setting.fix))
    driver.start(s)
    return s


def _dealt(s: State) -> list[tuple[str, str, str]]:
    """Each seat's team, role and character."""
    kinds, teams, slots = (
        s.program.book.kinds,
        teams_at(s),
        (s.program.role, s.program.book.symbols.zones["character"].index),
    )
    role, character = (
        {seat: kinds[s.names[(s.zones[slot + seat] or (0,))[0]]].id for seat in s.seats} for slot in slots
    )
    return [(teams[seat], role[seat], character[seat]) for seat in sorted(s.seats)]


def _outcome(s: State, seed: int, decisions: int, dealt: list[tuple[str, str, str]], falls: dict[int, int]) -> Outcome:
    """A seat counts under the role and character that it was dealt, and a win under the winner's last team."""
    winners, last = s.winners or (), _dealt(s)
    teams = {team: False for team, _, _ in dealt} | {last[seat - 1][0]: True for seat in winners}
    seats = [
        (role, character or last[seat - 1][2], seat in winners, falls.get(seat, 0))
        for seat, (_, role, character) in enumerate(dealt, 1)
    ]
    return Outcome(seed, len(dealt), s.winners is not None, s.turns, decisions, teams, seats)
