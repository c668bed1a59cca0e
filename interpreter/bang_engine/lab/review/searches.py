"""The searches that make up a review."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from . import activity, dominance, faults, stalls, texts, trust
from .combos import kills, loops
from .effort import Effort
from .findings import SearchResult
from .subject import Subject


class Search(NamedTuple):
    key: str  # its name in the JSON, and of its title in `sentences/report.yaml`
    run: Callable[[Subject, Effort], SearchResult]
    usual_work: int


# In the order of the report. If two make the same finding, that of the earlier one is kept.
SEARCHES = (
    Search("loops", loops.search, loops.USUAL_WORK),
    Search("kills", kills.search, kills.USUAL_WORK),
    Search("stalls", stalls.search, stalls.USUAL_WORK),
    Search("activity", activity.search, activity.USUAL_WORK),
    Search("dominance", dominance.search, dominance.USUAL_WORK),
    Search("texts", texts.search, texts.USUAL_WORK),
    Search("faults", faults.search, faults.USUAL_WORK),
    Search("bots", trust.search, trust.USUAL_WORK),
)
