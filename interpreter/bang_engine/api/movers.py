"""Who made a game's moves: people or bots. A frontend notes that, and adds it to the save under a key of its own."""

from __future__ import annotations

import json
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ..files import checksum
from .records import Json
from .saves import SaveError

_KEY = "movers"
_TIME_KEY = "played_at"
_FAR_FUTURE = 2**40  # in seconds; JSON can also hold infinity, and numbers that no float can


class Stint(NamedTuple):
    """From one move on, and until his next stint, a player's moves were made by a person or by a bot."""

    first_move: int  # the number of moves that came before it
    player: str
    bot: str | None  # its name, or None for a person


@dataclass(frozen=True)
class Movers:
    """It never changes. Nothing is known of the moves that come before a player's first stint."""

    stints: tuple[Stint, ...] = ()  # in the order of their first moves

    def noting(self, move: int, player: str, bot: str | None = None) -> Movers:
        """Gives the record in which a person, or else that bot, moves for the player from this move on.

        What was noted of later moves is dropped, since those have been taken back.
        """
        kept = tuple(
            each
            for each in self.stints
            if each.first_move < move or (each.first_move == move and each.player != player)
        )
        latest = next((each for each in reversed(kept) if each.player == player), None)
        if latest and latest.bot == bot:
            return Movers(kept)
        return Movers((*kept, Stint(move, player, bot)))

    def stint_at(self, move: int, player: str) -> Stint | None:
        """Gives the stint in which the player made that move, or None if it is not known who made it."""
        own = self._by_player.get(player, [])
        begun = bisect_right(own, move, key=lambda each: each.first_move)
        return own[begun - 1] if begun else None

    @cached_property
    def _by_player(self) -> dict[str, list[Stint]]:
        by_player: dict[str, list[Stint]] = {}
        for stint in self.stints:
            by_player.setdefault(stint.player, []).append(stint)
        return by_player

    def as_json(self) -> list[list[Any]]:
        return [list(each) for each in self.stints]

    @classmethod
    def from_json(cls, rows: Any) -> Movers:
        """Raises `ValueError` or `TypeError`."""
        stints = tuple(Stint(*row) for row in rows)
        earlier_move = 0
        for first_move, player, bot in stints:
            are_texts = isinstance(player, str) and isinstance(bot, str | None)
            if not (are_texts and isinstance(first_move, int) and first_move >= earlier_move):
                raise ValueError("This is no stint.")
            earlier_move = first_move
        return cls(stints)

    def added_to(self, save: str, played_at: float | None = None) -> str:
        """Gives the text of that save with this record in it. `Game.restore` opens it like any other.

        `played_at` is a time as `time.time()` gives it. Unlike a file's time, it stays with a copy.
        """
        stints = self.as_json()
        record = {"stints": stints, "checksum": checksum(stints)}
        data = json.loads(save) | {_KEY: record}
        if played_at is not None:
            data[_TIME_KEY] = played_at
        return json.dumps(data, separators=(",", ":"))

    @staticmethod
    def played_at_in(data: Json) -> float | None:
        """Gives when the game of a parsed save was played. A value that is no time says nothing, and harms nothing."""
        value = data.get(_TIME_KEY)
        if isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < _FAR_FUTURE:
            return float(value)
        return None

    @classmethod
    def in_save(cls, data: Json) -> Movers | None:
        """Gives the record in a parsed save, or None if it has none. Raises `SaveError`."""
        if _KEY not in data:
            return None
        try:
            stints = data[_KEY]["stints"]
            if data[_KEY]["checksum"] != checksum(stints):
                raise ValueError("It was changed after it was written.")
            return cls.from_json(stints)
        except (LookupError, TypeError, ValueError, RecursionError):
            raise SaveError(f"This saved game is damaged: `{_KEY}` does not fit.") from None
