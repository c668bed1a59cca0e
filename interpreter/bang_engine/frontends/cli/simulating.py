"""`bang simulate`, `bang compare`, `bang rate` and `bang sweep`."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from ...bots.roster import BOTS, DEFAULT_BOT, MOST_PRACTICE, USUAL_PRACTICE
from .common import Add, AsJson, Fix, Lang, Remove, Seed, Set, With, edits_from, must_exist, pins_from

if TYPE_CHECKING:
    from ...lab.results import Result
    from ...lab.study import Arm, Study

_BOTS_HELP = (
    f"{', '.join(BOTS)}, your own module:Class, or by team: law=smart,outlaws=random. "
    f"By default {DEFAULT_BOT}, which practises first if it does not understand the rules."
)
_PRACTICE_HELP = (
    f"Let the bots practise for up to this many stages, of about a minute each; {USUAL_PRACTICE} if they need to."
)
_RANK_HELP = (
    "Rank the variants by: evenness (the default), wait (of the first player out, as a share of the game), wait_turns "
    "(the same in turns), early (eliminations before a first turn), length, or a team's id for its wins."
)
Rank = Annotated[str | None, typer.Option("--rank", metavar="FIGURE", help=_RANK_HELP)]


class TakingNegatives(TyperCommand):
    """A command whose arguments may be negative numbers, such as `-1` or `-1..1`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # Whatever starts with a dash is taken for a flag, so a space goes before it. No flag starts with a digit.
        return super().parse_args(ctx, [f" {each}" if re.fullmatch(r"-\d[-\d.,]*", each) else each for each in args])


def _flag(name: str, metavar: str, text: str, **limits: int) -> object:
    return typer.Option(name, metavar=metavar, help=text, min=limits.get("min"), max=limits.get("max"))


@dataclass
class Flags:
    """Those that the studies share."""

    games: Annotated[
        int | None, _flag("--games", "N", "How many games to play; for a rating, how many trials.", min=1)
    ] = None
    precision: Annotated[float | None, _flag("--precision", "POINTS", "Play until the intervals are ± this.")] = None
    players: Annotated[str, _flag("--players", "N", "A table size, or several in turn: 4,6 or 4-7.")] = "5"
    bots: Annotated[str | None, _flag("--bots", "BOTS", _BOTS_HELP)] = None
    practice: Annotated[int | None, _flag("--practice", "N", _PRACTICE_HELP, min=1, max=MOST_PRACTICE)] = None
    seed: Seed = None
    with_: With = None
    settings: Set = None
    adds: Add = None
    removes: Remove = None
    fix: Fix = None
    count: Annotated[
        list[str] | None, _flag("--count", "WHAT", "Count a rule, or an event: 'damage where amount > 1'. Repeatable.")
    ] = None
    check: Annotated[
        list[str] | None, _flag("--check", "BOT", "One more bot to check the finding, or none. Repeatable.")
    ] = None
    check_games: Annotated[int | None, _flag("--check-games", "N", "How many games each check plays.", min=1)] = None
    whole_games: Annotated[
        bool, typer.Option("--whole-games", help="Rate cards by playing every trial to its end.")
    ] = False
    jobs: Annotated[
        int | None, _flag("--jobs", "N", "How many processes to use; one for each core by default.", min=1, max=1024)
    ] = None
    cluster: Annotated[str | None, _flag("--cluster", "ADDRESS", "A Dask scheduler to play on.")] = None
    lang: Lang = "en"
    as_json: AsJson = False
    csv: Annotated[Path | None, _flag("--csv", "FILE", "Write a row for each game, or for each rating.")] = None
    html: Annotated[Path | None, _flag("--html", "FILE", "Write a report with charts.")] = None

    def plain(self) -> Arm:
        from ...lab.study import Arm

        must_exist(self.with_ or [])
        return Arm(tuple(self.with_ or ()), edits_from(self.settings, self.adds, self.removes))

    def study(self) -> Study:
        from ...lab.study import Study, sizes_from
        from ...workers import usable_cores

        study = Study(
            sizes=sizes_from(self.players),
            bots=DEFAULT_BOT if self.bots is None else self.bots,
            has_named_bots=self.bots is not None,
            practice=self.practice,
            games=self.games,
            precision=self.precision,
            fix=pins_from(self.fix),
            counts=self.count or (),
            checks=self.check or (),
            check_games=self.check_games,
            whole_games=self.whole_games,
            jobs=self.jobs or usable_cores(),
            cluster=self.cluster,
            lang=self.lang,
        )
        return study if self.seed is None else replace(study, seed=self.seed)


Doing = tuple[list["Arm"], Callable[["Study"], "Result"]]  # the rules that it is about, and the study


def _command(*left_out: str) -> Callable[[Callable[..., Doing]], Callable[..., None]]:
    """Typer reads a function's signature, so this puts the shared flags there in the place of `flags`."""

    def decorate(command: Callable[..., Doing]) -> Callable[..., None]:
        @wraps(command)
        def run(**given: object) -> None:
            from .conducting import conduct  # it imports the lab, which the other commands need not wait for

            flags = Flags(**{each.name: given.pop(each.name) for each in fields(Flags) if each.name in given})  # type: ignore[arg-type]
            conduct(lambda: command(flags, **given), flags.study, flags.as_json, flags.csv, flags.html)

        own, shared = (signature(each, eval_str=True).parameters.values() for each in (command, Flags))
        parameters = [each for each in (*own, *shared) if each.name not in ("flags", *left_out)]
        run.__signature__ = signature(run, follow_wrapped=False).replace(  # type: ignore[attr-defined]
            parameters=[each.replace(kind=Parameter.KEYWORD_ONLY) for each in parameters]
        )
        run.__annotations__ = {each.name: each.annotation for each in parameters}
        return run

    return decorate


@_command("whole_games")
def simulate(flags: Flags) -> Doing:
    """Play games between bots, and report who wins and how the games feel."""
    from ...lab import comparison

    plain = flags.plain()
    return [plain], lambda study: comparison.simulate(study, plain)


@_command()
def compare(
    flags: Flags,
    variants: Annotated[list[str] | None, typer.Argument(metavar="[VARIANT]...", help="Packs, or PATH=VALUE.")] = None,
    rank: Rank = None,
) -> Doing:
    """Play the same deals with and without each variant. --set, --add and --remove together are one more variant."""
    from ...lab import comparison
    from ...lab.study import Arm

    given = [
        edits_from([each], [], []).change if "=" in each and not os.path.exists(each) else each
        for each in variants or ()
    ]
    must_exist([each for each in given if isinstance(each, str)])
    arms, plain = comparison.arms_of(edited := flags.plain(), given), Arm(edited.packs)
    return [plain, *arms], lambda study: comparison.compare(study, plain, arms, rank)


@_command("count")
def rate(
    flags: Flags,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID|PACK]...", help="By default your own cards and characters, or else all."),
    ] = None,
) -> Doing:
    """Measure how much a card or a character adds to its player's chance of winning."""
    from ...lab import ladder

    arm, ids = ladder.subjects_of(flags.plain(), names or ())
    return [arm], lambda study: ladder.rate(study, arm, ids)


@_command()
def sweep(
    flags: Flags,
    setting: Annotated[str, typer.Argument(metavar="PATH", help="A path, or PATH=TEXT with {} where the value goes.")],
    values: Annotated[list[str] | None, typer.Argument(metavar="VALUE...", help="Or a range: 1..4, or -1..1.")] = None,
    target: Annotated[
        str | None, _flag("--target", "TARGET", "Find the value that gives TEAM=20%, even, like=ID or average.")
    ] = None,
    rank: Rank = None,
) -> Doing:
    """Compare one setting over a range of values with the rules as they are, or find the value that balances it."""
    from ...lab import sweeps, targets

    swept = sweeps.Swept.read(flags.plain(), setting, [each.strip() for each in values or ()])
    arms = [swept.plain, *swept.arms]
    if target is None:
        return arms, lambda study: sweeps.sweep(study, swept, rank)
    return arms, lambda study: targets.search(study, swept, target, rank)
