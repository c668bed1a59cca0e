"""`bang simulate`."""

from __future__ import annotations

import json
import secrets
from typing import Annotated

import typer

from ...api.seating import pins, player_names
from .common import AsJson, BadInput, Fix, Players, Seed, Set, With, fixed, progress_bar, rules_from, say


def simulate(
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 1000,
    players: Players = 5,
    bots: Annotated[str, typer.Option(help="Who plays: random.")] = "random",
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="How many processes to use.")] = 1,
    seed: Seed = None,
    with_: With = None,
    settings: Set = None,
    fix: Fix = None,
    as_json: AsJson = False,
) -> None:
    """Play games between bots, and report each team's win rate."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from ...lab import simulation

    if bots != "random":
        raise BadInput(f"There is no bot `{bots}`. The bots are: random.")
    rules = rules_from(with_, settings, players)
    pinned = pins(rules, player_names(players), fixed(rules, players, fix))
    seed = secrets.randbits(32) if seed is None else seed
    with progress_bar("Playing", games) as progress:
        report = simulation.simulate(rules, players, games, seed, jobs, progress, pinned)
    if as_json:
        print(json.dumps(report, indent=2))
        return
    table = Table("Team", "Wins", "Rate", "95% interval")
    for team, row in report["teams"].items():
        table.add_row(Text(team), str(row["wins"]), f"{row['rate']:.1%}", f"{row['low']:.1%} to {row['high']:.1%}")
    Console().print(table)
    say(f"{games:,} games of {players} players, seed {seed}; {report['unfinished']} unfinished.")
    say(f"{report['decisions'] / games:.0f} decisions a game, {report['decisions'] / report['seconds']:,.0f} a second.")
