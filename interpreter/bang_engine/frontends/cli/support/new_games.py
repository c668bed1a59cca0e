"""Starts a game for `bang play`: with a fresh deal, or at a scenario's table."""

from __future__ import annotations

import secrets
from pathlib import Path

from ....api.game import Game
from ....api.rules import Rules
from ....api.seating import pins, player_names
from ....language.faults import PackError, Report
from ....scenarios.files import Shelf, scenarios_in
from ....scenarios.table import set_table
from ...terminal.saved_games import Sitting
from .errors import BadInput, as_bad_input

_SEED_BITS = 48


def dealt_game(
    rules: Rules, players: int, seed: int | None, fix: dict[str, list[str]], name: str | None
) -> tuple[Game, Sitting]:
    """Deals a game in which the person has the first seat. `fix` calls that seat `p1`, whatever his name is."""
    seed = _given_or_random(seed)
    seats = player_names(players)
    with as_bad_input():
        pins(rules, seats, fix)  # so that a fault in them is told in the terms of `--fix`
    names = {seat: seat for seat in seats}
    if name is not None:
        names["p1"] = name
    fix_by_name = {names[seat]: ids for seat, ids in fix.items()}
    with as_bad_input():
        game = Game(rules, list(names.values()), seed, ask="able", fix=fix_by_name)
    return game, Sitting(game.players[0], seed)


def scenario_game(path: Path, part_of_name: str, shelf: Shelf, seed: int | None) -> tuple[Game, Sitting]:
    """Sets the table of the first scenario with that in its name. The person takes the seat that has the turn."""
    scenarios = list(scenarios_in([path]))
    matching = [each for each in scenarios if part_of_name.casefold() in each.name.casefold()]
    if not matching or matching[0].body is None:
        faults = [fault for each in scenarios for fault in each.faults]
        if faults:
            raise PackError(faults)
        names = "; ".join(each.name for each in scenarios) or "none"
        raise BadInput(f"No scenario there has `{part_of_name}` in its name. There are: {names}.")
    game, _ = set_table(shelf.rules_for(matching[0]), matching[0].body, Report(), ask="able")
    person = game.view()["turn"]
    assert person  # a scenario begins in somebody's turn
    return game, Sitting(person, _given_or_random(seed))


def _given_or_random(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(_SEED_BITS)
    return seed
