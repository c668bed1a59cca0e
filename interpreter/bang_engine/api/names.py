"""Players' names."""

from __future__ import annotations

from collections.abc import Sequence

from ..language.source import fold

LONGEST_NAME = 40


def player_names(players: int | Sequence[str]) -> tuple[str, ...]:
    if isinstance(players, int):
        return tuple(f"p{seat}" for seat in range(1, players + 1))
    if isinstance(players, str):
        raise TypeError("`players` is a number, or a list of names.")
    for name in players:
        is_text = isinstance(name, str) and name.isprintable() and name == name.strip()
        if not is_text or not 0 < len(name) <= LONGEST_NAME or set(name) & set('"\u201c\u201d'):
            rule = f"1 to {LONGEST_NAME} printable characters, with no double quote and no space at either end"
            raise ValueError(f"{name!r} cannot be a player's name. Use {rule}.")
    if len({fold(name) for name in players}) < len(players):
        raise ValueError("Two players have the same name.")
    return tuple(players)
