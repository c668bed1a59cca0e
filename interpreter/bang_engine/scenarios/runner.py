"""Runs a scenario's steps."""

from __future__ import annotations

from dataclasses import dataclass

from ..api.game import Game
from ..api.moves import Move
from ..api.records import Decision
from ..language.source import Diagnostic, Fault, PackError, Report, Text
from ..machine.errors import RuleError
from ..packs.nodes import Map, Node
from .expectations import Expectation, Expectations
from .files import Scenario, Shelf
from .table import set_table
from .vocabulary import Vocabulary, map_of

_MOST_GIVEN_WAY = 2000
Step = tuple[Text, Move] | list[Expectation]


@dataclass(frozen=True)
class Result:
    """`game` is as the scenario left it, if it got as far as having one."""

    name: str
    faults: tuple[Diagnostic, ...] = ()
    game: Game | None = None

    @property
    def passed(self) -> bool:
        return not self.faults


def run(scenario: Scenario, shelf: Shelf) -> Result:
    body, report, game = scenario.body, Report(), None
    if body is None:
        return Result(scenario.name, scenario.faults)
    place = body.place
    try:
        game, words = set_table(shelf.rules_for(scenario), body, report)
        steps = _read_steps(body, words, report)
        for step in steps:
            place = step[0].place
            with report.catching():
                if isinstance(step, list):
                    _expect(game, step, report)
                else:
                    _make(game, *step)
            report.raise_errors()
    except PackError as error:
        return Result(scenario.name, error.diagnostics, game)
    except RuleError as error:
        return Result(scenario.name, (Diagnostic(place, error.message, "\n".join(error.chain)),), game)
    return Result(scenario.name, game=game)


def _read_steps(body: Map, words: Vocabulary, report: Report) -> list[Step]:
    steps: list[Step] = []
    node: Node
    for node in body["steps"]:
        with report.catching():
            if isinstance(node, Text):
                steps.append((node, words.move(node)))
                continue
            entry = map_of(node)
            for key, written in entry.written.items():
                if key != "expect":
                    hint = "A step is a move, or `expect:` with its facts indented below it."
                    raise Fault(written.place, f"`{written}` is not a key here.", hint)
            steps.append(Expectations(words, report).read(map_of(entry.get("expect", Map(entry.place)))))
    if not report.failed and not any(isinstance(each, list) or each[1].denied for each in steps):
        report.error(
            body.written["steps"].place, "This scenario checks nothing.", "Add an `expect` or a `cannot` step."
        )
    report.raise_errors()
    return steps


def _give_way(game: Game) -> bool:
    """Passes, or takes the only option, unless the decision is the play phase's own."""
    decision = game.decision
    if decision is None or decision.prompt.key == "play_phase":
        return False
    if decision.number > _MOST_GIVEN_WAY:
        raise RuleError(f"More than {_MOST_GIVEN_WAY:,} decisions went by.")
    if decision.default.verb != "pass" and len(decision.options) > 1:
        return False
    game.choose(decision.default)
    return True


def _open_options(decision: Decision | None) -> str:
    if decision is None:
        return "the game is over."
    return "\n".join((f"{decision.player} is asked: {decision.prompt}", *(f"  {each}" for each in decision.options)))


def _make(game: Game, text: Text, move: Move) -> None:
    if move.verb == "signal" and move.subject and not game.over:
        return game.signal(move.subject.name, next(filter(move.player.is_called, game.players)))
    passed_over: list[Decision] = []
    while True:
        decision = game.decision
        option = next((each for each in decision.options if move.matches(each)), None) if decision else None
        if option and move.denied:
            raise Fault(text.place, f"But this is legal: {option}.")
        if option:
            return game.choose(option)
        if move.denied and decision and move.player.is_called(decision.player):
            return None
        if not _give_way(game):
            if move.denied:
                return None
            hint = "\nThen ".join(map(_open_options, [*passed_over[:3], decision]))
            raise Fault(text.place, "This move is not legal here.", hint)
        if decision and move.player.is_called(decision.player):
            passed_over.append(decision)


def _expect(game: Game, expectations: list[Expectation], report: Report) -> None:
    while _give_way(game):
        pass
    for expectation in expectations:
        if failure := expectation.failure(game._state, game._lens(0, None)):
            report.add(failure.diagnostic)
