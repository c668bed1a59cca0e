"""Lets `expert` search positions from self-play, and has the policy imitate what it finds (expert iteration)."""

from __future__ import annotations

from collections import defaultdict, deque
from random import Random
from typing import NamedTuple

import numpy as np

from bang_engine.bots.practice.experience import joined
from bang_engine.bots.practice.games import Lesson, Mix, Slot
from bang_engine.bots.practice.gradients import imitation_gradient
from bang_engine.bots.practice.widening import narrowed
from bang_engine.bots.smart import ragged
from bang_engine.bots.smart.batch import Batch
from bang_engine.bots.smart.exact import Array
from bang_engine.bots.smart.library import knowledge_of
from bang_engine.bots.smart.model import Model
from bang_engine.bots.smart.network import PolicyInputs, Weights
from bang_engine.bots.smart.policy import decide
from bang_engine.bots.smart.search import Line, Search

_MOVES_BETWEEN_SEARCHES = 3
_EXAMPLES_KEPT = 2000  # for each table size
_EXAMPLES_IN_A_STEP = 32
_WEIGHT = 4  # of an example, against one decision of self-play
# These two are in chances of winning.
_USUAL_GAIN = 0.02  # a gain whose error is as large as this is halved
_WORTH_OF_A_LOGIT = 0.005


class Example(NamedTuple):
    inputs: PolicyInputs
    wanted: Array  # the chance of each option


class Tutor:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._slots: dict[Lesson, Slot] = {}
        self._examples = defaultdict[int, deque[Example]](lambda: deque(maxlen=_EXAMPLES_KEPT))

    def search(self, lesson: Lesson, model: Model) -> None:
        """Plays that lesson's game a little further, and makes an example of the decision there."""
        if lesson not in self._slots:
            self._slots[lesson] = Slot(lesson, len(self._slots), f"tutor {self._chance.random()}", Mix())
        slot, known, model = self._slots[lesson], knowledge_of(lesson.rules), narrowed(model)
        for _ in range(_MOVES_BETWEEN_SEARCHES):
            [ranking] = decide(Batch(known, model, [slot.request()]))
            slot.move(ranking.options[0], Mix())
        search = Search(known, model, slot.request(), slot.history)
        choice = search.best()[0]
        if search.lines[0].results:
            self._examples[lesson.players].append(Example(search.batch.policy_inputs, _improved(search)))
        slot.move(choice.option, Mix())

    def gradient(self, model: Model) -> Weights:
        """Gives the gradient on a few examples of one table size."""
        if not self._examples:
            return {}
        kept = [*self._examples.values()]
        [examples] = self._chance.choices(kept, [len(each) for each in kept])
        batch = joined(self._chance.sample(examples, min(_EXAMPLES_IN_A_STEP, len(examples))))
        gradient = imitation_gradient(narrowed(model).weights, batch.inputs, batch.wanted)
        return {name: _WEIGHT * each for name, each in gradient.items()}


def _improved(search: Search) -> Array:
    """Raises the logit of each option by what it has gained in the search, and gives the chances that follow."""
    batch, usual = search.batch, search.lines[0]
    gains = {line.option: _believed_gain(line, usual) for line in search.lines}
    by_row = [gains.get(members[0], -_USUAL_GAIN) for members in batch.options.members]
    return ragged.softmax(batch.logits(batch.model) + np.array(by_row) / _WORTH_OF_A_LOGIT, batch.options.counts)


def _believed_gain(line: Line, usual: Line) -> float:
    if line.is_delayed or usual.is_delayed:  # the critic cannot judge it
        return 0.0
    error = line.edge(usual).error
    return line.gain(usual) * _USUAL_GAIN * _USUAL_GAIN / (_USUAL_GAIN * _USUAL_GAIN + error * error)
