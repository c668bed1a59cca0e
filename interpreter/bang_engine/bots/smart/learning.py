"""Learns a rule set from practice games: what each option does, and what cards and counters are worth."""

from __future__ import annotations

import random
import statistics
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ...language import types as t
from ...language.symbols import Counter, Zone
from ...position import Engine, ItemQuestion, Position, RuleError
from . import judge as j
from .beliefs import known_stances
from .judge import Attempt, Judge, Key, Knowledge
from .material import CARD_IN_PLAY, CONDITIONS, Prices

_ENOUGH, _FEWEST_PROBES, _MOST_PROBES, _PRECISION = 4, 10, 40, 0.09
_EXPLORATION, _LONGEST_PRACTICE, _MOST_GAMES = 0.15, 400, 350
_TRIALS_IN_ALL, _FEWEST_TRIALS, _MOST_TRIALS = 2400, 30, 240


class _Effect:
    def __init__(self) -> None:
        self.sums, self.squares, self.counts = [0.0] * j.EFFECT_SIZE, [0.0] * j.EFFECT_SIZE, [0] * j.EFFECT_SIZE

    def add(self, cell: int, amount: float) -> None:
        self.sums[cell] += amount
        self.squares[cell] += amount * amount
        self.counts[cell] += 1

    def is_known(self, cell: int) -> bool:
        """What hardly varies needs few probes."""
        count = self.counts[cell]
        if not _FEWEST_PROBES <= count < _MOST_PROBES:
            return count >= _MOST_PROBES
        return self.squares[cell] - self.sums[cell] ** 2 / count < (_PRECISION * count) ** 2

    def overall(self, party: int) -> float:
        cells = slice(party, party + CONDITIONS)
        return sum(self.sums[cells]) / max(1, sum(self.counts[cells]))

    def means(self) -> list[float]:
        """A condition that was hardly seen takes its party's mean."""
        means = [count and total / count for total, count in zip(self.sums, self.counts, strict=True)]
        for party in j.PARTIES:
            overall = self.overall(party)
            for cell in range(party, party + CONDITIONS):
                if self.counts[cell] < _ENOUGH:
                    means[cell] = overall
        return means


class _Practice:
    def __init__(self, engine: Engine, progress: Callable[[float], None]) -> None:
        self.engine, self.progress, self.chance = engine, progress, random.Random(0).random
        self.judge = Judge(engine, Knowledge())
        self.effects: dict[Key, _Effect] = defaultdict(_Effect)
        self.positions: list[Position] = []
        self.seen_in_play: dict[int, tuple[Zone, dict[Counter, int]]] = {}  # by name: its zone, and its counters
        abilities = {each.name for each in engine.book.abilities if each.holder.copies}
        self.games = min(150 + 2 * len(abilities), _MOST_GAMES)

    def play(self, first: float, last: float) -> None:
        self.effects.clear()
        sizes = [size for size in self.engine.book.tables if size > 3] or list(self.engine.book.tables)
        for number in range(self.games if sizes else 0):
            size = sizes[number % len(sizes)]
            roles, seed = self.engine.book.tables[size], int(self.chance() * 2**48)
            s = self.engine.new(size, roles, seed, journal=False, asks_all=False)
            with suppress(RuleError):  # a faulty card spoils one practice game, and the real ones will report it
                self._game(s)
            self.progress(first + (last - first) * (number + 1) / self.games)

    def _choice(self, s: Position) -> int:
        assert s.question
        count = len(s.question.options)
        best = (
            self.judge.best(s, known_stances(self.judge, s, s.question.player), s.events_this_turn) if count > 1 else 0
        )
        return s.events_this_turn % count if best is None else best

    def _game(self, s: Position) -> None:
        s.start()
        for _ in range(_LONGEST_PRACTICE):
            if not (question := s.question):
                return
            if len(question.options) > 1:
                self._probe(s)
            if s.is_play_phase() and self.chance() < 0.05:
                self._remember(s)
            explores = self.chance() < _EXPLORATION
            s.apply(int(self.chance() * len(question.options)) if explores else self._choice(s))

    def _remember(self, s: Position) -> None:
        if len(self.positions) < 4 * _MOST_TRIALS and len(s.players()) > 2:
            self.positions.append(s.copy())
        for zone in self.judge.material.tables:
            for card in (card for player in s.seats for card in s.cards(zone, player)):
                self.seen_in_play.setdefault(s.faces[card].name, (zone, s.marks.get(card, {})))

    def _probe(self, s: Position) -> None:
        """Tries each option of which too little is known, and compares what follows with passing."""
        judge, question, tried = self.judge, s.question, set()
        assert question
        me, options, unchanged = question.player, question.options, None
        (cause, parties), conditions = judge.setting(s, question), judge.material.conditions(s)
        cells = {each: parties[each] + conditions[each] for each in s.players()}
        start = int(self.chance() * len(options))
        for at in (*range(start, len(options)), *range(start)):
            move = None if options[at] is None else judge.move(s, question, options[at], cause)
            if move is None or move.key in tried:
                continue
            effect, is_aimed = self.effects[move.key], move.target != me and move.target in s.players()
            aimed = {move.target: j.AIMED_AT + conditions[move.target]} if is_aimed else {}
            if me not in cells or (effect.is_known(cells[me]) and all(map(effect.is_known, aimed.values()))):
                continue
            tried.add(move.key)
            if unchanged is None:
                may_pass = options[-1] is None and not s.is_play_phase()
                unchanged = judge.resolved(s, len(options) - 1) if may_pass else s
            self._measure(s, unchanged, judge.resolved(s, at), move, cells | aimed, effect)
            judge.knowledge.effects[move.key] = effect.means()

    def _measure(
        self, s: Position, unchanged: Position, after: Position, move: Attempt, cells: dict[int, int], effect: _Effect
    ) -> None:
        assert s.question
        material, me, apart = self.judge.material, s.question.player, [each for each in (move.thing, move.card) if each]
        if move.thing:
            origin, end = material.lies(s, move.thing), material.lies(after, move.thing)
            effect.add(j.LOST, origin[0] != 0 and end != origin)
            effect.add(j.TAKEN, end == (me, "held") != origin)
            effect.add(j.TAKEN_IN_PLAY, end == (me, "in_play") != origin)
        if move.card:
            holder = move.target or me
            is_placed = material.lies(after, move.card) == (holder, "in_play")
            effect.add(j.PLACED, is_placed)
            for relative in self.judge.relatives(s, s.faces[move.card].name, holder) if is_placed else ():
                effect.add(j.DISPLACED, after.location(relative) is not s.location(relative))
                apart.append(relative)
        # With no pass to compare with, what follows a pick is much the same whichever is picked.
        is_plain_pick = isinstance(s.question, ItemQuestion) and s.question.kind is t.CARD and unchanged is s
        for player, cell in cells.items():
            if is_plain_pick:
                change = self._blind_change(s, after, move, player)
            else:
                change = material.of(after, player) - material.of(unchanged, player)
                for card in apart:
                    change -= material.share(after, card, player) - material.share(unchanged, card, player)
            effect.add(cell, change)

    def _blind_change(self, s: Position, after: Position, move: Attempt, player: int) -> float:
        """What a blind pick did to him."""
        if move.thing:
            return 0.0
        share, held = self.judge.material.share, s.cards(self.judge.material.hand, move.target)
        return sum(share(after, card, player) - share(s, card, player) for card in held)

    def _round(self, s: Position, holder: int) -> float:
        """His standing after every player has had a turn."""
        stances, end = known_stances(self.judge, s, holder), s.turns + len(s.players()) + 1
        with suppress(RuleError):
            for _ in range(_LONGEST_PRACTICE):
                if not s.question or s.turns >= end:
                    break
                s.apply(self._choice(s))
        return sum(
            self.judge.material.of(s, each) * (1.0 if each == holder else 0.5 * stances[each]) for each in s.seats
        )

    def price(self, first: float, last: float) -> Prices:
        """Gives the next player a card in play or some counters, and sees how the round goes with and without."""
        material, ids = self.judge.material, self.judge.ids
        gifts: dict[tuple[str, str], Callable[[Position, int], bool]] = {}
        gifts |= {("in_play", ids[name]): partial(self._give_card, name) for name in sorted(self.seen_in_play)}
        gifts |= {("counters", each.name): partial(_give_counters, each) for each in material.player_counters}
        trials = min(max(_TRIALS_IN_ALL // max(1, len(gifts)), _FEWEST_TRIALS), _MOST_TRIALS)
        gains, positions = defaultdict(list), self.positions[:: max(1, len(self.positions) // trials)][:trials]
        material.in_play = [0.0] * len(material.in_play)
        for done, start in enumerate(positions):
            holder = next(each for each in start.players(start.turn) if each != start.turn)
            without = self._round(start.copy(), holder)
            for gift, give in gifts.items():
                if give(s := start.copy(), holder):
                    gains[gift].append(self._round(s, holder) - without)
            self.progress(first + (last - first) * (done + 1) / len(positions))
        prices = Prices()
        for (kind, name), found in (each for each in gains.items() if len(each[1]) > 2):
            mean, error = statistics.fmean(found), statistics.stdev(found) / len(found) ** 0.5
            if kind == "counters":
                prices.counters[name] = mean / 3 if mean < -2 * error else min(max(mean / 3, 0.05), 0.3)
            else:  # a card is taken to be good for its holder unless it is clearly bad
                prices.in_play[name] = (
                    mean if mean < -2 * error - 0.1 else CARD_IN_PLAY + min(max(1.5 * mean, -0.25), 1.5)
                )
        return prices

    def _give_card(self, name: int, s: Position, holder: int) -> bool:
        zone, marks = self.seen_in_play[name]
        spare = [card for card, face in enumerate(s.faces) if face.name == name and not s.location(card).owner]
        if not spare or any(s.faces[each].name == name for each in s.cards(zone, holder)):
            return False
        s.put(spare[-1], self.engine.location(zone, holder))
        s.set_marks(spare[-1], marks)
        return True

    def conclude(self) -> Knowledge:
        knowledge = self.judge.knowledge
        uses: dict[str, float] = {}
        for (holder, name, _, aimed_card, at_self, is_endgame), effect in sorted(self.effects.items()):
            if name.split(".")[0] != holder or aimed_card or is_endgame:
                continue
            placed = effect.means()[j.PLACED] * knowledge.prices.in_play.get(holder, CARD_IN_PLAY)
            own, aimed, rest = (effect.overall(party) for party in (j.ACTOR, j.AIMED_AT, j.BYSTANDER))
            is_aimed = any(effect.counts[j.AIMED_AT : j.SUBJECT])
            if not at_self:
                knowledge.harms[name] = _clipped(-aimed - placed * is_aimed), 0.3 * _clipped(-rest)
            use = own + 0.7 * abs(aimed + placed * is_aimed) + placed * (not is_aimed) - min(rest, 0)
            uses[holder] = max(use, uses.get(holder, use))
        knowledge.prices.held = {name: max(0.05, 0.3 + 0.25 * min(use, 2.5)) for name, use in uses.items()}
        return knowledge


def _clipped(harm: float) -> float:
    return 0.0 if abs(harm) < 0.15 else min(max(harm, -1.0), 1.0)


def _give_counters(counter: Counter, s: Position, holder: int) -> bool:
    s.set_counter(counter, holder, s.counter(counter, holder) + 3)
    return True


def learn(engine: Engine, progress: Callable[[float], None]) -> Knowledge:
    """Practice comes twice: the prices need a player who knows the effects, and the effects are counted in prices."""
    practice = _Practice(engine, progress)
    practice.play(0.0, 0.3)
    first = practice.conclude()
    prices = practice.price(0.3, 0.7)
    prices.held = first.prices.held
    practice.judge = Judge(engine, Knowledge(first.effects, prices))
    practice.play(0.7, 1.0)
    return practice.conclude()
