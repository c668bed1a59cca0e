"""The verdict on who wins under one set of rules."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from ...outcomes import Group
from ...results import Finding, Simulation, WinRate
from ..words import Words
from .feel import of_feel
from .statements import Kind, Statement, cut_off, disagreements, how_games_end, independent_opinions, standouts


def of_simulation(simulation: Simulation, say: Words) -> Iterator[Statement]:
    summary = simulation.summary
    yield from cut_off(summary.unfinished, summary.games, say)
    if not summary.turns:
        return
    findings = {
        say("at-size", group=say.group_in_sentence(group), size=size): wins.rate
        for size, rates in summary.by_size.items()
        for group, wins in rates.items()
    }
    yield from disagreements(findings, simulation.method.bots, say, are_rates=True)
    if summary.sizes_without_teams:
        yield Statement(Kind.ANSWER, say("win-alone", sizes=say.listed(summary.sizes_without_teams)))
    for size, rates in summary.by_size.items():
        if rates:
            yield Statement(Kind.ANSWER, _balance(size, rates, say))
    if summary.sizes_without_teams:
        yield from _unequal_roles(summary.roles, say)
    if not any(each.is_range for each in findings.values()) and (others := independent_opinions(findings.values())):
        yield Statement(Kind.CHECK, say("agrees", checks=say.listed(f"`{bots}`" for bots in others)))
    edges = {name: each.edge for name, each in summary.characters.items() if each.edge}
    if edges:
        yield standouts(edges, "characters", say)
    turns = summary.turns
    yield Statement(Kind.DETAIL, say("length", turns=say.number(turns.mean), least=turns.p10, most=turns.p90))
    yield from of_feel(summary, simulation.method.bots, say)
    yield from how_games_end(summary, say)


def favoured(rates: Mapping[Group, WinRate]) -> Group | None:
    """Gives the team or seat that is furthest above its fair share, if any is clearly above it."""
    leads = {group: each.rate.estimate.minus(each.fair) for group, each in rates.items() if each.fair is not None}
    clear = [group for group, lead in leads.items() if lead.sign(len(leads)) > 0]
    return max(clear, key=lambda group: leads[group].value, default=None)


def _balance(size: int, rates: Mapping[Group, WinRate], say: Words) -> str:
    teams = [group for group in rates if group.kind == "team"]
    if group := favoured(rates):
        rate, fair = say.rate_of(rates[group].rate), say.percent(rates[group].fair or 0, 0)
        text = say("favours", size=size, group=say.group_in_sentence(group), rate=rate, fair=fair)
    else:
        text = say("even-teams" if teams else "even-seats", size=size)
    if not teams:
        return text
    each = [f"{say.group(team)} {_roughly(rates[team].rate, say)}" for team in teams]
    return f"{text} {say('all-rates', rates=', '.join(each))}"


def _unequal_roles(roles: Mapping[str, WinRate], say: Words) -> Iterator[Statement]:
    """Names the role that wins most and the one that wins least, if they clearly differ."""
    if len(roles) < 2:
        return
    worst, *_, best = sorted(roles, key=lambda role: roles[role].rate.own.value)
    most, least = roles[best].rate, roles[worst].rate
    if most.estimate.is_clearly_above(least.estimate, tests=math.comb(len(roles), 2)):
        names = {
            "best": say.group_in_sentence(Group("role", best)),
            "worst": say.group_in_sentence(Group("role", worst)),
        }
        yield Statement(
            Kind.ANSWER, say("unequal-roles", most=_roughly(most, say), least=_roughly(least, say), **names)
        )


def _roughly(rate: Finding, say: Words) -> str:
    if rate.is_range:
        return say.span(rate.estimate, lambda share: say.percent(share, 0), "range")
    return say.percent(rate.own.value, 0)
