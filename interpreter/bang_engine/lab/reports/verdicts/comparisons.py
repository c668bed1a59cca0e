"""The verdict on what a variant changes."""

from __future__ import annotations

from collections.abc import Iterator

from ...intervals import SMALLEST_CHANGE
from ...outcomes import Group
from ...results import Change, Finding, Summary, Variant
from ..words import Words
from .feel import of_changes_of_feel
from .simulations import favoured
from .statements import Kind, Statement, agreements, cut_off, disagreements, how_games_end, planning, standouts

_SELDOM = 0.05  # times a game
_MOST_TOLD_SINGLY = 3  # of a variant's cards, or of its characters


def of_variant(plain: Summary, variant: Variant, bots: str, say: Words) -> Iterator[Statement]:
    yield from cut_off(variant.summary.unfinished, variant.summary.games, say)
    if not variant.overall:
        if plain.finished and variant.summary.finished:
            yield Statement(Kind.CUT_OFF, say("no-pair"))
        return
    findings = findings_of(variant, say)
    yield from disagreements(findings, bots, say)
    if not variant.games_changed and not any(each.is_range for each in findings.values()):
        yield Statement(Kind.ANSWER, say("same"))
        return
    yield from _answers(plain, variant, say)
    yield from _balance(plain, variant, say)
    yield from _by_size(variant, say)
    yield from agreements(findings.values(), say, _tests(variant))
    yield from _adapting(variant, say)
    yield from of_changes_of_feel(variant, bots, say)
    yield from _characters(variant, say)
    yield from _cards(variant, say)
    yield from how_games_end(variant.summary, say)


def findings_of(variant: Variant, say: Words) -> dict[str, Finding]:
    """Gives the change for each group, and also at any one table size where only that is disputed."""
    findings = {say.group_in_sentence(group): each.difference for group, each in variant.overall.items()}
    for size, changes in variant.by_size.items():
        for group, change in changes.items():
            if change.difference.dissenters and not variant.overall[group].difference.dissenters:
                findings[say("at-size", group=say.group_in_sentence(group), size=size)] = change.difference
    return findings


def _tests(variant: Variant) -> int:
    """Teams are few, and each is a question of its own. Seats are many, so one of them may stand out by chance."""
    return 1 if all(group.kind == "team" for group in variant.overall) else len(variant.overall)


def _answers(plain: Summary, variant: Variant, say: Words) -> Iterator[Statement]:
    """Tells of the clear changes, the largest first, and then of the teams whose changes could be noise."""
    changes = dict(sorted(variant.overall.items(), key=lambda each: -abs(each[1].difference.own.value)))
    in_teams = any(group.kind == "team" for group in changes)
    if any(group.kind == "seat" for group in changes):
        yield Statement(Kind.ANSWER, say(_why_no_teams(plain, variant)))
    for group in [each for each in changes if each.kind == "team"]:
        if group not in plain.overall:
            rate = say.rate(changes.pop(group).after)
            yield Statement(Kind.ANSWER, say("new-team", team=say.group(group), rate=rate))
        elif group not in variant.summary.overall:
            del changes[group]
    signs = {group: change.difference.estimate.sign(_tests(variant)) for group, change in changes.items()}
    for group, sign in signs.items():
        if sign:
            yield Statement(Kind.ANSWER, _clear_change(group, changes[group], sign, say))
    if changes and not any(signs.values()) and not any(each.difference.is_range for each in changes.values()):
        most = say.number(100 * max(each.difference.estimate.reach for each in changes.values()), ".1f")
        yield Statement(Kind.ANSWER, say("no-team-change" if in_teams else "no-seat-change", most=most))
    for group, change in changes.items():
        if group.kind == "team" and not signs[group] and not change.difference.dissenters:
            yield Statement(Kind.DETAIL, _noise(group, change, say))


def _why_no_teams(plain: Summary, variant: Variant) -> str:
    if not plain.sizes_without_teams:
        return "alone-with-it"
    return "alone-in-both" if variant.summary.sizes_without_teams else "alone-without-it"


def _clear_change(group: Group, change: Change, sign: int, say: Words) -> str:
    name = say.group_in_sentence(group)
    parts = {"group": name[0].upper() + name[1:], "change": say.points_of(change.difference)}
    sentence = "more" if sign > 0 else "less"
    if change.difference.is_range:
        return say(f"{sentence}-by-range", **parts)
    return say(sentence, before=say.percent(change.before), after=say.percent(change.after.value), **parts)


def _noise(team: Group, change: Change, say: Words) -> str:
    if change.difference.is_range:
        return say("either-way", team=say.group(team), change=say.points_of(change.difference))
    own = change.difference.own
    text = say("noise", team=say.group(team), change=say.points(own))
    if change.games_needed is None:
        return text
    two_digits = round(change.games_needed, 2 - len(str(change.games_needed)))
    sentence = "settle" if abs(own.value) >= SMALLEST_CHANGE else "settle-tiny"
    return f"{text} {say(sentence, games=say.number(two_digits))}"


def _balance(plain: Summary, variant: Variant, say: Words) -> Iterator[Statement]:
    """Says whom the variant favours most, at the table size that is furthest from even."""
    if any(each.difference.is_range for each in variant.overall.values()):
        return  # the rates are those of one bot
    leads = {}
    for size, rates in variant.summary.by_size.items():
        if (group := favoured(rates)) and group in variant.by_size[size]:
            leads[size, group] = rates[group].rate.own.value - (rates[group].fair or 0)
    if leads:
        size, group = max(leads, key=lambda each: leads[each])
        change = variant.by_size[size][group]
        parts = {"rate": say.percent(change.after.value, 0), "fair": say.percent(change.fair or 0, 0)}
        was_favoured = favoured(plain.by_size[size]) == group
        sentence = "still-favours" if was_favoured else "now-favours"
        yield Statement(Kind.DETAIL, say(sentence, size=size, group=say.group_in_sentence(group), **parts))
        return
    for size, changes in variant.by_size.items():
        group = favoured(plain.by_size[size])
        if group and group in changes and changes[group].difference.estimate.sign() < 0:
            yield Statement(Kind.DETAIL, say("no-longer-favours", size=size, group=say.group_in_sentence(group)))


def _by_size(variant: Variant, say: Words) -> Iterator[Statement]:
    for group in variant.overall:
        changes = {size: rows[group].difference.estimate for size, rows in variant.by_size.items() if group in rows}
        low = min(changes, key=lambda size: changes[size].value)
        high = max(changes, key=lambda size: changes[size].value)
        pairs = len(variant.overall) * len(changes) * (len(changes) - 1) // 2
        if changes[low].differs_from(changes[high], pairs):
            least, most = say.signed(changes[low].value), say.signed(changes[high].value)
            name = say.group_in_sentence(group)
            yield Statement(Kind.DETAIL, say("by-size-differs", group=name, least=least, low=low, most=most, high=high))


def adapted_groups(variant: Variant) -> list[Group]:
    """Gives those whose change is clearly another when the bots do not adapt.

    That is all that held play can show. It has the same weights on the same deals, so it never confirms a finding.
    """
    own = {group: change.difference.own for group, change in variant.overall.items()}
    return [group for group, held in variant.held.items() if held.differs_from(own[group], len(variant.held))]


def _adapting(variant: Variant, say: Words) -> Iterator[Statement]:
    own = {group: variant.overall[group].difference.own.value for group in adapted_groups(variant)}
    if own:
        group = max(own, key=lambda each: abs(own[each] - variant.held[each].value))
        values = {"own": say.signed(own[group]), "other": say.signed(variant.held[group].value)}
        yield Statement(Kind.CHECK, say("adapting", name=say.group_in_sentence(group), **values))


def _characters(variant: Variant, say: Words) -> Iterator[Statement]:
    characters = variant.summary.characters
    edges = {name: characters[name].edge for name in variant.changed_ids if name in characters}
    if len(edges) > _MOST_TOLD_SINGLY:
        yield standouts({name: edge for name, edge in edges.items() if edge}, "characters", say)
        return
    for name, edge in edges.items():
        if edge:
            sentence = {1: "strong", -1: "weak", 0: "middling"}[edge.sign(len(edges))]
            yield Statement(Kind.DETAIL, say(sentence, name=say.name(name), edge=say.points(edge)))
        else:
            yield Statement(Kind.DETAIL, say("incomparable", name=say.name(name)))


def _cards(variant: Variant, say: Words) -> Iterator[Statement]:
    uses = {name: variant.summary.cards[name] for name in variant.changed_ids if name in variant.summary.cards}
    for name, use in uses.items():
        if use.played >= _SELDOM and len(uses) <= _MOST_TOLD_SINGLY:
            yield Statement(Kind.DETAIL, say("card-use", name=say.name(name), times=say.number(use.played, ".2f")))
    for name, gain in variant.planning.items():
        yield planning(name, gain, len(variant.planning), say)
    seldom = [say.name(name) for name, use in uses.items() if use.played + use.used < _SELDOM]
    if seldom:
        yield Statement(Kind.WARNING, say("hardly-used", names=say.listed(seldom), games=round(1 / _SELDOM)))
