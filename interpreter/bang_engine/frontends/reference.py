"""Writes docs/reference.md from the primitives' declarations and what `rules/` exports."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from ..api.rules import load
from ..language import types as t
from ..language.definitions import Action, Definition
from ..language.primitives import ACTIVE_FORM, AFFECT_FORM, GROUPS, PLAY_FORM
from ..packs.book import Book
from ..packs.schemas import schema

_INTRODUCTION = """# Reference

Every name that a pack can use; [the language page](language.md) says how they fit together.
`python -m bang_engine.frontends.reference > docs/reference.md` writes this page."""

_Row = tuple[str, ...]
_FORM_HEADS = ("Form", "Gives", "Meaning")
_OF_THE_ENGINE = [
    (
        f"`{PLAY_FORM}`",
        "A card is played. Its `target` is the one player who was picked or is fixed, and `targets` lists all whom it "
        "reaches. It is `hostile` if it is against them. Further fields: `target_card`, and the cards `paid` for it. "
        "In an answer to any other action, `play` is the play behind that, as in `play.name is bang`.",
    ),
    (
        f"`{AFFECT_FORM}`",
        "One target's share of a play or a use, be it hostile or not. Cancel it to spare him, or set `player` to pass "
        "it on. `{before: affect you, if: play.hostile, do: cancel}`",
    ),
    (f"`{ACTIVE_FORM}`", "Whether his card's abilities work. It is a truth, which `forbid` makes false."),
]


def page() -> str:
    """Gives the whole page as Markdown."""
    book = load().book
    parts = [
        _INTRODUCTION,
        _table("Actions of the rules", _FORM_HEADS, _definition_rows(book, "actions", book.symbols.actions)),
        _table("Values of the rules", _FORM_HEADS, _definition_rows(book, "values", book.symbols.values)),
        _table("Actions of the engine", ("Form", "Meaning"), _OF_THE_ENGINE),
        _table("Keys of an ability", ("Key", "Meaning"), _ability_key_rows()),
        _table("Zones", ("Zone", "Seen by", "A pile", "Abilities work"), _zone_rows(book)),
        _table("Tables", ("Players", "Roles"), _role_rows(book)),
        _table("Counters", ("Counter", "Holds", "Meaning"), _counter_rows(book)),
        _table("Other names", ("Kind", "Names"), _other_name_rows(book)),
    ]
    for group, primitives in GROUPS.items():
        rows = [(f"`{each.form}`", _gives(each.gives), f"{each.text} `{each.example}`") for each in primitives]
        parts.append(_table(f"Primitives: {group.lower()}", _FORM_HEADS, rows))
    return "\n\n".join(parts) + "\n"


def _table(title: str, heads: _Row, rows: Iterable[_Row]) -> str:
    rule = ("---",) * len(heads)
    lines = [f"| {' | '.join(cells)} |" for cells in (heads, rule, *rows)]
    return "\n".join([f"## {title}", "", *lines])


def _code_list(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _gives(kind: t.Type | None) -> str:
    if kind == t.NOTHING:
        return ""
    if kind == t.ANY:
        return "an item"
    return str(kind)


def _definition_rows(book: Book, section: str, definitions: Mapping[str, Definition]) -> list[_Row]:
    rows: list[_Row] = []
    for key in book.entries[section]:
        definition = definitions[key]
        if not definition.private:
            text = book.texts.get((section, key, "text"), "")
            rows.append((f"`{definition.form}`", _gives(definition.gives), _meaning(definition, text)))
    return sorted(rows)


def _meaning(definition: Definition, text: str) -> str:
    """Adds to its own text what follows from its declaration."""
    if isinstance(definition, Action) and definition.has_window:
        text += " It offers, so abilities can be `during` it."
    fields = [each.name for each in definition.parameters if each.preposition is None]
    if fields:
        text += f" Further fields: {_code_list(fields)}."
    if definition.example:
        text += f" `{definition.example}`"
    return text


def _ability_key_rows() -> Iterator[_Row]:
    """Gives each key with its description from the schema. Those that only `then` has come last."""
    card_keys = schema("pack")["properties"]["cards"]["additionalProperties"]["properties"]
    ability_keys = card_keys["abilities"]["items"]["properties"] | {"expires": card_keys["expires"]}
    for key, declaration in ability_keys.items():
        yield f"`{key}`", declaration["description"]
    for key, declaration in ability_keys["then"]["items"]["properties"].items():
        if key not in ability_keys:
            yield f"`{key}`, under `then`", declaration["description"]


def _zone_rows(book: Book) -> Iterator[_Row]:
    for zone in book.symbols.zones.values():
        is_pile = "yes" if zone.ordered else ""
        abilities_work = "yes" if zone.active else ""
        if zone.lasting:
            abilities_work += ", also once he is out"
        yield _as_written(zone.name, zone.per_player), zone.visible, is_pile, abilities_work


def _role_rows(book: Book) -> Iterator[_Row]:
    for size, roles in book.tables.items():
        yield str(size), ", ".join(book.kinds[role].id for role in roles)


def _counter_rows(book: Book) -> Iterator[_Row]:
    for key, counter in book.symbols.counters.items():
        if not counter.private_to:
            text = book.texts.get(("counters", key, "text"), "")
            yield _as_written(counter.name, counter.per == "player"), str(counter.type), text


def _as_written(name: str, is_per_player: bool) -> str:
    if is_per_player:
        return f"`{name} of PLAYER`"
    return f"`{name}`"


def _other_name_rows(book: Book) -> Iterator[_Row]:
    yield "Types", _code_list(book.entries["types"])
    yield "Words", _code_list(book.symbols.words)
    yield "Prompts", _code_list(book.symbols.prompts)
    yield "Priorities, in order", _code_list(book.priorities)


if __name__ == "__main__":
    print(page(), end="")
