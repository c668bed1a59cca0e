"""What is good and what is bad for a player, by the names of the core rules.

Whatever is not listed here has no known worth, so two cards are compared only if they agree in it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum


class Worth(IntEnum):
    BAD = -1
    UNKNOWN = 0
    GOOD = 1


GOOD, BAD = Worth.GOOD, Worth.BAD


@dataclass(frozen=True)
class ActionMeaning:
    """What an action does to its first part, a player."""

    worth: Worth
    resource: str  # what it changes
    adds_up: bool  # whether to do it twice is to do it once with twice the `amount`


ACTIONS = {
    "draw": ActionMeaning(GOOD, "cards", adds_up=True),
    "bonus_draw": ActionMeaning(GOOD, "cards", adds_up=True),
    "heal": ActionMeaning(GOOD, "life", adds_up=True),
    "damage": ActionMeaning(BAD, "life", adds_up=True),
    "shoot": ActionMeaning(BAD, "life", adds_up=False),
    "discard_all": ActionMeaning(BAD, "cards", adds_up=False),
}

# These only pick a card. What matters is what is then done with it.
PICKS = ("choose", "may_choose", "random", "random_card", "pick_card", "check")

# What it is worth to the player in each part that an action happens, or that a value is higher.
PARTS: Mapping[str, Mapping[str, Worth]] = {
    "draw": {"player": GOOD},
    "bonus_draw": {"player": GOOD},
    "phase_draw": {"player": GOOD},
    "draw_phase": {"player": GOOD},
    "heal": {"player": GOOD},
    "take": {"player": GOOD},
    "check": {"player": GOOD},
    "play": {"actor": GOOD},
    "damage": {"victim": BAD, "source": GOOD},
    "shoot": {"victim": BAD, "source": GOOD},
    "distance": {"viewer": BAD, "other": GOOD},
    "reach": {"player": GOOD},
    "max_life": {"player": GOOD},
    "starting_life": {"player": GOOD},
    "starting_hand": {"player": GOOD},
    "hand_limit": {"player": GOOD},
    "bang_limit": {"player": GOOD},
    "weapon_limit": {"player": GOOD},
    "usual_draw": {"player": GOOD},
    "cards_to_draw": {"player": GOOD},
    "reward": {"victim": BAD},
    "inherits": {"heir": GOOD},
}

# These are good only as far as they are stronger: a player who is spared them may be better off.
MAY_BE_UNWANTED = ("check",)

# The actions in which their `player` is the turn player.
OWN_TURN = ("start_turn", "hazards", "ready", "draw_phase", "play_phase", "discard_phase", "end_turn")

# The fields of the actions in `PARTS` that make them stronger as they rise.
STRENGTHS = ("amount", "misses", "extra", "owed")

# The values that give a card further uses, which is good for whoever holds it.
FURTHER_USES = ("plays_as", "counts_as")

# What it is worth to a player that his counter rises, or that one of the table's is set in his turn.
COUNTERS = {"life": GOOD, "turn_lost": BAD, "play_over": BAD}

# The least that these are, wherever a card compares them. A distance is taken to be to another player.
LEAST = {
    "count": 0,
    "uses": 0,
    "field amount": 1,
    "field misses": 1,
    "value bang_limit": 1,
    "value distance": 1,
    "value extra_bangs": 0,
    "value hand_limit": 0,
    "value max_life": 1,
    "value reach": 1,
}
