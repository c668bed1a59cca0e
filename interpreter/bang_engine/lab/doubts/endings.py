"""Plays a few games, to see whether they end, and whether they end as the bots expect.

Sound rules may have an odd game now and then. If it is one in twenty-five, the chance of a doubt is under 1 in 3,000.
Some built-in sets have up to one in ten, by a twist of their own. For those, the same holds up to one in five.
"""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from ...bots.smart.endings import NOBODY
from ...position import Position, notes
from .doubt import Doubt, DoubtKind
from .expectations import is_as_expected
from .games import TrialGames
from .novelty import Novelty

_GAMES_AT_LOOKS = (8, 16, 24)  # how many have been played, each time that it looks whether it can stop
_ENOUGH = 6  # games that are odd in the same way establish a doubt
_ENOUGH_TWISTS = 13  # with so many, the user's packs have made a built-in twist the usual way to end
_FEWEST_ODD = 1 / 8  # with a smaller share of odd games so far, the rest would seldom establish one
_WHOLE_LIFE = 4  # so much damage at once is an elimination by another name


class _Oddity(NamedTuple):
    kind: DoubtKind  # of the doubt that a game speaks for
    source: str = ""
    enough: int = _ENOUGH


def watch_endings(games: TrialGames, novelty: Novelty) -> list[Doubt]:
    for played in _GAMES_AT_LOOKS:
        found = (_oddity(games, novelty, game.position) for game in games.usual(range(played)))
        oddities = Counter(filter(None, found))
        doubts = [
            Doubt(oddity.kind, games.players, oddity.source, count=count, out_of=played)
            for oddity, count in sorted(oddities.items())
            if count >= oddity.enough
        ]
        if doubts or oddities.total() / played < _FEWEST_ODD:
            return doubts
    return []


def _oddity(games: TrialGames, novelty: Novelty, end: Position) -> _Oddity | None:
    if end.winners is None:
        return _Oddity("endless")
    if not is_as_expected(games.rules, end):
        return _Oddity("endings", enough=_ENOUGH_TWISTS if _has_built_in_twist(novelty, end) else _ENOUGH)
    if source := _knocked_out_by(novelty, end):
        return _Oddity("knockout", source)
    return None


def _has_built_in_twist(novelty: Novelty, end: Position) -> bool:
    """Whether a built-in card or rule had a say in who won, as when an event makes it every player for himself."""
    _, explanation = end.explain_value("winners")
    readings = (note for note in explanation if isinstance(note, notes.Reading))
    return any(not novelty.has_ability(each.ability) for reading in readings for each in reading.modifiers)


def _knocked_out_by(novelty: Novelty, end: Position) -> str:
    """Gives the new rule or role that itself took out the last player to fall. That is a way to win by another name."""
    exits = list(end.exits_by(novelty.book.symbols.actions["retire"]))
    if not exits:
        return ""
    (fallen, *_), names = exits[-1]
    if _fell_to_one_blow(novelty, end, fallen, names):
        names = names[1:]  # the nearest is only the rule that a player with no life falls
    if not names:
        return ""
    nearest = novelty.book.kinds[names[0]]
    return nearest.id if nearest.section in ("rules", "roles") and novelty.adds(nearest) else ""


def _fell_to_one_blow(novelty: Novelty, end: Position, fallen: int, names: list[int]) -> bool:
    """Whether his exit with those names behind it came of deadly damage by another player."""
    for (victim, source, amount, *_), behind in end.exits_by(novelty.book.action("damage")):
        if victim == fallen and source not in (NOBODY, fallen) and behind == names and amount >= _WHOLE_LIFE:
            return True
    return False
