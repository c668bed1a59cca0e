"""The bots that play by the learned policy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Self

from ...api.records import Option
from ...api.rules import Rules
from ...position import Position
from ..advice import Advice
from ..seat import Seat
from .batch import Batch
from .history import History
from .library import Progress, knowledge_of
from .model import Model, shipped
from .policy import Temper, decide
from .search import Search
from .seats import Request
from .styles import style_from

_OPTIONS_SHOWN = 4
Waiting = Sequence[tuple["SmartBot", Position]]  # their games have the same rules


class SmartBot:
    """Its choice depends only on its seed and on what its seat may know."""

    WEIGHTS = "first"
    SEARCHES = False
    temper = Temper()

    def __init__(self, rules: Rules, seed: int) -> None:
        self.known = knowledge_of(rules)
        self._seed = seed
        self._history = History(self.known)

    def __copy__(self) -> Self:
        """Gives one for a copy of its game."""
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        other._history = copy(self._history)
        return other

    def share_history_of(self, other: SmartBot) -> None:
        """It holds only what the whole table has seen, so the bots of one game need to read it only once."""
        self._history = other._history

    def leaning(self, style: Mapping[str, float]) -> Self:
        """Gives a copy that has those biases, in logits, for the measures of `styles.SPREADS`."""
        other = copy(self)
        other.temper = Temper(style_from(style), self.temper.temperature)
        return other

    @staticmethod
    def prepare(rules: Rules, progress: Progress) -> None:
        knowledge_of(rules, progress)

    def model_for(self, players: int) -> Model:
        return shipped(self.WEIGHTS)

    def choose(self, seat: Seat) -> Option:
        [index] = self.pick_all([(self, _position_for(seat))])
        return seat.decision.options[index]

    def advise(self, seat: Seat) -> Advice:
        search = self.search(_position_for(seat))
        lines = search.best(_OPTIONS_SHOWN)
        choice = lines[0] if self.SEARCHES else search.lines[0]
        shown = [choice, *(each for each in lines if each is not choice)][:_OPTIONS_SHOWN]
        options = tuple((seat.decision.options[each.option], each.chance) for each in shown)

        roles = [self.known.reader.ids[name] for name in search.batch.seats.outlooks[0].kinds]
        beliefs = {}
        for player, chances in zip(seat.sample(0).players, search.batch.beliefs.private[0].tolist(), strict=True):
            beliefs[player] = {role: chance for role, chance in zip(roles, chances, strict=True) if chance and role}
        return Advice(options, beliefs)

    def request(self, position: Position) -> Request:
        evidence = self._history.read(position)
        seed = self._seed + 1000 * (self._history.plays + 1000 * position.turns)
        return Request(position, evidence, seed)

    def search(self, position: Position) -> Search:
        return Search(self.known, self.model_for(len(position.seats)), self.request(position), self._history)

    @classmethod
    def pick_all(cls, waiting: Waiting) -> list[int]:
        """Gives the index of each one's choice, straight from his position."""
        if cls.SEARCHES:
            return [bot.search(position).best()[0].option for bot, position in waiting]
        picks = [0] * len(waiting)
        for places, batch in _batches(waiting):
            tempers = [waiting[at][0].temper for at in places]
            for at, ranking in zip(places, decide(batch, tempers), strict=True):
                picks[at] = ranking.options[0]
        return picks


def _position_for(seat: Seat) -> Position:
    return seat.sample(0).moment.position.copy()


def _batches(waiting: Waiting, is_open: bool = False) -> Iterator[tuple[list[int], Batch]]:
    """Gives a batch for each table size, after the places that its games have among the waiting."""
    bots, positions = zip(*waiting, strict=True)
    places_by_size: dict[int, list[int]] = {}
    for at, position in enumerate(positions):
        places_by_size.setdefault(len(position.seats), []).append(at)
    for size, places in places_by_size.items():
        model = bots[0].model_for(size)
        requests = [bots[at].request(positions[at]) for at in places]
        yield places, Batch(bots[0].known, model, requests, is_open)


class Critic:
    """It takes a bot's place in lockstep, and gives each seat's chance of winning. It sees every secret."""

    def __init__(self, bot: SmartBot) -> None:
        self.bot = bot

    @staticmethod
    def pick_all(waiting: Sequence[tuple[Critic, Position]]) -> list[list[float]]:
        chances: dict[int, list[float]] = {}
        for places, batch in _batches([(critic.bot, position) for critic, position in waiting], is_open=True):
            chances.update(zip(places, batch.win_chances().tolist(), strict=True))
        return [chances[at] for at in range(len(waiting))]


class SecondSmartBot(SmartBot):
    """It is the same, with weights that were trained apart."""

    WEIGHTS = "second"


class ExpertBot(SmartBot):
    """It plays as the policy would, unless a search of its turn shows another option to be better."""

    SEARCHES = True


class CasualBot(SmartBot):
    """It knows whose side it is on, but often takes a worse option, and would rather play a card than keep it."""

    temper = Temper(style_from({"ending_turn": -3}), temperature=2)
