"""Finds out what one card does, by bringing it into practice games and trying each option that it gives."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from copy import copy
from functools import cached_property
from itertools import count, cycle
from operator import add
from random import Random
from typing import Any

from ...language.symbols import Counter, Zone
from ...packs.book import Kind
from ...position import Engine, Position, RuleError, TrialAllowance
from .drills import SCALES, TRAITS, Drills
from .findings import UNIT, USUAL_SAMPLES, Findings, Row
from .moves import AIMED_AT, ANY_SUFFIX, PARTIES, PASS, Key, Move, moves_of
from .reader import Reader
from .trials import (
    CHANNELS,
    DESTINATIONS_OF_A_CARD,
    HEAL,
    IN_PLAY,
    LOST,
    OUSTS,
    Effect,
    default_choice,
    measure,
    measure_pass,
)

RUNS = 48
_LENGTH, _MOST_PROBES, _FEWEST_PROBES, _MOST_GAMES, _LONGEST_GAME, _DRILLS_OF_A_PLAY = 60, 24, 4, 60, 600, 8


class _Samples:
    """Of one key. Each position is probed twice, with the hidden cards dealt differently."""

    def __init__(self) -> None:
        self.sums, self.counts = ([0] * (OUSTS + 1 + PARTIES * CHANNELS) for _ in range(2))
        self.idle = [0, 0, 0]  # the positions in which it did nothing: never, once or both times
        self.needs_a_look = self.varies = False

    def add(self, start: int, numbers: list[int], skipped: int = -1) -> None:
        for at, number in enumerate(numbers):
            if at != skipped:
                self.sums[start + at] += number
                self.counts[start + at] += 1

    def absorb(self, other: _Samples) -> None:
        for mine, his in ((self.sums, other.sums), (self.counts, other.counts), (self.idle, other.idle)):
            mine[:] = map(add, mine, his)
        self.needs_a_look |= other.needs_a_look
        self.varies |= other.varies

    def row(self, does_something: bool) -> Row:
        """No mean holds for an option that works in some positions and not in others, or that was never seen to."""
        never, once, always = self.idle
        is_erratic = (always > 2 and 2 * always > never and 3 * once < min(never, always)) or not does_something
        is_typical = sum(self.idle) >= _FEWEST_PROBES and not (is_erratic or self.needs_a_look)
        means = [round(UNIT * total / (times or 1)) for total, times in zip(self.sums, self.counts, strict=True)]
        return Row(0 if is_typical else USUAL_SAMPLES if self.varies or sum(self.idle) < _FEWEST_PROBES else 1, means)


class Prober:
    """Its findings depend on the rules alone: not on the order of the calls, or on what a card is called."""

    def __init__(self, engine: Engine, runs: int = RUNS) -> None:
        self.engine, self.runs, self.reader = engine, runs, Reader(engine.book)
        self.drills = Drills(engine, self.reader)
        self._baselines: dict[int, list[int]] = {}
        self._allowance = TrialAllowance()  # as the practice games leave it

    def probe(self, kind: Kind) -> Findings:
        practice = _Practice(self, kind)
        starts = self.starts
        allowance = copy(self._allowance)
        starts = [each.on_trial(allowance) for each in starts]
        for run, start in zip(range(self.runs), cycle(starts)):
            with suppress(RuleError):  # a faulty card spoils one run, and a real game will report it
                practice.run(start.sample(0, run), Random(run))
        lasting = {key: mean for key, found in sorted(practice.lasting.items()) if any(mean := _mean(found))}
        return Findings(
            _rows(practice.samples),
            lasting,
            self._traits(starts, kind, *practice.lay) if practice.lay else [0] * TRAITS,
        )

    @cached_property
    def starts(self) -> list[Position]:
        """Positions as a play phase begins, of which every fourth has two players left if that ever happens."""
        tables, chance = self.engine.book.tables, Random(0)
        crowded, duels = list[Position](), list[Position]()
        sizes = sorted(tables, key=lambda size: abs(size - 5))[:2]
        for number, size in zip(range(_MOST_GAMES), cycle(sizes)):
            if number > self.runs // 3 and len(duels) > self.runs // 4:
                break
            s, turn = self.engine.new(size, tables[size], number, journal=False, asks_all=False), -1
            s = s.on_trial(self._allowance)
            with suppress(RuleError):
                s.start()
                for _ in range(_LONGEST_GAME):
                    if not s.question:
                        break
                    if s.is_play_phase() and s.turns != turn and len(s.players()) > 1:
                        (duels if len(s.players()) == 2 else crowded).append(s.copy())
                        turn = s.turns
                    s.apply(any_choice(self.reader, s, chance))
        pools = (crowded or duels,) * 3 + (duels or crowded,)
        return [pool[int(chance.random() * len(pool))] for _, pool in zip(range(self.runs), cycle(pools)) if pool]

    def _traits(self, starts: list[Position], kind: Kind, zone: Zone, marks: dict[Counter, Any]) -> list[int]:
        found = []
        for trial, start in enumerate(each for each in starts if len(each.players()) > 3):
            with suppress(RuleError):
                s, player = self.drills.bare(start), start.players(start.turn)[1]
                if trial not in self._baselines:
                    self._baselines[trial] = self.drills.traits(s, player, trial)
                s.put(card := s.names.index(kind.index), self.engine.location(zone, player))
                s.set_marks(card, marks)
                found.append(_less(self.drills.traits(s, player, trial), self._baselines[trial]))
        return _mean(found)


class _Practice:
    """What has been seen of one card."""

    def __init__(self, prober: Prober, kind: Kind) -> None:
        self.engine, self.reader, self.drills, self.kind = prober.engine, prober.reader, prober.drills, kind
        self.samples: dict[Key, _Samples] = defaultdict(_Samples)
        self.lasting: dict[tuple[str, bool], list[list[int]]] = defaultdict(list)
        self.lay: tuple[Zone, dict[Counter, Any]] | None = None  # where it was seen in play, and with which counters
        self._seeds, self._used = count(), set[str]()  # in this run, so that what they leave may be there already

    def run(self, s: Position, chance: Random) -> None:
        self._used.clear()
        turn, copies = -1, [card for card, name in enumerate(s.names) if card and name == self.kind.index]
        for _ in range(_LENGTH):
            if s.question and s.turns != turn and s.is_play_phase():
                turn = s.turns
                self._bring_in(s, copies, chance)
            if not s.question:
                return
            for card in () if self.lay else (each for each in copies if s.location(each).zone in self.reader.fronts):
                self.lay = s.location(card).zone, s.marks.get(card, {})
            moves, parties = moves_of(self.reader, s, self.reader.is_hurt(s, s.question.player))
            ours = [at for at, move in enumerate(moves) if move is not PASS and move[0] and move[0][0] == self.kind.id]
            ours.sort(key=lambda _: chance.random())
            for key, at in {moves[at][0]: at for at in ours}.items() if len(moves) > 1 else ():
                if key and sum(self.samples[key].idle) < _MOST_PROBES:
                    self._probe(s, at, moves[at], parties, self.samples[key])
            s.apply(at := ours[0] if ours and chance.random() < 0.6 else any_choice(self.reader, s, chance))
            if at in ours and (used := moves[at][0]):
                self._used.add(used[1])

    def _bring_in(self, s: Position, copies: list[int], chance: Random) -> None:
        """Unless it is in use, it changes places with another card from its pile that is."""
        kinds, is_played = self.engine.book.kinds, self.kind.pile is self.reader.deck

        def is_in_use(card: int) -> bool:
            at = s.location(card)
            return bool(at.owner or at.zone.active or (at.zone.visible == "all" and not (is_played or at.zone.refill)))

        if not copies or self.kind.section == "roles" or any(map(is_in_use, copies)):
            return
        others = [card for card, name in enumerate(s.names) if card and kinds[name].pile is self.kind.pile]
        others = [
            each for each in others if (s.location(each).zone is self.reader.hand if is_played else is_in_use(each))
        ]
        if others:
            card, other = copies[int(chance.random() * len(copies))], others[int(chance.random() * len(others))]
            home, place = s.location(card), s.location(other)
            s.put(other, home)
            s.put(card, place)
            s.start("play_phase")

    def _probe(self, s: Position, at: int, move: Move, parties: list[int], samples: _Samples) -> None:
        assert s.question
        me, target, seed = s.question.player, move[1], next(self._seeds)
        twins = s, s.sample(me, seed)
        effects = [measure(self.reader, each, at, move, measure_pass(self.reader, each, seed), seed) for each in twins]
        stays = self._note_what_stays(s, move, effects[0])
        for effect in effects:
            samples.add(0, effect.destinations)
            for player in {*s.players(), me}:
                party = AIMED_AT if player == target != me else parties[player - 1]
                cannot_heal = not self.reader.is_hurt(s, player)
                samples.add(OUSTS + 1 + party * CHANNELS, effect.seats[player - 1], HEAL if cannot_heal else -1)
            # A card may matter for what it is, or for what it shows and not for who gets it.
            is_only_shown = (
                move[2]
                and not move[4]
                and not s.location(move[2]).owner
                and not any(effect.destinations[DESTINATIONS_OF_A_CARD + 1 :])
            )
            samples.needs_a_look |= bool(effect.seen or is_only_shown)
        samples.varies |= effects[0].seats != effects[1].seats
        samples.idle[0 if stays else sum(_is_idle(each, me, move) for each in effects)] += 1

    def _note_what_stays(self, s: Position, move: Move, effect: Effect) -> bool:
        """Says whether it left a counter or a temporary ability behind."""
        assert s.question and move[0]
        after, me = effect.end, s.question.player
        if not after.is_play_phase() or after.turns != s.turns or after.players() != s.players():
            return False
        if _traces(self.reader, s) == _traces(self.reader, after) or any(row[IN_PLAY] > 0 for row in effect.seats):
            return False
        found, player = self.lasting[move[0][1:3]], move[1] or me
        is_wanted = len(found) < _DRILLS_OF_A_PLAY and move[0][1] not in self._used
        if s.is_play_phase() and is_wanted and player in s.players() and len(s.players()) > 2:
            found.append(
                _less(*(self.drills.traits(self.drills.bare(each), player, len(found)) for each in (after, s)))
            )
        return True


def _traces(reader: Reader, s: Position) -> object:
    counters = [each for each in reader.book.symbols.counters.values() if each is not reader.life]
    kept = [s.counters_of_all(each) if each.per == "player" else s.counter(each) for each in counters]
    return kept, [s.granted(player) for player in s.seats]


def changes_anything(reader: Reader, s: Position, at: int) -> bool:
    """Whether that option does more than cost him the card."""
    assert s.question
    move, passed = moves_of(reader, s, False)[0][at], measure_pass(reader, s)
    effect = measure(reader, s, at, move, passed)
    usual = passed.end if passed else s
    return not _is_idle(effect, s.question.player, move) or _traces(reader, usual) != _traces(reader, effect.end)


def _rows(samples: dict[Key, _Samples]) -> dict[tuple[str, bool, str], Row]:
    """An option that nearly always does something gets one row, whether or not he is hurt or only two are left."""
    pools, rows = defaultdict[tuple[str, bool, str], _Samples](_Samples), {}
    for (_, what, at_self, situation), each in sorted(samples.items()):
        pools[what, at_self, situation.split("+")[0]].absorb(each)
    active = {key[0] for key, pool in pools.items() if any(pool.idle[:2])}
    for (_, what, at_self, situation), each in sorted(samples.items()):
        never, once, always = (pool := pools[what, at_self, situation.split("+")[0]]).idle
        if 8 * always <= never or (never and 2 * once >= min(never, always) > 0):  # or it is only a matter of luck
            situation, each = situation.split("+")[0] + ANY_SUFFIX, pool
        rows[what, at_self, situation] = each.row(what in active)
    return rows


def any_choice(reader: Reader, s: Position, chance: Random) -> int:
    assert s.question
    if s.is_play_phase() or chance.random() < 0.3:
        return int(chance.random() * len(s.question.options))
    return default_choice(reader, s, int(chance.random() * 99))


def _is_idle(effect: Effect, me: int, move: Move) -> bool:
    """Whether it only cost him the card that he used."""
    changes = sum(abs(number) for row in effect.seats for number in row)
    spent = effect.destinations[0] and (effect.seats[me - 1][LOST] == 1 or effect.seats[me - 1][IN_PLAY] == -1)
    return changes <= spent and not any(effect.destinations[1 : None if move[2] else DESTINATIONS_OF_A_CARD])


def _less(one: list[int], other: list[int]) -> list[int]:
    return [a - b for a, b in zip(one, other, strict=True)]


def _mean(found: list[list[int]]) -> list[int]:
    totals = [sum(row[at] for row in found) for at in range(TRAITS)]
    means = [round(UNIT * total / scale / (len(found) or 1)) for total, scale in zip(totals, SCALES, strict=True)]
    return [max(-4 * UNIT, min(4 * UNIT, each)) for each in means]
