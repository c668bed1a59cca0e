"""What generated code and the machine must agree on."""

from __future__ import annotations

from typing import Any

from ..language.limits import SEATS
from ..language.typed import EVENT_HEAD

WAIT: Any = object()  # what a routine gives when a player must decide before it can go on
EVERYBODY = (1 << SEATS + 1) - 1  # as a mask of players; bit 0 is nobody, or a spectator

# An event of `play`. An ability that nobody chose has the same record, under the id TRIGGER.
TRIGGER, PLAY, AFFECT = -1, 1, 2
CARD, NAME, ACTOR, TARGET, ORIGIN, TARGETS, TARGET_CARD, PAID, HOSTILE, ABILITY = range(EVENT_HEAD, 14)
