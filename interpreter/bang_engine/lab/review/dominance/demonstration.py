"""Plays two cards one after the other from the same table, and writes that down as a scenario."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ....api.game import Game
from ....api.records import Json, Option
from ....api.rules import Rules
from ....packs.book import Kind
from ....scenarios.runner import Playthrough
from ....scenarios.starting import body_of
from ....scenarios.writing import SEAT_NAMES
from ..effort import Effort
from .layout import Layout
from .samples import Act

_TABLE_WORK = 4_000  # to read a table and lay it out
_SET_WORK = 2_000
_DECISION_WORK = 150  # to word a decision, besides what its move takes
_MOST_DECISIONS = 80  # between two of the play phase's own
_VALUES = ("max_life", "hand_limit", "reach", "bang_limit", "cards_to_draw")


class _Derailed(Exception):
    """The game has gone where the two halves cannot be compared."""


@dataclass(frozen=True)
class _Half:
    """What came of one card."""

    game: Game
    steps: list[str | Json]
    acts_made: int
    facts: dict[tuple[str, str], int]  # by player and by the key of `expect`

    def ends_like(self, other: _Half) -> bool:
        return self.acts_made == other.acts_made and self.facts == other.facts


class Demonstration:
    """One occasion at one table. It may raise `PackError` if the deck lacks the cards, or `RuleError`."""

    def __init__(self, rules: Rules, layout: Layout, better: Kind, effort: Effort) -> None:
        self._rules = rules
        self._layout = layout
        self._props = layout.props
        self._occasion = layout.occasion
        self._seats = layout.seats
        self._better = better
        self._effort = effort
        self._steps: list[str | Json] = []
        self._head = layout.as_table(better)
        effort.spend(_TABLE_WORK)
        self._play = Playthrough(rules, body_of(self._head))

    def scenario(self, worse: Kind) -> Json | None:
        """Gives None unless the cards fare differently, while the better one fares the same a second time."""
        try:
            first = self._half(self._better)
            for waits_a_round in (False, True):
                if self._second_half(first, self._better, waits_a_round).ends_like(first):
                    second = self._second_half(first, worse, waits_a_round)
                    return None if second.ends_like(first) else self._head | {"steps": _both(first, second)}
        except _Derailed:
            pass
        return None

    def _living(self) -> tuple[str, ...]:
        in_game = self._play.game.moment.position.players()
        return tuple(seat for number, seat in enumerate(self._seats, 1) if number in in_game)

    def _set(self, kind: Kind) -> None:
        self._effort.spend(_SET_WORK)
        living = self._living()
        if self._occasion.holder not in living or len(living) < 2:
            raise _Derailed
        step = {"set": self._layout.as_step(kind, living)}
        [node] = body_of({"players": {seat: {} for seat in self._seats}, "steps": [step]})["steps"]
        self._play.take(self._play.read(node))
        self._steps.append(step)

    def _second_half(self, first: _Half, kind: Kind, waits_a_round: bool) -> _Half:
        """A round lets the limits and the passing effects of the first half run out."""
        self._play.game, self._steps = first.game.copy(), []
        if waits_a_round:
            self._round(None, is_hostile=False)
        self._set(kind)
        return self._half(kind)

    def _half(self, kind: Kind) -> _Half:
        made = 0
        for act in self._occasion.acts:
            if not self._act(act, kind):
                break
            made += 1
        return _Half(self._play.game.copy(), self._steps, made, self._facts())

    def _act(self, act: Act, kind: Kind) -> bool:
        """Says whether it could be done."""
        aim = self._occasion.aim
        match act:
            case Act.RESET:
                self._set(kind)
            case Act.END_TURN:
                self._end_turn(kind)
            case Act.ROUND | Act.HOSTILE_ROUND:
                self._round(kind, is_hostile=act is Act.HOSTILE_ROUND)
            case Act.PLAY:
                return self._move_or_deny(kind, aim if len(self._occasion.acts) == 1 else "", kind)
            case Act.ATTACK:
                return self._move_or_deny(self._props.attack, aim, kind)
            case Act.VOLLEY:
                return self._move_or_deny(self._props.volley or self._props.attack, "", kind)
            case Act.REMEDY:
                return self._move_or_deny(self._props.remedy or self._props.attack, "", kind)
        return True

    def _move_or_deny(self, played: Kind, aim: str, tried: Kind) -> bool:
        if self._move(played, aim, tried):
            return True
        is_in_play = played is tried and self._occasion.is_in_play
        verb = "use" if is_in_play or played.section == "characters" else "play"
        self._steps.append(f"{self._asked()} cannot {verb} {played.id}" + (f" on {aim}" if aim else ""))
        return False

    def _move(self, played: Kind, aim: str, tried: Kind | None) -> bool:
        asked = self._asked()
        options = self._options(lambda each: _subject_of(each) == played.id and aim in ("", each.target))
        if not options:
            return False
        self._choose(min(options, key=lambda each: each.target == asked))
        self._answer(tried)
        return True

    def _round(self, tried: Kind | None, is_hostile: bool) -> None:
        for _ in range(2 * len(self._seats)):  # the turn player may lose a turn
            if is_hostile and self._asked() == self._occasion.aim:
                self._move(self._props.attack, self._occasion.holder, tried)
            self._end_turn(tried)
            if self._asked() == SEAT_NAMES[0]:
                return
        raise _Derailed

    def _end_turn(self, tried: Kind | None) -> None:
        endings = self._options(lambda each: each.verb == "end")
        if not endings:
            raise _Derailed
        self._choose(endings[0])
        self._answer(tried)

    def _answer(self, tried: Kind | None) -> None:
        """Goes on to the next decision of a play phase. The card that is tried is used wherever it can be."""
        for _ in range(_MOST_DECISIONS):
            decision = self._play.game.decision
            if decision is None:
                break
            if decision.prompt.key == "play_phase":
                return
            options = self._options(lambda each: tried is not None and _subject_of(each) == tried.id)
            if self._occasion.is_defended and tried:
                options += self._options(lambda each: each.verb in ("play", "use"))
            self._choose(options[0] if options else decision.default)
        raise _Derailed

    def _asked(self) -> str:
        if self._play.game.decision is None:
            raise _Derailed
        return self._play.game.decision.player

    def _options(self, fits: Callable[[Option], bool]) -> list[Option]:
        decision = self._play.game.decision
        return list(filter(fits, decision.options if decision else ()))

    def _choose(self, option: Option) -> None:
        self._pay_for(option)
        if self._effort.is_spent:
            raise _Derailed
        self._play.choose(option)
        self._steps.append(option.sentence)

    def _pay_for(self, option: Option) -> None:
        """A `Game` cannot be metered, so the move is first made on a copy of its position, and costs as much again."""
        moment, spent = self._play.game.moment, self._effort.spent
        assert moment.decision
        self._effort.metered(moment.position).apply(moment.decision.options.index(option))
        self._effort.spend(self._effort.spent - spent + _DECISION_WORK)

    def _facts(self) -> dict[tuple[str, str], int]:
        position, symbols = self._play.game.moment.position, self._rules.book.symbols
        facts = {}
        for number, seat in enumerate(self._seats, 1):
            is_holder = seat == self._occasion.holder
            if is_holder or not self._occasion.is_lethal:
                facts[seat, "life"] = position.counter(symbols.counters["life"], number)
                facts |= {(seat, zone): len(position.cards(symbols.zones[zone], number)) for zone in ("hand", "table")}
            if is_holder and seat in self._living():
                for name in filter(symbols.of_the_rules, _VALUES):
                    facts[seat, name] = position.value(symbols.scopes.key("rules", name), number)
        return facts


def _subject_of(option: Option) -> str | None:
    """Gives the id of what an option plays or uses."""
    if option.verb == "play" and option.card:
        return option.played_as or option.card.id
    return option.source if option.verb == "use" else None


def _both(first: _Half, second: _Half) -> list[str | Json]:
    """Gives the steps of both halves, each with an `expect` of what differs between them."""
    differing = [key for key, value in first.facts.items() if second.facts.get(key, value) != value]
    steps: list[str | Json] = []
    for half in (first, second):
        expected: Json = {}
        for seat, name in differing:
            expected.setdefault(seat, {})[name] = half.facts[seat, name]
        steps += [*half.steps, {"expect": expected}] if expected else half.steps
    return steps
