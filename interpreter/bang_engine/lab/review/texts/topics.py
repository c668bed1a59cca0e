"""How the actions and values of the core rules bear on what a text can say."""

from __future__ import annotations

from ....language.definitions import CANCELLED
from .facts import CARDS, LIFE, STEPS, TIMES

# Several actions and values are one thing to a reader.
SAME_AS = {
    "bonus_draw": "draw",
    "phase_draw": "draw_phase",
    "phase_deal": "deal",
    "top": "deal",
    "usual_draw": "cards_to_draw",
    "give_up": "discard",
    "give_up_any": "discard",
    "discard_excess": "discard",
    "extra_bangs": "bang_limit",
    "another_turn": "gain_turn",
    "further_turns": "gain_turn",
    "play_or_use": "play",
    "use": "play",
    "bury": "move",
    "swap": "move",
    "retire": "eliminate",
    "hand_size": "held",
    CANCELLED: "cancel",
}

UNITS = {
    **dict.fromkeys(("draw", "deal", "discard", "take", "give", "move", "check", "misses", "held"), CARDS),
    **dict.fromkeys(("draw_phase", "cards_to_draw", "hand_limit", "bang_limit", "reward"), CARDS),
    **dict.fromkeys(("heal", "damage", "shoot", "life", "set_life", "max_life"), LIFE),
    **dict.fromkeys(("distance", "reach"), STEPS),
    **dict.fromkeys(("limit", "repeat"), TIMES),
}

_GETTING_CARDS = ("draw", "deal", "take", "move", "draw_phase", "cards_to_draw", "reward", "inherits", "check")

# By the topic of a text's phrase: the topics of the code that it may be telling. Fans "draw" from a hand, too.
TOLD_BY = {
    "draw": _GETTING_CARDS,
    "heal": ("heal", "set_life", "life", "max_life"),
    "damage": ("damage", "shoot", "set_life", "life", "max_life"),
    "shoot": ("shoot", "damage", "reach", "bang_limit", "distance"),
    "discard": ("discard", "discard_all", "move", "hand_limit", "check", "discard_phase"),
    "take": (*_GETTING_CARDS, "give", "discard"),
    "give": ("give", "take", "move", "draw"),
    "deal": ("deal", "check", "move", "reveal", "draw", "draw_phase"),
    "check": ("check", "deal"),
    "misses": ("misses", "cancel", "shoot"),
    "eliminate": ("eliminate", "damage", "set_life", "life"),
    "gain_turn": ("gain_turn", "take_turn", "turn", "play_phase"),
    "reach": ("reach", "distance"),
    "distance": ("distance", "reach"),
    "hand_limit": ("hand_limit", "held", "take", "move", "discard", "deal", "draw", "draw_phase"),
    "limit": ("limit", "bang_limit"),
}

# The effects that a text must tell if the code has them, and that the code must have if the text tells them.
EFFECTS = ("draw", "heal", "damage", "shoot", "discard", "take", "check", "misses", "eliminate", "gain_turn")

# Code with only these, and the topics above, does nothing that its facts leave out.
PLAIN = frozenset(
    {*UNITS, *EFFECTS, "pick_card", "equip", "reveal", "cancel", "nothing", "set_up", "break", "discard_all"}
    | {"choose", "may_choose", "random", "random_card", "decider", "shuffle", "turn_lost", "play_over"}
)


def topic_of(name: str) -> str:
    return SAME_AS.get(name, name)
