"""The bots that play by the learned policy."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from ...api.records import Option
from ...api.rules import Rules
from ...position import Position, TrialAllowance
from ..advice import Advice
from ..seat import Seat
from .beliefs import Deeds
from .library import Progress, knowledge_of
from .network import weights_named
from .policy import Asked, by_table, chances, decide
from .search import Search

_SHOWN = 4


def _position(seat: Seat) -> Position:
    return seat.sample(0).moment.position.copy()


class SmartBot:
    """Its choice depends only on its seed and on what its seat may know."""

    WEIGHTS, SEARCHES = "first", False

    def __init__(self, rules: Rules, seed: int) -> None:
        self.known, self.weights, self._seed = knowledge_of(rules), weights_named(self.WEIGHTS), seed
        self._deeds = Deeds(self.known)

    def __copy__(self) -> SmartBot:
        """One for a copy of its game."""
        other = object.__new__(type(self))
        other.__dict__ |= self.__dict__ | {"_deeds": copy(self._deeds)}
        return other

    @staticmethod
    def prepare(rules: Rules, progress: Progress) -> None:
        knowledge_of(rules, progress)

    def choose(self, seat: Seat) -> Option:
        return seat.decision.options[self.pick_all([(self, _position(seat))])[0]]

    def advise(self, seat: Seat) -> Advice:
        search = self.search(_position(seat))
        lines = search.best(_SHOWN)
        first = lines[0] if self.SEARCHES else search.lines[0]
        options = [first, *(each for each in lines if each is not first)][:_SHOWN]
        roles = [self.known.reader.ids[name] for name in search.seats.outlook.kinds]
        players = seat.sample(0).players
        beliefs = {
            players[at]: {role: chance for role, chance in zip(roles, row, strict=True) if chance and role}
            for at, row in enumerate(search.seats.beliefs()[0].tolist())
        }
        return Advice(tuple((seat.decision.options[each.option], each.chance) for each in options), beliefs)

    def asked(self, position: Position) -> Asked:
        harm = self._deeds.read(position)
        seed = self._seed + 1000 * (self._deeds.plays + 1000 * position.turns)
        return Asked(position.on_trial(TrialAllowance()), harm, seed)

    def search(self, position: Position) -> Search:
        return Search(self.known, self.weights, self.asked(position), self._deeds)

    @classmethod
    def pick_all(cls, waiting: Sequence[tuple[SmartBot, Position]]) -> list[int]:
        """The index of each one's choice, straight from his position. Their games have the same rules."""
        if cls.SEARCHES:
            return [bot.search(position).best()[0].option for bot, position in waiting]
        known, weights, picks = waiting[0][0].known, waiting[0][0].weights, [0] * len(waiting)
        for group in by_table(known, range(len(waiting)), lambda at: waiting[at][1]):
            verdicts = decide(known, weights, [waiting[at][0].asked(waiting[at][1]) for at in group])
            for at, verdict in zip(group, verdicts, strict=True):
                picks[at] = verdict.ranked[0][0]
        return picks


class Critic:
    """Takes a bot's place in lockstep, and gives each seat's chance of winning. It sees every secret."""

    def __init__(self, bot: SmartBot) -> None:
        self.bot = bot

    @staticmethod
    def pick_all(waiting: Sequence[tuple[Critic, Position]]) -> list[list[float]]:
        known, weights, found = waiting[0][0].bot.known, waiting[0][0].bot.weights, dict[int, list[float]]()
        for group in by_table(known, range(len(waiting)), lambda at: waiting[at][1]):
            batch = [waiting[at][0].bot.asked(waiting[at][1]) for at in group]
            found |= zip(group, chances(known, weights, batch), strict=True)
        return [found[at] for at in range(len(waiting))]


class SecondSmartBot(SmartBot):
    """The same, with weights that were trained apart."""

    WEIGHTS = "second"


class ExpertBot(SmartBot):
    """It plays as the policy would, unless a search of its turn shows another option to be better."""

    SEARCHES = True
