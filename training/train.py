"""Trains the weights of `smart` by self-play. docs/bots.md has the commands."""

from __future__ import annotations

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy reads this as it is imported

import argparse
import gc
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from bang_engine.bots.practice.actor import Actor
from bang_engine.bots.practice.games import Mix
from bang_engine.bots.practice.learner import Learner, OneActor, Update
from bang_engine.bots.practice.rollouts import Rollout
from bang_engine.bots.practice.widening import narrowed, widened
from bang_engine.bots.smart.additions import Vocabulary
from bang_engine.bots.smart.library import knowledge_of
from bang_engine.bots.smart.model import Model
from curriculum import Curriculum, curriculum
from initial import initial_model
from tutor import Tutor

_ROUNDS_BETWEEN_SAVES = 20


@dataclass(frozen=True)
class Settings:
    rounds: int
    seed: int
    lessons_in_a_round: int = 6
    games_in_a_lesson: int = 96
    steps: int = 24  # of each game in a round
    epochs: int = 2
    minibatches: int = 8
    searches: int = 12  # by `expert`, in a round
    learning_rate: float = 1e-3  # as it starts
    style_rate: float = 0.004
    explorers: float = 0.3  # their share of the seats, as it starts
    exploration_coef: float = 0.006  # as it starts
    harm_bonus: float = 0.012  # without it the policy learns to wait, and games take half as long again
    calibrating_share: float = 0.06  # of the rounds


class Round(NamedTuple):
    rollout: Rollout
    updates: list[Update]
    searches: int


def schedule(settings: Settings) -> Iterator[Round]:
    """The rates and the exploration fall from round to round.

    Teams fare otherwise once nobody explores, so the critic and the beliefs end on games between the finished bots.
    """
    calibrating = round(settings.rounds * settings.calibrating_share)
    learning = settings.rounds - calibrating
    for number in range(learning):
        left = 1 - number / learning
        rate = settings.learning_rate * (left + 0.02)
        rollout = Rollout(settings.steps, Mix(settings.explorers * left), harm_bonus=settings.harm_bonus)
        coef = settings.exploration_coef * (0.5 + 0.5 * left)
        first = Update(rate, rate + 2e-4, 2 * rate + 2e-4, settings.minibatches, coef, weight_decay=0.02)
        again = Update(rate, 0, 0, settings.minibatches, coef, weight_decay=0.02)
        yield Round(rollout, [first, *[again] * (settings.epochs - 1)], settings.searches)
    for number in range(calibrating):
        rate = 4e-4 * (1 - number / calibrating)
        yield Round(Rollout(settings.steps, is_greedy=True), [Update(0, rate, 0, settings.minibatches)], 0)


def _vocabulary(lessons: Curriculum) -> Vocabulary:
    """Joins those of all the lessons that have one."""
    each_own = [Vocabulary.of(knowledge_of(lesson.rules)) for lesson, _ in lessons if lesson.has_additions]
    return Vocabulary(*(tuple(sorted(set().union(*names))) for names in zip(*each_own, strict=True)))


def train(start: Model, weighed: Curriculum, settings: Settings, out: Path) -> None:
    lessons, weights = zip(*weighed, strict=True)
    chance = Random(settings.seed)
    actor = Actor(lessons, range(settings.games_in_a_lesson), settings.seed)
    learner = Learner(widened(start, _vocabulary(weighed)), OneActor(actor))
    tutor = Tutor(chance)
    searchable = [0 if lesson.has_additions else weight for lesson, weight in weighed]
    turns = list[int]()
    for number, each in enumerate(schedule(settings), 1):
        picked = chance.choices(range(len(lessons)), weights, k=settings.lessons_in_a_round)
        results = learner.play(picked, each.rollout)
        learner.learn_styles([result for result in results if result.has_additions], settings.style_rate)
        model = learner.model
        for lesson in chance.choices(lessons, searchable, k=each.searches):
            tutor.search(lesson, model)
        for update in each.updates:
            learner.learn(update, tutor.gradient if each.searches else None)

        turns += [result.turns for result in results]
        if number % _ROUNDS_BETWEEN_SAVES == 0 or number == settings.rounds:
            out.write_bytes(narrowed(learner.model).to_bytes())
            minutes = time.process_time() / 60
            print(
                f"Round {number}: {len(turns):,} games of {fmean(turns or [0]):.0f} turns, {minutes:.1f} min",
                flush=True,
            )
            turns.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the .npz file to write")
    parser.add_argument("--start", type=Path, help="the .npz file to go on from; by default, random weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=600, help="of 13,824 decisions each")
    parser.add_argument("--searches", type=int, default=Settings.searches, help="by `expert`, in each round")
    parser.add_argument("--without", action="append", default=[], metavar="SET", help="an official set to leave out")
    given = parser.parse_args()
    gc.set_threshold(50_000)
    lessons = curriculum(Random(given.seed), given.without)
    settings = Settings(given.rounds, given.seed, searches=given.searches)
    start = Model.from_bytes(given.start.read_bytes()) if given.start else initial_model(given.seed)
    train(start, lessons, settings, given.out)


if __name__ == "__main__":
    main()
