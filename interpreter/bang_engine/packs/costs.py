"""Checks an ability's cost: its steps, the cards that the player picks for them, and that each can happen."""

from __future__ import annotations

from dataclasses import replace

from ..language import limits
from ..language import syntax as s
from ..language import tree as d
from ..language import types as t
from ..language.checker import Checker
from ..language.faults import Report
from ..language.statements import check_block
from ..language.tree import OWN, operation
from .book import Ability, Pick


def check_cost_step(checker: Checker, node: s.Node, ability: Ability, report: Report) -> d.Block:
    if not isinstance(node, s.Call):
        raise checker.fault(node, "A cost is a list of actions.", "Put conditions in `if`, and the rest in `do`.")
    picked, names = _with_picks(checker, node, ability)
    statements = check_block(checker.within(checker.scope.with_names(**names).purely("")), (picked,), report)
    for call in (each.parts[0] for each in statements if isinstance(each, d.Evaluate)):
        if gate := _gate(call):
            ability.gates.append(gate)
            ability.sources[id(gate)] = checker.text
    loops = (each for each in statements if isinstance(each, d.For) and each.body[0].parts)
    for loop in loops if names and checker.symbols.edition > 1 else ():
        ability.picks[-1].slot, ability.picks[-1].gate = loop.slot, _gate(loop.body[0].parts[0])
    return statements


def _gate(call: d.Expression) -> d.Operation | None:
    """Whether that action can happen, if this can be told before anything is paid."""
    is_known_ahead = not d.mentions(call, OWN.slot) and not any(map(d.acts, call.parts))
    if isinstance(call, d.Operation) and call.name == "action" and is_known_ahead:
        return operation(t.TRUTH, "can", *call.parts, about=call.about)
    return None


def _with_picks(checker: Checker, node: s.Call, ability: Ability) -> tuple[s.Call, dict[str, d.Expression]]:
    """In `discard 2 from hand of you`, the number and the list become picks, and the action gets the cards."""
    symbols, given = checker.symbols, {each.preposition: each for each in node.arguments}
    callee = symbols.actions.get(key := checker.key(node.name)) or symbols.scopes.primitive(key)
    takes_cards = callee and callee.parameters and callee.parameters[0].type in (t.CARD, t.CARDS)
    if not (takes_cards and "" in given and isinstance(count := given[""].value, s.Number)):
        return node, {}
    start = sum(each.count for each in ability.picks)
    if "from" not in given or not 0 < count.value <= limits.COST_PICKS - start:
        hint = f"Write `{node.name} 1 from hand of you`."
        raise checker.fault(count, f"A cost picks 1 to {limits.COST_PICKS} cards `from` a list.", hint)
    prompt = symbols.prompts.get(checker.key(node.name, "prompts"), symbols.prompts["pick"])
    ability.picks.append(Pick(count.value, checker.expect(given.pop("from").value, t.CARDS), prompt))
    ability.sources[id(ability.picks[-1].pool)] = checker.text
    paid, ends = symbols.actions["play"].fields_of(OWN)["paid"], (start, start + count.value)
    given[""] = replace(given[""], value=s.Call(count.at, "paid"))
    cards = operation(t.CARDS, "slice", paid, *(d.Constant(t.NUMBER, (), at) for at in ends))
    return replace(node, arguments=tuple(given.values())), {"paid": cards}
