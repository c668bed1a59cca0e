"""The bots by name, who plays for which team, and how a bot takes its turn."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from ..api.game import Game
from ..api.records import Option
from ..api.rules import Rules
from ..language.names import fold
from ..position import Position, root
from ..wording import Sentence, WordedValueError, did_you_mean, in_sequence
from .seat import Bot, Seat

if TYPE_CHECKING:
    from .practice.records import Practice

BOTS = {  # each is imported when it is needed, since the core must import without NumPy
    "smart": "smart.bot:SmartBot",
    "expert": "smart.bot:ExpertBot",
    "smart-b": "smart.bot:SecondSmartBot",
    "casual": "smart.bot:CasualBot",
    "practised": "practice.bot:PractisedBot",
    "practised-b": "practice.bot:SecondPractisedBot",
    "random": "random_bot:RandomBot",
}
# The review's bot has a name, so that its games can be watched. No table offers it, and the lab runs it as a user's.
EAGER = "eager"
_PATHS = {**BOTS, EAGER: "eager:EagerBot"}
PRACTISED = {"smart": "practised", "smart-b": "practised-b"}  # what each becomes by practice
USUAL_PRACTICE = 2  # the most stages, unless the user allows more
MOST_PRACTICE = 1000
DEFAULT_BOT, ADVISER, SECOND_OPINION = "smart", "expert", "smart-b"


def bot_seed(game_seed: int, seat: int) -> int:
    """Each seat has a stream of its own, from which the game's seed cannot be worked out."""
    return int.from_bytes(root(game_seed, f"bot {seat}")[:8])


def choice_of(bot: Bot, game: Game) -> Option | str:
    """A forced choice spends none of the bot's chance, so both ways of asking give the same game."""
    assert game.decision
    return bot.choose(Seat(game)) if len(game.decision.options) > 1 else game.decision.options[0]


@cache
def _built_in(name: str) -> type[Bot]:
    module, _, attribute = _PATHS[name].partition(":")
    return cast(type[Bot], getattr(importlib.import_module(f".{module}", __package__), attribute))


def bot_class(name: str) -> type[Bot]:
    """A built-in bot, or the user's own as `module:Class`, which is looked for in the current folder too."""
    if name in _PATHS:
        return _built_in(name)
    module, colon, attribute = name.rpartition(":" if ":" in name else ".")
    if not (module and colon):
        hint = did_you_mean(name, _PATHS) or Sentence("seating.the-bots", bots=", ".join(BOTS))
        raise WordedValueError(in_sequence(Sentence("seating.no-such-bot", name=name), hint))
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        found: type[Bot] = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise ValueError(f"The bot `{name}` cannot be imported: {error}") from None
    if not callable(getattr(found, "choose", None)):
        raise ValueError(f"`{name}` is not a bot: it needs `__init__(self, rules, seed)` and `choose(self, seat)`.")
    return found


def new_bot(name: str, rules: Rules, seed: int, practice: int = USUAL_PRACTICE) -> Bot:
    kind: Any = bot_class(name)
    bot: Bot = kind(rules, seed, practice) if name in PRACTISED.values() else kind(rules, seed)
    return bot


def team_of(rules: Rules, role: int) -> str:
    team = rules.book.symbols.properties.get("team")
    return rules.texts("en").words[team.values[role]] if team else ""


def teams_of(rules: Rules) -> list[str]:
    return sorted({team_of(rules, kind.index) for kind in rules.book.kinds if kind.section == "roles"} - {""})


def teams_at(rules: Rules, position: Position) -> dict[int, str]:
    words, team = rules.texts("en").words, rules.book.symbols.values["team"]
    teams = position.copy().values([(team, seat) for seat in position.seats])
    return {seat: words[each] for seat, each in zip(position.seats, teams, strict=True)}


@dataclass(frozen=True)
class Lineup:
    """A bot's name for each listed team, and one for the rest."""

    rest: str = DEFAULT_BOT
    by_team: tuple[tuple[str, str], ...] = ()
    practice: int = USUAL_PRACTICE

    @classmethod
    def read(cls, text: str, *rule_sets: Rules, practice: int = USUAL_PRACTICE) -> Lineup:
        """`smart`, or `law=smart,outlaws=random`. Raises `ValueError`."""
        if not isinstance(practice, int) or not 1 <= practice <= MOST_PRACTICE:
            raise ValueError(
                f"The practice is a number of stages from 1 to {MOST_PRACTICE}. Each takes about a minute."
            )
        teams, rest, by_team = sorted({team for rules in rule_sets for team in teams_of(rules)}), DEFAULT_BOT, {}
        for part in text.split(","):
            team, _, name = (each.strip() for each in part.rpartition("="))
            bot_class(name)
            if not team:
                rest = name
            elif fold(team) in teams:
                by_team[fold(team)] = name
            else:
                raise ValueError(f"There is no team `{team}`. The teams are: {', '.join(teams)}.")
        return cls(rest, tuple(sorted(by_team.items())), practice)

    def __str__(self) -> str:
        return ",".join((self.rest, *(f"{team}={name}" for team, name in self.by_team)))

    def names(self, rules: Rules) -> set[str]:
        return {dict(self.by_team).get(team, self.rest) for team in teams_of(rules)} or {self.rest}

    def prepare(self, rules: Rules, progress: Callable[[float], None] = lambda share: None) -> None:
        """Lets a bot that must first learn the rules do so now."""
        for name in self.names(rules):
            if prepare := getattr(bot_class(name), "prepare", None):
                prepare(rules, progress)

    def halfway(self) -> Lineup:
        """Gives the same bots after half as much practice. Half of one stage is none."""
        if self.practice > 1:
            return replace(self, practice=self.practice // 2)
        unpractised = {after: before for before, after in PRACTISED.items()}
        by_team = tuple((team, unpractised.get(name, name)) for team, name in self.by_team)
        return Lineup(unpractised.get(self.rest, self.rest), by_team)

    def practise(
        self, rules: Rules, players: int, jobs: int = 1, progress: Callable[[float], None] = lambda share: None
    ) -> dict[str, Practice]:
        """Lets its practised bots practise for that table now, in so many processes. Gives what came of it, by bot.

        Without this, each does so in one process when it is first asked.
        """
        names = sorted(self.names(rules) & {*PRACTISED.values()})
        practices = {}
        for done, name in enumerate(names):
            bot: Any = new_bot(name, rules, 0, self.practice)
            practices[name] = bot.practise(
                players, jobs, lambda share, done=done: progress((done + share) / len(names))
            )
        return practices

    def for_position(self, rules: Rules, position: Position, seed: int) -> dict[int, Bot]:
        teams, listed = teams_at(rules, position) if self.by_team else {}, dict(self.by_team)
        names = {seat: listed.get(teams.get(seat, ""), self.rest) for seat in position.seats}
        bots = {seat: new_bot(name, rules, bot_seed(seed, seat), self.practice) for seat, name in names.items()}
        readers: list[Any] = [bots[seat] for seat, name in names.items() if name in BOTS and name != "random"]
        for reader in readers[1:]:
            reader.share_history_of(readers[0])
        return bots

    def for_game(self, game: Game, seed: int) -> dict[str, Bot]:
        return {
            game.players[seat - 1]: bot
            for seat, bot in self.for_position(game.rules, game.moment.position, seed).items()
        }
