"""The studies as functions that return plain rows."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict, Unpack

from ..api.records import Json
from ..api.rules import Edits
from . import comparison, ladder, targets
from .reports.document import document_of
from .reports.page import page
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
    """A list of flat dictionaries. Its `report` is all that `--json` gives."""

    def __init__(self, report: Json, study: Study, arms: Sequence[Arm]) -> None:
        if study.stopped_by:
            raise study.stopped_by
        self.report, self._document = report, document_of(report, [each.rules for each in arms], study.lang)
        super().__init__(rows_of(report))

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
    return Study(sizes, fix=fix, counts=counts, checks=checks, **rest), plain


def _picked(row: Json, keys: str) -> Json:
    return {key: row.get(key) for key in keys.split()}


def _by_size(sizes: Json, keys: str) -> Iterator[Json]:
    for size, teams in sizes.items():
        yield from ({"players": int(size), "team": team} | _picked(row, keys) for team, row in teams.items())


def rows_of(report: Json) -> Iterator[Json]:
    if "subjects" in report:
        for section in ladder.SECTIONS:
            for name, row in report[section].items():
                own = {"id": name, "section": section, "is_subject": name in report["subjects"]}
                yield own | _picked(row, "difference low high trials played changed")
    elif "variants" not in report:
        yield from _by_size(report["sizes"], "games wins rate low high fair")
    for each in report.get("variants", ()):
        own = {"variant": each["name"]} | ({"value": each["value"]} if "value" in each else {})
        if "miss" in each:
            yield (
                own | _picked(each["miss"], "difference low high trials") | {"is_best": each["value"] == report["best"]}
            )
        else:
            yield from (own | row for row in _by_size(each["sizes"], "without with fair difference low high"))


def simulate(**options: Unpack[Options]) -> Rows:
    """Who wins: a row for each table size and team."""
    study, plain = _read(options)
    return Rows(comparison.compare(study, plain), study, [plain])


def compare(*variants: Pack | Mapping[str, object], **options: Unpack[Options]) -> Rows:
    """What each variant changes: a row for each of them, table size and team.

    A variant is a pack, or a mapping such as `change` takes. `change`, `add` and `remove` together are one more.
    """
    study, edited = _read(options)
    given = [each if isinstance(each, Mapping) else _pack(each) for each in variants]
    arms = [plain := replace(edited, edits=Edits()), *comparison.arms_of(edited, given)]
    return Rows(comparison.compare(study, plain, arms[1:]), study, arms)


def rate(*names: Pack, **options: Unpack[Options]) -> Rows:
    """How strong these cards and characters are, or those of these packs: a row for each, and for the base game's."""
    study, plain = _read(options)
    arm, ids = ladder.subjects_of(plain, [*map(_pack, names)])
    return Rows(ladder.rate(study, arm.rules, ids), study, [arm])


def sweep(path: str, values: str | Iterable[object], target: str | None = None, **options: Unpack[Options]) -> Rows:
    """As `compare`, for each value of one setting. With a target, a row says how far each value is from it."""
    study, plain = _read(options)
    swept = targets.Sweep.read(plain, path, [*map(str, _several(values))])
    return Rows(targets.sweep(study, swept, target), study, [plain, *swept.arms])
