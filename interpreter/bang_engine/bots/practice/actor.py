"""One process's share of self-play. It keeps its games and their experience, and hands back only sums."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..smart.model import Model
from ..smart.network import BELIEF, CRITIC, POLICY, Weights
from . import gradients
from .experience import Experience, joined
from .games import Lesson, Result
from .rollouts import Rollout, Room
from .widening import add_to, narrowed

_BATCH = 512  # decisions. A much smaller one is mostly overhead, and a much larger one falls out of the cache


class Moments(NamedTuple):
    """The sums from which the mean and the spread of the learners' advantages follow."""

    decisions: float
    total: float
    total_of_squares: float


class Played(NamedTuple):
    results: list[Result]
    advantages: Moments


@dataclass(frozen=True)
class Minibatch:
    """Which of a round's experience to learn from, and how."""

    number: int
    of: int
    nets: frozenset[str]
    advantage_mean: float
    advantage_spread: float
    exploration_coef: float


class Actor:
    def __init__(self, lessons: Sequence[Lesson], slots: range, seed: int) -> None:
        self._lessons = lessons
        self._slots = slots
        self._seed = seed
        self._rooms: dict[int, Room] = {}
        self._experience: list[tuple[Lesson, list[Experience]]] = []

    def play(self, lessons: Sequence[int], model: Model, rival: Model, rollout: Rollout) -> Played:
        """Plays a round at the lessons with those numbers, and forgets the round before."""
        self._experience = []
        results = list[Result]()
        for number in lessons:
            lesson = self._lessons[number]
            if number not in self._rooms:
                self._rooms[number] = Room(lesson, self._slots, f"{self._seed} {number}", rollout.mix)
            experiences, ended = self._rooms[number].play(_for(lesson, model), _for(lesson, rival), rollout)
            self._experience.append((lesson, experiences))
            results += ended
        choices = [each.choices for _, experiences in self._experience for each in experiences]
        advantages = np.concatenate([each.advantage[each.is_learners] for each in choices])
        return Played(results, Moments(len(advantages), advantages.sum(), (advantages * advantages).sum()))

    def gradient(self, model: Model, minibatch: Minibatch) -> Weights:
        """Sums the gradients over this process's part of that minibatch."""
        total = {name: np.zeros_like(each) for name, each in model.weights.items() if _net_of(name) in minibatch.nets}
        for lesson, experiences in self._experience:
            weights = _for(lesson, model).weights
            for part in _gradients(weights, experiences[minibatch.number :: minibatch.of], minibatch):
                add_to(total, part)
        return total


def _net_of(weight: str) -> str:
    return weight.partition(".")[0]


def _for(lesson: Lesson, model: Model) -> Model:
    return model if lesson.has_additions else narrowed(model)


def _gradients(weights: Weights, steps: list[Experience], minibatch: Minibatch) -> Iterator[Weights]:
    steps_at_once = max(1, _BATCH // len(steps[0].choices.chosen))
    for first in range(0, len(steps), steps_at_once):
        batch = steps[first : first + steps_at_once]
        if POLICY in minibatch.nets:
            choices = joined([each.choices for each in batch])
            advantage = (choices.advantage - minibatch.advantage_mean) / minibatch.advantage_spread
            yield gradients.policy_gradient(weights, choices._replace(advantage=advantage), minibatch.exploration_coef)
        if CRITIC in minibatch.nets:
            yield gradients.critic_gradient(weights, joined([each.judgements for each in batch]))
    if BELIEF in minibatch.nets:
        for outlook in {outlook for each in steps for outlook in each.guesses}:
            guesses = joined([each.guesses[outlook] for each in steps if outlook in each.guesses])
            yield gradients.belief_gradient(weights, outlook, guesses)
