"""Brings together all that a model sees of several decisions, and what its nets make of that."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from . import features, network, styles
from .additions import Additions, new_options, option_name
from .beliefs import Beliefs
from .exact import Array, sigmoid
from .features import Attitudes
from .forecast import Forecast
from .knowledge import Knowledge
from .model import Model
from .network import CriticInputs, PolicyInputs
from .options import Options
from .seats import Request, Seats

_new_options = lru_cache(maxsize=16)(new_options)


class Batch:
    """Its games have as many seats. Each part is worked out when it is first needed.

    Only the critic needs a batch that `is_open`. The policy sees no more in one than in any other.
    """

    def __init__(self, known: Knowledge, model: Model, requests: Sequence[Request], is_open: bool = False) -> None:
        self.model = model
        self.seats = Seats(known, requests, is_open)
        self.beliefs = Beliefs(self.seats, model.weights)
        self._added = Additions(self.seats, model.vocabulary) if model.vocabulary else None

    @cached_property
    def options(self) -> Options:
        return Options(self.seats)

    @cached_property
    def forecast(self) -> Forecast:
        return Forecast(self.seats, self.options)

    @cached_property
    def attitudes(self) -> Attitudes:
        return Attitudes.of(self.seats, self.beliefs)

    @cached_property
    def policy_inputs(self) -> PolicyInputs:
        parts = self.seats, self.beliefs, self.attitudes, self.options, self.forecast
        return features.policy_inputs(*parts, self._added)

    @cached_property
    def critic_inputs(self) -> CriticInputs:
        return features.critic_inputs(self.seats, self.beliefs, self._added)

    @cached_property
    def _measures(self) -> Array:
        new = _new_options(self.seats.known)
        is_new = np.zeros(len(self.options.keys))
        if new:
            is_new[:] = [key is not None and option_name(key) in new for key in self.options.keys]
        return styles.measures(self.seats, self.attitudes, self.options, self.forecast, is_new)

    def biases(self, model: Model, leanings: Array | None = None) -> Array:
        """Gives what the model's style for his role, and any further one by game, adds to each option's logit."""
        chosen = leanings
        if self._added and model.styles is not None:
            of_role = self._added.my_role @ model.styles
            chosen = of_role if leanings is None else of_role + leanings
        if chosen is None:
            return np.zeros(len(self.options.game))
        found: Array = (self._measures * chosen[self.options.game]).sum(axis=1)
        return found

    def logits(self, model: Model, leanings: Array | None = None) -> Array:
        """Scores each option. The model must have the same vocabulary as this batch's own."""
        found: Array = network.option_logits(model.weights, self.policy_inputs) + self.biases(model, leanings)
        return found

    def win_chances(self) -> Array:
        """Gives the critic's chance for each seat, by game."""
        return sigmoid(network.win_logits(self.model.weights, self.critic_inputs))
