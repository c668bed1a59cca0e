"""Starts a game at a scenario's table."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..api.game import Game
from ..api.rules import Rules
from ..language.faults import PackError, Report
from ..language.source import Source
from ..packs.nodes import Map
from .files import Scenario, Shelf, read_scenarios
from .table import set_table


def scenario_of(keys: Mapping[str, Any]) -> Scenario:
    text = json.dumps({"scenarios": [{"name": "table", "steps": [], **keys}]}, indent=1, ensure_ascii=False)
    return next(read_scenarios(Path("table"), source=Source("table", text)))


def body_of(keys: Mapping[str, Any]) -> Map:
    """Raises `PackError`."""
    if (scenario := scenario_of(keys)).body is None:
        raise PackError(scenario.faults)
    return scenario.body


def from_scenario(
    scenario: str | os.PathLike[str] | Mapping[str, Any], name: str | None = None, rules: Rules | None = None
) -> Game:
    """A game at the table of a scenario, before its steps.

    Give a scenario file, with the `name` of one of its scenarios unless you want the first; or give the table's keys
    as a mapping. `rules` takes the place of its `with`. Raises `PackError`.
    """
    found = [scenario_of(scenario)] if isinstance(scenario, Mapping) else list(read_scenarios(Path(scenario)))
    chosen = next((each for each in found if name in (None, each.name)), None)
    if chosen is None and all(each.body for each in found):
        raise ValueError(f"There is no scenario named {name!r}. There are: {'; '.join(each.name for each in found)}.")
    if chosen is None or chosen.body is None:
        raise PackError(fault for each in found for fault in each.faults)
    return set_table(rules or Shelf().rules_for(chosen), chosen.body, Report())[0]
