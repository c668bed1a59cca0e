"""`bang simulate`."""

from __future__ import annotations

import json
import secrets
from typing import Annotated

import typer

from .common import AsJson, BadInput, Players, Seed, With, rules_for_table, say


def simulate(
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 1000,
    players: Players = 5,
    bots: Annotated[str, typer.Option(help="Who plays: random.")] = "random",
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="How many processes to use.")] = 1,
    seed: Seed = None,
    with_: With = None,
    as_json: AsJson = False,
) -> None:
    """Play games between bots, and report each team's win rate."""
    from rich.console import Console
    from rich.progress import Progress
    from rich.table import Table
    from rich.text import Text

    from ...lab import simulation

    if bots != "random":
        raise BadInput(f"There is no bot `{bots}`. The bots are: random.")
    rules, errors = rules_for_table(with_, players), Console(stderr=True)
    seed = secrets.randbits(32) if seed is None else seed
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        report = simulation.simulate(rules, players, games, seed, jobs, lambda done: bar.update(task, completed=done))
    if as_json:
        print(json.dumps(report, indent=2))
        return
    table = Table("Team", "Wins", "Rate", "95% interval")
    for team, row in report["teams"].items():
        table.add_row(Text(team), str(row["wins"]), f"{row['rate']:.1%}", f"{row['low']:.1%} to {row['high']:.1%}")
    Console().print(table)
    say(f"{games:,} games of {players} players, seed {seed}; {report['unfinished']} unfinished.")
    say(f"{report['decisions'] / games:.0f} decisions a game, {report['decisions'] / report['seconds']:,.0f} a second.")
