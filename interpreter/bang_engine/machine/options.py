"""Lists what a player may do. Listing changes nothing, and nothing but a listed option is ever accepted."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from ..language import types as t
from ..language.resumable import NO_RESULT, WAIT
from ..language.typed import ACTION_ID, CANCELLED, EVENT_HEAD
from .state import Cards, Instance, Play, Question, State


def plays_in(s: State, event: int, player: int) -> list[Any]:
    """What he may play or use in the window of that event."""
    program, faces = s.program, s.faces
    window = program.windows[s.events[event][ACTION_ID]]
    found: list[Play] = []
    converts = program.converters is None  # mostly no card can be played as another, and asking each is slow
    for hook in program.converters or ():
        if s.live[hook]:
            converts = True
    for zone, by_name in window.zones:
        cards = s.zones[zone + player]
        for card in cards:
            face = faces[card]
            if face.has_twin and _yields_to_twin(s, card, cards):
                continue
            for options in by_name[face.name]:
                options(s, event, player, card, face.name, found)
            if converts and (names := program.plays_as(s, card)):
                for name in dict.fromkeys(names):
                    for options in by_name[name] if name != face.name else ():
                        options(s, event, player, card, name, found)
    last = None
    for instance in s.live[window.hook]:
        index, holder, card = instance
        if (holder == player or not holder) and instance != last:
            last, ability = instance, program.abilities[index]
            ability.options(s, event, player, card, ability.name, found)
    return permitted(s, event, player, found) if s.live[program.play_bans] else found


def _yields_to_twin(s: State, card: int, cards: Cards) -> bool:
    """Of copies that look the same only one is listed: the first, or one that has a counter on it."""
    twins = [each for each in cards if s.faces[each].look == s.faces[card].look]
    return len(twins) > 1 and card != max(twins, key=lambda twin: any(marked == twin for marked, _ in s.marks))


def plays_of(s: State, event: int, player: int, instance: Instance) -> list[Any]:
    """The ways to use one triggered ability."""
    ability, found = s.program.abilities[instance[0]], list[Play]()
    ability.options(s, event, player, instance[2], ability.name, found)
    return permitted(s, event, player, found) if ability.chosen and s.live[s.program.play_bans] else found


def permitted(s: State, event: int, player: int, plays: list[Play]) -> list[Play]:
    abilities, bans = s.program.abilities, s.live[s.program.play_bans]
    permitted = []
    for play in plays:
        card, name, aimed_at = play[1], play[2], _aimed_at(s, play)
        for ban, you, this in bans:
            if abilities[ban].test(s, event, you, this, card, name, player, aimed_at, s.places[card]):
                break
        else:
            permitted.append(play)
    return permitted


def playable(s: State, card: int, player: int) -> bool:
    """In his own play phase if he has one this turn, since that is where his limits are counted."""
    for at, event in enumerate(s.events):
        if event[ACTION_ID] == s.program.play_phase and event[EVENT_HEAD] == player and not event[CANCELLED]:
            return any(play[1] == card for play in plays_in(s, at, player))
    with _supposing(s, player) as phase:
        return any(play[1] == card for play in plays_in(s, phase, player))


def stand_in_phase(s: State, cause: int, player: int) -> int:
    """Abilities of the play phase read its event, so give them one. As it is cancelled, no `past` finds it."""
    s.events.append((s.program.play_phase, cause, 1, 0, player, *s.program.play_phase_fields))
    return len(s.events) - 1


@contextmanager
def _supposing(s: State, player: int) -> Iterator[int]:
    try:
        yield stand_in_phase(s, 0, player)
    finally:
        s.events.pop()


def performances(s: State, event: int, player: int, name: int, card: int, target: int) -> list[Any]:
    found: list[Play] = []
    for ability in s.program.performed.get(name, ()):
        ability.options(s, event, player, card, name, found)
    found = [play for play in found if not target or not play[3] or _aimed_at(s, play) == target]
    return permitted(s, event, player, found) if s.live[s.program.play_bans] else found


def aims(s: State, name: int, player: int, card: int) -> tuple[int, ...]:
    s.steps -= 5
    with _supposing(s, player) as event:
        return (
            tuple({_aimed_at(s, play) or player: 0 for play in performances(s, event, player, name, card, 0)})
            if player
            else ()
        )


def _aimed_at(s: State, play: Play) -> int:
    return s.program.owners[s.places[play[3]]] if s.program.abilities[play[0]].aims_at_cards else play[3]


def payable(pools: tuple[Cards, ...], taken: Cards) -> bool:
    """Whether each pool can give a different card, none of those already taken."""
    if not pools:
        return True
    # With as many free cards as there are pools, this one cannot be left short.
    free = [card for card in pools[0] if card not in taken][: len(pools)]
    return any(payable(pools[1:], (*taken, card)) for card in free)


def offer(s: State, event: int, player: int, may_pass: bool) -> Awaitable[int]:
    if not s.present >> player & 1:
        return NO_RESULT
    plays = plays_in(s, event, player)
    action = s.events[event][ACTION_ID]
    is_own_turn = action == s.program.play_phase and player == s.turn
    if not plays and not is_own_turn and (s.unattended or not _could_answer(s, event, player)):
        return NO_RESULT
    if may_pass or not plays:
        plays.append(None)
    s.question = Question(player, action, event, None, plays, plays_in, (event, player), may_pass)
    return WAIT


def _could_answer(s: State, event: int, player: int) -> bool:
    """Judged on public facts alone: not to ask him would tell the table what he holds."""
    abilities, window = s.program.abilities, s.program.windows[s.events[event][ACTION_ID]]
    if any(could(s, event, player, 0) for could in window.unseen):
        return True
    return any(
        holder in (player, 0) and (could := abilities[index].could) and could(s, event, player, card)
        for index, holder, card in s.live[window.hook]
    )


def choose(
    s: State, cause: int, player: int, lister: Callable[..., Cards], arguments: tuple[Any, ...],
    prompt: int, kind: t.Type, may_pass: bool, always: bool,
) -> Awaitable[int]:  # fmt: skip
    items = choices(s, player, kind, lister(s, *arguments))
    if not s.present >> player & 1 or not (items or (always and not s.unattended)):
        return NO_RESULT
    return ask(s, player, prompt, cause, kind, items, lister, arguments, may_pass)


def choices(s: State, player: int, kind: t.Type, items: Iterable[int]) -> list[Any]:
    if kind is not t.CARD:
        return list(dict.fromkeys(items))
    places, faces, spots, viewer = s.places, s.faces, s.program.spots, 1 << player
    found: dict[Any, int] = {}
    for card in items:
        zone = places[card]
        spot = spots[zone]
        if spot.viewers & viewer or (spot.tracked and s.known[card] & viewer):
            found.setdefault((faces[card].look, zone) if faces[card].has_twin else card, card)
        else:
            found[-zone] = -zone
    return list(found.values())


def ask(
    s: State, player: int, prompt: int, cause: int, kind: t.Type | None, options: list[Any],
    lister: Callable[..., Any], arguments: tuple[Any, ...], may_pass: bool,
) -> Awaitable[int]:  # fmt: skip
    if may_pass or not options:
        options.append(None)
    s.question = Question(player, prompt, cause, kind, options, lister, arguments, may_pass)
    return WAIT


def ask_for_cost(s: State, offered: Question, play: Play, paid: Cards) -> bool:
    """Asks for the next card of a declared play's cost, unless all are picked."""
    index, card, _, target = play
    ability, taken = s.program.abilities[index], (card, *paid)
    if len(paid) == len(ability.prompts):
        return False
    pool, *later = ability.pools(s, offered.cause, offered.player, card, target)[len(paid) :]
    pool = tuple(each for each in pool if each not in taken and payable(tuple(later), (*taken, each)))
    cards = choices(s, offered.player, t.CARD, pool)
    prompt, declared = ability.prompts[len(paid)], (offered, play, paid)
    s.question = Question(offered.player, prompt, offered.cause, t.CARD, cards, _as_given, (pool,), False, declared)
    return True


def _as_given(s: State, cards: Cards) -> Cards:
    return cards
