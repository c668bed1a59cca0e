"""Finds the value of a setting that comes nearest to a target."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from ..api.rules import Rules
from ..bots.roster import teams_of
from ..language.names import fold
from .comparison import Checks, cross_check, variant_of
from .intervals import Estimate, mean_of, total_of, wilson
from .ladder import measure, rounds_of, section_of
from .ratings import AVERAGE, Trials
from .results import SECTIONS, Candidate, EvenTarget, Finding, RatingTarget, Summary, Target, TargetSearch, TeamTarget
from .running import Plan
from .simulation import game_seed
from .study import BadStudy, Study
from .summary import summarise
from .sweeps import Swept
from .tallies import Pair, Tally
from .teams import fair_shares, has_teams

Played = TypeVar("Played", Pair, Trials)
Misses = dict[int, Estimate]  # by the place of a value: how far it lies above the target, if any of its games ended

_USUAL_GAMES = 2000
_FIRST_GAMES = 125
_STALLED = 0.9  # twice the games should shrink a margin to 0.71 of what it was
_FORMS = "Write a team's rate, as in TEAM=20%, or `even`, `like=ID` or `average`."


def search(study: Study, swept: Swept, written: str, rank: str | None = None) -> TargetSearch:
    if rank is not None:
        raise BadStudy("`--target` already says which value is best, so `--rank` cannot. Leave out one of the two.")
    target = _read_target(study, swept, written)
    if isinstance(target, RatingTarget):
        study.get_ready(swept.arms)
        return _search_by_rating(study, swept, target)
    study.get_ready([swept.plain, *swept.arms])
    return _search_by_teams(study, swept, target)


def _read_target(study: Study, swept: Swept, written: str) -> Target:
    word, _, value = (each.strip() for each in written.partition("="))
    word = fold(word)
    rules = swept.arms[0].rules
    if (word == "like" and value) or (word == "average" and not value):
        return _rating_target(rules, swept.path, fold(value), written)
    share = re.fullmatch(r"(?P<number>\d{1,3}(?:[.,]\d+)?)\s*(?P<percent>%?)", value)
    if not share and (word != "even" or value):
        raise BadStudy(f"`--target {written}` is not a target. {_FORMS}")
    for arm in swept.arms:
        _must_have_teams(arm.rules, [size for size in study.sizes if size in arm.rules.table_sizes])
    if not share:
        return _even_target(rules, study.sizes)
    if word not in teams_of(rules):
        raise BadStudy(f"There is no team `{word}`. The teams are: {', '.join(teams_of(rules))}.")
    number = float(share["number"].replace(",", "."))
    if number > 100 or (0 < number <= 1 and not share["percent"]):
        raise BadStudy(f"`--target {written}` needs a percentage up to 100, as in `{word}=20%`.")
    return TeamTarget(word, number / 100)


def _rating_target(rules: Rules, path: str, like: str, written: str) -> RatingTarget:
    section, _, rest = path.partition(".")
    subject = fold(rest.partition(".")[0])
    if fold(section) not in SECTIONS or section_of(rules, subject) != fold(section):
        raise BadStudy(f"`--target {written}` rates a card or a character, so the path must lead into one.")
    if like and (like == subject or section_of(rules, like) != fold(section)):
        raise BadStudy(f"`--target {written}` must name another of the {section} than `{subject}`.")
    return RatingTarget(subject, section_of(rules, subject), like or None)


def _even_target(rules: Rules, sizes: Sequence[int]) -> EvenTarget:
    shares = [fair_shares(rules, size) for size in sizes if size in rules.table_sizes]
    largest = sorted(teams_of(rules), key=lambda team: -sum(each.get(team, 0) for each in shares))
    if len(largest) < 2:
        raise BadStudy(f"These rules have only one team, so they cannot be made even. {_FORMS}")
    return EvenTarget((largest[0], largest[1]))


def _must_have_teams(rules: Rules, sizes: Sequence[int], *tallies: Tally) -> None:
    for size in sizes:
        if not has_teams(rules, size, *tallies):
            raise BadStudy(
                f"Players win alone under these rules at a table of {size}, so there is no team to balance. "
                "Use `--target like=ID` or `average` for a card or a character, or no target to compare the seats."
            )


def _nearest(misses: Misses) -> int | None:
    return min(misses, key=lambda place: abs(misses[place].value), default=None)


def _is_reached(misses: Misses) -> bool:
    return any(each.low <= 0 for each in misses.values()) and any(each.high >= 0 for each in misses.values())


def _narrow_down(
    study: Study,
    values: int,
    play: Callable[[list[int], int, int], list[Played]],
    miss_of: Callable[[int, Played], Estimate | None],
) -> tuple[list[Played], Misses]:
    """Each round doubles the games of the values that may still be the nearest.

    `play` takes the places of those values, a number of games and a seed.
    """
    most = study.games or (math.inf if study.precision else _USUAL_GAMES)
    done = int(min(most, _FIRST_GAMES))
    played = play(list(range(values)), done, study.seed)
    last_margin = math.inf
    while True:
        misses = {place: miss for place, each in enumerate(played) if (miss := miss_of(place, each))}
        nearest = _nearest(misses)
        if nearest is None or done >= most or study.stopped_by:
            return played, misses
        margin = misses[nearest].margin
        if study.precision and (margin <= study.precision / 100 or _has_stalled(played[nearest], margin, last_margin)):
            return played, misses
        last_margin = margin
        bound = min(each.reach for each in misses.values())
        contenders = [place for place, each in misses.items() if max(each.low, -each.high) <= bound]
        games = int(min(done, most - done))
        for place, more in zip(contenders, play(contenders, games, game_seed(study.seed, -done)), strict=True):
            played[place].absorb(more)
        done += games


def _has_stalled(played: Pair | Trials, margin: float, last_margin: float) -> bool:
    """Says whether the games that were cut off keep an interval from narrowing, however many more are played."""
    counts = played.after if isinstance(played, Pair) else played
    return counts.unfinished > 0 and margin > _STALLED * last_margin


def _search_by_teams(study: Study, swept: Swept, target: TeamTarget | EvenTarget) -> TargetSearch:
    plain, *settings = study.settings([each.rules for each in (swept.plain, *swept.arms)])
    plain_tally = Tally()

    def play(places: list[int], games: int, seed: int) -> list[Pair]:
        playing = [plain, *(settings[place] for place in places)]
        arms = [swept.plain, *(swept.arms[place] for place in places)]
        results = study.run("Playing", Plan, playing, arms, games=games, seed=seed, precision=0)
        plain_tally.absorb(results.tallies[0])
        return results.pairs()

    def miss_of(place: int, pair: Pair) -> Estimate | None:
        study.must_have(pair.after.games)
        _must_have_teams(settings[place].rules, study.sizes, pair.after)
        return _team_miss(swept.arms[place].rules, pair.after, target)

    pairs, misses = _narrow_down(study, len(settings), play, miss_of)
    nearest = _nearest(misses)
    candidates = []
    for place, (arm, pair) in enumerate(zip(swept.arms, pairs, strict=True)):
        checks = Checks()
        if place == nearest:
            [checks] = cross_check(study, swept.plain, [arm], pair.after.games)
        opinions = {bots: _team_miss(arm.rules, each.after, target) for bots, each in checks.opinions.items()}
        variant = variant_of(study, swept.plain, arm, (plain, settings[place]), pair, checks)
        candidates.append(
            Candidate(swept.values[place], arm.name, arm.rules, _checked(misses.get(place), opinions), variant)
        )
    summary = summarise(swept.plain.rules, plain, plain_tally, watch=study.watch(swept.plain))
    return _conclude(study, swept, target, candidates, summary)


def _checked(miss: Estimate | None, opinions: Mapping[str, Estimate | None]) -> Finding | None:
    if not miss:
        return None
    return Finding.checked(miss, {bots: each for bots, each in opinions.items() if each})


def _team_miss(rules: Rules, tally: Tally, target: TeamTarget | EvenTarget) -> Estimate | None:
    if not tally.team_wins:
        return None
    cut_off = tally.share_cut_off(tally.sizes)
    results = Counter[float]()
    if isinstance(target, TeamTarget):
        for game, times in tally.team_wins.items():
            results[dict(game.wins).get(target.team, 0)] += times
        return wilson(total_of(results), results.total()).with_unknown(cut_off, 0, 1).minus(target.rate)
    first, second = target.teams
    fair_leads = Counter[float]()
    for game, times in tally.team_wins.items():
        wins, shares = dict(game.wins), fair_shares(rules, game.size)
        results[wins.get(first, 0) - wins.get(second, 0)] += times
        fair_leads[shares.get(first, 0) - shares.get(second, 0)] += times
    return mean_of(results).with_unknown(cut_off, -1, 1).minus(total_of(fair_leads) / fair_leads.total())


def _search_by_rating(study: Study, swept: Swept, target: RatingTarget) -> TargetSearch:
    def trials(place: int, games: int, seed: int, bots: str | None = None) -> Trials:
        rules, against = swept.arms[place].rules, target.like or AVERAGE
        return measure(study, rules, (target.subject,), bots, against=against, games=games, seed=seed, precision=0)

    def play(places: list[int], games: int, seed: int) -> list[Trials]:
        return [trials(place, games, seed) for place in places]

    def miss_of(place: int, found: Trials) -> Estimate | None:
        miss = found.estimate(target.subject)
        if study.stopped_by:
            study.must_have(miss)
        if not miss and not found.unfinished:
            raise BadStudy(f"`{target.subject}` never came into a game with the value {swept.values[place]}.")
        return miss

    _, misses = _narrow_down(study, len(swept.arms), play, miss_of)
    nearest = _nearest(misses)
    candidates = []
    for place, arm in enumerate(swept.arms):
        opinions = {}
        if place == nearest:
            for bots in study.checkers:
                games = study.games_to_check(misses[place].samples, bots)
                opinions[bots] = trials(place, games, study.seed, bots).estimate(target.subject)
        candidates.append(Candidate(swept.values[place], arm.name, arm.rules, _checked(misses.get(place), opinions)))
    whole_games = target.section != "cards" or not rounds_of(study, swept.arms[nearest or 0].rules, study.bots)
    return _conclude(study, swept, target, candidates, None, whole_games)


def _conclude(
    study: Study,
    swept: Swept,
    target: Target,
    candidates: list[Candidate],
    plain: Summary | None,
    whole_games: bool = True,
) -> TargetSearch:
    misses = {place: each.miss.own for place, each in enumerate(candidates) if each.miss}
    nearest = _nearest(misses)
    return TargetSearch(
        method=study.method(swept.plain.rules),
        path=swept.path,
        target=target,
        candidates=tuple(candidates),
        nearest=None if nearest is None else candidates[nearest],
        is_reached=_is_reached(misses),
        plain=plain,
        whole_games=whole_games,
    )
