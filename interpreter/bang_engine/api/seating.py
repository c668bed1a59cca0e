"""Who sits at a table: names, roles, and what is pinned to a seat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..language.source import fold, suggest
from ..machine.cards import shift
from ..machine.state import State
from .rules import Rules

LONGEST_NAME = 40


def player_names(players: int | Sequence[str]) -> tuple[str, ...]:
    if isinstance(players, int):
        return tuple(f"p{seat}" for seat in range(1, players + 1))
    for name in players:
        is_text = isinstance(name, str) and name.isprintable() and name == name.strip()
        if not is_text or not 0 < len(name) <= LONGEST_NAME or set(name) & set('"\u201c\u201d'):
            rule = f"1 to {LONGEST_NAME} printable characters, with no double quote and no space at either end"
            raise ValueError(f"{name!r} cannot be a player's name. Use {rule}.")
    if len({fold(name) for name in players}) < len(players):
        raise ValueError("Two players have the same name.")
    return tuple(players)


def roles_for(rules: Rules, players: int) -> tuple[int, ...]:
    if players not in rules.table_sizes:
        *sizes, largest = map(str, rules.table_sizes or ["no number of"])
        covered = f"{', '.join(sizes)} or {largest}" if sizes else largest
        raise ValueError(f"The loaded packs have no table for {players} players. They cover {covered} players.")
    return rules._book.tables[players]


def pins(rules: Rules, names: tuple[str, ...], fix: Mapping[str, str | Sequence[str]]) -> dict[int, int]:
    """For each pinned slot, the name of the card that goes there."""
    book, pinned = rules._book, dict[int, int]()
    kinds = {kind.id: kind for kind in book.kinds if kind.section in ("roles", "characters")}
    for player, ids in fix.items():
        if player not in names:
            raise ValueError(f"There is no seat `{player}` to fix. The seats are: {', '.join(names)}.")
        for written in [ids] if isinstance(ids, str) else ids:
            if (kind := kinds.get(fold(written))) is None:
                raise ValueError(f"`{written}` is not a role or a character. {suggest(written, kinds)}".strip())
            slot = book.symbols.zones[kind.section[:-1]].index + names.index(player) + 1
            if pinned.setdefault(slot, kind.index) != kind.index:
                raise ValueError(f"{player} cannot have two {kind.section}.")
            copies = len(kind.copies) + roles_for(rules, len(names)).count(kind.index)
            if list(pinned.values()).count(kind.index) > copies:
                raise ValueError(f"A table of {len(names)} has {copies} of `{kind.id}`, so no more can be fixed.")
    return pinned


def pin(s: State, pinned: dict[int, int]) -> None:
    log, s.log = s.log, None
    for slot, name in pinned.items():
        shift(s, 0, next(card for card in s.zones[s.program.homes[name]] if s.names[card] == name), slot)
    s.log = log
