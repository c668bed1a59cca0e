"""Lowers each window to the one routine that lists what a player may play or use in it."""

from __future__ import annotations

from functools import partial

from ..language import tree as d
from ..language import types as t
from ..language.conversions import contents
from ..language.symbols import Zone
from ..language.tree import THIS, YOU, operation
from .routines import Lowered, Playable, Window
from .steps import EVENT, Steps, routine, test

FOUND = d.Local(t.NOTHING, (), "found")  # the plays that are listed so far


def cards_in(zone: Zone, player: d.Expression) -> d.Expression:
    """Those that he could play from there."""
    return contents(operation(t.ZONE, "zone", player if zone.per_player else d.ZERO, about=zone))


def define(lowered: Lowered) -> None:
    book = lowered.book
    for action in book.windows():
        abilities = [each for each in book.abilities if each.window is action]
        played = {zone: Playable(action, zone) for zone in book.symbols.zones.values()}
        for ability in abilities:
            if ability.origin:
                played[ability.origin].by_name.setdefault(ability.holder.index, []).append(ability)
        unseen = [each for each in abilities if each.is_unseen and each.can_be_in_game]
        window = Window([each for each in played.values() if each.by_name], lowered.hook("during", action), unseen)
        lowered.windows[action] = window
        is_widened = any(lowered.takes(each, lowered.enablers) for each in abilities)
        routine(lowered, "window", action, ["event", "you"], partial(_window, window, is_widened))


def _window(window: Window, is_widened: bool, f: Steps) -> None:
    """His cards, each as itself and as others; then the abilities of `rules`; then those of the cards in play."""
    f.do(operation(t.NOTHING, "no_plays"), "found")
    for playable in window.played:
        cards = cards_in(playable.zone, YOU)
        with f.each("this", cards), f.when(test("no", test("yields_to_twin", THIS))):
            f.do(test("list_as", operation(t.NAME, "name", THIS), EVENT, YOU, THIS, FOUND, about=playable))
            f.do(test("list_as_others", EVENT, YOU, THIS, FOUND, about=playable))
    for rule in (each for each in window.used.listeners if each.is_rule):
        f.do(test("call", EVENT, YOU, d.ZERO, FOUND, about=f.lowered.routines["options", rule]))
    f.do(test("list_in_play", EVENT, YOU, FOUND, about=window.used))
    f.do(operation(t.NOTHING, "permitted", EVENT, YOU, FOUND, about=f.lowered.bans), "found")
    if is_widened:
        with f.when(test("may_have_extras", YOU)):
            f.give(operation(t.NOTHING, "widened", EVENT, YOU, FOUND, about=window))
    f.give(FOUND)
