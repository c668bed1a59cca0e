"""Plays games between bots, and adds them to a tally."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from ..api.game import Game
from ..api.rules import Rules
from ..api.seating import pin, pins, player_names, roles_for
from ..api.typed import index_of_any
from ..bots.roster import BOTS, Lineup, bot_class, choice_of
from ..language.definitions import Action
from ..position import Position, RuleError, root
from .move_counter import MoveCounter
from .outcomes import Outcome
from .tallies import Tally

Result = TypeVar("Result")
Deal = tuple[int, int]  # a table size and a seed
Playing = Generator[tuple[Any, Position], Any, Result]  # it gives a bot with a position, and is sent the bot's answer


@dataclass(frozen=True)
class Setting:
    """All that decides a game, besides its size and seed."""

    rules: Rules
    lineup: Lineup = field(default_factory=lambda: Lineup("random"))
    fix: dict[str, list[str]] = field(default_factory=dict)
    teachers: tuple[Rules, ...] = ()  # the rules that the bots have learned, if not these; the first counts most
    counts: tuple[str, ...] = ()  # the events and abilities that these rules count

    def prepare(self, progress: Callable[[float], None] = lambda share: None) -> None:
        """Does nothing the second time."""
        self.rules.engine.compile_all()
        for rules in self.teachers or (self.rules,):
            self.lineup.prepare(rules, progress)
        if self.teachers and self.learns:
            from ..bots.smart.library import teach  # it needs NumPy

            teach(self.rules, self.teachers)

    def has_adapted(self, sizes: Sequence[int]) -> bool:
        """Whether its bots would play otherwise if they knew its last teacher's rules."""
        if not self.learns:
            return False
        from ..bots.smart.library import knowledge_of

        held, adapted = knowledge_of(self.rules), knowledge_of(self.teachers[-1])
        return not all(held.is_like(adapted, tuple(sorted(self.rules.book.tables[size]))) for size in sizes)

    @cached_property
    def bots(self) -> set[str]:
        return self.lineup.names(self.rules)

    @property
    def learns(self) -> bool:
        return bool(self.bots & BOTS.keys() - {"random"})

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


def play_all(setting: Setting, deals: Sequence[Deal], tally: Tally) -> list[Outcome]:
    outcomes = in_lockstep([(deal, one_game(setting, *deal, tally)) for deal in deals])
    for outcome in outcomes:
        tally.add(outcome)
    return outcomes


def in_lockstep(games: Sequence[tuple[Deal, Playing[Result]]]) -> list[Result]:
    """Plays them side by side, so that a bot can decide for all of them at once."""
    results = dict[int, Result]()
    picks: dict[int, Any] = dict.fromkeys(range(len(games)))
    while picks:
        waiting: dict[Any, dict[int, tuple[Any, Position]]] = {}
        for number, pick in picks.items():
            deal, game = games[number]
            try:
                bot, position = game.send(pick)
                waiting.setdefault(type(bot), {})[number] = bot, position
            except StopIteration as end:
                results[number] = end.value
            except RuleError as error:
                message = "{} This was in the game with --players {} --seed {}.".format(error.message, *deal)
                raise RuleError(message, error.chain, error.invariant) from None
        picks = {}
        for kind, asked in waiting.items():
            picks |= zip(asked, kind.pick_all([*asked.values()]), strict=True)
    return [results[number] for number in range(len(games))]


def one_game(setting: Setting, players: int, seed: int, tally: Tally) -> Playing[Outcome]:
    """Our own bots read the position directly. It is the same game as through `Game`, which a user's bot gets."""
    rules, fix = setting.rules, setting.fix
    game = None if setting.bots <= BOTS.keys() else Game(rules, players, seed, "able", fix=fix)
    position = game.moment.position if game else start(setting, players, seed)
    bots: dict[int, Any] = setting.lineup.for_position(rules, position, seed)
    moves = MoveCounter(rules, position)
    if setting.bots == {"random"} and not rules.is_audited:  # they need no copy, so the game need not pause for them
        moves.play_out_at_random(position, {seat: bot.draw for seat, bot in bots.items()})
    while (question := position.question) and not moves.cutoff.is_reached:
        bot = bots[question.player]
        if len(question.options) == 1:
            at = 0
        elif rules.is_audited and not game and (signal := signal_due(rules, position, moves.decisions)):
            moves.note_decision(position)
            position.signal(*signal)
            continue
        elif game and type(bot) not in setting.built_in:
            at = index_of_any(choice_of(bot, game), game.moment)
        else:
            at = yield bot, position
        moves.note(position, at)
        if game:
            game.moment = game.moment.after(at).past_skipped()
            position = game.moment.position
        else:
            position.apply(at)
    moves.add_cards_to(tally, position)
    return moves.outcome(position, seed, len(setting.counts))


def start(setting: Setting, players: int, seed: int) -> Position:
    rules = setting.rules
    position = rules.engine.new(players, roles_for(rules, players), seed, journal=False, asks_all=False)
    if setting.bots != {"random"}:
        position.outlined()
    if setting.fix:
        pin(position, pins(rules, player_names(players), setting.fix), rules)
    position.start()
    return position
