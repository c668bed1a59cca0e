"""Reads the user's rules for ways to win that the bots cannot see, however seldom a game would come to them.

The bots know only who wins with each set of surviving roles, and take each player's role to be his for good.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...language.definitions import Action, Definition, Field, Value
from ...language.names import fold
from ...language.tree import Block, Each, Expression, Operation, expressions_in, is_operation, walk
from ...packs.book import Ability, steps_of
from .doubt import Dependency, Doubt
from .novelty import Novelty
from .presence import abilities_at, counters_set_by
from .routes import IsGoal, Route, Routes

# These are the core's names for a player's fall, for the set-up, and for moments that come whatever anybody does.
_FALLS = ("eliminate", "retire", "roll-call")
_SET_UP = ("set-up", "deal-roles", "deal-character", "stage")
_CLOCK = ("start-round", "start-turn", "end-turn")
_COUNTERS_OF_SURVIVAL = ("away", "eliminations", "lifeless")

# These operations tell nothing beyond their parts, who is in the game, and what a card is.
_NEUTRAL = frozenset({
    "plus", "minus", "times", "divided", "at_least", "at_most", "same", "less", "more", "no_less", "no_more",
    "any", "no", "list", "numbers", "among", "count", "first", "last", "item", "top", "reversed", "distinct",
    "joined", "without", "sum", "min", "max", "players", "others", "everyone", "as_it_began",
    "contents", "lies_in", "name", "names", "named_among", "printed", "holder", "value",
})  # fmt: skip
_PLAIN_DEPENDENCIES = {"turn": Dependency("turn"), "random": Dependency("chance"), "choose": Dependency("choice")}


@dataclass(frozen=True)
class _Start:
    """Steps that the engine runs by itself: an ability's, or those of a built-in action that the user has altered."""

    source: str
    steps: Block
    moment: str  # the key of the action at which they run, if there is one
    ability: Ability | None = None


def read_rules(novelty: Novelty, players: int) -> list[Doubt]:
    if novelty.is_built_in:
        return []
    reader = _Reader(novelty, players)
    doubts = []
    for source, found in sorted(reader.victory_dependencies().items()):
        doubts.append(Doubt("victory", players, source, _most_telling(found)))
    doubts += [Doubt("role-change", players, source) for source in sorted(reader.role_changers())]
    return doubts


class _Reader:
    def __init__(self, novelty: Novelty, players: int) -> None:
        self._novelty = novelty
        present = abilities_at(novelty.book, players)
        # The core's test for victory is read too, as it leads to the values that a pack modifies.
        self._abilities = [each for each in present if novelty.has_ability(each) or each.is_of_the_core]
        self._idle_counters = set(novelty.book.symbols.counters.values()) - counters_set_by(novelty.book, present)
        actions = novelty.book.symbols.actions.values()
        self._altered = [each for each in actions if novelty.alters("actions", each)]
        self._called = [each for each in actions if each not in self._altered]
        self._found: dict[str, set[Dependency]] = defaultdict(set)
        self._values_read = set[Value]()

    def victory_dependencies(self) -> dict[str, set[Dependency]]:
        """Gives what the end of the game and its winners rest on, by the rule or card that brings it in."""
        for start, route in self._routes_to(lambda step: step.name == "finish"):
            if start.moment and start.moment not in _FALLS:
                self._found[start.source].add(Dependency("moment", start.moment.replace("-", "_")))
            if start.ability:
                self._read_ability(start.ability)
            self._read(start.source, route.deciding, route.actions)
        for ability in self._abilities:
            if _key(ability.about) == "roll-call" and ability.timing in ("forbid", "instead"):
                self._read_ability(ability)
        return self._found

    def role_changers(self) -> set[str]:
        """Gives the rules and cards that move roles after the set-up, by something that a player can bring about."""
        routes = self._routes_to(_moves_a_role)
        return {start.source for start, route in routes if start.moment not in _SET_UP and not _is_fate(start, route)}

    def _routes_to(self, is_goal: IsGoal) -> Iterator[tuple[_Start, Route]]:
        routes = Routes(is_goal, self._called)
        starts = [_Start(each.holder.id, steps_of(each), _key(each.about), each) for each in self._abilities]
        starts += [_Start(each.name, each.body, _key(each)) for each in self._altered]
        for start in starts:
            if route := routes.from_steps(start.steps):
                yield start, route

    def _read_ability(self, ability: Ability) -> None:
        self._read(ability.holder.id, self._note_ability(ability))

    def _note_ability(self, ability: Ability) -> list[Expression]:
        """Notes what it takes to have the ability and to use it. Gives its formulas, which are yet to be read."""
        holder = ability.holder
        if holder.section not in ("rules", "roles", ""):
            self._found[holder.id].add(Dependency("card", holder.id))
        elif ability.chosen:
            self._found[holder.id].add(Dependency("choice"))
        elif ability.temporary:
            self._found[holder.id].add(Dependency("play"))
        return _formulas(ability)

    def _read(self, source: str, formulas: Iterable[Expression], called: frozenset[Action] = frozenset()) -> None:
        """Follows values into their formulas and modifiers. The parts of `called` actions were read at the calls."""
        pending = [(source, each) for each in formulas]
        while pending:
            source, formula = pending.pop()
            for step in (each for each in walk(formula) if isinstance(each, Operation)):
                if step.name in ("counter", "mark") and step.about in self._idle_counters:
                    continue
                if dependency := _dependency_of(step, called):
                    self._found[source].add(dependency)
                elif step.name == "value" and step.about not in self._values_read:
                    self._values_read.add(step.about)
                    pending += self._behind(step.about, source)

    def _behind(self, value: Value, source: str) -> list[tuple[str, Expression]]:
        """Gives the formulas that make up a value, each after its source."""
        if self._novelty.alters("values", value):
            source = value.name
        formulas = [(source, each) for each in (value.base, value.at_least, value.at_most) if each]
        for modifier in self._abilities:
            if modifier.about is value:
                formulas += [(modifier.holder.id, each) for each in self._note_ability(modifier)]
        return formulas


def _key(definition: Definition | None) -> str:
    return fold(definition.name) if definition else ""


def _formulas(ability: Ability) -> list[Expression]:
    """Gives those that say when it applies, to whom, and what it makes of a value."""
    single = ability.own_field, ability.still, ability.amount, ability.targets, ability.fixed_target
    return [*filter(None, single), *ability.pattern, *ability.conditions, *ability.secret_tests]


def _dependency_of(step: Operation, called: frozenset[Action]) -> Dependency | None:
    """Gives what that operation reads by itself, unless it is who survives in which role."""
    match step.name:
        case "zone":
            return None if step.about.name == "role" else Dependency("zone", fold(step.about.name))
        case "counter" | "mark":
            key = fold(step.about.name)
            return None if key in _COUNTERS_OF_SURVIVAL else Dependency("counter", key)
        case "field":
            return _dependency_of_field(step.about, called)
        case name if name in _NEUTRAL:
            return None
    return _PLAIN_DEPENDENCIES.get(step.name, Dependency("play"))


def _dependency_of_field(field: Field, called: frozenset[Action]) -> Dependency | None:
    if _key(field.action) in _FALLS:
        return Dependency("killer") if field.name == "killer" else None
    return None if field.action in called else Dependency("play")


def _most_telling(found: set[Dependency]) -> tuple[Dependency, ...]:
    """Leaves out the vague kinds if there is anything else to name."""
    telling = {each for each in found if each.kind not in ("play", "moment")}
    return tuple(sorted(telling or {each for each in found if each.kind == "moment"} or found))


def _moves_a_role(step: Operation) -> bool:
    if step.name in ("move", "bury", "deal", "action"):
        return any(_is_role(part) for part in step.parts)
    return False


def _is_role(expression: Expression) -> bool:
    """Whether it is the place of a role, or the cards in such places."""
    if is_operation(expression, "contents", "first", "list"):
        return any(_is_role(part) for part in expression.parts)
    if isinstance(expression, Each):
        return _is_role(expression.parts[0] if expression.is_filter else expression.parts[2])
    return isinstance(expression, Operation) and expression.name == "zone" and expression.about.name == "role"


def _is_fate(start: _Start, route: Route) -> bool:
    """Whether the roles are only shuffled, at a time that no player has a say in. The bots then guess them anew."""
    ability = start.ability
    if ability is None or ability.chosen:
        return False
    if ability.holder.section != "events" and not (ability.is_rule and start.moment in _CLOCK):
        return False
    blocks = [start.steps, *(action.body for action in route.actions)]
    steps = {each.name for block in blocks for each in expressions_in(block) if isinstance(each, Operation)}
    return "shuffle" in steps and "choose" not in steps
