"""Makes a recorded game's moves again from its deal.

`Game.replay` keeps a copy of every position and tries each option for its label. This does neither, since hundreds of
games may be waiting.
"""

from __future__ import annotations

from ...api.decisions import sentences_of
from ...api.moments import Moment
from ...api.records import Json
from ...api.snapshots import Snapshot
from ...position import Position


class GoesDifferently(Exception):
    """The recorded moves do not lead to the recorded game. It names no move, since that could name a secret card."""

    def __init__(self, move: int) -> None:
        super().__init__(move)
        self.move = move  # counted from 1


class Replay:
    """Its one `position` is changed in place. Each method may raise `RuleError` or `GoesDifferently`."""

    def __init__(self, recorded: Moment) -> None:
        record = recorded.record
        self._recorded = recorded
        self._signals = recorded.signals()
        self._lenses = {seat: recorded.lens(seat) for seat in recorded.position.seats}
        self.position = record.origin.position.copy()
        self.position.start(record.origin.entry)

    def option_for(self, move: int, sentence: str) -> int | None:
        """Gives the index of the open question's option that has this sentence, or None if it is a signal."""
        question = self.position.question
        if question:
            for at, offered in enumerate(sentences_of(self.position, self._lenses[question.player])):
                if offered == sentence:
                    return at
            if sentence in self._signals:
                return None
        raise GoesDifferently(move + 1)

    def signal(self, sentence: str) -> None:
        key, seat = self._signals[sentence]
        self.position.signal(self._recorded.record.rules.book.symbols.actions[key], seat)

    def must_end_as_recorded(self) -> None:
        if self._table(self.position) != self._table(self._recorded.position):
            raise GoesDifferently(self._recorded.record.moves)

    def _table(self, position: Position) -> Json:
        """Leaves out the length of the journal, whose explanations depend on the release that wrote it."""
        written = self._recorded.record.rules.codec.write_snapshot(Snapshot(position, "turn", 0))
        return written | {"events": None, "winners": position.winners}
