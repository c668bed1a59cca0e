"""Improves a model round by round, with the games and the gradients of any number of actors.

The nets learn by proximal policy optimisation. The styles learn by an evolution strategy: each moves towards the random
styles with which its role has won. That finds a move which the net would never try.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ..smart.exact import snap
from ..smart.model import Model, rounded
from ..smart.network import BELIEF, CRITIC, POLICY, Weights
from .actor import Actor, Minibatch, Moments, Played
from .adam import Adam
from .games import Result
from .rollouts import Rollout
from .widening import add_to

_LEAST_STAKE = 0.05
_MEMORY_OF_RATES = 100  # in seats


class Actors(Protocol):
    """Each holds a part of the slots."""

    def call(self, method: Callable[..., Any], *arguments: Any) -> list[Any]:
        """Calls that method of `Actor` on each, and gives the results in order."""


class OneActor:
    """It plays all the slots in this process."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def call(self, method: Callable[..., Any], *arguments: Any) -> list[Any]:
        return [method(self._actor, *arguments)]


@dataclass(frozen=True)
class Update:
    """How a round is learned from. A net whose rate is 0 stays as it is."""

    policy_rate: float
    critic_rate: float
    belief_rate: float
    minibatches: int = 4
    exploration_coef: float = 0.005
    weight_decay: float = 0.0

    @property
    def rates(self) -> dict[str, float]:
        rates = {POLICY: self.policy_rate, CRITIC: self.critic_rate, BELIEF: self.belief_rate}
        return {net: rate for net, rate in rates.items() if rate}


class Learner:
    def __init__(self, model: Model, actors: Actors) -> None:
        self.adam = Adam(model.weights)
        self._vocabulary = model.vocabulary
        self._styles = None if model.styles is None else model.styles.copy()
        self._actors = actors
        self._advantages = Moments(0, 0, 0)
        self._win_rates: dict[str, _RunningMean] = {}  # by role

    @property
    def model(self) -> Model:
        """Gives the model as it stands."""
        return Model(rounded(self.adam.weights), self._vocabulary, None if self._styles is None else snap(self._styles))

    def play(self, lessons: Sequence[int], rollout: Rollout, rival: Model | None = None) -> list[Result]:
        """Plays a round, and gives the games that ended in it."""
        model = self.model
        played: list[Played] = self._actors.call(Actor.play, lessons, model, rival or model, rollout)
        self._advantages = Moments(*map(math.fsum, zip(*(each.advantages for each in played), strict=True)))
        return sorted((result for each in played for result in each.results), key=lambda each: each.slot)

    def learn(self, update: Update, more: Callable[[Model], Weights] | None = None) -> None:
        """Takes a step for each minibatch of the last round. `more` gives a further gradient to add to each."""
        count = max(self._advantages.decisions, 1)
        mean = self._advantages.total / count
        spread = math.sqrt(max(self._advantages.total_of_squares / count - mean * mean, 0)) + 1e-3
        for number in range(update.minibatches):
            model = self.model
            nets = frozenset(update.rates)
            minibatch = Minibatch(number, update.minibatches, nets, mean, spread, update.exploration_coef)
            total, *others = self._actors.call(Actor.gradient, model, minibatch)
            if more:
                others.append(more(model))
            for other in others:
                add_to(total, other)
            for net, rate in update.rates.items():
                own = {name: each * update.minibatches / count for name, each in total.items() if name.startswith(net)}
                self.adam.descend(own, rate, update.weight_decay)

    def learn_styles(self, results: Sequence[Result], rate: float) -> None:
        """Moves each dealt role's style by how much better than usual its explorers did."""
        assert self._vocabulary and self._styles is not None
        roles = self._vocabulary.roles
        for seat in (seat for result in results for seat in result.seats):
            if seat.is_rival or seat.role not in roles:
                continue
            usual = self._win_rates.setdefault(seat.role, _RunningMean()).add(seat.won)
            advantage = (seat.won - usual) / (math.sqrt(usual * (1 - usual)) + _LEAST_STAKE)
            self._styles[roles.index(seat.role)] += rate * advantage * seat.style


@dataclass
class _RunningMean:
    mean: float = 0.0
    count: int = 0

    def add(self, value: float) -> float:
        self.count = min(self.count + 1, _MEMORY_OF_RATES)
        self.mean += (value - self.mean) / self.count
        return self.mean
