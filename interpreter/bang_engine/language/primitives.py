"""Every primitive's form and words, for the checker and the reference. `machine/operations.py` has what each does."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from . import types as t
from .forms import Parameter, parse_form
from .limits import UNLIMITED
from .names import fold
from .source import Text
from .tree import Local

_TYPES = {
    **t.WRITTEN,
    "list": t.list_of(t.ANY),
    "item": t.ANY,
    "action": t.ACTION,
    "nothing": t.NOTHING,
    "none": t.NONE,
}


@dataclass(frozen=True)
class Primitive:
    form: str
    result: str
    text: str
    example: str
    acts: bool = False  # it changes the game, so a condition or a value cannot use it
    waits: bool = False  # a player may be asked before it ends
    constant: int | None = None

    @cached_property
    def name(self) -> str:
        return self.form.split()[0]

    @cached_property
    def parameters(self) -> list[Parameter]:
        return parse_form(Text.alone(self.form, "the language"), self.name, _TYPES)

    @property
    def gives(self) -> t.Type:
        return _TYPES[self.result]


def _acting(form: str, result: str, text: str, example: str, waits: bool = False) -> Primitive:
    return Primitive(form, result, text, example, acts=True, waits=waits)


# fmt: off
GROUPS: dict[str, list[Primitive]] = {
    "Constants": [
        Primitive("true", "truth", "Yes.", "let hit = true", constant=1),
        Primitive("false", "truth", "No.", "let hit = false", constant=0),
        Primitive("none", "none", "No card, player or word; or an empty list.", "if turn is none then draw you",
                  constant=0),
        Primitive("nobody", "player", "No player.", "damage you from nobody", constant=0),
        Primitive("unlimited", "number", "A number that no limit reaches.", "let shots = unlimited",
                  constant=UNLIMITED),
    ],
    "Players": [
        Primitive("turn", "player", "Whose turn it is. It can be set.", "if turn is you then draw you"),
        Primitive("players from {player start = you}", "players",
                  "Those in the game, clockwise from `start`; from the turn player if that is nobody.", "heal players"),
        Primitive("others of {player = you}", "players",
                  "The other players in the game, clockwise from his left.", "damage others"),
        Primitive("everyone from {player start = you}", "players",
                  "Like `players`, with those who are out of the game.", "let gone = everyone - players"),
        Primitive("seats from {one} to {other} among {players counted = players}", "number",
                  "The fewest steps round a list of players; unlimited if either is not in it.",
                  "draw you by (seats from you to turn)"),
        _acting("leave {player}", "nothing",
                "Takes him out of the game. His abilities stop, except those of `lasting` zones.", "leave you"),
        _acting("enter {player}", "nothing", "Puts him back in the game, in his seat.", "enter you"),
        _acting("swap_seats {one} with {other}", "nothing",
                "They trade seats, each with all that he has.", "swap_seats you with first of others"),
        _acting("finish {players winners}", "nothing",
                "Ends the game at once.", "finish [you]", waits=True),
    ],
    "Lists": [
        Primitive("any {list}", "truth", "Whether it holds something.",
                  "if any others where life of it is 1 then draw you"),
        Primitive("no {list}", "truth", "Whether it is empty.", "if no hand of you then draw you"),
        Primitive("count of {list}", "number", "How many it holds.", "draw you by count of others"),
        Primitive("first of {list}", "item", "Its first item, or none. A pile's first is its top.",
                  "damage first of others"),
        Primitive("last of {list}", "item", "Its last item, or none.", "damage last of others"),
        Primitive("item {number} from {list}", "item",
                  "The item at that position, from 1, or none.",
                  "damage (item 2 from others)"),
        Primitive("top {number} from {list}", "list", "Its first items.",
                  "reveal (top 2 from deck) to you"),
        Primitive("reversed of {list}", "list", "The same, last first.", "damage reversed of others"),
        Primitive("distinct of {list}", "list", "The same, with each item once.",
                  "draw you by count of distinct of suit of hand of you"),
        Primitive("sum of {numbers}", "number", "Their total.", "draw you by sum of life of others"),
        Primitive("min of {numbers}", "number", "The lowest, or 0.",
                  "heal players where life of it is min of life of players"),
        Primitive("max of {numbers}", "number", "The highest, or 0.",
                  "draw you by max of [1, life of you]"),
        _acting("random of {list}", "item", "One item by chance, or none. For cards, a blind pick.",
                "discard random of hand of you"),
    ],
    "Cards": [
        Primitive("name of {card}", "name", "What is printed on it.",
                  "discard hand of you where name of it in name of table of you"),
        Primitive("rank of {card}", "number", "2 to 10, then 11 to 14 for J, Q, K and A; else 0.",
                  "draw you by rank of first of discard"),
        Primitive("printed_suit of {card}", "word",
                  "The suit as printed. Cards should read the value `suit`, which others can modify.",
                  "if printed_suit of this is hearts then heal you"),
        Primitive("holder of {card}", "player",
                  "The player in whose zone it lies, or nobody.", "heal holder of this"),
        Primitive("place of {card}", "zone", "The zone in which it lies.",
                  "if place of this is hand of you then draw you"),
        Primitive("position of {card}", "number",
                  "Where it lies in its zone, from 1. The top of a pile is 1.",
                  "discard hand of you where position of it > 3"),
        Primitive("playable {card} by {player = you} as {names = none} among {cards kept = none}", "truth",
                  "Whether he has some legal way to play or use it in this turn's play phase. With `as`, it must be "
                  "under one of those names. With `among`, he would first have discarded the rest of his hand.",
                  "discard hand of you where not playable it"),
        Primitive("revealed of {cards}", "cards", "Those that everybody knows. What rests only on them is no secret.",
                  "draw you by count of revealed of hand of you"),
        _acting("move {cards} to {zone}", "nothing",
                "Moves cards, one by one; onto the top if the zone is a pile.", "move this to hand of you"),
        _acting("bury {cards} to {zone}", "nothing",
                "Moves cards to the bottom of a pile.", "bury this to deck"),
        _acting("deal {number} from {zone pile} to {zone}", "cards",
                "Moves cards from the top of a pile, which refills if it runs out, and gives those that moved.",
                "deal 2 from deck to hand of you"),
        _acting("shuffle {zone}", "nothing",
                "Shuffles a zone. Everybody forgets what he knew of it.", "shuffle deck"),
        _acting("refill {zone pile}", "nothing",
                "Shuffles the zone that is its `refill` into a pile. For the deck, `reshuffle` lets cards answer.",
                "refill deck"),
        _acting("reveal {cards} to {player = nobody}", "nothing",
                "Shows cards to one player, or to all.", "reveal hand of you"),
    ],
    "Decisions": [
        _acting("choose {player} from {list} to {prompt = pick}", "item",
                "He picks one item; none if the list is empty. Cards hidden in another's zone are one blind option.",
                "damage (choose you from others)", waits=True),
        _acting("may_choose {player} from {list} to {prompt = pick}", "item",
                "Like `choose`, but he may pass, which gives none.",
                "discard (may_choose you from hand of you to discard)", waits=True),
        _acting("sealed_choice {player} from {list} to {prompt = pick}", "item",
                "Like `choose`, inside a `for`. Every pass's choice is made in secret before the first pass runs.",
                "for player in players do draw player by (sealed_choice player from [0, 1])", waits=True),
        _acting("decider of {player = you}", "player",
                "Who picks the targets of his play: he himself, or the player who has ordered it.",
                "damage (choose decider from others)"),
        Primitive("may_add {player} to {play}", "truth",
                  "Whether nothing forbids that play to have him as one more target.",
                  "damage others where may_add it to play"),
        _acting("offer {player} with {truth may_pass = true}", "truth",
                "Lets him use one ability marked `during` this action, and says whether he did.",
                "while offer you do nothing", waits=True),
    ],
    "Abilities and timing": [
        _acting("grant {card} to {player} until {action}", "nothing",
                "Gives him a card's abilities, until that action next starts with him as its subject.",
                "grant character of first of others to you until end_turn"),
        _acting("perform {name} by {player = you} with {card = this} on {player target = nobody} "
                "as {name played_as = none}", "truth",
                "Gives him the effect that a card of that name has in the play phase, with no cost and no limit. "
                "Of a card that stays in play, that is what it does when it is used. "
                "He picks its target, unless one is given. With `as`, it is a `play` under that other name. "
                "Without, it is no `play`, though its events have that `play.name`.",
                "perform first of discard as this", waits=True),
        Primitive("aims {name} by {player = you} with {card = this} as {name played_as = none}", "players",
                  "Those on whom he could `perform` it; just himself if it needs no target.",
                  "if any (aims first of discard) then draw you"),
        _acting("repeat_play {play} on {player target = nobody}", "truth",
                "Its player makes it again, with the same card, name and mode, but with no cost and no limit.",
                "repeat_play play", waits=True),
        Primitive("repeat_aims of {play}", "players", "Those on whom it could be repeated, in the way of `aims`.",
                  "if any repeat_aims of play then draw you"),
        _acting("order {name} to {player} on {player target = nobody} by {player boss = you} with {card = this}",
                "truth", "The boss settles its mode and targets, and then the player must play a card of that name so, "
                "if he can. Says whether he did. It counts toward no limit.",
                "order first of discard to first of others", waits=True),
        Primitive("order_aims {name} to {player} by {player boss = you} with {card = this}", "players",
                  "Those on whom he could be ordered to play it, in the way of `aims`.",
                  "if any (order_aims first of discard to first of others) then draw you"),
        Primitive("effects of {player}", "names", "The cards whose `then` abilities he has now, as far as all know.",
                  "draw you by count of effects of you"),
        _acting("settle", "nothing",
                "Runs the waiting `after` and `whenever` abilities by priority. In an ability: those that it set off.",
                "settle", waits=True),
        _acting("react {player}", "nothing",
                "Runs just his `whenever` abilities.", "react you", waits=True),
        Primitive("can {action}", "truth", "Whether an action has what it `needs`, and nothing forbids it.",
                  "if can (heal you) then draw you"),
        _acting("cancel", "nothing", "Stops the action that this ability answers.", "cancel"),
        _acting("redo", "nothing",
                "In `upon`: the action is void, and is done again as it began, for a new result.", "redo"),
        _acting("break", "nothing", "Leaves the innermost loop.", "repeat 3 do break"),
        _acting("nothing", "nothing", "Does nothing.", "if turn is you then nothing else draw you"),
    ],
}
# fmt: on

PRIMITIVES = {fold(each.name): each for group in GROUPS.values() for each in group}

# The two actions and the one value that the machine itself provides. Packs hook them like any other.
PLAY_FORM = "play {card} as {name} by {actor} on {target} from {zone origin}"
PLAY_FIELDS = {"targets": t.PLAYERS, "target_card": t.CARD, "paid": t.CARDS, "hostile": t.TRUTH}
PROPOSED = {fold(name): Local(kind, (), f"proposed_{name}") for name, kind in PLAY_FIELDS.items()}  # in a `forbid`
ASKED_REGARDLESS = "asked regardless"  # what a choice is `about` if it is put even with nothing to choose
AFFECT_FORM = "affect {player}"
ACTIVE_FORM = "active {card} by {player}"
BUILT_IN_FORMS = (PLAY_FORM, AFFECT_FORM, ACTIVE_FORM)
SUIT_SIGNS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}
SUITS = tuple(SUIT_SIGNS)
