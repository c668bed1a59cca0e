"""Says how the same steps end differently after the pack has changed."""

from __future__ import annotations

from typing import TypedDict

from ...api.game import Game
from ...scenarios.recording import facts_of
from ...scenarios.writing import flow
from .replay import Replay


class Difference(TypedDict):
    player: str | None  # None for the table
    key: str  # as in a scenario's `expect`, or `moves`
    was: str
    now: str


def differences_between(earlier: Replay, later: Replay) -> list[Difference]:
    """There are none unless both have got as far. The open moves are compared only if the tables are the same."""
    is_comparable = earlier.can_be_shown and later.can_be_shown and len(earlier.taken) == len(later.taken)
    if not (is_comparable and earlier.game and later.game):
        return []
    return _in_facts(earlier.game, later.game) or _in_moves(earlier.game, later.game)


def _in_facts(earlier: Game, later: Game) -> list[Difference]:
    old_facts = facts_of(earlier)
    found = []
    for (player, key), now in facts_of(later).items():
        was = old_facts.get((player, key), now)
        if was != now:
            found.append(Difference(player=player, key=key, was=flow(was), now=flow(now)))
    return found


def _in_moves(earlier: Game, later: Game) -> list[Difference]:
    old_moves = _open_moves(earlier)
    new_moves = _open_moves(later)
    if old_moves == new_moves:
        return []
    lost = sorted(old_moves - new_moves)
    gained = sorted(new_moves - old_moves)
    return [Difference(player=None, key="moves", was=flow(lost), now=flow(gained))]


def _open_moves(game: Game) -> set[str]:
    if not game.decision:
        return set()
    return {option.sentence for option in game.decision.options}
