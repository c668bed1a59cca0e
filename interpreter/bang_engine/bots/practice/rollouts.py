"""Plays a lesson's games on in lockstep, and works out how good each choice turned out to be."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..smart import ragged
from ..smart.batch import Batch
from ..smart.exact import FINE, Array, snap
from ..smart.library import knowledge_of
from ..smart.model import Model
from ..smart.outlook import Outlook
from ..smart.seats import Seats
from ..smart.trials import HARM
from .experience import Choices, Experience, Guesses, Judgements
from .games import Lesson, Mix, Result, Slot

# The moments at which a decision can come.
_ANSWER, _WITHIN_A_TURN, _START_OF_A_TURN = range(3)
_LEAST_STAKE = 0.15
_STEPS_BETWEEN_GUESSES = 3  # the beliefs hardly change from one decision to the next
_ADVANTAGE_PARTS = 4096
_USUAL_ROUNDS, _ROUNDS_TO_DOUBLE, _BOLDEST = 10, 2, 8


class Lambdas(NamedTuple):
    """The λ of generalised advantage estimation: how far what follows each moment is trusted over the critic."""

    answer: float
    within_a_turn: float
    start_of_a_turn: float


_POLICY_LAMBDAS = Lambdas(answer=1, within_a_turn=0.9, start_of_a_turn=0.5)
_CRITIC_LAMBDAS = Lambdas(answer=1, within_a_turn=0.96, start_of_a_turn=0.75)


@dataclass(frozen=True)
class Rollout:
    """How a round is played."""

    steps: int
    mix: Mix = field(default_factory=Mix)
    policy_lambdas: Lambdas = _POLICY_LAMBDAS
    critic_lambdas: Lambdas = _CRITIC_LAMBDAS
    harm_bonus: float = 0.0  # a reward for harming those who are not friends, which grows as a game drags on
    is_greedy: bool = False  # everybody takes his best option, as a finished bot does. Only the critic can learn then


class _Step(NamedTuple):
    """One decision in each game. Each array is by slot."""

    experience: Experience  # which still lacks its advantages and returns
    values: Array  # [slot, seat]: the critic's chances
    moments: list[int]
    deciders: Array
    bonuses: Array
    results: dict[int, Result]  # by slot, for the games that ended with this step


class Room:
    """Some of a lesson's slots. Their games go on from one round to the next."""

    def __init__(self, lesson: Lesson, slots: range, seed: str, mix: Mix) -> None:
        self._lesson = lesson
        self._known = knowledge_of(lesson.rules)
        self._slots = [Slot(lesson, number, seed, mix) for number in slots]

    def play(self, model: Model, rival: Model, rollout: Rollout) -> tuple[list[Experience], list[Result]]:
        """Gives the experience of each step, and the games that have ended."""
        steps = [self._step(number, model, rival, rollout) for number in range(rollout.steps)]
        experiences = [*_completed(steps, self._batch(model).win_chances(), rollout)]
        return experiences[::-1], [result for step in steps for result in step.results.values()]

    def _batch(self, model: Model) -> Batch:
        return Batch(self._known, model, [slot.request() for slot in self._slots], is_open=True)

    def _step(self, number: int, model: Model, rival: Model, rollout: Rollout) -> _Step:
        batch = self._batch(model)
        values = batch.win_chances()
        choices = self._choose(batch, rival, rollout)
        guesses = {} if number % _STEPS_BETWEEN_GUESSES else _guesses(batch)
        experience = Experience(choices, Judgements(batch.critic_inputs, returns=values), guesses)
        rows = ragged.starts(batch.options.counts) + choices.chosen
        bonuses = rollout.harm_bonus * _harm_done(batch, rows)
        step = _Step(experience, values, _moments(self._slots, batch.seats), batch.seats.me, bonuses, results={})
        for at, row in enumerate(rows.tolist()):
            if result := self._slots[at].move(batch.options.members[row][0], rollout.mix):
                step.results[at] = result
        return step

    def _choose(self, batch: Batch, rival: Model, rollout: Rollout) -> Choices:
        """Draws an option in each game. The advantages are not known yet."""
        slots, counts, deciders = self._slots, batch.options.counts, batch.seats.me.tolist()
        styles = np.array([slot.styles[me] for slot, me in zip(slots, deciders, strict=True)])
        styles = snap(styles * _boldness(batch.seats)[:, None])
        is_rival = np.array([slot.is_rival[me] for slot, me in zip(slots, deciders, strict=True)])
        logits = batch.logits(batch.model, styles)
        if is_rival.any():
            logits = np.where(ragged.spread(is_rival, counts), batch.logits(rival, styles), logits)

        is_greedy = rollout.is_greedy | is_rival & bool(self._lesson.learning_roles)
        is_best = logits == ragged.spread(ragged.greatest(logits, counts), counts)
        chances = np.where(ragged.spread(is_greedy, counts), is_best, ragged.softmax(logits, counts))
        rows = ragged.draw(chances, counts, np.array([slot.draw() for slot in slots]))
        return Choices(
            inputs=batch.policy_inputs,
            biases=batch.biases(batch.model, styles),
            chosen=rows - ragged.starts(counts),
            chance=chances[rows],
            is_learners=~is_rival,
            advantage=np.zeros(len(slots)),
        )


def _boldness(seats: Seats) -> Array:
    """Says how many times its style each seat plays by. It grows as a game drags on, since only an end teaches."""
    rounds_overdue = np.maximum(seats.turns // seats.size - _USUAL_ROUNDS, 0)
    found: Array = np.minimum(1 + rounds_overdue / _ROUNDS_TO_DOUBLE, _BOLDEST)
    return found


def _guesses(batch: Batch) -> dict[Outlook, Guesses]:
    seats, beliefs = batch.seats, batch.beliefs
    seen = seats.seen_roles
    return {
        outlook: Guesses(
            pairs=beliefs.inputs[games],
            is_witnessed=beliefs.is_witnessed[games],
            seen=seen[games, :, : len(outlook.kinds)],
            roles=seats.role[games],
        )
        for outlook, games in seats.games_by_outlook.items()
    }


def _moments(slots: list[Slot], seats: Seats) -> list[int]:
    moments = []
    for slot, is_play_phase, turn in zip(slots, seats.is_play_phase.tolist(), seats.turns.tolist(), strict=True):
        if not is_play_phase:
            moments.append(_ANSWER)
            continue
        moments.append(_WITHIN_A_TURN if turn == slot.last_play_phase else _START_OF_A_TURN)
        slot.last_play_phase = turn
    return moments


def _harm_done(batch: Batch, rows: Array) -> Array:
    """Gives the harm that those options do to players who are not friends, weighed by the game's age."""
    seats = batch.seats
    unloved = np.clip(0.5 - batch.policy_inputs.stances, 0, 1) * seats.alive
    harm = (batch.options.effects[rows, :, HARM] * unloved).sum(axis=1)
    found: Array = np.clip(harm, 0, 2) * np.minimum(2 * seats.age, 4)
    return found


def _completed(steps: list[_Step], last_values: Array, rollout: Rollout) -> Iterator[Experience]:
    """Goes back through the steps, and gives each experience with its advantages and returns."""
    lambdas = np.array([rollout.policy_lambdas, rollout.critic_lambdas])
    slots = np.arange(len(last_values))
    next_values = last_values
    next_moments = [_ANSWER] * len(slots)
    returns = np.stack([last_values, last_values])  # [for the policy or the critic, slot, seat]
    for step in reversed(steps):
        returns = next_values + lambdas[:, next_moments, None] * (returns - next_values)
        for slot, result in step.results.items():
            returns[:, slot] = [seat.won for seat in result.seats]
        for_policy, for_critic = returns
        own_value = step.values[slots, step.deciders]
        # A role that seldom wins has small stakes, and must learn from them all the same.
        stake = np.sqrt(own_value * (1 - own_value)) + _LEAST_STAKE
        advantages = snap((for_policy[slots, step.deciders] - own_value) / stake + step.bonuses, _ADVANTAGE_PARTS)
        yield step.experience._replace(
            choices=step.experience.choices._replace(advantage=advantages),
            judgements=step.experience.judgements._replace(returns=snap(for_critic, FINE)),
        )
        next_values, next_moments = step.values, step.moments
