"""What can be written at the marker, when it stands in a pack's data or in a scenario."""

from __future__ import annotations

from collections.abc import Iterator

from ...api.records import VERBS
from ...language.names import fold
from ...packs.finder import CORE, built_in
from .analysis import Analysis
from .glossary import CARD_SECTIONS, Glossary
from .marker import MARKER, text_before_marker
from .meaning import Meaning, bare_meanings
from .scalars import SECTIONS_WITH_PATHS, Scalar
from .uses import sections_for

_FACTS_OF_BOTH = ("told", "not_told")
_FACTS_OF_PLAYER = ("alive", "sees")
_FACTS_OF_TABLE = ("turn", "waiting", "winners")  # each of these names players


def completions_in_data(glossary: Glossary, scalar: Scalar) -> Iterator[Meaning]:
    sections = sections_for(scalar)
    if scalar.path in (*SECTIONS_WITH_PATHS, ("remove",)):
        parts = text_before_marker(scalar).split(".")
        if len(parts) == 1:
            yield from bare_meanings("keys", sections)
        elif len(parts) == 2:
            yield from glossary.meanings((parts[0],))
    elif scalar.is_key and scalar.path[:1] == ("translations",):
        yield from glossary.meanings(sections)
    elif scalar.is_key:
        yield from _keys_of_schema(scalar)
    elif scalar.key in ("requires", "with"):
        yield from bare_meanings("packs", (each for each in built_in() if each not in CORE))
    else:
        if scalar.schema.get("type") == "boolean":
            yield from bare_meanings("keywords", ("true", "false"))
        else:
            yield from bare_meanings("keywords", scalar.schema.get("enum", ()))
        yield from glossary.meanings(sections)


def completions_in_scenario(analysis: Analysis, glossary: Glossary, scalar: Scalar) -> Iterator[Meaning]:
    players = [str(each.text) for each in analysis.scalars if each.is_seat_name and MARKER not in each.text]
    if scalar.is_key:
        return _keys_of_scenario(glossary, scalar, players)
    if scalar.key == "steps":
        return _words_of_move(glossary, text_before_marker(scalar).split(), players)
    if scalar.key in _FACTS_OF_TABLE:
        return bare_meanings("players", players)
    if scalar.key in ("hand", "table", "deck", "discard"):
        return glossary.meanings(("cards",))
    return completions_in_data(glossary, scalar)


def _keys_of_schema(scalar: Scalar) -> Iterator[Meaning]:
    for key, inner in scalar.schema.get("properties", {}).items():
        yield Meaning("keys", key, form=key, text=inner.get("description", ""))


def _keys_of_scenario(glossary: Glossary, scalar: Scalar, players: list[str]) -> Iterator[Meaning]:
    path = scalar.path
    is_under_player = len(path) > 1 and scalar.key in map(fold, players)
    yield from _keys_of_schema(scalar)
    if path and not scalar.is_seat_name:
        owners = ["player"] if is_under_player else []
        for meaning in glossary.meanings(("zones", "counters")):
            if [each.name for each in meaning.parameters] == owners:
                yield meaning
    if not is_under_player and ("expect" in path or "set" in path):
        yield from bare_meanings("players", players)
    if "expect" in path:
        yield from bare_meanings("keys", _FACTS_OF_BOTH)
        yield from bare_meanings("keys", _FACTS_OF_PLAYER if is_under_player else _FACTS_OF_TABLE)


def _words_of_move(glossary: Glossary, written: list[str], players: list[str]) -> Iterator[Meaning]:
    """`written` has the words of the step before the cursor."""
    if not written:
        yield from bare_meanings("players", players)
        yield from bare_meanings("keys", ("expect", "set"))
        return
    last = written[-1]
    if last == "on":
        yield from bare_meanings("players", players)
    elif len(written) == 1:
        yield from bare_meanings("keywords", (*VERBS.values(), "cannot", "signals"))
    elif last == "cannot":
        yield from bare_meanings("keywords", VERBS)
    elif last in ("end", "ends"):
        yield from bare_meanings("keywords", ["turn"])
    elif last in ("use", "uses"):
        yield from glossary.meanings((*CARD_SECTIONS, "rules"))
    elif last in ("choose", "chooses"):
        yield from glossary.meanings((*CARD_SECTIONS, "rules"))
        yield from bare_meanings("players", players)
    elif last in (*VERBS, *VERBS.values(), "as") or last.endswith("'s"):
        yield from glossary.meanings(("cards",))
    else:
        yield from bare_meanings("keywords", ("on", "as"))
