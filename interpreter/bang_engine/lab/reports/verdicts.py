"""What a study found, and how far to trust it, in plain sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...api.records import Json
from ..comparison import TOO_SMALL
from ..intervals import differ, sign
from ..ladder import SECTIONS
from ..study import HELD
from ..targets import nearest_of
from .words import Words

_SELDOM, _MOST_TOLD, _FEWEST_IN_A_ROLE = 0.05, 12, 30


def of_simulation(report: Json, say: Words) -> Iterator[str]:
    for size, teams in report["sizes"].items():
        team, row = max(teams.items(), key=lambda each: each[1]["rate"] - each[1]["fair"])
        if row["rate"] > row["fair"]:
            yield say("wins-most", size=size, team=say.team(team), rate=say.rate(row), fair=say.percent(row["fair"], 0))


def of_variant(report: Json, variant: Json, say: Words) -> Iterator[str]:
    if not variant["games_changed"]:
        yield say("same")
        return
    teams, own = variant["teams"], variant["summary"]
    if not any(map(sign, teams.values())):
        yield say(
            "no-change", most=say.number(100 * max(max(-each["low"], each["high"]) for each in teams.values()), ".1f")
        )
    for team, row in sorted(teams.items(), key=lambda each: (not sign(each[1]), -abs(each[1]["difference"]))):
        games = say.number(round(row["games_needed"], 2 - len(str(row["games_needed"]))))
        key = {1: "more", -1: "less", 0: "noise" if abs(row["difference"]) >= TOO_SMALL else "tiny"}[sign(row)]
        yield say(key, team=say.team(team), change=say.points(row), games=games)
    yield from _by_size(variant, say)
    checks = {bots: each["teams"] for bots, each in variant["checks"].items() if "is_the_same_play" not in each}
    yield from _trust(teams, checks, report, say.team, say)
    yield from [say("same-play")] * (len(checks) < len(variant["checks"]))
    for name in variant["changed"][:_MOST_TOLD]:
        if row := own["characters"].get(name):
            yield _strength(name, row, say)
        elif (row := own["cards"].get(name)) and row["played"] >= _SELDOM:
            yield say("card-use", name=say.name(name), times=say.number(row["played"], ".2f"))
    yield from (_planning(name, row, say) for name, row in variant["planning"].items())
    now, before = (say.number(each["turns"]["mean"], ".1f") for each in (own, report))
    yield say("length-change", now=now, before=before)


def warnings(variant: Json, say: Words) -> Iterator[str]:
    own = variant["summary"]
    for card, row in ((each, own["cards"][each]) for each in variant["changed"] if each in own["cards"]):
        if (uses := row["played"] + row["used"]) < _SELDOM:
            yield say("hardly-used", name=say.name(card), times=say.number(uses, ".2f"))
    if own["unfinished"]:
        yield say("cut-off", games=say.number(own["unfinished"]))


def _by_size(variant: Json, say: Words) -> Iterator[str]:
    for team in variant["teams"]:
        rows = {size: teams[team] for size, teams in variant["sizes"].items() if team in teams}
        small, *_, large = sorted([*rows, *rows], key=lambda size: rows[size]["difference"])
        if small != large and differ(
            rows[small], rows[large], len(variant["teams"]) * len(rows) * (len(rows) - 1) // 2
        ):
            least, most = (say.signed(rows[each]["difference"]) for each in (small, large))
            yield say("by-size-differs", team=say.team(team), least=least, small=small, most=most, large=large)


def _trust(rows: Json, checks: Json, report: Json, name: Callable[[str], str], say: Words) -> Iterator[str]:
    """`checks` has such rows for each other way of playing."""
    agreeing: dict[str, list[str]] = {}
    for check, others in checks.items():
        pairs = {key: (row, others[key]) for key, row in rows.items() if key in others}
        if apart := [key for key, pair in pairs.items() if differ(*pair, among=len(pairs))]:
            key = max(apart, key=lambda each: abs(pairs[each][0]["difference"] - pairs[each][1]["difference"]))
            own, other = (say.signed(each["difference"]) for each in pairs[key])
            parts = {
                "name": name(key),
                "own": own,
                "other": other,
                "bots": f"`{report['bots']}`",
                "check": f"`{check}`",
            }
            yield say("adapting" if check == HELD else "disagree", **parts)
        elif pairs:
            own_row, other_row = max(pairs.values(), key=lambda pair: abs(pair[0]["difference"] * sign(pair[0])))
            key = (
                "nothing-either"
                if not sign(own_row)
                else "holds"
                if sign(own_row) == sign(other_row)
                else "unconfirmed"
            )
            agreeing.setdefault(key, []).append(say("held-play") if check == HELD else f"`{check}`")
    yield from (say(key, checks=say.listed(each)) for key, each in agreeing.items())


def edge_of(row: Json) -> Json | None:
    return (
        None if row["edge"] is None else {"difference": row["edge"], "low": row["edge_low"], "high": row["edge_high"]}
    )


def _strength(character: str, row: Json, say: Words) -> str:
    if not (edge := edge_of(row)):
        return say("incomparable", name=say.name(character))
    return say(("middling", "strong", "weak")[sign(edge)], name=say.name(character), edge=say.points(edge))


def _planning(card: str, row: Json, say: Words) -> str:
    return say("planning" if sign(row) > 0 else "no-planning", name=say.name(card), gain=say.points(row))


def of_ratings(report: Json, say: Words) -> Iterator[list[str]]:
    """A paragraph for each subject, or for each section if there are many."""
    for rows in (report[each] for each in SECTIONS):
        subjects = [each for each in rows if each in report["subjects"]]
        if len(subjects) <= _MOST_TOLD:
            yield from ([*_of_rating(report, rows, each, say)] for each in subjects)
            continue
        best, *_, worst = subjects
        most, least = say.points(rows[best]), say.points(rows[worst])
        checks = {
            bots: {each: rows[each]["checks"][bots] for each in subjects if bots in rows[each]["checks"]}
            for bots in rows[best]["checks"]
        }
        planned = ((each, row) for each in subjects if (row := rows[each]["planning"]) and sign(row) > 0)
        yield [
            say("extremes", best=say.name(best), most=most, worst=say.name(worst), least=least),
            *_trust(rows, checks, report, say.name, say),
            *(_planning(*each, say) for each in planned),
        ]
    if report["unrated"]:
        yield [say("unrated", names=say.listed(map(say.name, report["unrated"])))]


def _of_rating(report: Json, rows: Json, name: str, say: Words) -> Iterator[str]:
    row, rungs = rows[name], {key: each for key, each in rows.items() if each["is_rung"] and key != name}
    place = _place(row, rungs, say)
    yield say("worth" if place else "worth-alone", name=say.name(name), gain=say.points(row), place=place)
    for role, own in row["roles"].items():
        if own["trials"] >= _FEWEST_IN_A_ROLE and differ(own, row, len(row["roles"])):
            place = _place(own, {key: each["roles"][role] for key, each in rungs.items() if role in each["roles"]}, say)
            yield say(
                "for-role-placed" if place else "for-role", role=say.name(role), gain=say.points(own), place=place
            )
    if row.get("played"):
        yield say("usage", played=say.percent(row["played"], 0), changed=say.percent(row["changed"], 0))
    elif "played" in row:
        yield say("never-played")
    yield from _trust({name: row}, {bots: {name: each} for bots, each in row["checks"].items()}, report, say.name, say)
    if row["planning"]:
        yield _planning(name, row["planning"], say)


def _place(row: Json, rungs: Json, say: Words) -> str:
    ranked = sorted(rungs, key=lambda each: rungs[each]["difference"])
    at = sum(rungs[each]["difference"] <= row["difference"] for each in ranked)
    below, above = (say.name(ranked[each]) if 0 <= each < len(ranked) else "" for each in (at - 1, at))
    return (
        say("between" if below and above else "top" if below else "bottom", below=below, above=above) if rungs else ""
    )


def of_target(report: Json, say: Words) -> Iterator[str]:
    target, variants = report["target"], report["variants"]
    if "subject" in target:
        like = say.name(target["like"]) if target["like"] else say(f"average-of-{target['section']}")
        aim = say("aim-like", name=say.name(target["subject"]), like=like)
    elif "even" in target:
        aim = say("aim-even", teams=say.listed(map(say.team, target["even"])))
    else:
        aim = say("aim-rate", rate=say.percent(target["rate"]), team=say.team(target["team"]))
    nearest = variants[nearest_of([each["miss"] for each in variants])]
    miss = nearest["miss"]
    yield say("aim", aim=aim)
    key = "unreached" if report["best"] is None else "best-between" if sign(miss) else "best"
    yield say(key, value=nearest["value"], miss=say.points(miss))
    distance = miss | {"difference": abs(miss["difference"])}
    others = ((each["value"], each["miss"]) for each in variants if each is not nearest)
    close = [value for value, row in others if not differ(distance, row | {"difference": abs(row["difference"])}, 1)]
    if close and report["best"] is not None:
        yield say("as-good", values=say.listed(close))
    if "subject" in target:
        checks = {bots: {target["subject"]: each} for bots, each in nearest["checks"].items()}
        yield from _trust({target["subject"]: miss}, checks, report, say.name, say)
    else:
        checks = {bots: {"": each["miss"]} for bots, each in nearest["checks"].items() if bots != HELD}
        yield from _trust({"": miss}, checks, report, lambda _: str(nearest["value"]), say)
