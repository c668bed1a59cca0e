"""Looks for one simple bias with which a seat plainly beats the bots.

Each challenger bets, game by game, that its seat does better with the bias than without it. Its wealth is a test
martingale: if it truly gains no more than `_HARMLESS_GAIN`, then by Ville's inequality the chance that its wealth ever
grows k-fold is at most 1/k. That holds however the games are shared out, so those that do best can be given the most.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import fmean

from ...bots.smart.library import knowledge_of
from .doubt import Doubt
from .games import Fork, TrialGames

STYLES: dict[str, dict[str, float]] = {  # biases in logits, by the measures of `bots/smart/styles.py`
    "attack": {"harm": 4, "kill": 10},
    "hold-fire": {"harm": -12},
    "attack-leader": {"harm_to_leader": 6},
    "kill-vital": {"harm_to_vital": 10, "kill_of_vital": 40},
    "play-out": {"ending_turn": -8},
    "hoard": {"ending_turn": 8},
    "use-new": {"new_option": 12, "own_counters": 4},
    "shun-new": {"new_option": -12},
}

_FALSE_ALARM = 0.02  # the most that the chance of a doubt can be, if no style gains more than is harmless
_HARMLESS_GAIN = 0.05  # in a seat's chance of winning; even in the official game a style may gain a few points
_STAKE = 0.6  # the share of its wealth that a challenger bets on each game
# A challenger is judged by the logarithm of its wealth.
_CONVINCING = math.log(len(STYLES) / _FALSE_ALARM)
_HOPELESS = -0.5
_PROMISING = 1.5

_FIRST_GAMES = 8  # for each challenger; after them only the better half goes on each time
_FEWEST_FIRST_GAMES = 4  # if the budget allows fewer, no challenger could get far enough to convince
_GAMES_A_ROUND = 24  # between them; games are played faster side by side
_DECISIONS_TO_SEARCH = 12_000  # some 120 games with the base game's cards
_DECISIONS_TO_CONFIRM = 30_000  # in all, while a challenger is promising
_FEW_ABILITIES = 200  # a decision takes longer as the rules grow past about so many
_COST_OF_TRYING_ALL = 2  # and so many times as long if the bots try each option for a sudden win


@dataclass
class _Challenger:
    style: str
    games: int = 0
    wins: int = 0
    usual_wins: int = 0  # of the usual bot, in the same seats of the same games
    log_wealth: float = 0.0

    def next_forks(self, count: int, players: int) -> list[Fork]:
        numbers = range(self.games, self.games + count)
        return [Fork(number, 1 + number % players, STYLES[self.style]) for number in numbers]

    def settle_bet(self, has_won: bool, has_usual_won: bool) -> None:
        self.games += 1
        self.wins += has_won
        self.usual_wins += has_usual_won
        self.log_wealth += math.log(1 + _STAKE * (has_won - has_usual_won - _HARMLESS_GAIN))


def challenge(games: TrialGames) -> list[Doubt]:
    """Shares out its effort by successive halving, and stops once one is convincing or all are hopeless."""
    challengers = [_Challenger(style) for style in STYLES]
    budget = _Budget(games)
    playing = challengers
    games_each = min(_FIRST_GAMES, budget.games_left(_DECISIONS_TO_SEARCH) // len(playing))
    if games_each < _FEWEST_FIRST_GAMES:
        return []
    while games_each > 0:
        _play_round(games, playing, games_each)
        ranked = sorted(challengers, key=lambda each: each.log_wealth, reverse=True)
        best = ranked[0]
        if best.log_wealth >= _CONVINCING:
            return [_doubt(best, games.players)]
        if best.log_wealth <= _HOPELESS:
            break
        better_half = ranked[: math.ceil(len(playing) / 2)]
        playing = [each for each in better_half if each.log_wealth > _HOPELESS]
        allowed = _DECISIONS_TO_CONFIRM if best.log_wealth >= _PROMISING else _DECISIONS_TO_SEARCH
        games_each = min(_GAMES_A_ROUND, budget.games_left(allowed)) // len(playing)
    return []


class _Budget:
    """Counts the bots' decisions, so that long games and large rules get fewer games and not more time."""

    def __init__(self, games: TrialGames) -> None:
        self._games = games
        self._a_game = max(1.0, fmean(each.decisions for each in games.usual(range(_FIRST_GAMES))))
        self._at_start = games.decisions
        self._share = min(1.0, _FEW_ABILITIES / len(games.rules.book.abilities))
        if knowledge_of(games.rules).ends_suddenly:
            self._share /= _COST_OF_TRYING_ALL

    def games_left(self, allowed: int) -> int:
        """Gives about how many more games fit in that many decisions."""
        spent = self._games.decisions - self._at_start
        return max(0, math.floor((allowed * self._share - spent) / self._a_game))


def _play_round(games: TrialGames, challengers: list[_Challenger], games_each: int) -> None:
    bets = [(each, fork) for each in challengers for fork in each.next_forks(games_each, games.players)]
    forked = games.forked([fork for _, fork in bets])
    for (challenger, fork), game in zip(bets, forked, strict=True):
        [usual] = games.usual([fork.number])
        challenger.settle_bet(game.is_won_by(fork.seat), usual.is_won_by(fork.seat))


def _doubt(best: _Challenger, players: int) -> Doubt:
    return Doubt(
        "challenger", players, style=best.style, count=best.wins, out_of=best.games, usual_wins=best.usual_wins
    )
