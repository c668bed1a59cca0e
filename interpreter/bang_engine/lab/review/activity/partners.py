"""Works out from their code which other cards an item may need before it can do anything."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from ....bots.smart.random_games import any_of
from ....language import tree as d
from ....language import types as t
from ....language.definitions import Action, Value
from ....language.symbols import Counter, Zone
from ....packs.book import Kind
from ..subject import Subject

_MOST_NAMED = 4  # that are dealt with one item
_CHANCE_OF_NAMED = 0.8  # an item may also need one to be absent
_RELATED = 2


@dataclass
class _Mentions:
    names: set[int] = field(default_factory=set)
    types: set[frozenset[int]] = field(default_factory=set)
    symbols: dict[object, None] = field(default_factory=dict)  # the actions, values, zones and counters, in order


class Partners:
    def __init__(self, subject: Subject) -> None:
        self._holders = [each for each in subject.holders if each.section in ("cards", "characters", "events")]
        self._mentions = {each: _mentions_of(subject, each) for each in subject.holders}
        self._users: dict[object, list[Kind]] = {}
        for kind in self._holders:
            for symbol in self._mentions[kind].symbols:
                self._users.setdefault(symbol, []).append(kind)
        self._groups: dict[Kind, tuple[list[Kind], list[list[Kind]]]] = {}

    def pick(self, item: Kind, chance: Random) -> list[Kind]:
        """Gives most of those that it names or that name it, and a few that share a type or a definition with it."""
        if item not in self._groups:
            self._groups[item] = self._named(item), self._related(item)
        named, related = self._groups[item]
        if len(named) > _MOST_NAMED:
            named = [any_of(named, chance) for _ in range(_MOST_NAMED)]
        picked = [each for each in named if chance.random() < _CHANCE_OF_NAMED]
        if related:
            picked += [any_of(any_of(related, chance), chance) for _ in range(_RELATED)]
        return list(dict.fromkeys(picked))

    def _named(self, item: Kind) -> list[Kind]:
        own = self._mentions[item].names
        others = (each for each in self._holders if each is not item)
        return [each for each in others if each.index in own or item.index in self._mentions[each].names]

    def _related(self, item: Kind) -> list[list[Kind]]:
        """Gives a group for each type and each definition. A rare one is then picked as often as a common one."""
        mentions = self._mentions[item]
        groups = [
            [each for each in self._holders if each.index in names] for names in sorted(mentions.types, key=sorted)
        ]
        groups += [self._users.get(symbol, []) for symbol in mentions.symbols]
        without_it = ([each for each in group if each is not item] for group in groups)
        return [group for group in without_it if group]


@lru_cache(maxsize=2)
def partners_of(subject: Subject) -> Partners:
    return Partners(subject)


def _mentions_of(subject: Subject, kind: Kind) -> _Mentions:
    mentions = _Mentions()
    for ability in subject.abilities_of(kind):
        if ability.is_of_the_core and ability.is_played:
            continue
        if ability.about and ability.about.name != "play_phase":
            mentions.symbols[ability.about] = None
        _note(mentions, ability.expressions(), subject.pack)
    return mentions


def _note(mentions: _Mentions, expressions: Iterable[d.Expression], pack: str) -> None:
    """Follows the calls of the pack's own actions and values too."""
    pending = list(expressions)
    while pending:
        node = pending.pop()
        pending += node.parts
        if isinstance(node, d.Constant) and t.NAME in (node.type, node.type.item):
            if isinstance(node.value, frozenset):
                mentions.types.add(node.value)
            else:
                mentions.names.update(node.value if isinstance(node.value, tuple) else [node.value])
        symbol = node.about if isinstance(node, d.Operation) else None
        if isinstance(symbol, Action | Value | Zone | Counter) and symbol not in mentions.symbols:
            mentions.symbols[symbol] = None
            if isinstance(symbol, Action) and symbol.pack == pack:
                pending += (part for step in d.statements_in(symbol.body) for part in step.parts)
            elif isinstance(symbol, Value) and symbol.pack == pack and symbol.base:
                pending.append(symbol.base)
