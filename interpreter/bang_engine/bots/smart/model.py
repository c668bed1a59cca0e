"""What a bot has learned, and the file that holds it."""

from __future__ import annotations

import io
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from .additions import Vocabulary
from .exact import Array, snap
from .network import Weights

PARTS = 2048  # a weight in use is a whole number of these
_LARGEST_WEIGHT = 15


@dataclass(frozen=True, eq=False)
class Model:
    """The shipped models have only weights. The other two fields come with practice on one rule set."""

    weights: Weights
    vocabulary: Vocabulary | None = None
    styles: Array | None = None  # [role of the vocabulary, measure]

    def to_bytes(self) -> bytes:
        arrays = {name: np.rint(each * PARTS).astype(np.int16) for name, each in self.weights.items()}
        if self.vocabulary:
            arrays["vocabulary"] = np.array(json.dumps(self.vocabulary._asdict()))
        if self.styles is not None:
            arrays["styles"] = self.styles
        file = io.BytesIO()
        np.savez_compressed(file, **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Model:
        with np.load(io.BytesIO(data)) as file:
            arrays = dict(file)
        styles = arrays.pop("styles", None)
        vocabulary = None
        if "vocabulary" in arrays:
            names = json.loads(str(arrays.pop("vocabulary")))
            vocabulary = Vocabulary(**{field: tuple(each) for field, each in names.items()})
        return cls({name: each / PARTS for name, each in arrays.items()}, vocabulary, styles)


def rounded(weights: Weights) -> Weights:
    """Gives the nearest weights with which the nets' sums are exact."""
    return {name: snap(np.clip(each, -_LARGEST_WEIGHT, _LARGEST_WEIGHT), PARTS) for name, each in weights.items()}


@cache
def shipped(name: str) -> Model:
    return Model.from_bytes(Path(__file__).with_name(f"{name}.npz").read_bytes())
