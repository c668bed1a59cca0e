"""Runs a scenario's steps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ..api.game import Game
from ..api.moves import Move
from ..api.reasons import is_in_place
from ..api.records import Option
from ..api.rules import Rules
from ..language.faults import Diagnostic, Fault, PackError, Report
from ..language.source import Place, Text
from ..packs.nodes import Map, Node
from ..position import RuleError
from .changes import Changes
from .expectations import Expectation, Expectations
from .files import Scenario, Shelf
from .table import set_table
from .tracing import Trace
from .vocabulary import map_of

_MOST_GIVEN_WAY = 5000  # more than a move's steps allow, whose fault names the lines that loop
Step = tuple[Text, Move] | list[Expectation] | Changes


@dataclass(frozen=True)
class Result:
    """`game` is as the scenario left it, if it got as far as having one."""

    name: str
    faults: tuple[Diagnostic, ...] = ()
    game: Game | None = None
    error: RuleError | None = None

    @property
    def passed(self) -> bool:
        return not self.faults


def run(scenario: Scenario, shelf: Shelf, trace: Trace | None = None) -> Result:
    body, play = scenario.body, None
    if body is None:
        return Result(scenario.name, scenario.faults)
    place = body.place
    try:
        started = Playthrough(shelf.rules_for(scenario), body, trace)
        steps, play = started.read_all(), started
        for step in steps:
            place = place_of(step)
            play.take(step)
    except PackError as error:
        return Result(scenario.name, error.diagnostics, play.game if play else None)
    except RuleError as error:
        fault = Diagnostic(place, error.message, "\n".join(error.chain))
        return Result(scenario.name, (fault,), play.game if play else None, error)
    return Result(scenario.name, game=play.game)


def place_of(step: Step) -> Place:
    return step.place if isinstance(step, Changes) else step[0].place


class Playthrough:
    """A scenario's table, and the steps on it one by one. Each method raises `PackError` or `RuleError`."""

    def __init__(self, rules: Rules, body: Map, trace: Trace | None = None) -> None:
        rules, self._body, self._trace = rules.audited if body.flag("audit") else rules, body, trace
        self.game, self._words = set_table(
            rules.interpreted if trace else rules, body, Report(), trace.notes if trace else None
        )
        self.made: list[Option] = []  # with the passes and the forced choices
        self._close("")

    def read_all(self) -> list[Step]:
        report = Report()
        steps = [step for node in self._body["steps"] if (step := self._read(node, report))]
        if not report.failed and not any(
            isinstance(each, list) or (isinstance(each, tuple) and each[1].denied) for each in steps
        ):
            report.error(
                self._body.written["steps"].place,
                "This scenario checks nothing.",
                "Add an `expect` or a `cannot` step.",
            )
        report.raise_errors()
        return steps

    def read(self, node: Node) -> Step:
        step = self._read(node, report := Report())
        report.raise_errors()
        assert step
        return step

    def _read(self, node: Node, report: Report) -> Step | None:
        with report.catching():
            if isinstance(node, Text):
                return node, self._words.move(node)
            entry = map_of(node)
            kind = "set" if next(iter(entry.written), "") == "set" else "expect"
            for written in (written for key, written in entry.written.items() if key != kind):
                hint = "A step is a move, or `expect:` or `set:` with its facts indented below it."
                raise Fault(written.place, f"`{written}` is not a key here.", hint)
            facts = map_of(entry.get(kind, Map(entry.place)))
            return (
                Changes(self._words, facts, report) if kind == "set" else Expectations(self._words, report).read(facts)
            )
        return None

    def take(self, step: Step) -> None:
        with (report := Report()).catching():
            if isinstance(step, Changes):
                self._open()
                self.game = step.applied(self.game)
                self._close("set")
            elif isinstance(step, list):
                self._expect(step, report)
            else:
                self._make(*step)
        report.raise_errors()

    def _open(self) -> None:
        """Looking at the game leaves notes too, which belong to no step."""
        if self._trace:
            self._trace.notes.clear()

    def _close(self, heading: str) -> None:
        if self._trace:
            self._trace.close(heading, self.game)

    def choose(self, option: Option) -> None:
        self._open()
        try:
            self.game.choose(option)
        except RuleError:
            if self._trace:
                self._trace.close_at_fault(option.sentence, self.game)
            raise
        self._close(option.sentence)
        self.made.append(option)

    def give_way(self) -> bool:
        if option := _giving_way(self.game):
            self.choose(option)
        return option is not None

    def _make(self, text: Text, move: Move) -> None:
        if move.verb == "signal" and move.subject and not self.game.over:
            self._open()
            self.game.signal(move.subject.name, next(filter(move.player.is_called, self.game.players)))
            return self._close(text)
        if move.denied:
            return self._deny(text, move)
        passed_over: list[Game] = []
        while not (option := option_for(self.game, move)):
            here = self.game.copy()
            if not self.give_way():
                hint = "\n".join(_refusal(each, text) for each in (*passed_over[:3], self.game))
                raise Fault(text.place, "This move is not legal here.", hint)
            passed_over += [here] * _is_his(here, move)
        return self.choose(option)

    def _deny(self, text: Text, move: Move) -> None:
        """The game stops at his next decision. If the move does not belong there, a copy goes on to where it does."""
        while not _is_his(self.game, move) and self.give_way():
            pass
        for ahead in _where_in_place(self.game.copy(), move, branches=True):
            if option := option_for(ahead, move):
                after = ahead.history[len(self.game.history) :]
                hint = f"That is after: {'; '.join(after)}." if after else ""
                raise Fault(text.place, f"But this is legal: {option}.", hint)
        if self._trace:
            self._open()
            self._close(f"{text}: {ahead.why_not(text)}")

    def _expect(self, expectations: list[Expectation], report: Report) -> None:
        while self.give_way():
            pass
        self._open()
        for expectation in expectations:
            with report.catching():
                if failure := expectation.failure(self.game.moment.position, self.game.moment.lens(0)):
                    raise failure
        self._close("expect")


def _giving_way(game: Game) -> Option | None:
    """The pass, or the only option, unless the decision is the play phase's own."""
    decision = game.decision
    if decision is None or decision.prompt.key == "play_phase":
        return None
    if decision.number > _MOST_GIVEN_WAY:
        raise RuleError(f"More than {_MOST_GIVEN_WAY:,} decisions went by.")
    return decision.default if decision.default.verb == "pass" or len(decision.options) == 1 else None


def _refusal(game: Game, move: str) -> str:
    if (decision := game.decision) is None:
        return "The game is over."
    asked = f"{decision.player} is asked: {decision.prompt}"
    return "\n".join((asked, *(f"  {each}" for each in decision.options), f"Why not: {game.why_not(move)}"))


def option_for(game: Game, move: Move) -> Option | None:
    return next(filter(move.matches, game.decision.options if game.decision else ()), None)


def _is_his(game: Game, move: Move) -> bool:
    return game.decision is not None and move.player.is_called(game.decision.player)


def _where_in_place(game: Game, move: Move, branches: bool) -> Iterator[Game]:
    """A choice of his that stands in the way is made in every way; any after that, in its first."""
    while not (option_for(game, move) or (_is_his(game, move) and is_in_place(game.moment, move))):
        if way := _giving_way(game):
            game.choose(way)
            continue
        if not (game.decision and _is_his(game, move)) or game.decision.prompt.key == "play_phase":
            break
        for option in game.decision.options[1:] if branches else ():
            (other := game.copy()).choose(option)
            yield from _where_in_place(other, move, False)
        game.choose(game.decision.options[0])
        branches = False
    yield game
