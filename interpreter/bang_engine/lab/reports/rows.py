"""One game as a flat row, for a sheet."""

from __future__ import annotations

from collections.abc import Sequence

from ...api.records import Json
from ...api.seating import player_names
from ..outcomes import Outcome


def winning_teams(outcome: Outcome) -> list[str]:
    return [team for team, win in outcome.teams.items() if win]


def _winning_seats(outcome: Outcome) -> list[str]:
    return [name for name, seat in zip(player_names(outcome.players), outcome.seats, strict=True) if seat.won]


def row_of(outcome: Outcome, in_teams: bool, watch: str | None = None, counts: Json | None = None) -> Json:
    """`watch` is the command that shows the game, if there is one. `counts` has the columns of `--count`."""
    seats = dict(zip(player_names(outcome.players), outcome.seats, strict=True))
    feel = outcome.feel()
    turn = outcome.longest_turn
    return {
        "players": outcome.players,
        "finished": outcome.finished,
        "turns": outcome.turns,
        "decisions": outcome.decisions,
        "winners": " ".join(winning_teams(outcome) if in_teams else _winning_seats(outcome)),
        "roles": " ".join(seat.role for seat in outcome.seats),
        "characters": " ".join(seat.character for seat in outcome.seats),
        "eliminated_in_turn": " ".join(str(min(seat.falls, default=0)) for seat in outcome.seats),
        **({"watch": watch} if watch else {}),
        "kills": " ".join(":".join(kill) for kill in outcome.kills),
        **(counts or {}),
        "winning_seats": " ".join(_winning_seats(outcome)),
        "last_roles": " ".join(seat.last_role for seat in outcome.seats),
        "falls": " ".join(f"{name}:{turn}" for name, seat in seats.items() for turn in seat.falls),
        "wait": feel.get("wait"),
        "wait_turns": feel.get("wait_turns"),
        "early": bool(feel["early"]) if "early" in feel else None,
        "longest_turn": turn.number if turn else None,
        "longest_turn_decisions": turn.decisions if turn else None,
    }


def study_row_of(variant: str, outcome: Outcome, in_teams: bool, watch: str, counted: Sequence[str]) -> Json:
    """Gives the row of a study's game. `counted` has what each `--count` named."""
    names = dict.fromkeys(counted)  # what is named twice is counted once
    counts = {f"count: {name}": count for name, count in zip(names, outcome.counts, strict=True)}
    return {"variant": variant, "seed": outcome.seed} | row_of(outcome, in_teams, watch, counts)
