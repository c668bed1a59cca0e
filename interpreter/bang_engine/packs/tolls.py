"""Further costs on a play: those that one card puts on another, and those of playing one card as another.

Each becomes two abilities. A ban judges the play before it is made, and a payment runs right after the play's own cost.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ..language import tree as d
from ..language import types as t
from ..language.faults import Fault
from ..language.names import fold
from ..language.tree import OWN, THIS, YOU, Expression, operation
from .book import Ability, Book, Toll
from .holders import Draft
from .nodes import truth

Check = Callable[[Draft], Ability]
_COUNTING = ("limit", "per", "tally")
_MORE_THAN_A_COST = ("then", "target", "targets", "declare", "begin", "finish")


def is_toll(draft: Draft) -> bool:
    """Whether it comes `before` something, has a cost that is not optional, and does nothing else."""
    keys = draft.keys
    if "before" not in keys or "cost" not in keys or truth(keys.get("optional", "no")):
        return False
    return fold(keys.get("do", "nothing")) == "nothing" and not any(key in keys for key in _MORE_THAN_A_COST)


def split(book: Book, draft: Draft, check: Check) -> list[Ability]:
    """Gives the ban and the payment. `check` checks a draft with one pattern, whose cost the play's `actor` pays."""
    play, pattern = book.symbols.actions["play"], draft.keys["before"]
    payment = check(replace(draft, keys={key: each for key, each in draft.keys.items() if key != "if"}))
    if payment.about is not play:
        hint = (
            "To put a price on a card, write for example `before: play as bang by you`.\n"
            "If it happens even when nothing can be paid, move the steps from `cost` to `do`."
        )
        raise Fault(pattern.place, "Only a `play` or a `use` can have a further cost.", hint)
    keys = {key: each for key, each in draft.keys.items() if key in ("if", "from", "for")} | {"forbid": pattern}
    ban = check(replace(draft, keys=keys))
    ban.written["cost"] = payment.written["cost"]
    ban.limit = payment.limit and _as_judged(book, payment.limit, payment)
    ban.per_turn, ban.tally = payment.per_turn, payment.tally
    picks = [
        replace(
            each, pool=_as_judged(book, each.pool, payment), gate=each.gate and _as_judged(book, each.gate, payment)
        )
        for each in payment.picks
    ]
    ban.toll = Toll(picks, [_as_judged(book, each, payment) for each in payment.gates], payment)
    payment.blocks = {"do": _picking(book, payment) + payment.blocks.get("cost", ())}
    payment.timing, payment.picks, payment.gates, payment.pattern, payment.zone = "toll", [], [], [], None
    return [ban, payment]


def refuse_unclear_payer(book: Book, ban: Ability) -> None:
    """The cost must say that it is the actor's, unless the ability is only for its holder's own plays."""
    assert ban.toll
    actor = book.symbols.actions["play"].parts["actor"]
    is_his_own = ban.own_field == actor or any(
        d.is_operation(each, "same") and {*each.parts} == {actor, YOU} for each in ban.conditions
    )
    costs = [*(each.pool for each in ban.toll.picks), *ban.toll.gates]
    if not is_his_own and any(d.mentions(each, YOU.slot) and not d.mentions(each, actor.slot) for each in costs):
        hint = (
            "For a price that the play's own player pays, write `actor`, as in `discard 1 from hand of actor`.\n"
            "If it is this card's holder who loses something, move the steps from `cost` to `do`."
        )
        raise Fault(ban.written["cost"].place, "`you` is this card's holder, who need not be the one who plays.", hint)


def _as_judged(book: Book, expression: Expression, payment: Ability) -> Expression:
    """The same, reading the play that is being judged in place of the one that has been made."""
    play = book.symbols.actions["play"]
    made = play.fields_of(d.Local(t.PLAY, (), "event"))
    judged: dict[Expression, Expression] = {made[name]: part for name, part in play.parts.items()}
    result = d.rewritten(expression, lambda each: judged.get(each, each))
    if d.mentions(result, "event"):
        hint = f"It can read: {', '.join(play.parts)}."
        raise Fault(payment.written["cost"].place, "A further cost is worked out before the play is made.", hint)
    return result


def _picking(book: Book, payment: Ability) -> d.Block:
    """Gives the steps in which the actor picks the cards, which become the `paid` of the payment."""
    play = book.symbols.actions["play"]
    made = play.fields_of(d.Local(t.PLAY, (), "event"))
    paid = play.fields_of(OWN)["paid"]
    taken = operation(t.CARDS, "joined", paid, operation(t.CARDS, "list", made["card"]))
    steps: d.Block = ()
    for pick in payment.picks:
        cards = operation(t.CARDS, "without", pick.allowed, taken)
        parts = made["actor"], cards, d.Constant(t.PROMPT, (), pick.prompt)
        choice = d.Operation(t.CARD, parts, "choose", acts=True, waits=True)
        with_it = operation(t.CARDS, "joined", paid, operation(t.CARDS, "list", choice))
        steps += (d.Store(payment.place, (with_it,), places=(paid,)),) * pick.count
    return steps


def is_charged(draft: Draft) -> bool:
    """Whether it is a modifier with a cost or a limit."""
    return "modify" in draft.keys and ("cost" in draft.keys or "limit" in draft.keys)


def charge(book: Book, draft: Draft, modifier: Ability, check: Check) -> list[Ability]:
    """Gives the toll on each play that only this modifier allows. The modifier itself keeps within the limit."""
    key = "cost" if "cost" in draft.keys else "limit"
    written, play = draft.written[key], book.symbols.actions["play"]
    if modifier.about is not book.value("plays-as") or "add" not in draft.keys:
        hint = (
            "It goes with `modify: plays_as of ...` and `add`, which lets one card be played as another.\n"
            "For any other value, write an ability that is used, and put the `modify` under its `then`."
        )
        raise Fault(written.place, f"This `modify` is never used, so it can have no `{key}`.", hint)
    if fold(draft.keys.get("per", "turn")) != "turn":
        message = "The limit of a `modify` is counted over a turn, since it is read outside any window too."
        raise Fault(draft.written["per"].place, message, "Write `per: turn`.")
    keys = {name: each for name, each in draft.keys.items() if name in ("cost", "from", *_COUNTING)}
    is_the_tables = draft.holder.section in ("rules", "events")
    keys["before"] = play.form.reworded("play by you" if is_the_tables else "play")
    keys.setdefault("cost", [play.form.reworded("nothing")])
    ban, payment = split(book, replace(draft, keys=keys), check)
    card, name = play.parts["card"], play.parts["name"]
    ban.conditions.append(operation(t.TRUTH, "is_converted", card, name, THIS, about=modifier))
    ban.limit = None
    if payment.limit and any(slot not in ("you", "this") for slot in d.locals_in(payment.limit)):
        raise Fault(draft.keys["limit"].place, "This limit is counted before there is a play, so it cannot read one.")
    modifier.limit, modifier.per_turn, modifier.tally = payment.limit, payment.per_turn, payment.tally
    modifier.counted_for = operation(t.PLAYER, "holder", modifier.about.parts["card"])
    payment.counted_for = play.fields_of(d.Local(t.PLAY, (), "event"))["actor"]
    modifier.is_charged = True
    return [ban, payment]
