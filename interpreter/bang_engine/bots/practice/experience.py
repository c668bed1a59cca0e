"""What self-play leaves for learning, and how the records of several steps become one batch."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ..smart.exact import Array
from ..smart.network import CriticInputs, PolicyInputs
from ..smart.outlook import Outlook

Record = TypeVar("Record", bound=tuple[Any, ...])


class Choices(NamedTuple):
    """The decisions that were made. Each array is by game, unless it says otherwise."""

    inputs: PolicyInputs
    biases: Array  # [option]: what styles added to the logits
    chosen: Array  # its place among that decision's options
    chance: Array  # that the chosen option had
    is_learners: Array  # a rival's decision teaches the policy nothing
    advantage: Array


class Judgements(NamedTuple):
    """What the critic saw, and what it should have said."""

    inputs: CriticInputs
    returns: Array  # [game, seat]


class Guesses(NamedTuple):
    """What the beliefs rested on, and the truth."""

    pairs: Array  # [game, doer, victim, input]
    is_witnessed: Array  # [game, doer]
    seen: Array  # [game, seat, role]
    roles: Array  # [game, seat]


class Experience(NamedTuple):
    """One step of a room's games."""

    choices: Choices
    judgements: Judgements
    guesses: dict[Outlook, Guesses]  # only some steps have any


def joined(records: Sequence[Record]) -> Record:
    """Concatenates the records field by field, and the records within them likewise."""
    fields = [
        joined(parts) if isinstance(parts[0], tuple) else np.concatenate(parts) for parts in zip(*records, strict=True)
    ]
    return type(records[0])(*fields)
