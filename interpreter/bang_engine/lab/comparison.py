"""Who wins under one set of rules, and what variants change of that."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import NormalDist

from ..api.paths import pack_label
from ..api.records import Json
from ..api.rules import Edits
from ..bots.roster import ADVISER
from ..packs.changes import changed_ids
from .intervals import Z, margin, mean_of
from .ladder import planning
from .running import Plan, Results
from .simulation import Setting
from .study import HELD, Arm, BadStudy, Study
from .summary import summary

_POWER = NormalDist().inv_cdf(0.8)
TOO_SMALL = 0.005


def arms_of(edited: Arm, variants: Sequence[str | Path | Mapping[str, object]]) -> list[Arm]:
    """Each variant is a pack, or the changes to make. The arm's own edits are one more."""
    packs, edits, arms = edited.packs, edited.edits, []
    variant_packs = [each for each in variants if isinstance(each, str | Path)]
    for each in (*variants, *[edits] * bool(edits)):
        if isinstance(each, str | Path):
            arms.append(Arm((*packs, each), Edits(), pack_label(each, variant_packs)))
        else:
            own = each if isinstance(each, Edits) else Edits(each)
            parts = [*(f"{path}={value}" for path, value in own.change.items())]
            parts += [*(f"{path}+={value}" for path, value in own.add.items()), *(f"no {path}" for path in own.remove)]
            arms.append(Arm(packs, own, "; ".join(parts)))
    if not arms:
        raise BadStudy("Name a variant to compare, as in `bang compare no-bounties` or `--set cards.bang.limit=2`.")
    return arms


def compare(study: Study, plain: Arm, variants: Sequence[Arm] = ()) -> Json:
    """The summary of the plain rules, with an entry in `variants` for each variant."""
    arms = plain, *variants
    settings = study.settings([each.rules for each in arms])
    results = study.run("Playing", Plan, settings, arms)
    study.must_have(results.games)
    found = [variant(plain, arm, settings[at], results.only(at)) for at, arm in enumerate(variants, 1)]
    cross_check(study, plain, variants, found)
    return summary(settings[0], results.tallies[0]) | study.facts(plain.rules) | ({"variants": found} if found else {})


def variant(plain: Arm, arm: Arm, setting: Setting, pair: Results) -> Json:
    own, usual = summary(setting, pair.tallies[1]), pair.tallies[0]
    sizes = {str(size): _changes(pair, 1, size) for size in sorted(usual.sizes)}
    for size, teams in sizes.items():
        for team, row in teams.items():
            now = own["sizes"][size].get(team, {})
            before = usual.teams[int(size), team, True] / usual.sizes[int(size)]
            row |= {"without": before, "with": now.get("rate", 0.0), "fair": now.get("fair", 0.0)}
    counts = [
        Counter({change: n for (each, change), n in pair.counts[1].items() if each == at})
        for at in range(len(setting.counts))
    ]
    return {
        "name": arm.name,
        "teams": _changes(pair, 1),
        "sizes": sizes,
        "counts": {
            pattern: difference(each, not pair.changed[1].total())
            for pattern, each in zip(setting.counts, counts, strict=True)
        },
        "games_changed": pair.changed[1].total(),
        "changed": sorted(changed_ids(plain.rules.book, arm.rules.book)),
        "summary": own | {"packs": list(arm.rules.packs), "rules": arm.rules.fingerprint},
        "checks": {},
        "planning": {},
    }


def _changes(results: Results, at: int, size: int | None = None) -> Json:
    is_same = not results.changed[at].total()
    return {team: difference(changes, is_same) for team, changes in results.changes(at, size).items()}


def difference(changes: Counter[int], is_same: bool = False) -> Json:
    """Between paired games. If no game at all went differently, it is exact."""
    mean, low, high = (0.0, 0.0, 0.0) if is_same else mean_of(changes)
    row = {"difference": mean, "low": low, "high": high}
    needed = (changes.total() + 2) * (margin(row) * (Z + _POWER) / Z / max(abs(mean), TOO_SMALL)) ** 2
    return row | {"games_needed": None if is_same else math.ceil(needed)}


def cross_check(study: Study, plain: Arm, variants: Sequence[Arm], entries: list[Json]) -> dict[str, Results]:
    """Adds what other bots find on the first of the same deals, and what these find with their play held."""
    found = dict[str, Results]()
    if not variants or study.stopped_by:
        return found
    rule_sets, played = [plain.rules, *(each.rules for each in variants)], entries[0]["summary"]["games"]
    for check in (HELD, *study.checkers):
        settings, pending = study.settings(rule_sets, None if check == HELD else check, check == HELD), []
        for setting, entry in zip(settings[1:], entries, strict=True):
            if check != HELD or setting.has_adapted(study.sizes):
                pending.append((setting, entry))
            elif setting.learns or setting.bots == {"random"}:  # how a user's bot adapts is its own affair
                entry["checks"][HELD] = {"games": played, "teams": entry["teams"], "is_the_same_play": True}
        if pending:
            title = "Playing with the bots' play held" if check == HELD else f"Checking with {check}"
            games, checked = study.games_to_check(played, check), [settings[0], *(each for each, _ in pending)]
            results = study.run(title, Plan, checked, games=games, precision=0)
            for at, (_, entry) in enumerate(pending if results.games else (), 1):
                entry["checks"][check], found[check] = {"games": results.games, "teams": _changes(results, at)}, results
    for arm, entry in zip(variants, entries, strict=True) if ADVISER in study.checkers else ():
        entry["planning"] = planning(study, arm.rules, entry["changed"], played)
    return found
