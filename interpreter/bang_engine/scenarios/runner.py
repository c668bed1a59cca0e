"""Runs a scenario's steps."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..api.game import Game
from ..api.moves import Move
from ..api.reasons import is_in_place
from ..api.records import Option
from ..language.faults import Diagnostic, Fault, PackError, Report
from ..language.source import Text
from ..packs.nodes import Map, Node
from ..position import RuleError
from .expectations import Expectation, Expectations
from .files import Scenario, Shelf
from .table import set_table
from .tracing import Tracer
from .vocabulary import Vocabulary, map_of

_MOST_GIVEN_WAY = 2000
Step = tuple[Text, Move] | list[Expectation]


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


def run(scenario: Scenario, shelf: Shelf, trace: Callable[[str], None] | None = None) -> Result:
    body, report, game = scenario.body, Report(), None
    if body is None:
        return Result(scenario.name, scenario.faults)
    place, tracer = body.place, None
    try:
        rules = shelf.rules_for(scenario)
        rules = rules.audited if body.flag("audit") else rules
        tracer = trace and Tracer(rules, tuple(map(str, body["players"].written.values())), trace)
        table, words = set_table(rules.interpreted if tracer else rules, body, report, tracer.notes if tracer else None)
        steps, game = _read_steps(body, words, report), table
        for step in steps:
            place = step[0].place
            with report.catching():
                if isinstance(step, list):
                    _expect(game, step, report, tracer)
                else:
                    _make(game, *step, tracer)
            report.raise_errors()
    except PackError as error:
        return Result(scenario.name, error.diagnostics, game)
    except RuleError as error:
        return Result(scenario.name, (Diagnostic(place, error.message, "\n".join(error.chain)),), game, error)
    finally:
        if tracer:
            tracer.tell()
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


def _choose(game: Game, option: Option, tracer: Tracer | None) -> None:
    if tracer:
        tracer.tell(f"> {option}")
    game.choose(option)


def _give_way(game: Game, tracer: Tracer | None) -> bool:
    """Passes, or takes the only option, unless the decision is the play phase's own."""
    decision = game.decision
    if decision is None or decision.prompt.key == "play_phase":
        return False
    if decision.number > _MOST_GIVEN_WAY:
        raise RuleError(f"More than {_MOST_GIVEN_WAY:,} decisions went by.")
    if decision.default.verb != "pass" and len(decision.options) > 1:
        return False
    _choose(game, decision.default, tracer)
    return True


def _refusal(game: Game, move: str) -> str:
    if (decision := game.decision) is None:
        return "The game is over."
    asked = f"{decision.player} is asked: {decision.prompt}"
    return "\n".join((asked, *(f"  {each}" for each in decision.options), f"Why not: {game.why_not(move)}"))


def _make(game: Game, text: Text, move: Move, tracer: Tracer | None) -> None:
    if move.verb == "signal" and move.subject and not game.over:
        return game.signal(move.subject.name, next(filter(move.player.is_called, game.players)))
    if move.denied:
        return _deny(game, text, move, tracer)
    passed_over: list[Game] = []
    while not (option := _option_for(game, move)):
        here = game.copy()
        if not _give_way(game, tracer):
            hint = "\n".join(_refusal(each, text) for each in (*passed_over[:3], game))
            raise Fault(text.place, "This move is not legal here.", hint)
        passed_over += [here] * _is_his(here, move)
    return _choose(game, option, tracer)


def _option_for(game: Game, move: Move) -> Option | None:
    return next(filter(move.matches, game.decision.options if game.decision else ()), None)


def _is_his(game: Game, move: Move) -> bool:
    return game.decision is not None and move.player.is_called(game.decision.player)


def _deny(game: Game, text: Text, move: Move, tracer: Tracer | None) -> None:
    """The game stops at his next decision. If the move has nothing to do with that, a copy goes on to where it has."""
    while not _is_his(game, move) and _give_way(game, tracer):
        pass
    for ahead in _where_in_place(game.copy(), move, branches=True):
        if option := _option_for(ahead, move):
            after = ahead.history[len(game.history) :]
            hint = f"That is after: {'; '.join(after)}." if after else ""
            raise Fault(text.place, f"But this is legal: {option}.", hint)
    if tracer:
        tracer.tell(f"> {text}: {ahead.why_not(text)}")


def _where_in_place(game: Game, move: Move, branches: bool) -> Iterator[Game]:
    """A choice of his that stands in the way is made in every way; any after that, in its first."""
    while not (_option_for(game, move) or (_is_his(game, move) and is_in_place(game.moment, move))):
        if _give_way(game, None):
            continue
        if not (game.decision and _is_his(game, move)) or game.decision.prompt.key == "play_phase":
            break
        for option in game.decision.options[1:] if branches else ():
            (other := game.copy()).choose(option)
            yield from _where_in_place(other, move, False)
        game.choose(game.decision.options[0])
        branches = False
    yield game


def _expect(game: Game, expectations: list[Expectation], report: Report, tracer: Tracer | None) -> None:
    while _give_way(game, tracer):
        pass
    for expectation in expectations:
        if failure := expectation.failure(game.moment.position, game.moment.lens(0)):
            report.add(failure.diagnostic)
