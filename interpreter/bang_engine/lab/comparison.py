"""Who wins under one set of rules, and what variants change of that."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..api.paths import pack_label
from ..api.rules import Edits
from ..bots.roster import ADVISER
from ..packs.changes import changed_ids
from .feel import changes_of_feel
from .intervals import SMALLEST_CHANGE, Estimate, Histogram, games_to_settle, mean_count_of, mean_of
from .ladder import planning
from .outcomes import Group
from .ranking import read_figure
from .results import Change, Comparison, Finding, Simulation, Variant
from .running import Plan
from .simulation import Setting
from .study import Arm, BadStudy, Study, checking
from .summary import sizes_by_group, summarise, win_rate
from .tallies import Differences, GroupAt, Pair
from .teams import shown_groups


@dataclass
class Checks:
    """One variant's deals as they were played again."""

    opinions: dict[str, Pair] = field(default_factory=dict)  # by the name of the other bots
    held: Pair | None = None  # by bots that know only the old rules
    planning: dict[str, Estimate] = field(default_factory=dict)


def arms_of(edited: Arm, variants: Sequence[str | Path | Mapping[str, object]]) -> list[Arm]:
    """Each variant is a pack, or the changes to make. The arm's own edits are one more."""
    variant_packs = [each for each in variants if isinstance(each, str | Path)]
    arms = []
    for each in variants:
        if isinstance(each, str | Path):
            arms.append(Arm((*edited.packs, each), Edits(), pack_label(each, variant_packs)))
        else:
            arms.append(Arm(edited.packs, Edits(each), _label(Edits(each))))
    if edited.edits:
        arms.append(Arm(edited.packs, edited.edits, _label(edited.edits)))
    if not arms:
        raise BadStudy("Name a variant to compare, as in `bang compare no-bounties` or `--set cards.bang.limit=2`.")
    return arms


def _label(edits: Edits) -> str:
    changed = [f"{path}={value}" for path, value in edits.change.items()]
    added = [f"{path}+={value}" for path, value in edits.add.items()]
    removed = [f"no {path}" for path in edits.remove]
    return "; ".join(changed + added + removed)


def simulate(study: Study, arm: Arm) -> Simulation:
    study.get_ready([arm])
    [setting] = study.settings([arm.rules])
    results = study.run("Playing", Plan, [setting], [arm])
    study.must_have(results.games)
    others = {}
    # One table of rates is not worth a second run, unless practice has made the bots what they are.
    checkers = study.checkers if study.practices else study.named_checks
    for bots in checkers:
        games = study.games_to_check(results.games, bots)
        checked = study.run(checking(bots), Plan, study.settings([arm.rules], bots), games=games, precision=0)
        others[bots] = checked.tallies[0]
    summary = summarise(arm.rules, setting, results.tallies[0], others, study.watch(arm))
    return Simulation(study.method(arm.rules), summary)


def compare(study: Study, plain: Arm, arms: Sequence[Arm], rank: str | None = None) -> Comparison:
    """`rank` names the figure by which the report is to rank them."""
    rule_sets = [each.rules for each in (plain, *arms)]
    rank_by = None if rank is None else read_figure(rank, rule_sets, study.sizes)
    study.get_ready([plain, *arms])
    settings = study.settings(rule_sets)
    results = study.run("Playing", Plan, settings, [plain, *arms])
    study.must_have(results.games)
    checks = cross_check(study, plain, arms, results.games)
    variants = [
        variant_of(study, plain, arm, (settings[0], setting), pair, own_checks)
        for arm, setting, pair, own_checks in zip(arms, settings[1:], results.pairs(), checks, strict=True)
    ]
    others = {bots: pair.before for bots, pair in checks[0].opinions.items()}
    summary = summarise(plain.rules, settings[0], results.tallies[0], others, study.watch(plain))
    return Comparison(study.method(plain.rules), summary, (*variants,), rank_by=rank_by)


def cross_check(study: Study, plain: Arm, arms: Sequence[Arm], played: int) -> list[Checks]:
    """Plays the first of the deals again: with the bots' play held as it was, and with each of the other bots."""
    found = [Checks() for _ in arms]
    if study.stopped_by:
        return found
    rule_sets = [each.rules for each in (plain, *arms)]

    def replay(title: str, settings: Sequence[Setting], bots: str) -> list[Pair]:
        return study.run(title, Plan, settings, games=study.games_to_check(played, bots), precision=0).pairs()

    usual, *held = study.held_settings(rule_sets)
    adapted = [place for place, setting in enumerate(held) if setting.has_adapted(study.sizes)]
    if adapted and not study.practices:  # bots that had to practise are known to misplay without it
        pairs = replay("Playing with the bots' play held", [usual, *(held[place] for place in adapted)], "")
        for place, pair in zip(adapted, pairs, strict=True):
            found[place].held = pair
    for bots in study.checkers:
        pairs = replay(checking(bots), study.settings(rule_sets, bots), bots)
        for checks, pair in zip(found, pairs, strict=True):
            checks.opinions[bots] = pair
    if ADVISER in study.checkers:
        for checks, arm in zip(found, arms, strict=True):
            checks.planning = planning(study, arm.rules, sorted(changed_ids(plain.rules.book, arm.rules.book)), played)
    return found


def variant_of(
    study: Study, plain: Arm, arm: Arm, settings: tuple[Setting, Setting], pair: Pair, checks: Checks
) -> Variant:
    old, new = settings
    differences = pair.differences
    sides = [(old.rules, pair.before), (new.rules, pair.after)]
    groups = {size: shown_groups(size, differences, sides) for size in sorted(differences.sizes)}
    sizes = sizes_by_group(groups)
    others_after = {bots: each.after for bots, each in checks.opinions.items()}

    def change(group: Group, at: Sequence[int], tests: int, disputed_by: Sequence[str] = ()) -> Change:
        own = _difference(differences, group, at)
        assert own
        others = {bots: _difference(each.differences, group, at) for bots, each in checks.opinions.items()}
        finding = Finding.checked(own, {bots: each for bots, each in others.items() if each}, tests)
        before = win_rate(plain.rules, pair.before, group, at)
        after = win_rate(arm.rules, pair.after, group, at, others_after, tests)
        can_settle = differences.games_changed and differences.share_cut_off(at) < SMALLEST_CHANGE
        needed = games_to_settle(own) if can_settle else None
        finding = finding.also_disputed_by(disputed_by)
        return Change(before.rate.own.value, after.rate.estimate, after.fair, finding, needed)

    overall = {group: change(group, at, len(sizes)) for group, at in sizes.items()}
    rows = sum(map(len, groups.values()))
    by_size = {
        size: {group: change(group, [size], rows, overall[group].difference.dissenters) for group in listed}
        for size, listed in groups.items()
    }
    held = {group: checks.held and _difference(checks.held.differences, group, at) for group, at in sizes.items()}
    return Variant(
        name=arm.name,
        summary=summarise(arm.rules, new, pair.after, others_after, study.watch(arm)),
        changed_ids=tuple(sorted(changed_ids(plain.rules.book, arm.rules.book))),
        games_changed=differences.games_changed,
        by_size=by_size,
        overall=overall,
        counts={
            name: _mean_change(differences, differences.counts[place], mean_count_of)
            for place, name in enumerate(new.counts)
        },
        held={group: estimate for group, estimate in held.items() if estimate},
        planning=checks.planning,
        feel=changes_of_feel(pair, list(groups), checks.opinions),
        feel_by_size={size: changes_of_feel(pair, [size], checks.opinions) for size in groups},
    )


def _difference(differences: Differences, group: Group, sizes: Sequence[int]) -> Estimate | None:
    """Gives the change in a group's wins, with an interval that covers whatever the unfinished deals would give."""
    changes = differences.wins.pooled(GroupAt(size, group) for size in sizes)
    if not changes:
        return None
    change = _mean_change(differences, changes, mean_of)
    if not differences.games_changed:
        return change
    return change.with_unknown(differences.share_cut_off(sizes), -1, 1)


def _mean_change(differences: Differences, changes: Histogram, mean: Callable[[Histogram], Estimate]) -> Estimate:
    """It is exactly 0 if no game at all went differently."""
    if not differences.games_changed and set(changes) == {0}:
        return Estimate(0.0, 0.0, 0.0, changes[0])
    return mean(changes)
