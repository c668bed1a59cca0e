"""Carries the bots that the user's script or notebook defines to workers, which never run that script."""

from __future__ import annotations

import pickle
import sys
from collections.abc import Iterable
from functools import cache

from ..bots.roster import bot_class
from ..workers import WorkersLost

_PREFIXES = ("__main__:", "__main__.")


def pack_script_bots(bots: Iterable[str]) -> bytes:
    """Pickles the classes of those that are named `__main__:Class`, with their code."""
    import cloudpickle

    classes = {name[len(_PREFIXES[0]) :]: bot_class(name) for name in bots if name.startswith(_PREFIXES)}
    try:
        packed: bytes = cloudpickle.dumps(classes)
    except (pickle.PicklingError, TypeError) as error:
        raise WorkersLost(
            f"The bot {', '.join(classes)} cannot be sent to other processes: {error}. "
            "Move it to a module of its own and name it as `module:Class`, or use one job."
        ) from None
    return packed


@cache
def install_script_bots(packed: bytes) -> None:
    """Puts them where a worker looks for them by name."""
    vars(sys.modules["__main__"]).update(pickle.loads(packed))
