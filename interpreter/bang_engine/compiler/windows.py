"""What can be played or used while an action offers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..language import templates as py
from ..language import typed as d
from ..packs.book import Ability, Book

_LONGEST_CHAIN = 5


@dataclass
class Window:
    """Abilities are given by their index in the book."""

    played: dict[int, dict[int, list[int]]] = field(default_factory=dict)  # by the zone, then by the card's name
    unseen: list[int] = field(default_factory=list)
    converters: dict[int, Ability] = field(default_factory=dict)  # those that may let another card be played in it
    always_converts: bool = False


def windows_of(book: Book) -> dict[d.Definition, Window]:
    windows: dict[d.Definition, Window] = {each: Window() for each in book.symbols.actions.values() if each.has_window}
    for index, ability in enumerate(book.abilities):
        if ability.timing == "during" and ability.about:
            window = windows[ability.about]
            if ability.origin:
                window.played.setdefault(ability.origin.index, defaultdict(list))[ability.holder.index].append(index)
            if ability.is_unseen and ability.can_be_in_game:
                window.unseen.append(index)
    *_, last = chain = list(_values_behind(book.symbols.values["plays-as"]))
    converters = {index: each for index, each in enumerate(book.abilities) if each.about in chain}
    for window in (each for each in windows.values() if each.played):
        names = {name for by_name in window.played.values() for name in by_name}
        window.converters = {index: each for index, each in converters.items() if _may_give(each, names)}
        by_a_rule = any(each.is_rule for each in window.converters.values())
        window.always_converts = by_a_rule or not isinstance(last.base, d.Constant) or bool(last.base.value)
    return windows


def _values_behind(value: d.Value) -> Iterator[d.Value]:
    """It, and each further value that its formula only passes the card on to."""
    for _ in range(_LONGEST_CHAIN):
        yield value
        if not isinstance(value.base, d.ValueCall) or [type(each) for each in value.base.parts] != [d.Local]:
            break
        value = value.base.value


def _may_give(modifier: Ability, names: set[int]) -> bool:
    match modifier.amount:
        case d.Operation(template=py.JOINED, parts=(d.Local(), d.Constant(value=tuple() as added))):
            return not names.isdisjoint(added)
    return True
