"""Tries one setting at several values, and finds the one that comes nearest to a target."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from ..api.records import Json
from ..api.rules import Rules
from ..bots.roster import teams_of
from ..language.names import fold
from .comparison import compare, cross_check, variant
from .intervals import Mean, margin, mean_of, rate
from .ladder import measure, rounds_of, section_of
from .ratings import AVERAGE, Ratings
from .running import Found, Plan, Results
from .simulation import game_seed
from .study import Arm, BadStudy, Study
from .summary import fair_shares, summary
from .tallies import Tally

Kept = TypeVar("Kept", bound=Found)
_MOST_VALUES, _USUAL_GAMES, _FIRST_GAMES = 30, 2000, 125
_FORMS = "Write a team's rate, as in TEAM=20%, or `even`, `like=ID` or `average`."


@dataclass(frozen=True)
class Sweep:
    plain: Arm
    path: str
    values: list[str]
    arms: list[Arm]

    @classmethod
    def read(cls, plain: Arm, setting: str, values: Sequence[str]) -> Sweep:
        """The setting is a path, or PATH=TEXT with {} where the value goes."""
        path, _, template = (each.strip() for each in setting.partition("="))
        if not values and "{}" not in template:
            template, values = "", [template] if template else []
        tried = [*dict.fromkeys(each for written in values for each in _expanded(written))]
        if not 0 < len(tried) <= _MOST_VALUES or (template and "{}" not in template):
            raise BadStudy(f"Give a path and 1 to {_MOST_VALUES} values, as in `bang sweep cards.bang.limit 1..3`.")
        texts = [(template or "{}").replace("{}", each) for each in tried]
        edits = (replace(plain.edits, change={**plain.edits.change, path: each}) for each in texts)
        return cls(plain, path, tried, [Arm(plain.packs, *each) for each in zip(edits, texts, strict=True)])

    def value(self, at: int) -> int | str:
        return int(self.values[at]) if re.fullmatch(r"-?\d{1,9}", self.values[at]) else self.values[at]


def _expanded(written: str) -> list[str]:
    if span := re.fullmatch(r"(-?\d{1,9})\.\.(-?\d{1,9})", written):
        return list(map(str, range(int(span[1]), int(span[2]) + 1)[: _MOST_VALUES + 1]))
    return [*filter(None, written.split(","))] if re.fullmatch(r"[\d,]+", written) else [written]


def sweep(study: Study, swept: Sweep, written: str | None) -> Json:
    """With a target, each variant has a `miss`: how far it lies above that."""
    if written is None:
        report = compare(study, swept.plain, swept.arms)
    else:
        target = _target(study, swept, written)
        report = (_by_rating if "subject" in target else _by_teams)(study, swept, target) | {"target": target}
    for at, entry in enumerate(report["variants"]):
        entry["value"] = swept.value(at)
    report["path"] = swept.path
    if written is not None:
        nearest = report["variants"][nearest_of(misses := [each["miss"] for each in report["variants"]])]
        is_reached = min(each["low"] for each in misses) <= 0 <= max(each["high"] for each in misses)
        report |= {"nearest": nearest["value"], "best": nearest["value"] if is_reached else None}
    return report


def _target(study: Study, swept: Sweep, written: str) -> Json:
    word, _, value = (each.strip() for each in written.partition("="))
    word, rules = fold(word), swept.arms[0].rules
    if (word == "like" and value) or (word == "average" and not value):
        section, name, *_ = (*map(fold, swept.path.split(".")), "")
        if section not in ("cards", "characters") or section_of(rules, name) != section:
            raise BadStudy(f"`--target {written}` rates a card or a character, so the path must lead into one.")
        if value and (fold(value) == name or section_of(rules, fold(value)) != section):
            raise BadStudy(f"`--target {written}` must name another of the {section} than `{name}`.")
        return {"subject": name, "section": section, "like": fold(value) or None}
    if word == "even" and not value:
        if len(teams := _largest_teams(rules, study.sizes)) < 2:
            raise BadStudy(f"These rules have only one team, so they cannot be made even. {_FORMS}")
        return {"even": teams[:2]}
    if not (share := re.fullmatch(r"(\d{1,3}(?:[.,]\d+)?)\s*(%?)", value)):
        raise BadStudy(f"`--target {written}` is not a target. {_FORMS}")
    if word not in teams_of(rules):
        raise BadStudy(f"There is no team `{word}`. The teams are: {', '.join(teams_of(rules))}.")
    number = float(share[1].replace(",", "."))
    if number > 100 or (0 < number <= 1 and not share[2]):
        raise BadStudy(f"`--target {written}` needs a percentage up to 100, as in `{word}=20%`.")
    return {"team": word, "rate": number / 100}


def _largest_teams(rules: Rules, sizes: Sequence[int]) -> list[str]:
    shares = [fair_shares(rules, size) for size in sizes if size in rules.table_sizes]
    return sorted(teams_of(rules), key=lambda team: -sum(each.get(team, 0) for each in shares))


def nearest_of(misses: Sequence[Json]) -> int:
    return min(range(len(misses)), key=lambda at: abs(misses[at]["difference"]))


def _narrow_down(
    study: Study, count: int, play: Callable[[list[int], int, int], list[Kept]], miss: Callable[[int, Kept], Json]
) -> list[Kept]:
    """Each round doubles the games of the values that may still be the nearest.

    `play` takes those, a number of games and a seed.
    """
    most = study.games or (math.inf if study.precision else _USUAL_GAMES)
    done, left = int(min(most, _FIRST_GAMES)), list(range(count))
    kept = play(left, done, study.seed)
    while done < most and not study.stopped_by:
        misses = [miss(at, each) for at, each in enumerate(kept)]
        bound = min(max(-each["low"], each["high"]) for each in misses)
        left = [at for at, each in enumerate(misses) if max(each["low"], -each["high"]) <= bound]
        if study.precision and margin(misses[nearest_of(misses)]) <= study.precision / 100:
            break
        games = int(min(done, most - done))
        for at, more in zip(left, play(left, games, game_seed(study.seed, -done)), strict=True):
            kept[at].absorb(more)
        done += games
    return kept


def _by_teams(study: Study, swept: Sweep, target: Json) -> Json:
    plain, *settings = study.settings([each.rules for each in (swept.plain, *swept.arms)])
    usual = Tally()

    def play(left: list[int], games: int, seed: int) -> list[Results]:
        playing, arms = [plain, *(settings[at] for at in left)], [swept.plain, *(swept.arms[at] for at in left)]
        results = study.run("Playing", Plan, playing, arms, games=games, seed=seed, precision=0)
        usual.absorb(results.tallies[0])
        return [results.only(at + 1) for at in range(len(left))]

    def miss(at: int, pair: Results) -> Json:
        study.must_have(pair.games)
        return _team_miss(swept.arms[at].rules, pair.tallies[1], target)

    pairs = _narrow_down(study, len(settings), play, miss)
    misses = [miss(at, pair) for at, pair in enumerate(pairs)]
    entries = [
        variant(swept.plain, swept.arms[at], settings[at], pair) | {"miss": misses[at]} for at, pair in enumerate(pairs)
    ]
    arm, nearest = swept.arms[at := nearest_of(misses)], entries[at]
    for check, results in cross_check(study, swept.plain, [arm], [nearest]).items():
        nearest["checks"][check]["miss"] = _team_miss(arm.rules, results.tallies[1], target)
    return summary(plain, usual) | study.facts(swept.plain.rules) | {"variants": entries}


def _team_miss(rules: Rules, tally: Tally, target: Json) -> Json:
    """Two teams are even if each is as far from its fair share as the other."""
    games = tally.totals["games"]
    if "team" in target:
        row, aim = rate(tally.wins_of(target["team"]), games), target["rate"]
        middle, low, high = row["rate"], row["low"], row["high"]
    else:
        first, second = target["even"]
        shares = ((fair_shares(rules, size), times) for size, times in tally.sizes.items())
        aim = sum((each.get(first, 0) - each.get(second, 0)) * times for each, times in shares) / games
        middle, low, high = mean_of(tally.lead_of(first, second))
    return {"difference": middle - aim, "low": low - aim, "high": high - aim, "trials": games}


def _by_rating(study: Study, swept: Sweep, target: Json) -> Json:
    subject, like = target["subject"], target["like"] or AVERAGE

    def play(left: list[int], games: int, seed: int) -> list[Ratings]:
        own: Json = {"against": like, "games": games, "seed": seed, "precision": 0}
        return [measure(study, swept.arms[at].rules, (subject,), **own) for at in left]

    def miss(at: int, found: Ratings) -> Json:
        mean = found.means.get((subject, ""), Mean())
        if not mean.trials and not study.stopped_by:
            raise BadStudy(f"`{subject}` never came into a game with the value {swept.values[at]}.")
        study.must_have(mean.trials)
        return mean.as_json()

    misses = [miss(*each) for each in enumerate(_narrow_down(study, len(swept.arms), play, miss))]
    entries = [{"name": arm.name, "miss": each} for arm, each in zip(swept.arms, misses, strict=True)]
    nearest, checks = nearest_of(misses), dict[str, Json]()
    for check in study.checkers:
        games = study.games_to_check(misses[nearest]["trials"], check)
        found = measure(study, swept.arms[nearest].rules, (subject,), check, against=like, games=games, precision=0)
        if mean := found.means.get((subject, "")):
            checks[check] = mean.as_json()
    entries[nearest]["checks"] = checks
    is_whole = target["section"] != "cards" or not rounds_of(study, swept.arms[nearest].rules, study.bots)
    return study.facts(swept.plain.rules) | {"variants": entries, "whole_games": is_whole}
