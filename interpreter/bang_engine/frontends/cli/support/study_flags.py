"""Declares the flags that `simulate`, `compare`, `rate` and `sweep` have in common."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ....bots.roster import BOTS, DEFAULT_BOT, MOST_PRACTICE, USUAL_PRACTICE
from ....wording import ENGLISH
from .flags import MOST_JOBS, Add, AsJson, Fix, Lang, Remove, Seed, Set, With, edits_from, pins_from
from .packs import must_exist

if TYPE_CHECKING:  # the lab is slow to import, and every command reads this file
    from ....lab.study import Arm, Study

_BOTS_HELP = (
    f"{', '.join(BOTS)}, your own module:Class, or by team: law=smart,outlaws=random. "
    f"By default {DEFAULT_BOT}, which practises first if it does not understand the rules."
)
_PRACTICE_HELP = (
    f"Let the bots practise for up to this many stages, of about a minute each; {USUAL_PRACTICE} if they need to."
)
_COUNT_HELP = "Count a rule, or an event: 'damage where amount > 1'. Repeatable."
_JOBS_HELP = "How many processes to use; one for each core by default."
_RANK_HELP = (
    "Rank the variants by: evenness (the default), wait (of the first player out, as a share of the game), wait_turns "
    "(the same in turns), early (eliminations before a first turn), length, or a team's id for its wins."
)

Rank = Annotated[str | None, typer.Option(metavar="FIGURE", help=_RANK_HELP)]


@dataclass
class StudyFlags:
    """Each field is a flag of every `study_command`, and the help lists them in this order."""

    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many games to play; for a rating, how many trials.")
    ] = None
    precision: Annotated[float | None, typer.Option(metavar="POINTS", help="Play until the intervals are ± this.")] = (
        None
    )
    players: Annotated[str, typer.Option(metavar="N", help="A table size, or several in turn: 4,6 or 4-7.")] = "5"
    bots: Annotated[str | None, typer.Option("--bots", metavar="BOTS", help=_BOTS_HELP)] = None
    practice: Annotated[int | None, typer.Option(min=1, max=MOST_PRACTICE, metavar="N", help=_PRACTICE_HELP)] = None
    seed: Seed = None
    with_: With = None
    settings: Set = None
    adds: Add = None
    removes: Remove = None
    fix: Fix = None
    count: Annotated[list[str] | None, typer.Option(metavar="WHAT", help=_COUNT_HELP)] = None
    check: Annotated[
        list[str] | None, typer.Option(metavar="BOT", help="One more bot to check the finding, or none. Repeatable.")
    ] = None
    check_games: Annotated[int | None, typer.Option(min=1, metavar="N", help="How many games each check plays.")] = None
    whole_games: Annotated[
        bool, typer.Option("--whole-games", help="Rate cards by playing every trial to its end.")
    ] = False
    jobs: Annotated[int | None, typer.Option(min=1, max=MOST_JOBS, metavar="N", help=_JOBS_HELP)] = None
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to play on.")] = None
    lang: Lang = ENGLISH
    as_json: AsJson = False
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game, or for each rating.")] = (
        None
    )
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with charts.")] = None

    def arm(self) -> Arm:
        """Gives the rules that `--with`, `--set`, `--add` and `--remove` describe."""
        from ....lab.study import Arm

        packs = self.with_ or []
        must_exist(packs)
        return Arm(tuple(packs), edits_from(self.settings, self.adds, self.removes))

    def study(self) -> Study:
        """Gives the way in which the games are to be played."""
        from ....lab.study import Study, sizes_from
        from ....workers import usable_cores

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
        if self.seed is not None:
            study.seed = self.seed
        return study
