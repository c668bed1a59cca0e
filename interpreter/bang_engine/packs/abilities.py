"""Checks an ability: its pattern, conditions, targets, cost and effect."""

from __future__ import annotations

from dataclasses import replace

from ..language import calls, limits, operators
from ..language import syntax as s
from ..language import tree as d
from ..language import types as t
from ..language.checker import Checker, fields_of, play_behind
from ..language.definitions import Action, Value
from ..language.faults import Fault, Report
from ..language.names import fold, suggest
from ..language.parser import parse_block, parse_formula
from ..language.primitives import PRIMITIVES
from ..language.source import Text
from ..language.statements import check_block
from ..language.symbols import Scope
from ..language.tree import THIS, YOU, operation
from .book import LAYERS, STAGES, TIMINGS, Ability, Pick
from .declarations import zone_named
from .definitions import block, formula
from .holders import Draft
from .merge import OpenBook
from .nodes import Seq, truth

_EFFECT = ("if", "target", "targets", "cost", "limit", "per", "tally", "hostile", "begin", "do", "finish")
_TRIGGER = (*_EFFECT, "optional", "priority")
_KEYS = {
    "during": (*_EFFECT, "from"),
    **dict.fromkeys(("before", "instead", "upon", "whenever"), _TRIGGER),
    "after": (*_TRIGGER, "still"),
    "modify": ("if", "priority", *STAGES[:-1]),
    "forbid": ("if",),
}
_OTHER_MOMENTS = "For a lasting trigger, use `type: blue`. docs/cookbook.md shows how to play a card at a new moment."
_OWN_PLAY = d.Local(t.PLAY, (), "own")


def check_ability(book: OpenBook, draft: Draft, report: Report) -> list[Ability]:
    """One ability for each of the draft's patterns."""
    assert draft.start is not None
    if any(fold(each) == "false" for each in draft.keys.get("if", ())):  # how a card drops an ability of its type
        return []
    timings = [key for key in draft.keys if key in TIMINGS]
    if not timings:
        hint = f"Add one of: {', '.join(TIMINGS)}."
        raise Fault(draft.start.place, f"This ability of `{draft.holder.id}` does not say when it works.", hint)
    timing = timings[0]
    for key in draft.keys:
        if key != timing and key not in _KEYS[timing]:
            if draft.written[key].source.pack != draft.written[timing].source.pack and key == "from":
                message = f"`{draft.holder.id}` is played from the hand, so it says when with `during`."
                raise Fault(draft.written[timing].place, message, _OTHER_MOMENTS)
            hint = "Make them two entries under `abilities`." if key in TIMINGS else ""
            if key == "target" and "permanent" in draft.holder.types:
                hint = "To put it in front of another player, write `abilities: [{id: play, target: others}]`."
            hint = hint or f"It goes with: {', '.join(each for each in _KEYS if key in _KEYS[each])}."
            raise Fault(draft.written[key].place, f"`{draft.written[key]}` does not go with `{timing}`.", hint)
    for key in ("per", "tally"):
        if key in draft.keys and "limit" not in draft.keys:
            raise Fault(draft.written[key].place, f"`{key}` says how a `limit` is counted, and there is none.")
    if "do" in _KEYS[timing] and "do" not in draft.keys:
        hint = "Write its effect, or `do: nothing`."
        raise Fault(draft.start.place, f"This ability of `{draft.holder.id}` needs a `do`.", hint)
    patterns = draft.keys[timing] if isinstance(draft.keys[timing], Seq) else [draft.keys[timing]]
    return [_AbilityChecker(book, draft, timing, report).check(pattern) for pattern in patterns]


def as_performed(ability: Ability) -> Ability:
    blocks = {key: block for key, block in ability.blocks.items() if key != "cost"}
    return replace(ability, timing="perform", origin=None, limit=None, picks=[], gates=[], blocks=blocks)


def pattern_call(text: Text) -> s.Call:
    node = parse_formula(text)
    if not isinstance(node, s.Call):
        hint = "A pattern is one action or value with parts left out, as in `damage you`. Put the rest in `if`."
        raise Fault(text.place, "This is not a pattern.", hint)
    return node


class _AbilityChecker:
    def __init__(self, book: OpenBook, draft: Draft, timing: str, report: Report) -> None:
        self.book, self.draft, self.keys, self.report = book, draft, draft.keys, report
        self.scope = Scope({"you": YOU, "this": THIS}, "a condition")
        assert draft.start is not None
        layer = LAYERS.index(draft.layer)
        self.ability = Ability(draft.holder, draft.id, draft.start.place, timing, None, layer, self._priority())

    def _priority(self) -> int:
        priorities, name = self.book.priorities, self.keys.get("priority")
        if name is None:
            return priorities.get("abilities", 0)
        if fold(name) not in priorities:
            hint = (
                suggest(name, priorities)
                or f"They are, in order: {', '.join(sorted(priorities, key=priorities.__getitem__))}."
            )
            raise Fault(name.place, f"`{name}` is not a priority.", hint)
        return priorities[fold(name)]

    def check(self, pattern: Text) -> Ability:
        ability = self.ability
        is_performed = ability.timing == "during" and fold(pattern) == "perform"
        if is_performed:
            self._pattern(pattern.reworded("play_phase"))
        elif ability.timing == "whenever":
            ability.conditions.append(formula(self.book, pattern, self.scope, t.TRUTH))
        else:
            self._pattern(pattern)
        if ability.timing == "modify" and ability.about and ability.about.gives:
            self.scope = self.scope.with_names(value=d.Local(ability.about.gives, (), "value"))
        if ability.timing in ("modify", "forbid"):
            self._conditions(self.scope)
            self._amount(pattern)
        else:
            self._effect()
        return as_performed(ability) if is_performed else ability

    def _pattern(self, text: Text) -> None:
        ability, symbols, node = self.ability, self.book.symbols, pattern_call(text)
        checker = Checker(symbols, text, self.scope.purely("a pattern"))
        if ability.timing == "modify" or (ability.timing == "forbid" and fold(node.name) in symbols.values):
            ability.about = calls.value_named(checker, node)
            fields: dict[str, d.Expression] = {**ability.about.parts}
        elif ability.timing == "forbid":
            ability.about = calls.action_named(checker, node)
            fields = {**ability.about.parts, "play": play_behind(d.Local(t.NOTHING, (), "event"))}
        else:
            ability.about = action = calls.action_named(checker, node)
            action.observed = True
            event = d.Local(t.event_of(action.name), (), "event")
            fields = fields_of(symbols, action, event) | {"action": event}
            if ability.timing in ("during", "before"):
                fields.pop("result", None)
            self.scope = replace(
                self.scope, answers=action if ability.timing in ("during", "before", "instead") else None
            )
            self.scope = replace(self.scope, settles_result=ability.timing == "upon")
        for test in checker.pattern(node, ability.about, list(fields.values())):
            if ability.own_field is None and test.parts[1:] == (YOU,) and test.parts[0].type == t.PLAYER:
                ability.own_field = test.parts[0]
            else:
                ability.pattern.append(test)
        self.scope = self.scope.with_names(**fields)

    def _conditions(self, scope: Scope) -> None:
        for text in self.keys.get("if", ()):
            with self.report.catching():
                for test in d.conjuncts(formula(self.book, text, scope, t.TRUTH)):
                    self.ability.sources[id(test)] = text
                    (self.ability.target_conditions if d.mentions(test, "target") else self.ability.conditions).append(
                        test
                    )

    def _amount(self, pattern: Text) -> None:
        ability, value = self.ability, self.ability.about
        if ability.timing == "forbid":
            if isinstance(value, Value) and value.gives != t.TRUTH:
                raise Fault(
                    pattern.place, f"`{value.name}` is {value.gives}, so it cannot be forbidden.", "Use `modify`."
                )
            if isinstance(value, Action) and value.name == "affect":
                raise Fault(
                    pattern.place, "`affect` cannot be forbidden.", "Forbid the `play`, or `cancel` it `before`."
                )
            ability.stage = STAGES.index("forbid")
            return
        assert value and value.gives
        stages = [each for each in STAGES if each in self.keys]
        if value.name == "active":
            raise Fault(pattern.place, "`active` cannot be modified.", "Switch abilities off with `forbid`.")
        if len(stages) != 1:
            raise Fault(pattern.place, "`modify` needs exactly one of `set`, `add`, `at_least` and `at_most`.")
        stage, text = stages[0], self.keys[stages[0]]
        if stage != "set" and value.gives != t.NUMBER and not (stage == "add" and value.gives.item):
            raise Fault(self.draft.written[stage].place, f"`{value.name}` is {value.gives}, so it can only be `set`.")
        current, scope = self.scope.names["value"], self.scope.purely("a modifier")
        ability.stage = STAGES.index(stage)
        if stage == "add":
            node = parse_formula(text)
            ability.amount = operators.arithmetic(Checker(self.book.symbols, text, scope), current, "+", node, node)
        else:
            amount = formula(self.book, text, scope, value.gives)
            ability.amount = amount if stage == "set" else operation(t.NUMBER, stage.replace("-", "_"), current, amount)

    def _effect(self) -> None:
        ability, keys, book = self.ability, self.keys, self.book
        ability.origin = zone_named(book, keys["from"], per_player=True) if "from" in keys else None
        ability.optional = bool(truth(keys.get("optional", "no")))
        ability.per_turn = fold(keys.get("per", "")) == "turn"
        ability.tally = fold(keys["tally"]) if "tally" in keys else ability.name
        with self.report.catching():
            ability.limit = formula(book, keys["limit"], self.scope, t.NUMBER) if "limit" in keys else None
        with self.report.catching():
            ability.still = formula(book, keys["still"], self.scope, t.TRUTH) if "still" in keys else None
        one, all_targets = self._targets()
        ability.hostile = bool(truth(keys.get("hostile", "yes" if ability.aimed else "no")))
        declared = self.scope.with_names(**one) if "target" in keys else self.scope
        self._conditions(declared)
        cost = self._cost(declared)
        record = fields_of(book.symbols, book.symbols.actions["play"], _OWN_PLAY)
        own = {name: record[name] for name, has in (("paid", ability.picks), ("targets", all_targets)) if has}
        for key in ("begin", "do", "finish"):
            scope = (self.scope.with_names(**one) if key == "do" else declared).with_names(**own).purely("")
            with self.report.catching():
                if key in keys:
                    ability.blocks[key] = block(book, keys[key], scope, self.report)
        if cost:
            ability.blocks["cost"] = cost

    def _targets(self) -> tuple[dict[str, d.Expression], bool]:
        """The name `target`, if there is one, and whether there are `targets`."""
        ability, keys, scope = self.ability, self.keys, self.scope.purely("a target")
        if "target" in keys and "targets" in keys:
            hint = "With `target` the player picks one of a list; `targets` reaches them all."
            raise Fault(self.draft.written["targets"].place, "An ability has `target` or `targets`, not both.", hint)
        kind = t.PLAYER
        if "targets" in keys:
            ability.targets = formula(self.book, keys["targets"], scope, t.PLAYERS)
        elif "target" in keys:
            given = formula(self.book, keys["target"], scope)
            if given.type not in (t.PLAYER, t.PLAYERS, t.CARDS):
                raise Fault(keys["target"].place, f"This is {given.type}, but a target is a player or a card in play.")
            if given.type == t.PLAYER:
                ability.fixed_target = given
            else:
                ability.target, kind = given, given.type.item or kind
        else:
            return {}, False
        return {"target": d.Local(kind, (), "target")}, True

    def _cost(self, scope: Scope) -> d.Block:
        statements: d.Block = ()
        for text in self.keys.get("cost", ()):
            for node in parse_block(text):
                with self.report.catching():
                    statements += self._cost_step(Checker(self.book.symbols, text, scope), node)
        return statements

    def _cost_step(self, checker: Checker, node: s.Node) -> d.Block:
        """In `discard 2 from hand of you`, the number and the list become picks, and the action gets the cards."""
        ability, symbols = self.ability, self.book.symbols
        if not isinstance(node, s.Call):
            raise checker.fault(node, "A cost is a list of actions.", "Put conditions in `if`, and the rest in `do`.")
        given = {each.preposition: each for each in node.arguments}
        callee = symbols.actions.get(fold(node.name)) or PRIMITIVES.get(fold(node.name))
        takes_cards = callee and callee.parameters and callee.parameters[0].type in (t.CARD, t.CARDS)
        names: dict[str, d.Expression] = {}
        if takes_cards and "" in given and isinstance(count := given[""].value, s.Number):
            start = sum(each.count for each in ability.picks)
            if "from" not in given or not 0 < count.value <= limits.COST_PICKS - start:
                hint = f"Write `{node.name} 1 from hand of you`."
                raise checker.fault(count, f"A cost picks 1 to {limits.COST_PICKS} cards `from` a list.", hint)
            prompt = symbols.prompts.get(fold(node.name), symbols.prompts["pick"])
            ability.picks.append(Pick(count.value, checker.expect(given.pop("from").value, t.CARDS), prompt))
            paid, ends = symbols.actions["play"].fields_of(_OWN_PLAY)["paid"], (start, start + count.value)
            names["paid"] = operation(t.CARDS, "slice", paid, *(d.Constant(t.NUMBER, (), at) for at in ends))
            given[""] = replace(given[""], value=s.Call(count.at, "paid"))
            node = replace(node, arguments=tuple(given.values()))
        statements = check_block(checker.within(checker.scope.with_names(**names).purely("")), (node,), self.report)
        for call in (each.parts[0] for each in statements if isinstance(each, d.Evaluate)):
            is_known_ahead = not d.mentions(call, "own") and not any(map(d.acts, call.parts))
            if isinstance(call, d.Operation) and call.name == "action" and is_known_ahead:
                ability.gates.append(operation(t.TRUTH, "can", *call.parts, about=call.about))
        return statements
