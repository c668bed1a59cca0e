"""Lists every name that the engine and the pages look up in `rules/`, and checks that the required ones are there.

`tests/test_engine_names.py` fails if source looks up a name that is not listed here. Two things are left out:

- The phrases, since `rules/phrases.yaml` is the list of those. One that is missing is an empty text.
- Names that are only recognised. The checks of a pack's sense, the review and the bots compare the names that they meet
  with usual ones, to understand a card better. Nothing is looked up there, so nothing can be missing.
"""

from __future__ import annotations

from ..language import types as t
from ..language.definitions import Definition
from ..language.faults import Report
from ..language.source import Place
from .merge import OpenBook

# No game can be played without these, so packs that lack one are refused. Each form has the types of its parts.
REQUIRED_ACTIONS: dict[str, list[t.Type]] = {
    "set-up": [],
    "take-turn": [t.PLAYER, t.TRUTH],
    "play-phase": [t.PLAYER],
    "stage": [],
    "retire": [t.PLAYER],
}
REQUIRED_VALUES: dict[str, list[t.Type]] = {
    "plays-as": [t.CARD],
    "team": [t.PLAYER],
    "max-life": [t.PLAYER],
    "may-end-turn": [t.PLAYER],
    "default-role": [],
}
REQUIRED_COUNTER = "life"
REQUIRED_PLAYER_ZONES = ("hand", "table", "role", "character")
REQUIRED_TABLE_ZONES = ("deck", "discard", "out")
REQUIRED_ROLE_PILES = ("roles", "spare-roles", "unused-roles")  # `declarations.py` checks these, as it fills them

# People can play without these, but the thinking bots, the lab or the review cannot do all of their work. They ask with
# `Book.action`, `Book.value` or a position's `run` and `value`, which raise `PackError` if the name is missing.
NEEDED_BY_BOTS_AND_LAB = {
    "actions": ("damage", "eliminate", "shoot"),
    "values": ("distance", "fallen", "first-player", "hand-limit", "reach", "starting-life", "winners"),
}

# These are used if the rules have them. The rules in an older saved game lack some.
OPTIONAL = {
    "actions": ("activate", "discard-down", "expire", "play-or-use", "reshuffle", "show-public-roles", "swap", "use"),
    "values": ("bang-limit", "cards-to-draw", "may-decide", "placer", "public-role", "survivors"),
    "counters": ("away",),
    "prompts": ("pick",),
    "priorities": ("abilities", "elimination", "late"),
    "properties": ("life", "team"),
    "types": ("weapon",),
}


def check_required(book: OpenBook, report: Report) -> None:
    """Reports each required name that is missing, or that has another form than the engine needs."""
    symbols = book.symbols
    for key, parts in REQUIRED_ACTIONS.items():
        if key == "play-phase" and symbols.edition < 3:  # the rules of older saves give it a second part
            parts = [t.PLAYER, t.TRUTH]
        _check_form(book, "actions", key, symbols.actions.get(key), parts, report)
    for key, parts in REQUIRED_VALUES.items():
        _check_form(book, "values", key, symbols.values.get(key), parts, report)

    counter = symbols.counters.get(REQUIRED_COUNTER)
    if counter is None or counter.per != "player" or counter.type != t.NUMBER:
        place = _place_of(book, "counters", REQUIRED_COUNTER)
        report.error(place, f"The engine needs the counter `{REQUIRED_COUNTER}`, a number for each player.")

    for key in REQUIRED_PLAYER_ZONES:
        if key not in symbols.zones or not symbols.zones[key].per_player:
            report.error(_place_of(book, "zones", key), f"The engine needs the zone `{key}`, for each player.")
    for key in REQUIRED_TABLE_ZONES:
        if key not in symbols.zones or symbols.zones[key].per_player:
            report.error(_place_of(book, "zones", key), f"The engine needs the zone `{key}`, for the table.")


def _check_form(
    book: OpenBook, section: str, key: str, found: Definition | None, parts: list[t.Type], report: Report
) -> None:
    if found is None:
        place = _place_of(book, section, key)
    elif [each.type for each in found.parameters if each.preposition is not None] != parts:
        place = found.form.place
    else:
        return
    wanted = " and ".join(map(str, parts)) or "nothing"
    report.error(place, f"The engine needs `{section}.{key.replace('-', '_')}`, taking {wanted}.")


def _place_of(book: OpenBook, section: str, key: str) -> Place:
    """Gives the place of the entry, or else of the path that removed it."""
    document = book.merged.document
    written = document[section].get(key) or book.merged.gone.get(key, document)
    place: Place = written.place
    return place
