"""A state that one viewer cannot tell from the true one, with all that he does not know dealt anew."""

from __future__ import annotations

from ..language import limits
from . import chance
from .instances import refresh
from .options import choices
from .state import Question, State


def sample(true: State, viewer: int, seed: int) -> State:
    s, eye, spots = true.copy(), 1 << viewer, true.program.spots
    s.seed, s.picks, s.blind, s.steps = chance.root(seed, "sample"), 0, (), limits.STEPS
    known, faces = s.known, s.faces
    unknown: dict[int, list[int]] = {}  # a face is dealt only to a card from the same pile
    homes = s.program.homes
    for zone, cards in enumerate(s.zones):
        if cards and not spots[zone].viewers & eye:
            if not spots[zone].ordered and len(cards) > 1:  # the true order would tell which cards came and went
                s.zones[zone] = cards = tuple(sorted(cards, key=lambda card: -faces[card].look * (known[card] & eye)))
            for card in cards:
                if not known[card] & eye:
                    unknown.setdefault(homes[faces[card].name], []).append(card)
    dealt = list(faces)
    for home, handles in unknown.items():
        for card, lender in zip(handles, chance.shuffled(handles, faces, s.seed, "sample", home), strict=True):
            dealt[card] = faces[lender]
    s.set_faces(tuple(dealt))
    refresh(s)
    _ask_again(s, viewer)
    return s


def _ask_again(s: State, viewer: int) -> None:
    """Another player's options depend on his new cards, and a play that he has half declared starts again."""
    asked = s.question
    if asked and asked.player != viewer:
        asked = Question(*asked.declared[0]) if asked.declared else asked
        listed = asked.lister(s, *asked.arguments)
        options = listed if asked.kind is None else choices(s, asked.player, asked.kind, listed)
        s.question = asked._replace(options=options + [None] * (asked.may_pass or not options))
