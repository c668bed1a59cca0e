"""Sets the texts of a pack's cards against their code."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ....language import tree as d
from ....language import types as t
from ....packs.book import Kind
from ..subject import Subject
from .code import code_of
from .effects import effect_mismatches, term_mismatches
from .facts import NAME, Code, Mode, Reading
from .lexicon import Lexicon, lexicons
from .mismatch import Mismatch, one_for_each_cause
from .numbers import number_mismatches
from .reading import language_of, read
from .steps import MOST_NODES, TooLargeError
from .targets import target_mismatches
from .topics import TOLD_BY
from .variants import changed_effects
from .words import Glossary

LONGEST_TEXT = 600  # in characters, which is more than a card has room for
OWN_TEXT = ""  # stands for the language of a card's `text`, which may be any

_CORE_TYPES = {"character", "in-play", "brown", "permanent", "blue", "weapon", "firearm"}  # they have no effects
_COLORS = ("brown", "blue")  # a text may call its own card "this weapon", but hardly "this blue card"


@dataclass(frozen=True)
class Comparison:
    mismatches: tuple[Mismatch, ...] = ()
    was_made: bool = False  # the text and the code had something in common to compare


class Comparer:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._book = subject.rules.book
        self._glossaries: dict[str, Glossary] = {}
        self._codes: dict[Kind, Code | None] = {}
        self.nodes_read = 0

    def texts_of(self, kind: Kind) -> dict[str, str]:
        """Gives its `text` and its translations, by language."""
        path = kind.section, kind.id, "text"
        by_language = {OWN_TEXT: self._book.texts, **dict(sorted(self._book.translations.items()))}
        return {lang: texts[path] for lang, texts in by_language.items() if texts.get(path, "").strip()}

    def compare(self, kind: Kind, text: str, lang: str = OWN_TEXT) -> Comparison:
        comparison = self._read_and_compare(kind, text, lang)
        before, after = self._code_before(kind, text, lang), self._code(kind)
        if comparison.mismatches or before is None or after is None:
            return comparison
        change = next(changed_effects(before, after), None)
        return Comparison((change,), was_made=True) if change else comparison

    def _read_and_compare(self, kind: Kind, text: str, lang: str) -> Comparison:
        lexicon = self._lexicon_for(text, lang) if len(text) <= LONGEST_TEXT else None
        code = self._code(kind)
        if lexicon is None or code is None:
            return Comparison()
        reading = read(text, self._glossary(lexicon))
        was_made = _have_common_ground(reading, code)
        self._add_what_names_tell(reading, kind, code)
        self._add_what_types_tell(reading, kind)
        mismatches = (
            *effect_mismatches(reading, code),
            *number_mismatches(reading, code),
            *target_mismatches(reading, code),
            *term_mismatches(reading, code),
        )
        return Comparison(one_for_each_cause(mismatches), was_made or bool(mismatches))

    def _code_before(self, kind: Kind, text: str, lang: str) -> Code | None:
        """Gives the code that it has without the pack, if it has the same text there."""
        if self._subject.adds(kind) or self._plain is None:
            return None
        book = self._plain._book
        original = next((each for each in book.kinds if (each.section, each.id) == (kind.section, kind.id)), None)
        if original is None or self._plain.texts_of(original).get(lang) != text:
            return None
        return self._plain._code(original)

    @cached_property
    def _plain(self) -> Comparer | None:
        rules = self._subject.plain
        return Comparer(Subject(rules, self._subject.pack)) if rules else None

    def _lexicon_for(self, text: str, lang: str) -> Lexicon | None:
        if lang == OWN_TEXT:
            return language_of(text, lexicons())
        language = lang.lower().replace("_", "-").partition("-")[0]
        return next((each for each in lexicons() if each.lang.partition("-")[0] == language), None)

    def _glossary(self, lexicon: Lexicon) -> Glossary:
        if lexicon.lang not in self._glossaries:
            self._glossaries[lexicon.lang] = Glossary(self._subject.rules, lexicon)
        return self._glossaries[lexicon.lang]

    def _code(self, kind: Kind) -> Code | None:
        if kind not in self._codes:
            try:
                code = code_of(self._subject, kind)
                code.is_open |= kind.index in self._named_by_rules
                self.nodes_read += code.size
                self._codes[kind] = code
            except TooLargeError:
                self.nodes_read += MOST_NODES
                self._codes[kind] = None
        return self._codes[kind]

    @cached_property
    def _named_by_rules(self) -> set[int]:
        """Gives the cards that a rule names, since that rule may do a part of what their texts say."""
        rules = (each for each in self._book.abilities if each.holder.section == "rules" and not each.is_of_the_core)
        nodes = (node for ability in rules for node in d.walk(*ability.expressions()))
        return {node.value for node in nodes if isinstance(node, d.Constant) and node.type is t.NAME}

    def _add_what_names_tell(self, reading: Reading, kind: Kind, code: Code) -> None:
        """A text may tell an effect by naming a card that has it."""
        reading.possible_terms.add(kind.id)
        topics = _effects_of(code)
        for name in sorted(code.terms.get(NAME, ())):  # and it may tell a card by its effect, as in "your shots"
            effects = _effects_of(self._code_named(name))
            if effects and effects <= reading.hints - topics:
                reading.possible_terms.add(name)
        for name in sorted({*reading.terms.get(NAME, ()), *reading.possible_terms} - {kind.id}):
            named = self._code_named(name)
            reading.hints |= _effects_of(named)
            if _effects_of(named) and _effects_of(named) <= topics:
                reading.possible_terms |= {name, *named.terms.get(NAME, ())}
            if named.about("distance", "in_reach"):
                reading.hints.add("distance")

    def _code_named(self, name: str) -> Code:
        return self._code(self._book.kinds[self._book.symbols.names.get(name, 0)]) or Code()

    def _add_what_types_tell(self, reading: Reading, kind: Kind) -> None:
        """A text need not repeat what the text of its type says."""
        reading.possible_terms.update(key for key in (*kind.types, "character", "role") if key not in _COLORS)
        for key in sorted(set(kind.types) - _CORE_TYPES):
            text = self._book.texts.get(("types", key, "text"), "")[:LONGEST_TEXT]
            lexicon = language_of(text, lexicons())
            if lexicon:
                told = read(text, self._glossary(lexicon))
                reading.hints_of_type |= told.hints
                reading.numbers |= told.numbers
            else:
                reading.has_unknown_words = True


def _effects_of(code: Code) -> set[str]:
    return {fact.topic for fact in code.facts if fact.mode in (Mode.DOES, Mode.CHANGES)}


def _have_common_ground(reading: Reading, code: Code) -> bool:
    topics = {fact.topic for fact in code.facts}
    units = {fact.unit for fact in code.facts if fact.amount}
    numbers = {number for fact in code.facts if not fact.is_incidental for number in fact.numbers}
    for statement in reading.statements:
        if topics.intersection(TOLD_BY.get(statement.topic, ())) or (statement.unit and statement.unit in units):
            return True
        if statement.number != 1 and statement.number in numbers:
            return True
    return any(code.terms.get(family, set()) & quotes.keys() for family, quotes in reading.terms.items())
