"""The language's types. At run time all are integers, with 0 for "none", or tuples of integers."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True, slots=True, eq=False)
class Type:
    """Each is made once, so they compare by identity."""

    name: str
    item: Type | None = None  # of a list
    action: str = ""  # of an event

    def __str__(self) -> str:
        if self.item is not None:
            return "a list" if self.item in (NONE, ANY) else f"a list of {_PLURALS.get(self.item.name, 'things')}"
        return f"an event of `{self.action}`" if self.action else _PHRASES[self.name]

    @property
    def empty(self) -> int | tuple[()]:
        return 0 if self.item is None else ()


@cache
def list_of(item: Type) -> Type:
    return Type("list", item)


@cache
def event_of(action: str) -> Type:
    return Type("event", action=action)


NUMBER = Type("number")
TRUTH = Type("truth")
WORD = Type("word")
PLAYER = Type("player")
CARD = Type("card")
NAME = Type("name")
ZONE = Type("zone")
SLOT = Type("slot")  # a zone for one card, which also reads as that card
CATEGORY = Type("category")
PROMPT = Type("prompt")
ACTION = Type("action")
NONE = Type("none")
NOTHING = Type("nothing")  # what an action without `gives` gives
ANY = Type("any")  # in a primitive's form: the item type of its list
PLAY = event_of("play")
CARDS = list_of(CARD)
PLAYERS = list_of(PLAYER)

_PHRASES = {
    "number": "a number",
    "truth": "true or false",
    "word": "a word",
    "player": "a player",
    "card": "a card",
    "name": "a card's name",
    "zone": "a zone",
    "slot": "a card",
    "category": "a type of card",
    "prompt": "a prompt",
    "action": "an action's name",
    "none": "none",
    "nothing": "an action that gives no result",
    "any": "anything",
}
_PLURALS = {name: f"{name}s" for name in ("number", "word", "player", "card", "name", "zone", "event")}

# What a pack may write in a form, after `gives`, or as the type of a counter or property.
WRITTEN = {
    **{each.name: each for each in (NUMBER, TRUTH, WORD, PLAYER, CARD, NAME, ZONE, PROMPT)},
    **{f"{each.name}s": list_of(each) for each in (NUMBER, WORD, PLAYER, CARD, NAME)},
    "play": PLAY,
}
