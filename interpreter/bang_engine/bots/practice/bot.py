"""The bots that have practised the rules which they play."""

from __future__ import annotations

from ...api.rules import Rules
from ..roster import USUAL_PRACTICE
from ..smart.bot import SmartBot
from ..smart.library import Progress, teacher_of
from ..smart.model import Model
from .records import Practice
from .store import Key, Rounds, is_done, practice_of, rounds_of


class PractisedBot(SmartBot):
    """It is `smart` after self-play at a table of the size at which it sits."""

    PRACTICE_SEED = 1

    def __init__(self, rules: Rules, seed: int, limit: int = USUAL_PRACTICE) -> None:
        super().__init__(rules, seed)
        self._rules = teacher_of(rules)
        self._limit = limit

    def practise(self, players: int, jobs: int = 1, progress: Progress = lambda share: None) -> Practice:
        return practice_of(self._rules, self._key(players, self._limit), jobs, progress)

    @classmethod
    def has_practised(cls, rules: Rules, players: int, limit: int) -> bool:
        """Answers at once, whereas making a bot may first have to probe new cards."""
        return is_done(rules, cls._key(players, limit))

    @classmethod
    def rounds_of_practice(cls, rules: Rules, players: int, limit: int, jobs: int) -> Rounds:
        """Gives the practice in steps, for a caller who has other work to do between them."""
        return rounds_of(rules, cls._key(players, limit), jobs)

    @classmethod
    def _key(cls, players: int, limit: int) -> Key:
        return Key(cls.WEIGHTS, cls.PRACTICE_SEED, players, limit)

    def model_for(self, players: int) -> Model:
        return self.practise(players).model


class SecondPractisedBot(PractisedBot):
    """It starts from `smart-b`, and practises from another seed."""

    WEIGHTS = "second"
    PRACTICE_SEED = 2
