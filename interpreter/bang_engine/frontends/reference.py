"""Writes docs/reference.md from the primitives' declarations and what `rules/` exports."""

from __future__ import annotations

from collections.abc import Iterable

from ..api.rules import load
from ..language import types as t
from ..language.definitions import Action, Definition
from ..language.primitives import GROUPS

_INTRODUCTION = """# Reference

Every name that a pack can use; [the language page](language.md) says how they fit together.
`python -m bang_engine.frontends.reference > docs/reference.md` writes this page."""


def _table(title: str, heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = (f"| {' | '.join(cells)} |" for cells in (heads, ("---",) * len(heads), *rows))
    return "\n".join((title, "", *lines))


def _gives(kind: t.Type | None) -> str:
    return "" if kind == t.NOTHING else "an item" if kind == t.ANY else str(kind)


def _row(definition: Definition, text: str) -> tuple[str, ...]:
    fields = ", ".join(f"`{each.name}`" for each in definition.parameters if each.preposition is None)
    window = " It offers, so abilities can be `during` it." * (isinstance(definition, Action) and definition.has_window)
    text += window + (f" Further fields: {fields}." if fields else "")
    return (
        f"`{definition.form}`",
        _gives(definition.gives),
        text + (f" `{definition.example}`" if definition.example else ""),
    )


def page() -> str:
    book = load().book
    symbols, document, heads = book.symbols, book.entries, ("Form", "Gives", "Meaning")
    parts = [_INTRODUCTION]
    for section, table in (("actions", symbols.actions), ("values", symbols.values)):
        rows = (
            _row(table[key], book.texts.get((section, key, "text"), ""))
            for key in document[section]
            if not table[key].private
        )
        parts.append(_table(f"## {section.capitalize()} of the rules", heads, sorted(rows)))
    zones = [
        (
            f"`{each.name}{' of PLAYER' * each.per_player}`",
            each.visible,
            "yes" * each.ordered,
            "yes" * each.active + ", also once he is out" * each.lasting,
        )
        for each in symbols.zones.values()
    ]
    parts.append(_table("## Zones", ("Zone", "Seen by", "A pile", "Abilities work"), zones))
    tables = [(str(size), ", ".join(book.kinds[role].id for role in roles)) for size, roles in book.tables.items()]
    parts.append(_table("## Tables", ("Players", "Roles"), tables))
    counters = [
        (
            f"`{each.name}{' of PLAYER' * (each.per == 'player')}`",
            str(each.type),
            book.texts.get(("counters", key, "text"), ""),
        )
        for key, each in symbols.counters.items()
        if not each.private_to
    ]
    parts.append(_table("## Counters", ("Counter", "Holds", "Meaning"), counters))
    lists = {
        "Types": document["types"],
        "Words": symbols.words,
        "Prompts": symbols.prompts,
        "Priorities, in order": book.priorities,
    }
    parts.append(
        _table(
            "## Other names",
            ("Kind", "Names"),
            [(kind, ", ".join(f"`{each}`" for each in names)) for kind, names in lists.items()],
        )
    )
    for group, primitives in GROUPS.items():
        rows = ((f"`{each.form}`", _gives(each.gives), f"{each.text} `{each.example}`") for each in primitives)
        parts.append(_table(f"## Primitives: {group.lower()}", heads, rows))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    print(page(), end="")
