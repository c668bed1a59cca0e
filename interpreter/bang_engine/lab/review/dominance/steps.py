"""A card's effects in normal form: each is something that happens to a player a number of times."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ....language import tree as d
from . import terms
from .expressions import core_name, full_name
from .meanings import ACTIONS, BAD, GOOD, Worth
from .terms import ONE, THIS, YOU, ZERO, Term, term

_DISCARD_PILE = term("zone discard", ZERO)
_PILES_OF_LOST_CARDS = (_DISCARD_PILE, term("zone out", ZERO))
_DECK = term("zone deck", ZERO)


@dataclass(frozen=True)
class Effect:
    what: Term  # it is equal for two effects that differ only in their amount
    amount: Term = ONE
    topic: str = ""  # which sentence tells of it
    resource: str = ""  # what it changes; if this is empty, it may be anything
    player: Term = ZERO  # whom it concerns
    worth: Worth = Worth.UNKNOWN  # what more of it is worth to that player


@dataclass(frozen=True)
class Step:
    """An effect where it stands in a card. Its `amount` is 0 wherever its conditions do not hold."""

    moment: tuple[Term, ...]  # the triggers and the loops that it is in, the outermost first
    effect: Effect
    amount: Term
    guard: Term


def effects_of(operation: d.Operation, parts: tuple[Term, ...], guard: Term) -> list[Effect]:
    """Gives what a call of an action or of a primitive does."""
    name = core_name(operation.about) if operation.name == "action" else operation.name
    if name in ACTIONS:
        return [_on_a_player(name, dict(zip(operation.about.parts, parts, strict=True)))]
    if name == "deal" and parts[1] == _DECK and parts[2].head == "zone hand":
        return [_on_a_player("draw", {"player": parts[2].parts[0], "amount": parts[0]})]
    if name == "take" and parts[0].head == "first" and is_the_deck(parts[0].parts[0]):
        return [_on_a_player("draw", {"player": parts[1], "amount": ONE})]
    if name == "expire" or (name == "discard" and parts[0] == THIS):
        return [Effect(term("leaves play"), ONE, "leaving", "cards", YOU, BAD)]
    if name == "move" and parts[0] == term("list", THIS):
        return [Effect(term("moves itself", parts[1]), resource="cards")]
    if name == "nothing":
        return []
    if known := _on_a_card(name, parts, guard):
        return known
    return [Effect(term(f"{operation.name} {full_name(operation.about)}", *parts))]


def is_the_deck(cards: Term) -> bool:
    return cards.head == "contents" and cards.parts[0] == _DECK


def _on_a_player(name: str, parts: Mapping[str, Term]) -> Effect:
    meaning = ACTIONS[name]
    player = next(iter(parts.values()))
    ignored = {"amount"} if meaning.adds_up else set()
    if player == YOU:
        ignored.add("source")  # his own wound is the same from himself as from nobody
    what = term(name, *(each for key, each in parts.items() if key not in ignored))
    amount = terms.larger(parts["amount"], ZERO) if meaning.adds_up else ONE
    topic = f"{'more' if meaning.worth is GOOD else 'less'}-{meaning.resource}"
    return Effect(what, amount, topic, meaning.resource, player, meaning.worth)


def _on_a_card(name: str, parts: tuple[Term, ...], guard: Term) -> list[Effect]:
    """Gives the effects of a step in which a player loses one card, or none if it is no such step."""
    if name == "move" and parts[1] in _PILES_OF_LOST_CARDS and parts[0].head == "list" and len(parts[0].parts) == 1:
        card, receiver = parts[0].parts[0], ZERO
    elif name == "discard" and parts[2] in _PILES_OF_LOST_CARDS:
        card, receiver = parts[0], ZERO
    elif name in ("take", "give"):
        card, receiver = parts
    else:
        return []
    owner, is_free_pick = _origin(card, guard)
    if owner is None or owner == receiver:
        return []
    effects = [Effect(term("loses a card", owner), ONE, "less-cards", "cards", owner, BAD)]
    if receiver != ZERO:
        effects.append(Effect(term("gets a card", receiver, owner), ONE, "more-cards", "cards", receiver, GOOD))
    if not is_free_pick:
        effects.append(Effect(term("narrow pick", card), ONE, "pick", "picks", YOU, BAD))
    return effects


def _origin(card: Term, guard: Term) -> tuple[Term | None, bool]:
    """Gives the player whose card it is, if that is known, and whether `you` picks it as freely as anybody may.

    To lose a card that one has in play may be a relief, so of one's own cards only those in the hand are known.
    """
    match card.head:
        case "pick_card" if card.parts[0] != YOU:
            return card.parts[0], card.parts[1] == YOU
        case "card of":
            return card.parts[0], False
        case "choose":
            chooser, pool = card.parts
            owner = _owner(pool)
            return owner, owner == chooser == YOU and pool.head == "contents"
        case "random_card" | "first" | "last":
            return _owner(card.parts[0]), False
    return holder_by(card, guard), False


def _owner(cards: Term) -> Term | None:
    if cards.head in ("where", "without"):
        return _owner(cards.parts[0])
    if cards.head != "contents":
        return None
    zone = cards.parts[0]
    if zone.head == "zone hand" or (zone.head == "zone table" and zone.parts[0] != YOU):
        return zone.parts[0]
    return None


def holder_by(card: Term, guard: Term) -> Term | None:
    """Gives the player among whose cards that guard finds the card."""
    pools = (test.parts[1] for test in terms.conjuncts(guard) if test.head == "among" and test.parts[0] == card)
    return next(filter(None, map(_owner, pools)), None)
