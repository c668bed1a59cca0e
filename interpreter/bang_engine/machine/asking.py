"""Puts a question to a player, and carries out his answer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..language import types as t
from ..language.limits import STEPS
from ..language.typed import ACTION_ID
from .cards import pick_card
from .options import choices, could_answer, payable
from .state import Asked, Cards, Play, State


def offer(s: State, event: int, player: int, may_pass: bool, plays_in: Callable[..., list[Any]]) -> Any:
    if not s.is_in[player]:
        return 0
    plays, action = plays_in(s, event, player), s.events[event][ACTION_ID]
    if not plays:
        is_own_turn = action == s.program.play_phase and player == s.turn
        if not is_own_turn and (s.unattended or not could_answer(s, event, player)):
            return 0
    if may_pass or not plays:
        plays.append(None)
    decide = s.decide
    return decide(s, (player, action, event, None, plays, plays_in, (event, player), may_pass, None))


def choose(
    s: State, cause: int, player: int, lister: Callable[..., Cards], arguments: tuple[Any, ...],
    prompt: int, kind: t.Type, may_pass: bool, always: bool,
) -> Any:  # fmt: skip
    items = choices(s, player, kind, lister(s, *arguments))
    if not s.is_in[player] or not (items or (always and not s.unattended)):
        return 0
    return ask(s, player, prompt, cause, kind, items, lister, arguments, may_pass)


def ask(
    s: State, player: int, prompt: int, cause: int, kind: t.Type | None, options: list[Any],
    lister: Callable[..., Any], arguments: tuple[Any, ...], may_pass: bool,
) -> Any:  # fmt: skip
    if may_pass or not options:
        options.append(None)
    decide = s.decide
    return decide(s, (player, prompt, cause, kind, options, lister, arguments, may_pass, None))


def _ask_for_cost(s: State, offered: Asked, play: Play, paid: Cards) -> Any:
    """Asks for the next card of a declared play's cost."""
    (index, card, _, target), player, cause = play, offered[0], offered[2]
    ability, taken = s.program.abilities[index], (card,) + paid
    pools = ability.pools(s, cause, player, card, target)[len(paid) :]
    pool: Cards = ()
    for each in pools[0]:
        if each not in taken and (len(pools) == 1 or payable(pools[1:], taken + (each,))):
            pool += (each,)
    cards = choices(s, player, t.CARD, pool)
    prompt, declared = ability.prompts[len(paid)], (offered, play, paid)
    question = player, prompt, cause, t.CARD, cards, _as_given, (pool,), False, declared
    return s.decide(s, question)


def _as_given(s: State, cards: Cards) -> Cards:
    return cards


def take(s: State, question: Asked, option: Any) -> Any:
    """Gives what the routine that asked goes on with: the thing chosen, whether he played, or `WAIT`."""
    s.steps = STEPS
    if option is None:
        return 0
    player, _, cause, kind, _, lister, arguments, _, declared = question
    if kind is None:
        index, card, _, target = option
        ability = s.program.abilities[index]
        if ability.prompts:
            return _ask_for_cost(s, question, option, ())
        run = ability.run
        return run(s, cause, player, card, target, ())
    if kind is t.CARD and option < 0:
        option = _blind_pick(s, lister(s, *arguments), -option)
    if declared is None:
        return option
    offered, play, paid = declared
    ability, paid = s.program.abilities[play[0]], paid + (option,)
    if len(paid) < len(ability.prompts):
        return _ask_for_cost(s, offered, play, paid)
    return ability.run(s, cause, player, play[1], play[3], paid)


def _blind_pick(s: State, cards: Cards, zone: int) -> int:
    return pick_card(s, tuple([card for card in cards if s.places[card] == zone]))
