"""Whether a game is one of teams, and what share of the seats each team has."""

from __future__ import annotations

import math
from collections.abc import Container, Sequence
from contextlib import suppress
from weakref import WeakKeyDictionary

from ..api.rules import Rules
from ..bots.roster import team_of
from ..position import RuleError
from .outcomes import Group
from .simulation import Setting, game_seed, play
from .tallies import Counts, GroupAt, Tally

_MOST_PILOT_GAMES = 48
_MOST_PILOT_DECISIONS = 20_000
_DECISIVE_LEAD = 6  # in games that a team won together
_WEIGHT_OF_UNCLEAR = 0.25

_pilots: WeakKeyDictionary[Rules, dict[int, Tally]] = WeakKeyDictionary()  # by table size


def has_teams(rules: Rules, size: int, *tallies: Tally) -> bool:
    """Says whether players win in teams at that table, as they do if any team mostly wins together.

    No list of rules could tell that of every variant, so it is read off the endings of games. A few random games are
    always among them, so that there is an answer before a study begins, and a sound one for a short study.
    """
    pilots = _pilots.setdefault(rules, {})
    if size not in pilots:
        pilots[size] = _play_pilot(rules, size)
    leads = _leads(size, pilots[size], *tallies)
    if leads:
        return max(leads.values()) > 0
    # No winner ever had a team-mate, so each team is one player.
    return len({team_of(rules, role) for role in rules.book.tables[size]} - {""}) > 1


def _leads(size: int, *tallies: Tally) -> dict[str, float]:
    """Gives by how many games each team's wins together outnumber its wins apart."""
    weights = {"together": 1, "apart": -1, "unclear": -_WEIGHT_OF_UNCLEAR}
    leads: dict[str, float] = {}
    for tally in tallies:
        for (players, team, cohesion), games in tally.cohesion.items():
            if players == size:
                leads[team] = leads.get(team, 0) + weights[cohesion] * games
    return leads


def _play_pilot(rules: Rules, size: int) -> Tally:
    tally = Tally()
    with suppress(RuleError):  # the study tells of it, if one of its own games fails
        while tally.games < _MOST_PILOT_GAMES and tally.decisions < _MOST_PILOT_DECISIONS:
            play(Setting(rules), size, game_seed(0, tally.games), tally)
            if max(_leads(size, tally).values(), default=0) >= _DECISIVE_LEAD:
                break
    return tally


def shown_groups(size: int, counts: Counts, sides: Sequence[tuple[Rules, Tally]]) -> list[Group]:
    """Gives the groups by which one rule set is reported, or two are compared.

    Those are the teams if every side has them, and otherwise the seats. Roles are added where they tell players apart
    who all win alone.
    """
    in_teams = [has_teams(rules, size, tally) for rules, tally in sides]
    if all(in_teams):
        return counts.groups_at(size, "team")
    seats = counts.groups_at(size, "seat")
    roles = [group for group in counts.groups_at(size, "role") if all(_has(tally, size, group) for _, tally in sides)]
    if any(in_teams) or len(roles) < 2:
        return seats
    return seats + roles


def _has(tally: Tally, size: int, group: Group) -> bool:
    return GroupAt(size, group) in tally.wins


def fair_share(rules: Rules, size: int, group: Group) -> float | None:
    """Gives a team's or a seat's share of the table. A role has none, since its rate is that of one player."""
    if group.kind == "team":
        return fair_shares(rules, size).get(group.id, 0.0)
    return 1 / size if group.kind == "seat" else None


def fair_shares(rules: Rules, size: int) -> dict[str, float]:
    """Gives each team's share of the seats, on average over the deals in which it has any."""
    listed, uncertain = rules.book.tables[size], rules.book.uncertain_roles.get(size, ())
    chance_of_staying_out = (len(listed) - size) / (len(uncertain) or 1)
    shares = {}
    for team in dict.fromkeys(team_of(rules, role) for role in listed):
        roles = {role for role in listed if team_of(rules, role) == team}
        seats = sum(each in roles for each in listed) - sum(each in roles for each in uncertain) * chance_of_staying_out
        shares[team] = seats / size / _chance_of_any(rules, size, roles)
    return shares


def _chance_of_any(rules: Rules, size: int, roles: Container[int]) -> float:
    """Gives the chance that a table deals at least one of those roles. It is 1 unless they may all stay out."""
    listed, uncertain = rules.book.tables.get(size, ()), rules.book.uncertain_roles.get(size, ())
    wanted = sum(each in roles for each in uncertain)
    if not wanted or sum(each in roles for each in listed) > wanted:
        return 1.0
    dealt = size - (len(listed) - len(uncertain))
    return 1 - math.comb(len(uncertain) - wanted, dealt) / math.comb(len(uncertain), dealt)
