"""Forms such as `shoot {victim} from {source = you}`: how an action, a value or a primitive is called."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from .faults import Fault
from .names import fold, suggest
from .parser import KEYWORDS, PREPOSITIONS
from .source import Place, Text
from .types import PLAYER, WRITTEN, Type

_VERB = re.compile(r"\s*([\w-]+)")
_PART = re.compile(r"\s*(\w*)\s*\{\s*(?:(\w+)\s+)?([^\W\d][\w-]*)\s*(?:=\s*([^{}\s][^{}]*?)\s*)?\}")
_EXAMPLE = "A form looks like `shoot {victim} from {source = you} with {number misses}`."


@dataclass(eq=False)
class Parameter:
    name: str
    preposition: str | None  # empty for the subject; None for a field that is not part of the form
    type: Type | None  # None until worked out from the default
    default: Text | None


def parse_form(form: Text, name: str, types: Mapping[str, Type] = WRITTEN) -> list[Parameter]:
    verb = _VERB.match(form)
    if not verb or fold(verb[1]) != fold(name):
        raise Fault(form.place, f"The form must start with its own name, `{name}`.", _EXAMPLE)
    parameters: list[Parameter] = []
    at = verb.end()
    while form[at:].strip():
        part = _PART.match(form, at)
        if not part:
            raise Fault(Place(form, at), "This part of the form is not a preposition and a `{name}`.", _EXAMPLE)
        parameters.append(_parameter(form, part, parameters, types))
        at = part.end()
    if len(parameters) > 1 and any(each.preposition == "of" for each in parameters):
        raise Fault(form.place, "A form with `of` has just that one part.", "Use a subject: `price {card} to {buyer}`.")
    return parameters


def _parameter(form: Text, part: re.Match[str], earlier: list[Parameter], types: Mapping[str, Type]) -> Parameter:
    preposition, written, name, default = part[1].lower(), part[2], fold(part[3]), part[4]
    if preposition not in PREPOSITIONS and (preposition or earlier):
        raise Fault(
            Place(form, part.start(1)), "A preposition belongs here.", f"Use one of: {', '.join(PREPOSITIONS)}."
        )
    if any(preposition == each.preposition or name == each.name for each in earlier):
        raise Fault(Place(form, part.start(1)), "Each part of a form needs its own preposition and its own name.")
    if name in KEYWORDS:
        raise Fault(Place(form, part.start(3)), f"`{name}` is a keyword.", "Give this part another name.")
    if written and written not in types:
        hint = suggest(written, types) or f"The types are: {', '.join(types)}."
        raise Fault(Place(form, part.start(2)), f"`{written}` is not a type.", hint)
    kind = types[written] if written else types.get(name, None if default else PLAYER)
    if default is None:
        return Parameter(name, preposition, kind, None)
    return Parameter(name, preposition, kind, form.part(*part.span(4)))
