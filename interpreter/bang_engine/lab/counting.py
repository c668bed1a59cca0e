"""Counts what `--count` names: the events that match a pattern, or the times that a rule or an ability fires."""

from __future__ import annotations

import json
from collections.abc import Sequence

from ..api.records import Json
from ..api.rules import Rules, extended, from_packs
from ..language import syntax
from ..language.definitions import Action
from ..language.faults import Fault, PackError
from ..language.names import fold, suggest
from ..language.parser import parse_formula
from ..language.source import Text
from ..language.symbols import Counter
from ..packs.book import HOLDERS, Ability, Book
from ..packs.finder import Pack


class _CountingRules(Rules):
    """Rules in which some abilities also add 1 to a counter each time that they fire."""

    def __init__(self, packs: list[Pack], names: Sequence[str]) -> None:
        # No pack can add a step to another's ability, so this takes one that was linked for it, in a book of its own.
        book = from_packs(packs).book
        for place, name in enumerate(names):
            [counting_rule] = _abilities_named(book, f"rules.{_rule_id(place)}")
            for ability in _abilities_named(book, name):
                # A first step would keep the bots from seeing when a play is idle, and so change their games.
                block = "finish" if ability.chosen else "begin"
                if not ability.is_passive:
                    ability.blocks[block] = (*counting_rule.blocks["do"], *ability.blocks.get(block, ()))
        super().__init__(book)
        self._names = names

    def __reduce__(self) -> tuple[object, ...]:
        return _CountingRules, (self.book.packs, self._names)


def counter_of(rules: Rules, place: int) -> Counter:
    return rules.book.symbols.counters[f"lab-count-{place}"]


def _rule_id(place: int) -> str:
    return f"lab-counting-{place}"


def counting(rule_sets: Sequence[Rules], names: Sequence[str]) -> list[Rules]:
    """Gives the rule sets with a counter for each name. Raises `ValueError`.

    What only some of them have, such as a variant's new rule, counts 0 in the others.
    """
    for name in names:
        _must_be_countable([rules.book for rules in rule_sets], name)
    counted = []
    for rules in rule_sets:
        for place, name in enumerate(names):
            is_known = any(_action_of(each.book, name) or _abilities_named(each.book, name) for each in rule_sets)
            is_pattern = _action_of(rules.book, name) is not None or not is_known
            rules = _with_counter(rules, place, name, is_pattern)
        if any(_abilities_named(rules.book, name) for name in names):
            rules = _CountingRules(rules.book.packs, names)
        counted.append(rules)
    return counted


def _action_of(book: Book, pattern: str) -> Action | None:
    return book.symbols.actions.get(fold(pattern.strip().partition(" ")[0]))


def _abilities_named(book: Book, name: str) -> list[Ability]:
    """Takes `ID`, `ID.ABILITY`, or the path to either. An action's name is a pattern, even if a rule shares it."""
    if _action_of(book, name):
        return []
    parts = [fold(part) for part in name.strip().split(".") if part != "abilities"]
    sections = (parts.pop(0),) if len(parts) > 1 and parts[0] in HOLDERS else HOLDERS
    written = [each for each in book.abilities if each.holder.section in sections and not each.is_own]
    own = [each for each in written if not each.temporary]
    return [each for each in own if parts in ([each.holder.id], [each.holder.id, each.id])]


def _must_be_countable(books: Sequence[Book], name: str) -> None:
    if any(_action_of(book, name) for book in books):
        return
    abilities = [ability for book in books for ability in _abilities_named(book, name)]
    if abilities and all(each.is_passive for each in abilities):
        raise ValueError(
            f"`{name}` cannot be counted, since it only modifies or forbids, and so never fires. "
            "Count an event that it bears on, as in `damage where amount > 1`."
        )
    if abilities:
        return
    known = [each for book in books for each in book.symbols.actions]
    for ability in (each for book in books for each in book.abilities if not each.is_own):
        known += [ability.holder.id, ability.name, f"{ability.holder.section}.{ability.holder.id}"]
    as_id = fold("-".join(name.split()))
    if len(name.split()) == 1 or as_id in known:  # other words are taken for a pattern, whose error says more
        hint = suggest(as_id, known) or "Name one, or write a pattern, as in `damage where amount > 1`."
        raise ValueError(f"`{name}` cannot be counted. There is no such action, rule or ability. {hint}")


def _with_counter(rules: Rules, place: int, name: str, is_pattern: bool) -> Rules:
    """Adds a counter, and a rule that adds to it. The rule fires by itself only if the name is a pattern."""
    try:
        never = {"upon": "set_up", "if": f"lab_count_{place} < 0"}  # a plain `false` would have the rule left out
        moment = _moment_of(name) if is_pattern else never
        pack = {
            "counters": {f"lab_count_{place}": {"visible": "nobody"}},
            "rules": {_rule_id(place): moment | {"do": f"lab_count_{place} += 1"}},
        }
        return extended(rules, f"--count-{place}", json.dumps(pack, ensure_ascii=False))
    except (Fault, PackError) as error:
        fault = error.diagnostic if isinstance(error, Fault) else error.diagnostics[0]
        hint = fault.hint or "Write a pattern, as in `damage where amount > 1`."
        if action := _action_of(rules.book, name):
            hint += f" Its form is `{action.form}`."
        raise ValueError(f"`{name}` cannot be counted. {fault.message} {hint}") from None


def _moment_of(pattern: str) -> Json:
    node = parse_formula(Text.alone(pattern, "--count"))
    if isinstance(node, syntax.Where):
        return {"upon": pattern[: node.at], "if": pattern[node.at + len("where") :]}
    return {"upon": pattern}
