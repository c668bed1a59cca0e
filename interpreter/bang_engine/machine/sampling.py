"""A state that one viewer cannot tell from the true one, with all that he does not know dealt anew."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from . import chance
from .cards import pick
from .driver import within_limits
from .instances import refresh
from .options import choices
from .questions import ItemQuestion
from .state import State


def sample(true: State, viewer: int, seed: int, guesses: Iterable[tuple[int, int]] = ()) -> State:
    """It has fresh chance too."""
    s, eye, locations = true.copy(), 1 << viewer, true.program.locations
    s.seed, s.picks, s.blind = chance.root(seed, "sample"), 0, ()
    known, faces = s.known, s.faces
    unknown: dict[int, list[int]] = {}  # a face is dealt only to a card from the same pile
    homes = s.program.layout.homes
    for zone, cards in enumerate(s.zones):
        if cards and not locations[zone].viewers & eye:
            if not locations[zone].ordered and len(cards) > 1:  # the true order would tell which cards came and went
                s.zones[zone] = cards = tuple(
                    sorted(cards, key=lambda card: -faces[card].appearance * (known[card] & eye))
                )
            for card in cards:
                if not known[card] & eye:
                    unknown.setdefault(homes[faces[card].name], []).append(card)
    dealt = list(faces)
    for home, handles in unknown.items():
        for card, lender in zip(handles, chance.shuffled(handles, faces, s.seed, "sample", home), strict=True):
            dealt[card] = faces[lender]
    for card, name in guesses:
        if card in (free := unknown.get(homes[name], [])):
            lender = next((each for each in free if dealt[each].name == name), card)
            dealt[card], dealt[lender] = dealt[lender], dealt[card]
            free.remove(card)
    s.set_faces(tuple(dealt))
    s.sealed = tuple(
        (player, items, answer if player == viewer else pick(s, 0, (*dict.fromkeys(items),)))
        for player, items, answer in s.sealed
    )
    refresh(s)
    within_limits(s, ask_again, viewer)
    return s


def ask_again(s: State, viewer: int) -> None:
    """Another player's options depend on his new cards, and a play that he has half declared starts again."""
    asked = s.question
    if asked and asked.player != viewer:
        asked = (isinstance(asked, ItemQuestion) and asked.paying and asked.paying.question) or asked
        listed = asked.lister(s, *asked.arguments)
        options = choices(s, asked.player, asked.kind, listed) if isinstance(asked, ItemQuestion) else listed
        s.question = replace(asked, options=options + [None] * (asked.may_pass or not options))
