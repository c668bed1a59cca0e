"""Looks up what each name of the loaded packs and of the language means."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...language import syntax as s
from ...language import tree as d
from ...language import types as t
from ...language.checker import fields_of
from ...language.definitions import Definition
from ...language.forms import Parameter
from ...language.names import fold
from ...language.primitives import PRIMITIVES, Primitive
from ...language.symbols import Counter, Mention, Zone
from ...packs.book import HOLDERS
from ...packs.claims import space_of
from ...packs.merge import OpenBook
from ...packs.nodes import Map
from .meaning import Meaning

CARD_SECTIONS = tuple(section for section in HOLDERS if section != "rules")
_CALLED_SECTIONS = ("zones", "counters", "values", "actions", "primitives")
SECTIONS = (*CARD_SECTIONS, "rules", "types", *_CALLED_SECTIONS, "words", "prompts", "priorities")
_SECTIONS_OF_CONSTANTS = {
    t.WORD: ("words",),
    t.NAME: (*CARD_SECTIONS, "types"),
    t.PROMPT: ("prompts",),
    t.ACTION: ("actions",),
}
_TYPES_OF_CONSTANTS = {
    "words": t.WORD,
    "prompts": t.PROMPT,
    "types": t.CATEGORY,
    **dict.fromkeys(CARD_SECTIONS, t.NAME),
}


class Glossary:
    """It reads a book that may have faults, and has whatever could be declared of it."""

    def __init__(self, book: OpenBook) -> None:
        self.symbols = book.symbols
        self._document = book.merged.document
        self._meanings: dict[tuple[str, str], Meaning] = {}  # by section and key
        for section in SECTIONS:
            for key, meaning in self._read_section(section).items():
                self._meanings[section, key] = meaning

    def meanings(self, sections: Sequence[str] = SECTIONS) -> Iterator[Meaning]:
        return (each for each in self._meanings.values() if each.section in sections)

    def find(self, name: str, pack: str, sections: Sequence[str] = SECTIONS) -> Meaning | None:
        """Gives what that pack means by the name, from the first of those sections that has it."""
        for section in sections:
            key = self.symbols.scopes.key(pack, name, space_of(section))
            if (section, key) in self._meanings:
                return self._meanings[section, key]
        return None

    def meaning_of(self, mention: Mention) -> Meaning | None:
        """Looks up a name in code, in the checker's own order."""
        node = mention.node
        pack = mention.text.source.pack
        if mention.role == "member":
            return self._local_named(mention)
        if mention.role == "value":
            return self.find(node.name, pack, ("values",))
        if mention.role != "expression":
            return self.find(node.name, pack, ("actions", "primitives"))
        if isinstance(node, s.Call) and not node.arguments:
            local = self._local_named(mention)
            if local:
                return local
        sections = (*_likeliest_sections(mention), *_CALLED_SECTIONS, "words", *CARD_SECTIONS, "types")
        return self.find(node.name, pack, sections)

    def locals_at(self, mention: Mention) -> list[Meaning]:
        """Gives the names in reach there, or after a dot those that the thing before it has."""
        if mention.role == "member":
            types = self._members_of(mention.wanted)
        else:
            types = {name: each.type for name, each in mention.scope.names.items()}
        meanings = []
        for name, gives in types.items():
            spelling = name.replace("-", "_")
            meanings.append(Meaning("names", spelling, form=spelling, gives=gives))
        return meanings

    def _local_named(self, mention: Mention) -> Meaning | None:
        name = fold(mention.node.name)
        return next((each for each in self.locals_at(mention) if fold(each.name) == name), None)

    def _members_of(self, owner: t.Type | None) -> dict[str, t.Type]:
        if owner and owner.action:
            action = self.symbols.actions[fold(owner.action)]
            fields = fields_of(self.symbols, action, d.Local(owner, (), ""))
            members = {name: each.type for name, each in fields.items()}
            members["cause"] = t.PLAY
            if owner is t.PLAY:
                members["effect"] = t.NAME
            return members
        if owner in (t.CARD, t.NAME):
            return {name: each.type for name, each in self.symbols.properties.items()}
        return {}

    def _read_section(self, section: str) -> dict[str, Meaning]:
        if section == "primitives":
            return {key: _of_primitive(each) for key, each in PRIMITIVES.items()}
        if section == "actions":
            return {key: self._of_definition(section, key, each) for key, each in self.symbols.actions.items()}
        if section == "values":
            return {key: self._of_definition(section, key, each) for key, each in self.symbols.values.items()}
        return {key: self._of_entry(section, key) for key in self._document.section(section)}

    def _of_definition(self, section: str, key: str, definition: Definition) -> Meaning:
        entries = self._document.section(section)
        return Meaning(
            section,
            name=self.symbols.scopes.spelling(definition.name),
            form=definition.form,
            gives=definition.gives,
            text=str(entries.section(key).get("text", "")),
            example=definition.example,
            written=entries.written.get(key),
            parameters=definition.parameters,
            acts=section == "actions",
            private_to=definition.pack if definition.private else "",
        )

    def _of_entry(self, section: str, key: str) -> Meaning:
        entries = self._document.section(section)
        written = entries.written[key]
        name = self.symbols.scopes.spelling(written)
        form = name
        parameters = []
        gives = _TYPES_OF_CONSTANTS.get(section)
        private_to = ""
        held = self._zone_or_counter(section, key)
        if held and held.per != "table":
            form = f"{name} of {{{held.per}}}"
            parameters.append(Parameter(held.per, "of", t.WRITTEN[held.per], None))
        if isinstance(held, Zone):
            gives = t.SLOT if held.single else t.ZONE
        elif isinstance(held, Counter):
            gives = held.type
            private_to = held.private_to
        text = _text_of(entries[key])
        return Meaning(section, name, form, gives, text, written=written, parameters=parameters, private_to=private_to)

    def _zone_or_counter(self, section: str, key: str) -> Zone | Counter | None:
        if section == "zones":
            return self.symbols.zones.get(key)
        if section == "counters":
            return self.symbols.counters.get(key)
        return None


def _of_primitive(primitive: Primitive) -> Meaning:
    return Meaning(
        "primitives",
        name=primitive.name,
        form=primitive.form,
        gives=primitive.gives,
        text=primitive.text,
        example=primitive.example,
        parameters=primitive.parameters,
        acts=primitive.acts,
    )


def _text_of(entry: object) -> str:
    if isinstance(entry, Map):
        return ": ".join(entry[key] for key in ("name", "text") if entry.get(key))
    return str(entry)


def _likeliest_sections(mention: Mention) -> tuple[str, ...]:
    """Gives the sections that come before all others, from how an expression is written and what is wanted there."""
    if isinstance(mention.node, s.Call) and mention.node.arguments:
        if any(each.preposition != "of" for each in mention.node.arguments):
            return ("actions",)
        return ()
    if mention.wanted:
        return _SECTIONS_OF_CONSTANTS.get(mention.wanted.item or mention.wanted, ())
    return ()
