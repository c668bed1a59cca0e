"""The table of a few games that a study's page offers to show again."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..outcomes import Outcome
from .document import Document
from .rows import winning_teams
from .tables import ReportTable, Row
from .words import Words

MOST_EXAMPLES = 6


class ExampleGame(NamedTuple):
    outcome: Outcome
    in_teams: bool
    command: str  # which shows it


def with_examples(document: Document, games: Sequence[ExampleGame]) -> Document:
    """Adds their table at the end of the document, if there are any."""
    if not games:
        return document
    say = document.say
    rows = [Row([_winners(game, say), str(game.outcome.turns), game.command]) for game in games]
    table = ReportTable(say("examples"), say.each("winners", "turns", "command"), rows)
    return replace(document, tables=[*document.tables, table])


def _winners(game: ExampleGame, say: Words) -> str:
    if game.in_teams:
        winners = [say.team(team) for team in winning_teams(game.outcome)]
    else:
        winners = [say.name(seat.character) or say("seat-number", number=seat.order) for seat in game.outcome.winners]
    return say.listed(winners or [say("nobody")])
