"""Plays random games against the invariants, and shrinks a failure to a small scenario."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..api.game import Game
from ..api.records import Json
from ..api.rules import Rules
from ..bots.random_bot import RandomBot
from ..bots.roster import bot_seed, choice_of
from ..packs.changes import official_sets
from ..packs.finder import BASE, CORE
from ..position import Allowance, RuleError
from ..scenarios.files import OneRuleSet
from ..scenarios.runner import run
from ..scenarios.starting import scenario_of
from ..scenarios.writing import table_of
from .simulation import Setting, game_seed, play, signal_due
from .tallies import Tally

_SEEDS_TRIED, _FAILURES_TRIED = 30, 5
_TRIES_TO_SHRINK = 600  # they are counted and not timed, so that every machine gives the same scenario
_TRIES_IN_A_LOOP = 40  # what one try counts for if it spends a move's whole allowance
_STEPS_TO_SHRINK = 30_000  # of a move, since a loop would spend a full allowance on each try


@dataclass
class Findings:
    tally: Tally = field(default_factory=Tally)
    error: RuleError | None = None
    scenario: Json | None = None


def fuzz(rules: Rules, sizes: tuple[int, ...], games: int, seed: int, progress: Callable[[int], None]) -> Findings:
    """Stops at the first failure that a scenario can reproduce."""
    findings, failures, setting = Findings(), 0, Setting(rules.audited)
    for number in range(games):
        players, own_seed = sizes[number % len(sizes)], game_seed(seed, number)
        try:
            play(setting, players, own_seed, findings.tally)
        except RuleError as error:
            findings.error, findings.scenario = error, reproduction(rules.audited, players, own_seed)
            failures += 1
            if findings.scenario or failures == _FAILURES_TRIED:
                break
        progress(number + 1)
    return findings


def sets_to_try(rules: Rules) -> list[str]:
    """Gives the official sets that can still be added to the rules. They are all expansions of the base game."""
    if BASE not in rules.packs:
        return []
    return [name for name in official_sets() if name not in rules.packs]


def watched_packs(rules: Rules) -> set[str]:
    """Gives the packs whose abilities are expected to fire: those beyond the core, or else the core itself."""
    added = set(rules.packs) - set(CORE)
    return added or set(CORE)


def silent_abilities(rules: Rules, fired: set[int], packs: set[str]) -> list[str]:
    abilities = rules.book.abilities
    ours = [each for each in abilities if {each.place.text.source.pack, each.holder.written.source.pack} & packs]
    heard = {(abilities[index].name, abilities[index].temporary) for index in fired if not abilities[index].is_own}
    silent = {each.name: each.place for each in ours if not each.is_own and (each.name, each.temporary) not in heard}
    return [f"{place}: {name}" for name, place in sorted(silent.items())]


def _failing_turn(rules: Rules, players: int, seed: int) -> tuple[Game, list[str], RuleError] | None:
    """The game just before it fails, the moves of that turn, and the error."""
    try:
        game = Game(rules, players, seed)
    except RuleError:
        return None
    bots = {name: RandomBot(rules, bot_seed(seed, seat)) for seat, name in enumerate(game.players, 1)}
    decisions = 0
    while decision := game.decision:
        signal = signal_due(rules, game.moment.position, decisions) if len(decision.options) > 1 else None
        decisions += len(decision.options) > 1
        move = ""
        try:
            if signal:
                name, player = signal[0].name, game.players[signal[1] - 1]
                move = f"{player} signals {name}"
                game.signal(name, player)
            else:
                move = str(choice_of(bots[decision.player], game))
                game.choose(move)
        except RuleError as error:
            return game, [*game.history[game.moment.record.latest.moves :], move], error
    return None


def reproduction(rules: Rules, players: int, seed: int) -> Json | None:
    """Gives a small scenario that fails as the random game with that seed does, if one can set its table."""
    if not (found := _failing_turn(rules, players, seed)) or found[0].moment.record.latest.entry == "set_up":
        return None
    game, moves, error = found
    table = table_of(game.moment.record.latest.position, game.moment.lens(0), longest_pile=30)
    steps = [*moves, {"expect": {"winners": []}}]
    scenario = {"name": error.message, "audit": True, "phase": "start", **table, "steps": steps}

    tries_left = _TRIES_TO_SHRINK

    def fails(under: Rules, candidate: Json) -> bool:
        result = run(scenario_of(candidate), OneRuleSet(under))
        has_moved = result.game is not None and any(isinstance(each, str) for each in candidate["steps"])
        return has_moved and result.error is not None and result.error.message == error.message

    def fails_within_tries(under: Rules, candidate: Json) -> bool:
        nonlocal tries_left
        if tries_left <= 0:
            return False
        has_failed = fails(under, candidate)
        tries_left -= _TRIES_IN_A_LOOP if has_failed and error.is_endless and under is rules else 1
        return has_failed

    # Blind picks and reshuffles follow the scenario's own seed, so look for one that goes the same way.
    tries = (scenario | ({"seed": each} if each else {}) for each in range(_SEEDS_TRIED))
    whole = next(filter(partial(fails_within_tries, rules), tries), None)
    if whole is None:
        return None
    hasty = Rules(rules.book).audited
    hasty.engine.allowance = Allowance(_STEPS_TO_SHRINK)
    still_fails = partial(fails_within_tries, hasty if fails(hasty, whole) else rules)
    smallest = _shrunk(_shrunk(whole, still_fails), still_fails)
    return smallest if fails(rules, smallest) else whole


def _shrunk(scenario: Json, fails: Callable[[Json], bool]) -> Json:
    for path in _parts(scenario):
        smaller = copy.deepcopy(scenario)
        parent: Any = smaller
        try:
            for step in path[:-1]:
                parent = parent[step]
            del parent[path[-1]]
        except LookupError:  # it went with a larger part
            continue
        scenario = smaller if fails(smaller) else scenario
    return scenario


def _parts(scenario: Json) -> Iterator[tuple[Any, ...]]:
    """The path of all that might be left out, whole keys before their items, and later items first."""
    holders = [((), scenario), *((("players", name), seat) for name, seat in scenario["players"].items())]
    yield from (("steps", at) for at in reversed(range(len(scenario["steps"]) - 1)))
    for prefix, holder in holders:
        for key, value in holder.items():
            if prefix or key not in ("name", "audit", "players", "steps"):
                yield (*prefix, key)
                yield from ((*prefix, key, at) for at in reversed(range(len(value) if isinstance(value, list) else 0)))
    yield from (("players", name) for name in scenario["players"])
