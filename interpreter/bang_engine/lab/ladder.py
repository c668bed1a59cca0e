"""Rates cards and characters, and places them among those of the base game."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..api.rules import Rules, load, named
from ..bots.roster import ADVISER, BOTS, DEFAULT_BOT, SECOND_OPINION
from ..language.names import fold, suggest
from ..packs.changes import official_sets, reworked
from ..packs.finder import CORE, built_in_named
from .character_trials import CharacterRating
from .intervals import Estimate
from .ratings import ANY_ROLE, AVERAGE, Trials
from .results import SECTIONS, Finding, Ladder, Rating, Section
from .running import ENDLESS
from .study import Arm, BadStudy, Study, checking

_USUAL_PRECISION = {"cards": 1, "characters": 2}
_TRIALS_OF_PLANNING = 200


def ratable(rules: Rules) -> dict[str, Section]:
    """Gives the section of each character that is dealt, and of each card that is drawn from the deck."""
    deck = rules.book.symbols.zones["deck"]
    sections: dict[str, Section] = {}
    for kind in rules.book.kinds:
        if kind.copies and kind.section == "characters":
            sections[kind.id] = "characters"
        elif kind.copies and kind.section == "cards" and kind.pile is deck:
            sections[kind.id] = "cards"
    return sections


def section_of(rules: Rules, name: str) -> Section:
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


def rate(study: Study, arm: Arm, ids: Sequence[str]) -> Ladder:
    study.get_ready([arm])
    rules = arm.rules
    known = ratable(rules)
    official = [kind.id for kind in rules.book.kinds[1:] if kind.written.source.pack in CORE]
    ratings: dict[Section, dict[str, Rating]] = {section: {} for section in SECTIONS}
    games = unfinished = 0
    for section in SECTIONS:
        subjects = tuple(each for each in ids if known.get(each) == section)
        if not subjects:
            continue
        references = [each for each in official if known.get(each) == section and each not in subjects]
        if section == "cards":
            references.append(AVERAGE)
        found = measure(study, rules, subjects, references=tuple(references))
        games += found.games
        unfinished += found.unfinished
        rated = {name: _rating(found, name, name in subjects, name in official) for name in found.names}
        rated |= _cross_checked(study, rules, {name: each for name, each in rated.items() if each.is_subject})
        ratings[section] = {name: rated[name] for name in sorted(rated, key=lambda each: -rated[each].gain.own.value)}
    average_card = ratings["cards"].pop(AVERAGE, None)
    measured = tuple(each for section in SECTIONS for each in ids if each in ratings[section])
    if study.stopped_by:
        study.must_have(measured)
    return Ladder(
        method=study.method(rules),
        ratings=ratings,
        subjects=measured,
        unratable=tuple(each for each in ids if each not in known),
        unmeasured=tuple(each for each in ids if each in known and each not in measured),
        average_card=average_card,
        whole_games=not (ratings["cards"] and rounds_of(study, rules, study.bots)),
        games=games,
        unfinished=unfinished,
    )


def measure(study: Study, rules: Rules, subjects: tuple[str, ...], bots: str | None = None, **own: Any) -> Trials:
    """The subjects are all cards, or all characters."""
    section, settings = section_of(rules, subjects[0]), study.settings([rules], bots or study.bots)
    title = checking(bots) if bots else f"Rating the {section}"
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


def _rating(found: Trials, name: str, is_subject: bool, is_reference: bool) -> Rating:
    estimates = {role: each for key, role in sorted(found.means) if key == name and (each := found.estimate(key, role))}
    gain = estimates.pop(ANY_ROLE)
    rating = Rating(Finding(gain), estimates, is_subject, is_reference)
    if name not in found.played:
        return rating
    plays = found.played[name]
    return replace(rating, played=plays / gain.samples, changed=found.changed[name] / plays if plays else None)


def _cross_checked(study: Study, rules: Rules, ratings: dict[str, Rating]) -> dict[str, Rating]:
    """Gives those ratings with what the other bots find."""
    if not ratings:
        return {}
    trials = min(each.gain.own.samples for each in ratings.values())
    opinions: dict[str, dict[str, Estimate]] = {name: {} for name in ratings}
    planned: dict[str, Estimate] = {}
    for bots in study.checkers:
        if bots == ADVISER and (planned := planning(study, rules, ratings, trials)):
            continue
        found = measure(study, rules, tuple(ratings), bots, games=study.games_to_check(trials, bots), precision=0)
        for name in ratings:
            if estimate := found.estimate(name):
                opinions[name][bots] = estimate
    return {
        name: replace(
            rating, gain=Finding.checked(rating.gain.own, opinions[name], len(ratings)), planning=planned.get(name)
        )
        for name, rating in ratings.items()
    }


def planning(study: Study, rules: Rules, ids: Iterable[str], played: int) -> dict[str, Estimate]:
    """Gives how much more each of those cards is worth to a player who searches his turn."""
    known = ratable(rules)
    cards = tuple(each for each in ids if known.get(each) == "cards")
    if not cards:
        return {}
    games = study.check_games or min(played, _TRIALS_OF_PLANNING)
    found = measure(study, rules, cards, DEFAULT_BOT, planned=True, games=games, precision=0)
    return {card: estimate for card in cards if (estimate := found.estimate(card))}
