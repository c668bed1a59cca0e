"""What a variant changes: paired differences, and the same in plain words."""

from __future__ import annotations

import math
from statistics import NormalDist

from ..api.records import Json
from ..packs.changes import changed_ids
from .running import Pairs, Plan, Results
from .summary import Z, summary

_POWER = NormalDist().inv_cdf(0.8)
_SELDOM, _TOO_SMALL = 0.05, 0.005


def report(plan: Plan, results: Results, names: list[str]) -> Json:
    """The first setting's summary, with one entry in `variants` for each of the others."""
    plain, *others = map(summary, plan.settings, results.tallies)
    first = plan.settings[0]
    facts = {
        "seconds": results.seconds,
        "players": list(plan.sizes),
        "seed": plan.seed,
        "bots": str(first.lineup),
        "fix": first.fix,
    }
    variants = []
    for at, (name, own) in enumerate(zip(names, others, strict=True), 1):
        pairs, is_same = results.pairs[at], not results.changed[at]
        teams = {team: _difference(pairs, team, is_same) for team in sorted({team for team, _ in pairs})}
        changed = sorted(changed_ids(first.rules.book, plan.settings[at].rules.book))
        variant = {
            "name": name,
            "teams": teams,
            "games_changed": results.changed[at],
            "changed": changed,
            "summary": own,
        }
        variants.append(variant | {"findings": _findings(plain, variant), "warnings": _warnings(variant)})
    return (
        plain | facts | {"interrupted": results.stopped_by is not None} | ({"variants": variants} if variants else {})
    )


def _difference(pairs: Pairs, team: str, is_same: bool) -> Json:
    """Agresti and Min's interval for paired rates, which holds up when few games change hands."""
    gained, lost, games = pairs[team, 1], pairs[team, -1], sum(pairs[team, each] for each in (1, 0, -1))
    difference, middle = (gained - lost) / games, (gained - lost) / (games + 2)
    variance = (gained + lost + 1) / (games + 2) - middle**2
    spread = 0.0 if is_same else Z * math.sqrt(variance / (games + 2))
    needed = math.ceil((Z + _POWER) ** 2 * variance / max(abs(difference), _TOO_SMALL) ** 2)
    bounds = {"low": min(difference, middle - spread), "high": max(difference, middle + spread)}
    return {"difference": difference, **bounds, "games_needed": None if is_same else needed}


def _points(share: float) -> str:
    return f"{share * 100:+.1f}"


def _findings(plain: Json, variant: Json) -> list[str]:
    if not variant["games_changed"]:
        return ["No game went differently, so every difference is exactly 0."]
    findings = []
    for team, row in variant["teams"].items():
        change = f"{_points(row['difference'])} points ({_points(row['low'])} to {_points(row['high'])})"
        if row["low"] > 0 or row["high"] < 0:
            findings.append(f"The {team} team wins {'more' if row['low'] > 0 else 'less'} often: {change}.")
        else:
            size = "that size" if abs(row["difference"]) >= _TOO_SMALL else "half a point"
            games = round(row["games_needed"], 2 - len(str(row["games_needed"])))
            findings.append(
                f"For the {team} team, {change} could be noise. About {games:,} games would settle a change of {size}."
            )
    for character in variant["changed"]:
        if row := variant["summary"]["characters"].get(character):
            findings.append(_strength(character, row))
    turns = plain["turns"]["mean"], variant["summary"]["turns"]["mean"]
    return [*findings, f"A game takes {turns[1]:.1f} turns, against {turns[0]:.1f} without it."]


def _strength(character: str, row: Json) -> str:
    if row["edge"] is None:
        return f"There is nothing to compare {character} with: no game had his role without him. Go by the teams."
    verdict = "strong" if row["edge_low"] > 0 else "weak" if row["edge_high"] < 0 else "not clearly strong or weak"
    edge = f"{_points(row['edge'])} points ({_points(row['edge_low'])} to {_points(row['edge_high'])})"
    return f"{character} is {verdict}: {edge} against others in the same role."


def _warnings(variant: Json) -> list[str]:
    own, warnings = variant["summary"], []
    for card, row in ((each, own["cards"][each]) for each in variant["changed"] if each in own["cards"]):
        if (uses := row["played"] + row["used"]) < _SELDOM:
            warnings.append(
                f"The bots hardly used {card} ({uses:.2f} times a game), so these figures say little of it."
            )
    if own["unfinished"]:
        warnings.append(f"{own['unfinished']} games were cut off unfinished, and count as nobody's win.")
    return warnings
