"""Finds out how each piece is best handed to the player: whether it must have been in play, and whom it can reach."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from ....position import Position, RuleError
from .bench import FAR_SEAT, NEIGHBOUR, PLAYER, Bench, Stock
from .pieces import Piece, pieces_of
from .turn import is_his


def ready_pieces(bench: Bench) -> list[Piece]:
    stock = Stock(spare_cards=bench.usual_hand(3), wounds=1, victims_hand=bench.usual_hand(2))
    pieces = []
    for piece in pieces_of(bench.subject):
        with suppress(RuleError):
            piece = _ready(bench, piece, stock)
        pieces.append(piece)
    return pieces


def _ready(bench: Bench, piece: Piece, stock: Stock) -> Piece:
    if piece.zone.name == "hand" and "in-play" in piece.kind.types:
        laid = replace(piece, zone=bench.zones["table"])
        if _works_only_from_an_earlier_turn(bench, piece, laid, stock):
            piece = laid
    targets = _targets(bench, piece, bench.deal((piece,), stock).position)
    return replace(piece, aims_far=FAR_SEAT in targets and NEIGHBOUR not in targets)


def _works_only_from_an_earlier_turn(bench: Bench, held: Piece, laid: Piece, stock: Stock) -> bool:
    if not _options(bench, laid, bench.deal((laid,), stock).position):
        return False
    position = bench.deal((held,), stock).position
    for option in _options(bench, held, position)[:1]:
        position.apply(option)
    return position.is_play_phase() and not _options(bench, held, position)


def _options(bench: Bench, piece: Piece, position: Position) -> list[int]:
    """Gives the index of each option that plays or uses it."""
    if not (is_his(position) and position.question and position.is_play_phase()):
        return []
    plays = enumerate(position.question.options)
    return [at for at, play in plays if play and bench.book.abilities[play[0]].holder is piece.kind]


def _targets(bench: Bench, piece: Piece, position: Position) -> set[int]:
    """Gives the other players whom it can be aimed at."""
    plays = [position.question.options[at] for at in _options(bench, piece, position) if position.question]
    return {target for index, _, target in plays if not bench.book.abilities[index].aims_at_cards} - {PLAYER}
