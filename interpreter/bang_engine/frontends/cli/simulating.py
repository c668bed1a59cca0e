"""`bang simulate`, `bang compare` and `bang sweep`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Annotated

import typer

from ...bots.roster import DEFAULT_BOT
from .common import AsJson, BadInput, Bots, Fix, Lang, Seed, Set, With
from .study import Arm, Output, Request, conduct

Games = Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")]
Sizes = Annotated[str, typer.Option("--players", metavar="N", help="A table size, or several in turn: 4,6 or 4-7.")]
Jobs = Annotated[int, typer.Option(min=1, max=1024, metavar="N", help="How many processes to use.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to play on.")]
Csv = Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write a row for each game.")]
Html = Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Write a report with charts.")]
_MOST_VALUES = 30


def simulate(
    games: Games = 1000, players: Sizes = "5", bots: Bots = DEFAULT_BOT, seed: Seed = None, with_: With = None,
    settings: Set = None, fix: Fix = None, jobs: Jobs = 1, cluster: Cluster = None, lang: Lang = "en",
    as_json: AsJson = False, csv: Csv = None, html: Html = None,
) -> None:  # fmt: skip
    """Play games between bots, and report who wins."""
    request = Request(games, players, bots, seed, fix, jobs, cluster, lang)
    conduct([Arm("", with_ or [], settings or [])], request, Output(as_json, csv, html))


def compare(
    variants: Annotated[list[str] | None, typer.Argument(metavar="[VARIANT]...", help="Packs, or PATH=VALUE.")] = None,
    games: Games = 1000, players: Sizes = "5", bots: Bots = DEFAULT_BOT, seed: Seed = None, with_: With = None,
    settings: Set = None, fix: Fix = None, jobs: Jobs = 1, cluster: Cluster = None, lang: Lang = "en",
    as_json: AsJson = False, csv: Csv = None, html: Html = None,
) -> None:  # fmt: skip
    """Play the same deals with and without each variant. The --set flags together are one more variant."""
    packs, arms = with_ or [], []
    for each in variants or ():
        is_setting = "=" in each and not Path(each).exists()
        arms.append(Arm(each, packs, [each]) if is_setting else Arm(each, [*packs, each], []))
    arms += [Arm("; ".join(settings), packs, settings)] if settings else []
    if not arms:
        raise BadInput("Name a variant to compare, as in `bang compare no-bounties` or `--set cards.bang.limit=2`.")
    request = Request(games, players, bots, seed, fix, jobs, cluster, lang)
    conduct([Arm("", packs, []), *arms], request, Output(as_json, csv, html))


def sweep(
    setting: Annotated[str, typer.Argument(metavar="PATH", help="A path, or PATH=TEXT with {} where the value goes.")],
    values: Annotated[list[str] | None, typer.Argument(metavar="VALUE...", help="Or a range: 1..4.")] = None,
    games: Games = 1000, players: Sizes = "5", bots: Bots = DEFAULT_BOT, seed: Seed = None, with_: With = None,
    settings: Set = None, fix: Fix = None, jobs: Jobs = 1, cluster: Cluster = None, lang: Lang = "en",
    as_json: AsJson = False, csv: Csv = None, html: Html = None,
) -> None:  # fmt: skip
    """Compare one setting over a range of values with the rules as they are."""
    path, _, template = setting.partition("=")
    if not values and "{}" not in template:
        template, values = "", [template] if template else []
    tried = [each for written in values or () for each in _expanded(written)]
    if not 0 < len(tried) <= _MOST_VALUES or (template and "{}" not in template):
        raise BadInput(f"Give a path and 1 to {_MOST_VALUES} values, as in `bang sweep cards.bang.limit 1..3`.")
    flags = [f"{path}={(template or '{}').replace('{}', each)}" for each in tried]
    arms = [Arm(flag.partition("=")[2], with_ or [], [*(settings or ()), flag]) for flag in flags]
    request = Request(games, players, bots, seed, fix, jobs, cluster, lang)
    conduct([Arm("", with_ or [], settings or []), *arms], request, Output(as_json, csv, html))


def _expanded(written: str) -> list[str]:
    if span := re.fullmatch(r"(-?\d{1,9})\.\.(-?\d{1,9})", written):
        return list(map(str, range(int(span[1]), int(span[2]) + 1)[: _MOST_VALUES + 1]))
    return written.split(",") if re.fullmatch(r"[\d,]+", written) else [written]
