"""Makes recorded moves again: to open a save, to replay a game, and to take a move back."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ..language.names import printable
from ..position import RuleError
from . import saves
from .moments import Moment, Record
from .records import Json
from .saves import SaveError
from .snapshots import Snapshot


def _repeated(moment: Moment, sentence: str) -> Moment | None:
    """After a recorded move, if that fits."""
    with suppress(RuleError):
        for at, option in enumerate(moment.decision.options if moment.decision else ()):
            if option.sentence == sentence:
                return moment.after(at)
        if moment.decision and sentence in moment.signals():
            return moment.after_signal(sentence)
    return None


def opened(data: Json) -> tuple[Moment, str | None]:
    """The saved game, and a notice if its last moves no longer fit."""
    (record, moves), notice = saves.read(data), None
    try:
        moment = Moment.first(record)
        for done, sentence in enumerate(moves):
            if (after := _repeated(moment, sentence)) is None:
                lost = f"its last {len(moves) - done} of {record.moves + len(moves)} moves"
                notice = printable(f"The game opens without {lost}, since `{sentence}` no longer fits.")
                break
            moment = after
        return moment.past_skipped(), notice
    except RuleError as error:
        raise SaveError(f"This saved game cannot go on: {error}") from None


def doubt_about(moment: Moment) -> str | None:
    """For a save with no checksum. A replay that fails is no proof of damage: the engine may have been corrected."""
    try:
        deque(replayed(moment, moment.record.origin), maxlen=0)
    except SaveError as error:
        return f"This saved game has no checksum, and may be damaged. {error}"
    return None


def replayed(now: Moment, start: Snapshot) -> Iterator[Moment]:
    """Each from that snapshot on. Raises `SaveError` where the game would now differ."""
    record = now.record
    try:
        moment = Moment.first(replace(record, latest=start, history=record.history.split(start.moves)[0]))
    except RuleError as error:
        raise SaveError(f"The game now goes differently: {error}") from None
    for number, sentence in enumerate(record.history.since(start.moves), start.moves + 1):
        yield moment
        if (after := _repeated(moment, sentence)) is None:
            raise SaveError(printable(f"The game now goes differently: move {number}, `{sentence}`, no longer fits."))
        moment = after
    if _facts(moment.record, start) != _facts(record, start):
        raise SaveError("The game now goes differently: the same moves lead to another table.")
    yield moment


def _facts(record: Record, start: Snapshot) -> object:
    """What happened, without the explanations, which depend on the release that it was played with."""
    turn = saves.write_turn(record, start.events)
    events = [[kind, cause and cause[:3], *rest] for kind, cause, *rest in turn["events"] if kind != "change"]
    return turn["snapshot"] | {"events": events}


def earlier(now: Moment, player: str | None) -> Moment | None:
    """Before the last move, or before the last that this player made with a real choice."""
    for start in (now.record.latest, now.record.origin):
        for moment in list(replayed(now, start))[-2::-1]:
            decision = moment.decision
            is_his = decision and decision.player == player and len(decision.options) > 1
            if is_his or (player is None and not moment.is_skipped):
                return moment
    return None
