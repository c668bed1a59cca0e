"""Makes a game of its rows, as far as they reach when some are damaged or gone."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, replace

from ...api import history, saves
from ...api.game import Game
from ...api.records import Json
from ...api.rules import Rules
from ...wording import Sentence, in_sequence
from .errors import Damaged
from .game_rows import GameRows, Turn, Written, crc_of
from .notices import MoveFault, setback_notice, stored_notice

_LOST_MOVE = "(lost)"
_UNREADABLE = (saves.SaveError, ValueError, TypeError, LookupError, RecursionError)


@dataclass(frozen=True)
class OpenedGame:
    game: Game
    written: Written
    notice: Sentence | None  # what its players must be told


def load_rules(rows: GameRows) -> Rules:
    """Puts the game's packs together, which takes a second or two the first time. Raises `Damaged`."""
    try:
        rules = saves.read_packs(json.loads(rows.packs))
    except Exception as error:  # a damaged text can be faulty in any way
        raise Damaged(Sentence("table-problems.packs-do-not-load")) from error
    if rules.fingerprint != rows.fingerprint:
        raise Damaged(Sentence("table-problems.packs-changed"))
    return rules


def open_game(rows: GameRows) -> OpenedGame:
    """Gives the game as it was left, or else as far as the rows reach, with a notice. Raises `Damaged`."""
    if rows.seal and rows.seal.head_sum != crc_of(rows.head):
        raise Damaged(Sentence("table-problems.deal-damaged"))
    with suppress(*_UNREADABLE):
        return _from_snapshot(rows)
    try:
        return _from_deal(rows)
    except _UNREADABLE as error:
        raise Damaged(Sentence("table-problems.deal-damaged")) from error


def _from_snapshot(rows: GameRows) -> OpenedGame:
    journal_sum = crc_of(*rows.journal)
    snapshot_sum = crc_of(rows.snapshot, start=journal_sum)
    if rows.seal and rows.seal.snapshot_sum != snapshot_sum:
        raise ValueError("its checksum is wrong")
    snapshot = json.loads(rows.snapshot)
    events = [entry for chunk in rows.journal for entry in json.loads(chunk)]
    if snapshot["events"] != len(events) or snapshot["moves"] > _moves_made(rows):
        raise ValueError("it does not go with the other rows")
    turn = Turn(snapshot["moves"], len(events))
    written = Written(crc_of(rows.head), turn, journal_sum, snapshot_sum)
    return _play_on(rows, {"snapshot": snapshot, "events": events}, written)


def _from_deal(rows: GameRows) -> OpenedGame:
    start = {"snapshot": json.loads(rows.head)["origin"], "events": []}
    return _play_on(rows, start, Written(crc_of(rows.head)))


def _moves_made(rows: GameRows) -> int:
    by_seal = rows.seal.moves if rows.seal else 0
    by_rows = max(rows.moves, default=-1) + 1
    return max(by_seal, by_rows)


def _unbroken_moves(rows: GameRows, first: int) -> list[str]:
    """Gives the stored moves from that number on, up to the first gap."""
    moves = []
    number = first
    while number in rows.moves:
        moves.append(rows.moves[number])
        number += 1
    return moves


def _play_on(rows: GameRows, start: Json, written: Written) -> OpenedGame:
    """Makes the stored moves that follow a snapshot, up to the first that is lost or no longer fits."""
    first = start["snapshot"]["moves"]
    earlier = [rows.moves.get(number, _LOST_MOVE) for number in range(first)]
    moves = earlier + _unbroken_moves(rows, first)
    saved = json.loads(rows.head) | start | {"packs": json.loads(rows.packs)}
    moment, _ = history.opened(saved | {"moves": moves})

    setback = None
    made = moment.record.moves
    if made < _moves_made(rows):
        fault = MoveFault.NO_LONGER_FITS if made in rows.moves else MoveFault.MISSING
        setback = _setback(rows, made, fault)
    elif rows.seal and rows.seal.moves_sum != crc_of(*moment.record.history.since(moment.record.latest.moves)):
        # One of the turn's moves has become another that is legal too, and we cannot tell which.
        made = first if written.turn else moment.record.latest.moves
        moment, _ = history.opened(saved | {"moves": moves[:made]})
        setback = _setback(rows, made, MoveFault.DAMAGED)

    notices = [stored_notice(text) for text in rows.earlier_notices]
    if _LOST_MOVE in earlier:
        notices.append(Sentence("table-problems.early-move-missing", number=earlier.index(_LOST_MOVE) + 1))
    if setback:
        notices.append(setback)
    notice = in_sequence(*notices) if notices else None
    return OpenedGame(Game.at(moment), replace(written, setback=setback), notice)


def _setback(rows: GameRows, made: int, fault: MoveFault) -> Sentence:
    later_moves = sum(number > made for number in rows.moves)
    return setback_notice(fault, made + 1, is_move_kept=made in rows.moves, later_moves=later_moves)
