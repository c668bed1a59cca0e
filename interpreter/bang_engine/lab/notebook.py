"""The studies as functions that return plain rows."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict, Unpack

from ..api.records import Json
from ..api.rules import Edits
from . import comparison, ladder, sweeps, targets
from .reports.data import json_of, rows_of
from .reports.document import document_of
from .reports.feel_data import extreme_rows, feel_rows
from .reports.page import page
from .results import Result
from .study import Arm, Study, sizes_from

Pack = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """Each is like the flag of that name, but for `packs`, which is `--with`, and `change`, which is `--set`."""

    packs: Pack | Sequence[Pack]
    change: Mapping[str, object]
    add: Mapping[str, object]
    remove: str | Sequence[str]
    players: int | str | Iterable[int]
    games: int
    precision: float
    bots: str
    practice: int
    seed: int
    fix: Mapping[str, str | Sequence[str]]
    count: str | Sequence[str]
    check: str | Sequence[str]
    check_games: int
    whole_games: bool
    jobs: int
    cluster: str
    lang: str


class Rows(list[Json]):
    """A list of flat dictionaries. Its `report` is all that `--json` gives.

    `feel`, `extremes` and `ranking` are further such lists. Each is empty if the study has no such thing.
    """

    def __init__(self, result: Result, study: Study) -> None:
        if study.stopped_by:
            raise study.stopped_by
        self._document = document_of(result, study.lang)
        self.report = json_of(result, self._document)
        self.feel = list(feel_rows(result))
        self.extremes = list(extreme_rows(result))
        self.ranking: list[Json] = (self.report.get("ranking") or {}).get("standings", [])
        super().__init__(rows_of(result))

    def html(self) -> str:
        """The page that `--html` writes."""
        return page(self._document)


def _several(given: Any) -> tuple[Any, ...]:
    return (given,) if isinstance(given, str | int | os.PathLike) else tuple(given)


def _pack(given: Pack) -> str | Path:
    return given if isinstance(given, str) else Path(given)


def _read(options: Options) -> tuple[Study, Arm]:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"There is no option `{min(unknown)}`. The options are: {', '.join(Options.__annotations__)}.")
    rest: dict[str, Any] = {key: each for key, each in options.items() if each is not None}
    edits = Edits(rest.pop("change", {}), rest.pop("add", {}), _several(rest.pop("remove", ())))
    plain = Arm(tuple(map(_pack, _several(rest.pop("packs", ())))), edits)
    sizes = sizes_from(",".join(map(str, _several(rest.pop("players", 5)))))
    fix = {seat: [*_several(ids)] for seat, ids in rest.pop("fix", {}).items()}
    counts, checks = _several(rest.pop("count", ())), _several(rest.pop("check", ()))
    return Study(sizes, fix=fix, counts=counts, checks=checks, has_named_bots="bots" in rest, **rest), plain


def simulate(**options: Unpack[Options]) -> Rows:
    """Who wins: a row for each table size and team, or each seat where players win alone."""
    study, plain = _read(options)
    return Rows(comparison.simulate(study, plain), study)


def compare(*variants: Pack | Mapping[str, object], rank: str | None = None, **options: Unpack[Options]) -> Rows:
    """What each variant changes: a row for each of them, table size and team.

    A variant is a pack, or a mapping such as `change` takes. `change`, `add` and `remove` together are one more.
    `rank` names the figure by which the result's `ranking` goes.
    """
    study, edited = _read(options)
    given = [each if isinstance(each, Mapping) else _pack(each) for each in variants]
    plain = replace(edited, edits=Edits())
    return Rows(comparison.compare(study, plain, comparison.arms_of(edited, given), rank), study)


def rate(*names: Pack, **options: Unpack[Options]) -> Rows:
    """How strong these cards and characters are, or those of these packs: a row for each, and for the base game's."""
    study, plain = _read(options)
    arm, ids = ladder.subjects_of(plain, [*map(_pack, names)])
    return Rows(ladder.rate(study, arm, ids), study)


def sweep(
    path: str,
    values: str | Iterable[object],
    target: str | None = None,
    *,
    rank: str | None = None,
    **options: Unpack[Options],
) -> Rows:
    """As `compare`, for each value of one setting. With a target, a row says how far each value is from it."""
    study, plain = _read(options)
    swept = sweeps.Swept.read(plain, path, [*map(str, _several(values))])
    if target is None:
        return Rows(sweeps.sweep(study, swept, rank), study)
    return Rows(targets.search(study, swept, target, rank), study)
