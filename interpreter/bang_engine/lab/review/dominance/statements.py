"""Reads a card's steps into effects, so that `let`, `repeat`, `if`, `for` and a pack's own actions leave no trace."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ....language import tree as d
from ....language import types as t
from ....language.definitions import CANCELLED, Action, Definition
from ....packs.book import Kind, Temporary
from ....packs.finder import built_in
from ..effort import Effort
from . import terms
from .expressions import ExpressionReader, core_name, field
from .meanings import COUNTERS, MAY_BE_UNWANTED, PARTS, PICKS, STRENGTHS, Worth
from .steps import Effect, Step, effects_of, is_the_deck
from .terms import FALSE, ONE, TRUE, TURN, YOU, ZERO, Term, term

_STEP_WORK = 20


class StatementReader(ExpressionReader):
    def __init__(self, kind: Kind, hooked: frozenset[Definition], effort: Effort) -> None:
        super().__init__(kind, hooked, effort)
        self.steps: list[Step] = []
        self.moment: tuple[Term, ...] = ()
        self.repeats = ONE  # how often the code that is being read runs
        self._changes = Counter[str]()
        self._results = Counter[Term]()
        self._variables = 0
        self._loops = 0

    @abstractmethod
    def set_up(self, temporary: Temporary, parts: tuple[Term, ...]) -> None:
        """Reads the abilities of a `then`."""

    def start_ability(self) -> None:
        """Forgets what the steps of the last one did."""
        self.holds = {}
        self._changes.clear()
        self._results.clear()
        self._variables = 0

    def changes_to(self, resource: str) -> int:
        return self._changes[resource] + self._changes[""]

    def note(self, effect: Effect) -> None:
        amount = terms.branch(self.guard, terms.times(self.repeats, effect.amount), ZERO)
        self.spend(_STEP_WORK + amount.size)
        if amount != ZERO:
            self.steps.append(Step(self.moment, effect, amount, self.guard))
            self._changes[effect.resource] += 1

    @contextmanager
    def at(self, moment: Term) -> Iterator[None]:
        outer = self.moment
        self.moment = (*outer, moment)
        yield
        self.moment = outer

    def call(self, operation: d.Operation, parts: tuple[Term, ...]) -> Term:
        name = core_name(operation.about) if operation.name == "action" else operation.name
        if name == "set_up":
            self.set_up(operation.about, parts)
            return ZERO
        if name in PICKS:
            return self.result(term(name, *parts[:2]))  # any further part only words the question
        effects = effects_of(operation, parts, self.guard)
        for effect in effects:
            self.note(effect)
        return self.result(term("result", *(each.what for each in effects)))

    def result(self, call: Term) -> Term:
        """Tells what a call gives from what the same call gave earlier."""
        self._results[call] += 1
        return term(call.head, *call.parts, number=self._results[call])

    def read_routine(self, block: d.Block) -> None:
        """Reads steps that a `return` ends."""
        guard, loops = self.guard, self._loops
        self._loops = 0
        self._read_block(block)
        self.guard, self._loops = guard, loops

    def _read_block(self, block: d.Block) -> None:
        for statement in block:
            match statement:
                case d.Evaluate():
                    self._evaluate(statement.parts[0])
                case d.Store():
                    values = [self.read(each) for each in statement.parts]
                    for place, value in zip(statement.places, values, strict=True):
                        self._store(place, value)
                case d.If():
                    self._if(statement)
                case d.For():
                    self._for(statement)
                case d.Repeat() if not _carries_over(statement):
                    self._repeat(terms.larger(self.read(statement.parts[0]), ZERO), statement.body)
                case d.While() if not _jumps(statement) and not d.acts(statement.parts[0]):
                    self._while(statement)
                case d.Repeat() | d.While():
                    self._unknown_loop(statement)
                case d.Return() if not self._loops:
                    for part in statement.parts:
                        self.read(part)
                    self.guard = FALSE
                case _:
                    self.note(Effect(term(type(statement).__name__, *map(self.read, statement.parts))))

    def _evaluate(self, call: d.Expression) -> None:
        """An action of a pack's own that nothing answers is only a name for its steps."""
        action = call.about if isinstance(call, d.Operation) and call.name == "action" else None
        if not isinstance(action, Action) or action.pack in built_in() or action.observed or action in self.hooked:
            self.read(call)
            return
        parts = [self.read(each) for each in call.parts]
        with self.in_frame({local.slot: each for local, each in zip(action.parts.values(), parts, strict=True)}):
            for parameter, value in zip(action.parameters, [*parts, *map(self.read, action.initial)], strict=True):
                self.holds[field(parameter.name, self.local("cause"))] = value
            with self.guarded(self.read(action.needs) if action.needs else TRUE):
                self.read_routine(action.body)

    def _if(self, statement: d.If) -> None:
        """Each side starts from the same locals, and what they leave in them is merged."""
        test, outer = self.read(statement.parts[0]), self.guard
        before, changes = self.holds, self._changes
        self.spend(len(before))
        ends = []
        is_left_early = False
        for case, block in ((test, statement.body), (terms.negated(test), statement.otherwise)):
            entry = terms.all_of(outer, case)
            self.guard, self.holds, self._changes = entry, dict(before), changes.copy()
            self._read_block(block)
            ends.append((self.guard, self.holds, self._changes))
            is_left_early = is_left_early or self.guard != entry
        (then_guard, then, then_changes), (else_guard, otherwise, else_changes) = ends
        self.guard = terms.any_of(then_guard, else_guard) if is_left_early else outer
        self._changes = then_changes | else_changes
        self.holds = {
            place: terms.branch(test, then.get(place, place), otherwise.get(place, place)) for place in then | otherwise
        }

    def _repeat(self, count: Term, body: d.Block) -> None:
        outer = self.repeats
        self.repeats = terms.times(outer, count)
        self._read_loop_body(body)
        self.repeats = outer

    def _while(self, loop: d.While) -> None:
        """Writes out the passes for as long as it is plain whether there is another."""
        while (test := self.read(loop.parts[0])) == TRUE:
            self._read_loop_body(loop.body)
        if test != FALSE:
            self._unknown_loop(loop)

    def _read_loop_body(self, body: d.Block) -> None:
        self._loops += 1
        self._read_block(body)
        self._loops -= 1

    def _for(self, loop: d.For) -> None:
        items = self.read(loop.parts[0])
        if _carries_over(loop):
            self._unknown_loop(loop, items)
            return
        for item in self.each_of(items, loop.parts[0].type):
            self.holds[self.local(loop.slot)] = item
            self._read_loop_body(loop.body)

    def each_of(self, items: Term, kind: t.Type) -> Iterator[Term]:
        """Gives what stands for the items of a list, each while the steps for it are to be read.

        `you` is taken apart from other players, since a step that is good for him is not good for them.
        """
        if items.head == "list":
            yield from items.parts
            return
        if items.head == "top" and terms.is_constant(items.parts[0]) and is_the_deck(items.parts[1]):
            for depth in range(items.parts[0].number):
                yield term("first", items.parts[1], number=depth)
            return
        item = term("every", number=len(self.moment))
        test = terms.member(item, items)
        if kind == t.PLAYERS:
            if terms.member(YOU, items) != FALSE:
                with self.guarded(terms.member(YOU, items)):
                    yield YOU
            test = terms.all_of(test, terms.negated(terms.same(item, YOU)))
        with self.at(item), self.guarded(test):
            yield item

    def _unknown_loop(self, loop: d.Statement, items: Term | None = None) -> None:
        """Reads a loop whose passes depend on each other. It equals only one that is built alike."""
        for place in _places_in(loop):
            if isinstance(place, d.Local) and self.place(place) in self.holds:
                self._variables += 1
                variable = term("variable", number=self._variables)
                self.note(Effect(term("assign", variable, self.read(place))))
                self.holds[self.place(place)] = variable
        with self.at(term(type(loop).__name__)):
            self.note(Effect(term("loop", items or self.read(loop.parts[0]))))
            if isinstance(loop, d.For):
                self.holds[self.local(loop.slot)] = term("pass", number=len(self.moment))
            self._read_loop_body(loop.body)

    def _store(self, written: d.Expression, value: Term) -> None:
        place = self.place(written)
        old = self.holds.get(place, place)
        if old.head == "variable":
            self.note(Effect(term("assign", old, value)))
            return
        self.holds[place] = value
        if not isinstance(written, d.Operation) or d.mentions(written, "cause"):
            return
        player, worth, topic = self._meaning_of_place(written, place)
        resource = written.about.name if written.about else ""
        place = term(place.head, *place.parts)
        if written.type == t.NUMBER:
            self.note(Effect(place, terms.minus(value, old), topic, resource, player, worth))
        elif value == TRUE:
            self.note(Effect(place, ONE, topic, resource, player, worth))
        else:
            self.note(Effect(term("set", place, value), resource=resource))

    def _meaning_of_place(self, written: d.Operation, place: Term) -> tuple[Term, Worth, str]:
        """Gives whom a counter or a field concerns, what it is worth to him that it rises, and its topic."""
        if written.name == "counter" and written.about.name in COUNTERS:
            worth = COUNTERS[written.about.name]
            return (TURN, worth, "turn") if place.parts[0] == ZERO else (place.parts[0], worth, "life")
        if written.name == "field" and written.about.name in (*STRENGTHS, CANCELLED):
            action = written.about.action
            worth = self.worth_to_you(action, place.parts[0])
            topic = "protection" if worth is Worth.BAD else "strength"
            if written.about.name == CANCELLED:
                worth = self.worth_of_stopping(action, place.parts[0])
            return YOU, worth, topic
        return ZERO, Worth.UNKNOWN, ""

    def worth_to_you(self, about: Definition, event: Term) -> Worth:
        """Gives what an event or a value is worth to `you`, by the parts that he is known to have in it."""
        parts = PARTS.get(core_name(about), {})
        worths = {worth for name, worth in parts.items() if self.holds.get(field(name, event)) == YOU}
        return worths.pop() if len(worths) == 1 else Worth.UNKNOWN

    def worth_of_stopping(self, about: Definition, event: Term) -> Worth:
        return Worth.UNKNOWN if core_name(about) in MAY_BE_UNWANTED else Worth(-self.worth_to_you(about, event))


def _places_in(loop: d.Statement) -> list[d.Expression]:
    return [place for each in d.statements_in(loop.body) if isinstance(each, d.Store) for place in each.places]


def _jumps(loop: d.Statement) -> bool:
    return any(isinstance(each, d.Break | d.Return) for each in d.statements_in(loop.body))


def _carries_over(loop: d.Statement) -> bool:
    """Says whether one pass can change what the next does, by a jump or by setting a local a second time."""
    if _jumps(loop):
        return True
    known: set[d.Expression] = set()
    stored = {place for place in _places_in(loop) if isinstance(place, d.Local)}
    read = set(d.expressions_in(loop.body))
    for statement in d.statements_in(loop.body):
        if (stored - known).intersection(d.walk(*statement.parts)):
            return True
        known.update(statement.places if isinstance(statement, d.Store) else ())
    return bool(stored - read)
