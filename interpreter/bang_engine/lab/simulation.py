"""Plays one game between bots, and adds it to a tally whose size does not grow with the number of games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cached_property
from math import floor
from operator import itemgetter
from typing import Any, NamedTuple

from ..api.game import Game
from ..api.rules import Rules
from ..api.seating import pin, pins, player_names, roles_for
from ..bots.crew import Bots
from ..bots.random_bot import RandomBot
from ..bots.roster import Lineup, bot_class, choice_of, teams_at
from ..bots.smart import SmartBot
from ..machine import driver
from ..machine.asking import take
from ..machine.chance import root
from ..machine.errors import RuleError
from ..machine.state import Asked, Play, State, pause

_LONGEST_GAME, _MOST_FORCED = Bots.LONGEST_GAME, 100_000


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
    fellows: Counter[tuple[int, str, str, bool]] = field(default_factory=Counter)  # the same, for all in his role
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
            for fellow in {each[1] for each in outcome.seats if each[0] == role}:
                self.fellows[outcome.players, role, fellow, won] += 1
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
    rules, log = setting.rules, _Moves()
    game = None if setting.bots <= {RandomBot, SmartBot} else Game(rules, players, seed, "able", fix=setting.fix)
    s = game._state if game else _start(setting, players, seed)
    bots: dict[int, Any] = setting.lineup.for_state(rules, s, seed)
    dealt = _dealt(s)
    if setting.bots == {RandomBot} and not s.program.audit:
        s.decide = _on_the_spot({seat: bot.draw for seat, bot in bots.items()}, log)
    while (question := s.question) and log.decisions < _LONGEST_GAME and log.forced < _MOST_FORCED:
        position = 0
        if len(question.options) == 1:
            log.forced += 1
        elif s.program.audit and not game and (signal := signal_due(s, log.decisions)):
            log.decisions += 1
            driver.signal(s, *signal)
            continue
        else:
            log.decisions += 1
            bot = bots[question.player]
            position = game._position(choice_of(bot, game)) if game else bot.pick(s)
        if question.kind is None:
            log.note(s, question.player, question.prompt, question.options[position])
        if game:
            game._answer(position)
            s = game._state
        else:
            driver.answer(s, position)
    tally.plays.update(map(itemgetter(0), log.plays))
    tally.held.update(map(s.names.__getitem__, log.held))
    tally.fired.update(s.fired or ())
    return _outcome(s, seed, log.decisions, dealt)


class _Moves:
    """What is counted of one game's moves."""

    def __init__(self) -> None:
        self.decisions = self.forced = 0
        self.plays: list[Play] = []
        self.held: list[int] = []

    def note(self, s: State, player: int, prompt: int, play: Play | None) -> None:
        if play:
            self.plays.append(play)
        elif prompt == s.program.play_phase:
            self.held += s.zones[s.program.hand + player]


def _on_the_spot(draws: dict[int, Callable[[], float]], log: _Moves) -> Callable[[State, Asked], Any]:
    """Random players need no copy of the game, so it need not pause for them."""

    def decide(s: State, question: Asked) -> Any:
        player, prompt, _, kind, options, _, _, _, _ = question
        if log.decisions >= _LONGEST_GAME or log.forced >= _MOST_FORCED:
            return pause(s, question)
        if (count := len(options)) > 1:
            log.decisions += 1
            option = options[floor(draws[player]() * count)]
        else:
            log.forced += 1
            option = options[0]
        if kind is None:
            log.note(s, player, prompt, option)
        return take(s, question, option)

    return decide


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
    program, teams = s.program, teams_at(s)
    return [
        (teams[seat], _id_in(s, program.role + seat), _id_in(s, program.character + seat)) for seat in sorted(s.seats)
    ]


def _id_in(s: State, zone: int) -> str:
    return s.program.book.kinds[s.names[(s.zones[zone] or (0,))[0]]].id


def _outcome(s: State, seed: int, decisions: int, dealt: list[tuple[str, str, str]]) -> Outcome:
    """A seat counts under the role and character that it was dealt, and a win under the winner's last team."""
    winners, last = s.winners or (), teams_at(s)
    teams = {team: False for team, _, _ in dealt} | {last[seat]: True for seat in winners}
    seats = [
        (
            role,
            character or _id_in(s, s.program.character + seat),
            seat in winners,
            0 if s.is_in[seat] else s.exits[seat],
        )
        for seat, (_, role, character) in enumerate(dealt, 1)
    ]
    return Outcome(seed, len(dealt), s.winners is not None, s.turns, decisions, teams, seats)
