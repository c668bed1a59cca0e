"""Practises one rule set at one table size, stage by stage, from nothing but who wins."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from ...api.rules import Rules
from ..smart.additions import Vocabulary
from ..smart.library import knowledge_of
from ..smart.model import Model
from .actor import Actor
from .games import Lesson, Mix, NothingToDecide, Result
from .learner import Actors, Learner, OneActor, Update
from .records import Practice, Stage
from .rollouts import Lambdas, Rollout
from .widening import widened

_FEWEST_GAMES_OF_A_PROCESS = 8
# The critic starts out wrong about the rules, so it leans more on real results than in training.
_CRITIC_LAMBDAS = Lambdas(answer=1, within_a_turn=0.98, start_of_a_turn=0.9)


@dataclass(frozen=True)
class Method:
    """Its effort is counted, and not timed, so one seed gives one model."""

    games: int = 128  # in lockstep
    steps: int = 64  # of each game in a round
    rounds: int = 26  # in a stage
    minibatches: int = 8
    longest_game: int = 1000  # in decisions
    critic_first: int = 2  # the rounds in which the policy waits for the critic to adjust
    # These three fall within each stage, so that the model is a finished one at its end.
    policy_rate: float = 1e-3
    style_rate: float = 0.01
    explorers: float = 0.8
    critic_rate: float = 2e-3
    belief_rate: float = 1e-3
    exploration_coef: float = 0.004
    rivals: float = 0.15  # the share of seats against which the gain is measured


METHOD = Method()


def practise(
    start: Model, rules: Rules, players: int, seed: int, limit: int, jobs: int
) -> Generator[float, None, list[Practice]]:
    """Goes on until it is settled, for at most `limit` stages. The number of jobs changes nothing but the time.

    Before each round it yields the share that is done. It returns the practice as it stood after each number of
    stages, from 0 on.
    """
    lesson = Lesson(rules, players, has_additions=True, longest_game=METHOD.longest_game)
    so_far = [Practice(widened(start, Vocabulary.of(knowledge_of(rules))), stages=())]
    with _actors(lesson, seed, jobs) as actors, suppress(NothingToDecide):
        learner = Learner(so_far[0].model, actors)
        for done in range(limit):
            rival = so_far[len(so_far) // 2].model
            results = list[Result]()
            for number in range(METHOD.rounds):
                yield (done + number / METHOD.rounds) / limit
                results += _round(learner, rival, number, is_first_stage=not done)
            so_far.append(Practice(learner.model, (*so_far[-1].stages, Stage.of(results))))
            if so_far[-1].is_settled:
                break
    return so_far


def _round(learner: Learner, rival: Model, number: int, is_first_stage: bool) -> list[Result]:
    left = 1 - number / METHOD.rounds
    mix = Mix(explorers=METHOD.explorers * (0.25 + 0.75 * left), rivals=METHOD.rivals)
    results = learner.play([0], Rollout(METHOD.steps, mix, critic_lambdas=_CRITIC_LAMBDAS), rival)
    learner.learn_styles(results, METHOD.style_rate * min(1, 2 * left))
    policy_rate = 0 if is_first_stage and number < METHOD.critic_first else METHOD.policy_rate * (left + 0.1)
    learner.learn(
        Update(policy_rate, METHOD.critic_rate, METHOD.belief_rate, METHOD.minibatches, METHOD.exploration_coef)
    )
    return results


@contextmanager
def _actors(lesson: Lesson, seed: int, jobs: int) -> Iterator[Actors]:
    jobs = min(jobs, METHOD.games // _FEWEST_GAMES_OF_A_PROCESS)
    with ExitStack() as stack:
        actors: Actors = OneActor(Actor([lesson], range(METHOD.games), seed))
        if jobs > 1:
            from ...workers import residents  # Pyodide cannot import it

            bounds = [METHOD.games * job // jobs for job in range(jobs + 1)]
            makers = [partial(Actor, [lesson], range(*each), seed) for each in pairwise(bounds)]
            with suppress(OSError):  # a system with no shared memory can still practise in this process
                actors = stack.enter_context(residents(makers))
        yield actors
