"""What can be written at the marker, when it stands in code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ...language import tree as d
from ...language import types as t
from ...language.conversions import convert
from ...language.names import fold
from ...language.symbols import Mention, Scope
from ...language.syntax import Call
from ...packs.book import TIMINGS
from .analysis import Analysis
from .glossary import CARD_SECTIONS, Glossary
from .marker import KEYS_OF_BLOCKS, MARKER, text_before_marker
from .meaning import Meaning, bare_meanings
from .scalars import Scalar
from .uses import WORD

_STARTS_OF_STEPS = ("if", "else", "let", "for", "while", "repeat", "return")
_JOINING_WORDS = ("and", "or", "is", "in", "where")
_SEQUELS = {"if": "then", "then": "else", "for": "do", "while": "do", "repeat": "do"}
_END_OF_CLAUSE = re.compile(r"\b(?:then|else|do|and|or|where)\b")
_TYPES_OF_TARGETS = {"target": (t.PLAYER, t.CARD), "targets": (t.PLAYER,)}
_SECTIONS_OF_CONSTANTS = ("prompts", *CARD_SECTIONS, "words", "types")
_ROLES_BY_KEY = {  # of the name that starts a line under each key
    **dict.fromkeys(TIMINGS, "action"),
    **dict.fromkeys(KEYS_OF_BLOCKS, "step"),
    "modify": "value",
    "whenever": "expression",
}


def completions_in_code(analysis: Analysis, glossary: Glossary, scalar: Scalar) -> Iterator[Meaning]:
    line = text_before_marker(scalar).rpartition("\n")[2]
    mention = next((each for each in analysis.mentions if each.node.name == MARKER), None)
    if not mention and not line.strip():
        mention = _mention_by_key(scalar)
    if not mention:  # no name belongs here, so something complete stands before the cursor
        yield from _prepositions(glossary, analysis.pack, line, only_after_name=False)
        yield from bare_meanings("keywords", (_SEQUELS[word] for word in line.split() if word in _SEQUELS))
        yield from bare_meanings("keywords", _JOINING_WORDS)
        return
    if scalar.key in _TYPES_OF_TARGETS and not line.strip():
        for wanted in _TYPES_OF_TARGETS[scalar.key]:
            yield from _names(glossary, replace(mention, wanted=wanted), scalar.key)
    else:
        yield from _names(glossary, mention, scalar.key)
    if mention.role == "expression":
        yield from _prepositions(glossary, analysis.pack, line, only_after_name=True)
    if line.split()[-1:] == ["is"]:
        yield from bare_meanings("keywords", ["not"])
        if "it" in mention.scope.names:
            yield from bare_meanings("keywords", ["highest", "lowest"])
    elif mention.wanted is t.TRUTH:
        yield from _flags(glossary, analysis.pack, line)


def _mention_by_key(scalar: Scalar) -> Mention:
    """The checker did not get here, as when the card has no type yet. The key still says what may start a line."""
    role = _ROLES_BY_KEY.get(scalar.key, "expression")
    return Mention(scalar.text, Call(0, MARKER), role, None, Scope({"you": d.YOU, "this": d.THIS}))


def _names(glossary: Glossary, mention: Mention, key: str) -> Iterator[Meaning]:
    if mention.role == "member":
        yield from glossary.locals_at(mention)
    elif mention.role == "step":
        yield from _starts_of_steps(glossary, mention.scope)
    elif mention.role in ("action", "value"):
        for meaning in glossary.meanings():
            can_be_forbidden = meaning.section == "values" and meaning.gives is t.TRUTH
            if meaning.section == f"{mention.role}s" or (key == "forbid" and can_be_forbidden):
                yield meaning
    else:
        yield from _starts_of_expressions(glossary, mention)


def _starts_of_steps(glossary: Glossary, scope: Scope) -> Iterator[Meaning]:
    engines_own = {each.name for each in glossary.symbols.actions.values() if each.built_in}
    yield from (each for each in glossary.meanings() if each.acts and each.name not in engines_own)
    yield from glossary.meanings(("counters",))
    assignable = (name.replace("-", "_") for name, each in scope.names.items() if _is_assignable(each))
    yield from bare_meanings("fields", assignable)
    yield from bare_meanings("keywords", _STARTS_OF_STEPS)


def _is_assignable(expression: d.Expression) -> bool:
    """Says whether it is a field of an event, or a local that the code has made itself."""
    if isinstance(expression, d.Local):
        return expression.slot.startswith("x")
    return d.is_operation(expression, "field")


def _starts_of_expressions(glossary: Glossary, mention: Mention) -> Iterator[Meaning]:
    wanted = None if mention.wanted is t.ANY else mention.wanted
    for meaning in (*glossary.locals_at(mention), *glossary.meanings()):
        is_allowed = not (meaning.acts and mention.scope.pure)
        if is_allowed and _fits(meaning, wanted):
            yield meaning
    if wanted in (None, t.TRUTH):
        yield from bare_meanings("keywords", ("not", "past"))


def _fits(meaning: Meaning, wanted: t.Type | None) -> bool:
    gives = meaning.gives
    if gives is None or gives is t.NOTHING:
        return False
    is_constant = meaning.section in _SECTIONS_OF_CONSTANTS
    if wanted is None:
        return not (is_constant and gives is t.PROMPT)
    if wanted is t.TRUTH:  # a condition may start with nearly anything, as the left side of a comparison
        return not is_constant
    if gives.action or t.ANY in (gives, gives.item):  # one of its fields may fit, or an item of its list
        return wanted is not t.PROMPT
    return any(convert(d.Local(each, (), ""), wanted) for each in _readings_of(gives))


def _readings_of(gives: t.Type) -> Iterator[t.Type]:
    """A list, a zone or a type may stand for each of its items."""
    yield gives
    if gives.item:
        yield gives.item
    if gives is t.ZONE:
        yield t.CARD
    if gives is t.CATEGORY:
        yield t.NAME


def _prepositions(glossary: Glossary, pack: str, line: str, only_after_name: bool) -> Iterator[Meaning]:
    """Gives those that the calls before the cursor have yet to be given, for the nearest call first."""
    clause = _END_OF_CLAUSE.split(line)[-1]
    words = [fold(each) for each in WORD.findall(clause)]
    if only_after_name:
        words = words[-1:]
    for index in reversed(range(len(words))):
        callee = glossary.find(words[index], pack, ("actions", "values", "primitives", "zones", "counters"))
        if not callee:
            continue
        for parameter in callee.parameters:
            if parameter.preposition and parameter.preposition not in words[index:]:
                text = f"The {parameter.name}: {parameter.type}."
                yield Meaning("keywords", parameter.preposition, callee.form, text=text)


def _flags(glossary: Glossary, pack: str, line: str) -> Iterator[Meaning]:
    """Gives the flags that can follow the preposition before the cursor."""
    words = [fold(each) for each in WORD.findall(line)]
    for word in words:
        callee = glossary.find(word, pack, ("actions", "values", "primitives"))
        if not callee:
            continue
        for parameter in callee.parameters:
            if parameter.type is t.TRUTH and parameter.preposition == words[-1]:
                yield Meaning("keywords", parameter.name.replace("-", "_"), callee.form, text="Sets this flag.")
