"""Rates cards and characters, and places them among those of the base game."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..api.records import Json
from ..api.rules import Rules, load, named
from ..bots.roster import ADVISER, BOTS, DEFAULT_BOT, SECOND_OPINION
from ..language.names import fold, suggest
from ..packs.changes import official_sets, reworked
from ..packs.finder import CORE, built_in_named
from .character_trials import CharacterRating
from .ratings import AVERAGE, Ratings
from .running import ENDLESS
from .study import Arm, BadStudy, Study

SECTIONS = "cards", "characters"
_USUAL_PRECISION = {"cards": 1, "characters": 2}
_TRIALS_OF_PLANNING = 200


def ratable(rules: Rules) -> dict[str, str]:
    """The section of each character that is dealt, and of each card that is drawn from the deck."""
    deck = rules.book.symbols.zones["deck"]
    kinds = (kind for kind in rules.book.kinds if kind.copies)
    return {
        kind.id: kind.section
        for kind in kinds
        if kind.section == "characters" or (kind.section == "cards" and kind.pile is deck)
    }


def section_of(rules: Rules, name: str) -> str:
    known = ratable(rules)
    if name in known:
        return known[name]
    if any(kind.id == name for kind in rules.book.kinds[1:]):
        raise BadStudy(
            f"`{name}` cannot be rated, since it is neither drawn from the deck nor dealt as a character. "
            "`bang compare` says what it does to each team."
        )
    hint = suggest(name, known) or "If it is in a pack, name that too, with --with."
    raise BadStudy(f"There is no card, character or pack `{name}`. {hint}")


def _is_pack(name: str | Path) -> bool:
    return bool(built_in_named(named(name))) or os.path.exists(os.path.expanduser(name))


def _reworked(old: Rules, new: Rules) -> set[str]:
    """Further copies do not make a card another."""
    return {key for section, key in reworked(old.book, new.book) if section in SECTIONS}


def _official_part(rules: Rules) -> Rules:
    return load(*(each for each in rules.packs if each in official_sets()))


def subjects_of(plain: Arm, names: Sequence[str | Path]) -> tuple[Arm, list[str]]:
    """With the packs among those names. A pack stands for what it adds or changes, and no name for the user's own."""
    known = ratable(plain.rules)
    packs = [each for each in names if each not in known and _is_pack(each)]
    arm = replace(plain, packs=(*plain.packs, *packs)) if packs else plain
    ids, book = [fold(str(each)) for each in names if each not in packs], arm.rules.book
    for each in ids:
        section_of(arm.rules, each)
    if packs:
        others = Arm(tuple(each for each in plain.packs if each not in packs)).rules
        added = {*arm.rules.packs} - {*others.packs} | {*packs}
        own = {
            kind.id
            for kind in book.kinds[1:]
            if kind.written.source.pack in added and kind.section in (*SECTIONS, "events")
        }
        ids += sorted(own | _reworked(others, arm.rules))
    elif not ids:
        ids = sorted(_reworked(_official_part(arm.rules), arm.rules)) or [*known]
    if not ratable(arm.rules).keys() & ids:
        raise BadStudy(
            "That has no character, and no card for the deck. `bang compare` says what it does to each team."
        )
    return arm, [*dict.fromkeys(ids)]


def rate(study: Study, rules: Rules, ids: Sequence[str]) -> Json:
    known = ratable(rules)
    official = [kind.id for kind in rules.book.kinds[1:] if kind.written.source.pack in CORE]
    report: Json = {"subjects": [], "unrated": [], "cards": {}, "characters": {}, "average_card": None}
    for section in SECTIONS:
        if not (subjects := tuple(each for each in ids if known.get(each) == section)):
            continue
        rungs = [each for each in official if known.get(each) == section and each not in subjects]
        found = measure(study, rules, subjects, rungs=(*rungs, *[AVERAGE] * (section == "cards")))
        rows = {
            name: _row(found, name) | {"is_rung": name in official} for name, role in sorted(found.means) if not role
        }
        if AVERAGE in rows:
            report["average_card"] = rows.pop(AVERAGE)
        report[section] = dict(sorted(rows.items(), key=lambda each: -each[1]["difference"]))
        if subjects := tuple(each for each in subjects if each in rows):
            _cross_check(study, rules, {each: rows[each] for each in subjects})
        report["subjects"] += subjects
    if study.stopped_by:
        study.must_have(report["subjects"])
    report["unrated"] = [each for each in ids if each not in report["subjects"]]
    return report | {"whole_games": not (report["cards"] and rounds_of(study, rules, study.bots))} | study.facts(rules)


def measure(study: Study, rules: Rules, subjects: tuple[str, ...], bots: str | None = None, **own: Any) -> Ratings:
    """The subjects are all cards, or all characters."""
    section, settings = section_of(rules, subjects[0]), study.settings([rules], bots or study.bots)
    title = f"Checking with {bots}" if bots else f"Rating the {section}"
    usual = 0 if study.games else _USUAL_PRECISION[section]
    own = {"games": study.games or ENDLESS, "precision": (study.precision or usual) / 100, "subjects": subjects, **own}
    if section == "characters":
        return study.run(title, CharacterRating, settings, **own)
    if not settings[0].bots <= BOTS.keys():
        raise BadStudy(f"Only the built-in bots can rate a card: {', '.join(BOTS)}.")
    from .card_trials import CardRating  # it needs NumPy

    return study.run(title, CardRating, settings, rounds=rounds_of(study, rules, bots or study.bots), **own)


def rounds_of(study: Study, rules: Rules, bots: str) -> int:
    """The critic knows only how its own bots fare, and not under rules that it never saw."""
    if study.whole_games or bots not in (DEFAULT_BOT, SECOND_OPINION):
        return 0
    usual, book = _official_part(rules).book, rules.book
    is_usual = all(book.entries[each] == usual.entries[each] for each in ("roles", "tables", "rules", "events"))
    shared = (
        (key, entry, book.entries[each]) for each in ("values", "actions") for key, entry in usual.entries[each].items()
    )
    return int(is_usual and all(entries.get(key) == entry for key, entry, entries in shared))


def _row(found: Ratings, name: str) -> Json:
    mean = found.means[name, ""]
    roles = {role: each.as_json() for (key, role), each in sorted(found.means.items()) if key == name and role}
    row = mean.as_json() | {"roles": roles}
    if (name, "held") in found.uses:
        played, changed = found.uses[name, "played"], found.uses[name, "changed"]
        row |= {"played": played / mean.trials, "changed": changed / played if played else None}
    return row


def _cross_check(study: Study, rules: Rules, rows: dict[str, Json]) -> None:
    trials = min(each["trials"] for each in rows.values())
    for row in rows.values():
        row |= {"checks": {}, "planning": None}
    for check in study.checkers:
        if check == ADVISER and (planned := planning(study, rules, rows, trials)):
            for name, row in planned.items():
                rows[name]["planning"] = row
        else:
            found = measure(study, rules, (*rows,), check, games=study.games_to_check(trials, check), precision=0)
            for name in (each for each in rows if (each, "") in found.means):
                rows[name]["checks"][check] = found.means[name, ""].as_json()


def planning(study: Study, rules: Rules, ids: Iterable[str], played: int) -> Json:
    """How much more each of those cards is worth to a player who searches his turn."""
    known = ratable(rules)
    if not (cards := tuple(each for each in ids if known.get(each) == "cards")):
        return {}
    games = study.check_games or min(played, _TRIALS_OF_PLANNING)
    found = measure(study, rules, cards, DEFAULT_BOT, planned=True, games=games, precision=0)
    return {name: mean.as_json() for (name, role), mean in found.means.items() if not role}
