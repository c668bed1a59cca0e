"""A finished game, step by step, with every hand and role face up."""

from __future__ import annotations

from functools import lru_cache

from ..api.game import Game
from ..api.records import Json
from ..api.saves import SaveError
from ..protocol.refusals import Refusal


def replay_step(game: Game, step: int, lang: str) -> Json:
    moments = _moments(game)
    if step >= len(moments):
        raise Refusal("invalid_params", f"This game has steps 0 to {len(moments) - 1}.")
    moment = moments[step]
    view = moment.view(None, lang)
    view["players"] = [
        next(own for own in moment.view(each["name"], lang)["players"] if own["name"] == each["name"])
        for each in view["players"]
    ]
    return {"step": step, "steps": len(moments), "view": view, "events": moment.moment.position.journal.length}


@lru_cache(maxsize=4)
def _moments(game: Game) -> list[Game]:
    """A move that the log says nothing of, such as most passes, is not worth a step."""
    moments: list[Game] = []
    try:
        for moment in game.replay():
            if (
                not moments
                or moment.over
                or any(each["text"] for each in moment.events(None, moments[-1].moment.position.journal.length))
            ):
                moments.append(moment)
    except SaveError as error:
        raise Refusal("storage_error", f"This game cannot be replayed. {error}") from None
    return moments
