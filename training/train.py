"""Trains the weights of `smart` by self-play, with proximal policy optimisation. docs/bots.md has the commands."""

from __future__ import annotations

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy reads this as it is imported

import argparse
import gc
import time
from collections import deque
from pathlib import Path
from random import Random

import numpy as np
from autograd import make_vjp

from bang_engine.bots.smart import trials
from bang_engine.bots.smart.exact import Array
from bang_engine.bots.smart.features import CriticInputs, PolicyInputs
from bang_engine.bots.smart.network import PARTS, Weights, logits, odds
from curriculum import Lesson, curriculum
from gradients import TRACKED, Adam, log_chances, total
from selfplay import GAMES, STEPS, Experience, Room

Recent = deque[tuple[CriticInputs, Array, Array]]  # what the critic sees again
_ROOMS_A_ROUND, _STEPS_A_BATCH, _EPOCHS, _CLIP = 8, 24, 2, 0.2
_CALIBRATING = 80  # rounds
_RATE, _CURIOSITY = 2e-3, 0.015  # as they start; both fall from round to round
_CRITIC_FIRST, _REPLAYS = 6, 8  # the rounds that train only the critic, and the earlier batches that it sees in each
# It starts out inclined to harm foes and help friends, since games between aimless players teach little.
_FIRST_PRICES = {trials.HARM: -3, trials.HEAL: 3, trials.GAINED: 1.5, trials.LOST: -1, trials.IN_PLAY: 1.5}


def first_weights(policy: PolicyInputs, critic: CriticInputs, noise: np.random.Generator) -> tuple[Weights, Weights]:
    context, seat, pools, effect, option = (policy[at].shape[-1] for at in (0, 1, 2, 4, 5))
    summaries, viewer = 24 * critic.pools.shape[2], critic.viewers.shape[2]

    def made(shapes: dict[str, tuple[int, ...]], zeros: dict[str, tuple[int, ...]]) -> Weights:
        drawn = {key: noise.normal(0, shape[0] ** -0.5, shape) for key, shape in shapes.items()}
        return {
            key: each.astype(np.float32) for key, each in (drawn | {k: np.zeros(v) for k, v in zeros.items()}).items()
        }

    acting = made(
        {"seat": (seat, 32), "context": (context, 64), "pooled": (32 * (pools - 1), 64), "placed": (32, 40),
         "placed_table": (64, 40), "worth": (effect, 64), "option": (option, 64), "target": (40, 64),
         "option_table": (64, 64)},
        {"seat_bias": (32,), "table_bias": (64,), "placed_bias": (40,), "option_bias": (64,), "price": (40, effect),
         "stance_price": (40, effect), "stance_bias": (effect,), "own_price": (64, option), "logit": (64,)},
    )  # fmt: skip
    for channel, price in _FIRST_PRICES.items():
        acting["stance_bias"][1 + channel] = price
    judging = made(
        {"v_seat": (critic.seats.shape[2], 48), "v_strength": (48, 24), "v_pooled": (summaries, 64),
         "v_viewer": (viewer, 64)},
        {"v_seat_bias": (48,), "v_strength_bias": (24,), "v_bias": (64,), "v_odds": (64,),
         "v_pooled_odds": (summaries,), "v_viewer_odds": (viewer,)},
    )  # fmt: skip
    return acting, judging


def _joined(parts: list[Array]) -> Array:
    """A smaller table is filled up with empty seats."""
    shape = np.max([each.shape[1:] for each in parts], axis=0).astype(int)
    whole, at = np.zeros((sum(map(len, parts)), *shape), parts[0].dtype), 0
    for each in parts:
        whole[slice(at, at := at + len(each)), *map(slice, each.shape[1:])] = each
    return whole


def _batch(steps: list[Experience]) -> tuple[Experience, Array]:
    """And which of its seats are real."""
    policies, critics, *rest = zip(*steps, strict=True)
    policy, critic = ([_joined(list(each)) for each in zip(*inputs, strict=True)] for inputs in (policies, critics))
    real = _joined([np.ones_like(each.results) for each in steps])
    return Experience(PolicyInputs(*policy), CriticInputs(*critic), *(_joined(list(each)) for each in rest)), real


def _improve_policy(adam: Adam, batch: Experience, rate: float, curiosity: float) -> float:
    """Gives the mean entropy."""
    counts = batch.policy.counts
    backward, scores = make_vjp(lambda w: logits(w, batch.policy, TRACKED))(adam.weights)
    logs, chosen = log_chances(scores, counts), np.cumsum(counts) - counts + batch.chosen
    chances, ratio = np.exp(logs), np.exp(logs[chosen] - batch.log_chance)
    advantage = (batch.advantage - batch.advantage.mean()) / (batch.advantage.std() + 1e-6)
    push = advantage * ratio * (np.sign(advantage) * (ratio - 1) < _CLIP)
    entropy = -total(chances * logs, counts)
    # Unlike a bonus for entropy, this pull towards even chances does not fade for an option that has been given up.
    slope = chances * np.repeat(push, counts) + curiosity * (chances - np.repeat(1 / counts, counts).astype(np.float32))
    slope[chosen] -= push
    adam.descend(backward(slope / len(counts)), rate, 0.02)
    return float(entropy.mean())


def _improve_critic(adam: Adam, inputs: CriticInputs, results: Array, real: Array, rate: float) -> float:
    """Gives the mean squared error."""
    backward, scores = make_vjp(lambda w: odds(w, inputs, TRACKED))(adam.weights)
    error = (1 / (1 + np.exp(-np.clip(scores, -20, 20))) - results) * real
    adam.descend(backward(error / real.sum()), rate, 0.05)
    return float((error**2).sum() / real.sum())


def _round(
    rooms: list[Room], weights: Weights, judging: Adam, recent: Recent, chance: Random, rate: float, explores: bool
) -> tuple[list[Experience], float]:
    """Plays, and improves the critic. Gives the batches and the critic's error."""
    picked = chance.choices(rooms, [each.lesson.weight for each in rooms], k=_ROOMS_A_ROUND)
    steps = [step for room in picked for step in room.play(weights, explores)]
    chance.shuffle(steps)
    batches = [_batch(steps[at : at + _STEPS_A_BATCH]) for at in range(0, len(steps), _STEPS_A_BATCH)]
    known = [(batch.critic, batch.results, real) for batch, real in batches]
    errors = [_improve_critic(judging, *each, rate) for each in known]
    recent += known
    for each in chance.choices(recent, k=_REPLAYS):
        _improve_critic(judging, *each, rate)
    return [batch for batch, _ in batches], float(np.mean(errors))


def _save(weights: Weights, out: Path) -> None:
    whole = {key: np.rint(np.clip(each, -15, 15) * PARTS).astype(np.int16) for key, each in weights.items()}
    np.savez_compressed(out, **whole)


def train(lessons: list[Lesson], rounds: int, seed: int, out: Path) -> None:
    chance, noise, started = Random(seed), np.random.default_rng(seed), time.process_time()
    rooms = [Room(lesson, chance) for lesson in lessons]
    acting, judging = map(Adam, first_weights(*rooms[0].inputs()[2:], noise))
    recent: Recent = deque(maxlen=200)
    for done in range(1, rounds + 1):
        left, weights = 1 - (done - 1) / rounds, acting.weights | judging.weights
        batches, error = _round(rooms, weights, judging, recent, chance, _RATE * left + 1e-4, True)
        entropies = [
            _improve_policy(acting, batch, _RATE * left**1.5 + 2e-5, _CURIOSITY * (0.3 + 0.7 * left))
            for batch in batches * (_EPOCHS if done > min(_CRITIC_FIRST, rounds // 2) else 0)
        ]
        if done % 20 == 0 or done == rounds:
            _save(weights, out)
            played = (
                f"{sum(room.finished for room in rooms):,} games, {done * _ROOMS_A_ROUND * GAMES * STEPS:,} decisions"
            )
            figures = f"error {error:.4f}, entropy {np.mean(entropies):.2f}"
            print(f"Round {done}: {played}, {figures}, {(time.process_time() - started) / 60:.1f} min", flush=True)


def calibrate(lessons: list[Lesson], rounds: int, seed: int, out: Path) -> None:
    """Teams fare otherwise once nobody explores, so the critic ends on games between the finished bots."""
    with np.load(out) as stored:
        weights = {key: (stored[key] / PARTS).astype(np.float32) for key in stored.files}
    chance, judging = Random(seed), Adam({key: each for key, each in weights.items() if key.startswith("v_")})
    rooms, recent = [Room(lesson, chance) for lesson in lessons], Recent(maxlen=40)
    for done in range(rounds):
        _round(rooms, weights | judging.weights, judging, recent, chance, _RATE / 2 * (1 - done / rounds) + 1e-4, False)
    _save(weights | judging.weights, out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the .npz file to write")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=1000, help="of 12,288 decisions each")
    parser.add_argument("--without", action="append", default=[], metavar="SET", help="an official set to leave out")
    given = parser.parse_args()
    gc.set_threshold(50_000)
    lessons = curriculum(Random(given.seed), given.without)
    train(lessons, given.rounds, given.seed, given.out)
    calibrate(lessons, min(given.rounds, _CALIBRATING), given.seed, given.out)


if __name__ == "__main__":
    main()
