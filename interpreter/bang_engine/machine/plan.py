"""Which hooks a rule book needs. One that no loaded card listens to is left out, and so costs nothing."""

from __future__ import annotations

from ..language import typed as d
from ..language.compiler import Module
from ..language.source import fold
from ..packs.book import LAYERS, Ability, Book, Invariant

Hook = tuple[str, d.Definition | None]


def hook_of(ability: Ability) -> Hook:
    is_modifier = isinstance(ability.about, d.Value) and ability.about.name != "active"
    return "modify" if is_modifier else "before" if ability.timing == "instead" else ability.timing, ability.about


def can_be_in_game(ability: Ability) -> bool:
    return bool(ability.holder.copies) or ability.holder.section in ("rules", "roles")


def arguments_of(definition: d.Definition | None) -> str:
    parameters = enumerate(definition.parameters if definition else (), d.EVENT_HEAD)
    return "".join(f", p{position}" for position, each in parameters if each.preposition is not None)


def multiplies(*expressions: d.Expression | None) -> bool:
    """Only by reading other values can a formula's work grow without bound, so only those are charged steps."""
    return any(isinstance(each, d.ValueCall | d.Allowed) for each in d.walk(*filter(None, expressions)))


class Plan:
    def __init__(self, book: Book, audit: bool, trace: bool) -> None:
        self.book, self.audit, self.trace, self.module = book, audit, trace, Module(inlines=not trace)
        self.hooks: dict[Hook, int] = {}  # 0 is the hook that nobody listens to
        self.tallies: dict[str, int] = {}
        for ability in book.abilities:
            if ability.origin is None and ability.timing != "perform" and can_be_in_game(ability):
                self.hooks.setdefault(hook_of(ability), len(self.hooks) + 1)
            if ability.limit:
                self.tallies.setdefault(ability.tally, len(self.tallies) + 1)
        actions, values = book.symbols.actions, book.symbols.values
        self.play, self.affect = actions["play"], actions["affect"]
        self.switch_offs = self.hooks.get(("forbid", values["active"]), 0)
        layers = [each.layer for each in book.abilities if each.about is values["active"] and can_be_in_game(each)]
        self.highest_switch_off = min(layers, default=len(LAYERS))
        self.module.whenever = self.hooks.get(("whenever", None), 0)
        self.module.modified = {each: hook for each in values.values() if (hook := self.hooks.get(("modify", each)))}
        self.module.guarded = {each for each in actions.values() if each.needs or ("forbid", each) in self.hooks}

        answered = {about for _, about in self.hooks} | {each.action for each in book.invariants}
        self.module.idle = {
            each for each in actions.values() if _is_empty(book, each) and each not in answered and not trace
        }

    def watching(self, action: d.Action | None, timing: str) -> list[Invariant]:
        return [each for each in self.book.invariants if self.audit and (each.action, each.timing) == (action, timing)]


def _is_empty(book: Book, action: d.Action) -> bool:
    entry = book.merged.document["actions"].section(fold(action.name))
    return not (action.body or action.observed or action.ends_grants or "announce" in entry or "tell" in entry)
