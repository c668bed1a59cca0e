"""The tables that training plays at."""

from __future__ import annotations

import re
from pathlib import Path
from random import Random

from bang_engine import PackError, Rules, load
from bang_engine.bots.practice.games import Lesson
from bang_engine.packs.changes import official_sets

PACKS = Path(__file__).with_name("packs")
Curriculum = list[tuple[Lesson, float]]  # each lesson with how often it comes up

_BASE_WEIGHTS = {4: 5, 5: 22, 6: 7, 7: 12}  # by table size
_VARIANTS = ("no-bounties", "open-roles", "last-beer", "short-game", "opening-truce", "character-choice")
_OTHER_SURVIVORS_WIN = ("posse", "survivor", "avenger")
_NO_SETS_BY_THEMSELVES = ("event-deck", "three-or-eight")
_CHANCE_OF_A_CHANGE = 0.4


def curriculum(chance: Random, without: list[str]) -> Curriculum:
    """About two fifths of the weight are on the base game."""
    base = load()
    lessons: Curriculum = [(Lesson(base, size), weight) for size, weight in _BASE_WEIGHTS.items()]
    lessons += _official_sets(base, chance, without)
    lessons += [(_at_any_size(load(name), chance), 0.7) for name in _VARIANTS]
    lessons += [(_at_any_size(_altered(base, chance), chance), 1.2) for _ in range(6)]
    oddities = load(PACKS / "oddities.yaml")
    lessons += [(Lesson(oddities, size), 3) for size in (4, 5, 7)]
    for name in _OTHER_SURVIVORS_WIN:
        rules = load(PACKS / f"{name}.yaml")
        lessons += [(Lesson(rules, size), 1) for size in (6, 7)]
    # These are not won by surviving. The nets get their counters and zones, as they do in practice.
    goals = sorted((PACKS / "goals").glob("*.yaml"))
    lessons += [(Lesson(load(path), 5, has_additions=True), 1.5) for path in goals]
    return lessons


def _official_sets(base: Rules, chance: Random, without: list[str]) -> Curriculum:
    sets = [each for each in official_sets() if each not in (*without, *_NO_SETS_BY_THEMSELVES)]
    lessons: Curriculum = []
    for name in sets:
        rules = load(name)
        lessons.append((_at_any_size(rules, chance), 1.5))
        new_sizes = [size for size in rules.table_sizes if size not in base.table_sizes]
        lessons += [(Lesson(rules, size), 1.5) for size in new_sizes]
        if new_sizes:  # such a set is a large one, and much played
            lessons.append((Lesson(rules, 5), 6))
    lessons += [(_at_any_size(load(*chance.sample(sets, 3)), chance), 1) for _ in range(6)]
    lessons += [(_at_any_size(load(*sets), chance), 1) for _ in range(2)]
    return lessons


def _at_any_size(rules: Rules, chance: Random) -> Lesson:
    return Lesson(rules, chance.choice([size for size in rules.table_sizes if size > 3]))


def _altered(rules: Rules, chance: Random) -> Rules:
    """Gives the rules with other numbers on some cards and characters."""
    while True:
        change: dict[str, object] = {}
        for section in ("cards", "characters"):
            for name, entry in rules.book.entries[section].items():
                for key in ("do", "life", "reach", "limit"):
                    if key in entry and chance.random() < _CHANCE_OF_A_CHANGE:
                        change[f"{section}.{name}.{key}"] = _with_other_numbers(entry[key], chance)
        try:
            return load(change=change)
        except PackError:
            continue


def _with_other_numbers(written: str, chance: Random) -> int | str:
    def other(number: re.Match[str]) -> str:
        return str(max(1, int(number[0]) + chance.choice((-1, 1, 2))))

    spelt_out = re.sub(r"\b((?:shoot|damage) target|heal (?:you|target))$", r"\1 by 1", written)
    altered = re.sub(r"\b\d\b", other, spelt_out)
    return int(altered) if altered.isdigit() else altered
