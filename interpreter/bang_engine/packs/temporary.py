"""Checks `then`: the abilities that an effect sets up, what they remember of it, and what ends them."""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import replace
from typing import Any

from ..language import syntax as s
from ..language import tree as d
from ..language import types as t
from ..language.checker import noted_as_read
from ..language.faults import Fault
from ..language.names import fold
from ..language.parser import parse_formula
from ..language.source import Text
from ..language.symbols import Scope
from ..language.tree import EFFECT, THIS, YOU, operation
from .book import Ability, Temporary
from .definitions import formula
from .holders import ABILITY_KEYS, Draft
from .merge import OpenBook
from .nodes import Map

Check = Callable[[Draft, Scope], list[Ability]]
LAST = 1 << 30  # as a priority
_END = (d.Evaluate(None, (d.Operation(t.NOTHING, (EFFECT,), "end_effect", acts=True),)),)


def check_temporary(book: OpenBook, maker: Draft, entry: Map, outer: Scope, check: Check) -> d.Statement:
    """The step that sets it up. Its abilities join the book."""
    names = {name: each for name, each in outer.names.items() if name not in ("you", "this")}
    memory = {name: d.Local(each.type, (), f"memory{at}") for at, (name, each) in enumerate(names.items())}
    scope = Scope({**memory, "you": YOU, "this": THIS}, "a condition")
    draft = Draft(maker.holder, entry.word("id", maker.id), entry.word("layer", maker.layer))
    draft.absorb(entry, [key for key in ABILITY_KEYS if key != "for"])
    draft.start = draft.start or entry.place.text
    if "from" in entry:
        raise Fault(entry.written["from"].place, "An ability under `then` works wherever its card lies.", "Drop this.")
    lasts = entry.word("lasts", "game" if "until" in entry or entry.flag("once") else "turn")
    temporary = Temporary(lasts, entry.flag("once"), check(draft, scope))
    if not temporary.abilities and book.symbols.edition >= 3:  # `if: false` has dropped it
        return d.Evaluate(entry.place, (operation(t.NOTHING, "nothing"),))
    if temporary.once and any(each.is_passive and not each.toll for each in temporary.abilities):
        hint = "Say what ends it with `until`, as in `until: play by you`."
        raise Fault(
            entry.written["once"].place, "A `modify` or a `forbid` is never used, so it cannot be `once`.", hint
        )
    waiting = {each.about for each in temporary.abilities if each.timing == "after"}
    enders = [_until(draft, text, scope, check, waiting) for text in entry.several("until")]
    if any(each.own_field for each in enders):  # nothing of his may ever come again
        leaving = book.symbols.scopes.core_code(entry.place.text, "retire", "you")
        enders.append(_until(draft, leaving, scope, check, {book.action("retire")}))
    temporary.abilities += enders
    if lasts == "play":
        late = book.priorities.get("late", 0) + 1
        temporary.closer = Ability(draft.holder, draft.id, entry.place, "after", None, 0, late, blocks={"do": _END})
        temporary.closer.is_own = True
        temporary.abilities.append(temporary.closer)
    read = {slot for each in temporary.abilities for part in each.expressions() for slot in d.locals_in(part)}
    kept = {name: local for name, local in memory.items() if local.slot in read}
    for name in (name for name, local in kept.items() if lasts == "game" and (local.type.item or local.type).action):
        hint = "Keep what you need of it with `let`, or write `lasts: turn`."
        raise Fault(entry.place, f"`{name}` is an event, which is forgotten when the turn ends.", hint)
    temporary.memory = list(kept.values())
    for ability in temporary.abilities:
        ability.temporary = temporary
    book.abilities += temporary.abilities
    holder = formula(book, entry["for"], outer.purely("`for`"), t.PLAYER) if "for" in entry else YOU
    parts = holder, THIS, *(noted_as_read(names[name]) for name in kept)
    return d.Evaluate(entry.place, (d.Operation(t.NOTHING, parts, "set_up", temporary, acts=True),))


def ending_keys(text: Text) -> dict[str, Any]:
    """Gives the keys of an ability upon that pattern, which may end in `where TEST`."""
    node = parse_formula(text)
    if not isinstance(node, s.Where):
        return {"upon": text}
    start = node.at + len("where")
    if fold(text[start:]) == "false":
        raise Fault(text.place, "This never comes, since its test is always false.", "Drop `where false`.")
    return {"upon": text.reworded(text[: node.at]), "if": [text.reworded(" " * start + text[start:])]}


def _until(draft: Draft, text: Text, scope: Scope, check: Check, waiting: Container[object]) -> Ability:
    """Ends the others upon any such event but the play that set them up; or after it, if some are `waiting` for it."""
    keys = ending_keys(text) | {"do": Text.alone("nothing", "the language")}
    [ability] = check(replace(draft, keys=keys, written=dict.fromkeys(keys, text), start=text), scope)
    ability.timing = "after" if ability.about in waiting else "upon"
    is_its_maker = operation(t.TRUTH, "same", d.Local(t.PLAY, (), "event"), operation(t.PLAY, "effect_start", EFFECT))
    ability.pattern.append(operation(t.TRUTH, "no", is_its_maker))
    ability.blocks, ability.priority, ability.is_own = {"do": _END}, LAST, True
    return ability
