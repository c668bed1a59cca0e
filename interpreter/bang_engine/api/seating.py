"""Who sits at a table: names, roles, and what is pinned to a seat."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from ..language.names import fold, suggest
from ..packs.book import Kind
from ..packs.finder import built_in_with_table
from ..position import Location, Position
from ..wording import AnyOf, Sentence, WordedValueError, in_sequence
from .rules import Rules

LONGEST_NAME = 40


def player_names(players: int | Sequence[str]) -> tuple[str, ...]:
    if isinstance(players, int):
        return tuple(f"p{seat}" for seat in range(1, players + 1))
    for name in players:
        is_text = isinstance(name, str) and name.isprintable() and name == name.strip()
        if not is_text or not 0 < len(name) <= LONGEST_NAME or set(name) & set('"\u201c\u201d'):
            raise WordedValueError(Sentence("seating.bad-name", name=repr(name), longest=LONGEST_NAME))
    if len({fold(name) for name in players}) < len(players):
        raise WordedValueError(Sentence("seating.same-name"))
    return tuple(players)


def seat_named(player: str, names: tuple[str, ...], lang: str) -> int:
    """Gives his seat, counted from 1. Raises `ValueError`, in that language."""
    if player not in names:
        raise WordedValueError(Sentence("seating.no-such-player", name=repr(player), players=", ".join(names)), lang)
    return names.index(player) + 1


def roles_for(rules: Rules, players: int) -> tuple[int, ...]:
    if players not in rules.table_sizes:
        raise WordedValueError(_no_table_for(players, rules.table_sizes))
    return rules.book.tables[players]


def _no_table_for(players: int, sizes: Sequence[int]) -> Sentence:
    if sizes:
        problem = Sentence("seating.no-table", players=players, sizes=AnyOf(tuple(sizes)))
    else:
        problem = Sentence("seating.no-table-at-all", players=players)
    if pack := built_in_with_table(players):
        return in_sequence(problem, Sentence("seating.pack-with-table", pack=pack, players=players))
    return problem


def pins(rules: Rules, names: tuple[str, ...], fix: Mapping[str, str | Sequence[str]]) -> dict[Location, Kind]:
    """For each pinned slot, what goes there."""
    book, pinned = rules.book, dict[Location, Kind]()
    kinds = {kind.id: kind for kind in book.kinds if kind.section in ("roles", "characters")}
    for player, ids in fix.items():
        if player not in names:
            raise ValueError(f"There is no seat `{player}` to fix. The seats are: {', '.join(names)}.")
        for written in [ids] if isinstance(ids, str) else ids:
            if (kind := kinds.get(fold(written))) is None:
                raise ValueError(f"`{written}` is not a role or a character. {suggest(written, kinds)}".strip())
            slot = rules.engine.location(book.symbols.zones[kind.section[:-1]], names.index(player) + 1)
            if pinned.setdefault(slot, kind) is not kind:
                raise ValueError(f"{player} cannot have two {kind.section}.")
            copies = roles_for(rules, len(names)).count(kind.index) if kind.section == "roles" else len(kind.copies)
            if list(pinned.values()).count(kind) > copies:
                raise ValueError(f"A table of {len(names)} has {copies} of `{kind.id}`, so no more can be fixed.")
    _must_leave_room(rules, len(names), [kind.index for kind in pinned.values() if kind.section == "roles"])
    return pinned


def _must_leave_room(rules: Rules, players: int, pinned: list[int]) -> None:
    """The roles that a table always deals need seats too."""
    always = Counter(roles_for(rules, players)) - Counter(rules.book.uncertain_roles.get(players, ()))
    if len(pinned) + (unseated := always - Counter(pinned)).total() > players:
        ids = ", ".join(f"`{rules.book.kinds[role].id}`" for role in unseated)
        raise ValueError(f"A table of {players} always deals {ids}, and these fixed roles leave too few seats.")


def pin(position: Position, pinned: dict[Location, Kind], rules: Rules) -> None:
    """A role comes from those that the table always deals if it can, and otherwise from those that it may deal."""
    zones = rules.book.symbols.zones
    for slot, kind in pinned.items():
        assert kind.pile
        cards = position.cards(zones["roles"] if kind.section == "roles" else kind.pile)
        if len(position.seats) in rules.book.uncertain_roles:
            cards += position.cards(zones["unused-roles"])
        position.put(next(card for card in cards if position.faces[card].name == kind.index), slot)
