"""Tells of a study's extreme games, each with the command that shows it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...api.seating import player_names
from ..extremes import ExtremeKind
from ..outcomes import Outcome
from ..results import Summary
from .words import Words


class GameToShow(NamedTuple):
    text: str
    command: str


class GameList(NamedTuple):
    title: str
    games: list[GameToShow]


def extreme_games(summaries: Sequence[tuple[str, Summary]], say: Words) -> list[GameList]:
    """Gives a list for each rule set. Its name is empty if the study has no other."""
    lists = []
    for name, summary in summaries:
        if summary.watch:
            games = [
                GameToShow(sentence_of(kind, outcome, say), summary.watch.command(outcome.players, outcome.seed))
                for kind, outcome in summary.extremes.items()
            ]
            lists.append(GameList(say("extremes-of", name=name) if name else say("extremes"), games))
    return lists


def sentence_of(kind: ExtremeKind, outcome: Outcome, say: Words, names: Sequence[str] = ()) -> str:
    """Says what is extreme about the game, and where in it to look. `names` are the players', if they had any."""
    names = names or player_names(outcome.players)
    turns = say.number(outcome.turns)
    if kind == "longest_game":
        return say(kind if outcome.finished else f"{kind}-cut-off", turns=turns)
    if kind == "longest_turn":
        turn = outcome.longest_turn
        assert turn
        player = _player(outcome, turn.seat, names, say)
        return say(kind, decisions=say.number(turn.decisions), turn=say.number(turn.number), player=player)
    first_out = outcome.first_out
    assert first_out
    player = _player(outcome, outcome.seat_of(first_out), names, say)
    if not first_out.falls[0]:
        return say(f"{kind}-in-set-up", player=player)
    text = say(kind, player=player, turn=say.number(first_out.falls[0]), turns=turns)
    return f"{text} {say('had-no-turn')}" if first_out.fell_before_first_turn else text


def _player(outcome: Outcome, seat: int, names: Sequence[str], say: Words) -> str:
    """Names him as the narration of the game does."""
    name = names[seat - 1]
    character = outcome.seats[seat - 1].character
    return f"{name} ({say.name(character)})" if character else name
