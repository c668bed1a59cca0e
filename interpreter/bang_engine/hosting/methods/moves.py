"""The methods that make a move, take one back, or ask about one."""

from __future__ import annotations

from ...api.game import Game
from ...api.records import Json
from ...protocol.client import Client
from ...protocol.refusals import Refusal
from ...wording import Sentence
from ..table import HostedTable
from .checks import language_of
from .context import MethodContext
from .registry import method


@method("table.choose")
async def choose(context: MethodContext, client: Client, table: str, token: str, decision: int, move: str) -> Json:
    async with context.tables.changing(table) as hosted:
        player = hosted.player_of(token)
        _must_be_deciding(hosted, player, decision)
        await hosted.make_move(("choose", move), lambda game: game.choose(move), player)
    return {"decision": decision}


@method("table.cancel")
async def cancel(context: MethodContext, client: Client, table: str, token: str, decision: int | None = None) -> Json:
    async with context.tables.changing(table) as hosted:
        player = hosted.player_of(token)
        _must_be_deciding(hosted, player, decision)
        await hosted.make_move("cancel", Game.cancel, player)
    return {}


def _must_be_deciding(table: HostedTable, player: str, number: int | None) -> None:
    """Refuses unless the open decision is his, and has the number that he gave."""
    table.must_be_open()
    decision = table.dealt_game.decision
    if decision is None:
        raise Refusal("stale_decision", Sentence("refusals.game-over"))
    if decision.player != player:
        raise Refusal("not_your_decision", Sentence("refusals.not-your-decision", player=decision.player))
    if number is not None and number != decision.number:
        raise Refusal("stale_decision", Sentence("refusals.stale-decision", open=decision.number, given=number))


@method("table.signal")
async def send_signal(
    context: MethodContext, client: Client, table: str, host_token: str, signal: str, player: str
) -> Json:
    async with context.tables.changing(table) as hosted:
        hosted.must_be_host(host_token)
        hosted.seating.seat(player)  # it refuses a name that no seat has
        await hosted.make_move(("signal", signal, player), lambda game: game.signal(signal, player))
    return {}


@method("table.read")
async def read(context: MethodContext, client: Client, table: str, token: str, text: str, lang: str = "en") -> Json:
    async with context.tables.reading(table) as hosted:
        player = hosted.player_of(token)
        return await hosted.read_game(lambda game: _reading(game, player, text, lang))


def _reading(game: Game, player: str, text: str, lang: str) -> Json:
    reading = game.read(player, text, language_of(game.rules, lang))
    is_an_answer = reading.option or reading.candidates
    return {
        "decision": game.decision.number if game.decision and is_an_answer else None,
        "option": reading.option.as_json() if reading.option else None,
        "candidates": [each.as_json() for each in reading.candidates],
        "problem": reading.problem,
    }


@method("table.why_not")
async def why_not(context: MethodContext, client: Client, table: str, token: str, move: str, lang: str = "en") -> Json:
    async with context.tables.reading(table) as hosted:
        player = hosted.player_of(token)
        reason = await hosted.read_game(lambda game: _reason_against(game, player, move, lang))
    return {"reason": reason}


def _reason_against(game: Game, player: str, move: str, lang: str) -> str | None:
    language = language_of(game.rules, lang)
    if game.decision and game.decision.player != player:  # an answer about that decision would show his hand
        return game.rules.texts(language).phrase("why_not_yours", player=game.decision.player)
    return game.why_not(move, language)
