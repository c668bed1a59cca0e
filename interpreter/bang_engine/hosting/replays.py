"""A finished game, step by step, with every hand and role face up."""

from __future__ import annotations

from functools import lru_cache

from ..api.game import Game
from ..api.records import Json
from ..api.saves import SaveError
from ..protocol.refusals import Refusal
from ..wording import Sentence, sentence_of
from .games import event_count


def replay_step(game: Game, step: int, lang: str) -> Json:
    steps = _steps_of(game)
    if step >= len(steps):
        raise Refusal("invalid_params", Sentence("refusals.no-such-step", last=len(steps) - 1))
    shown = steps[step]
    view = shown.view(None, lang)
    face_up = []
    for name in [seat["name"] for seat in view["players"]]:
        own_view = shown.view(name, lang)
        face_up += [seat for seat in own_view["players"] if seat["name"] == name]
    view["players"] = face_up
    return {"step": step, "steps": len(steps), "view": view, "events": event_count(shown)}


@lru_cache(maxsize=4)
def _steps_of(game: Game) -> list[Game]:
    """Gives the game at each step. A move that the log says nothing of, such as most passes, is not worth one."""
    steps: list[Game] = []
    try:
        for later in game.replay():
            if not steps or later.over or _has_logged_since(later, steps[-1]):
                steps.append(later)
    except SaveError as error:
        raise Refusal("storage_error", Sentence("refusals.cannot-replay", why=sentence_of(error))) from None
    return steps


def _has_logged_since(later: Game, earlier: Game) -> bool:
    return any(event["text"] for event in later.events(None, event_count(earlier)))
