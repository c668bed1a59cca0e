"""Writes the function that lists what a player may play or use in one action's window."""

from __future__ import annotations

from collections.abc import Callable

from ..language import typed as d
from .plan import Plan
from .statements import Function

Lister = Callable[..., None]


def by_name(plan: Plan, abilities: dict[int, list[int]]) -> list[Lister | None]:
    """For each card name, one function that lists the options of its abilities. Mostly it has one, or none."""
    listers: list[Lister | None] = [None] * len(plan.book.kinds)
    for name, indexes in abilities.items():
        listers[name] = _in_turn([plan.module.namespace[f"options{each}"] for each in indexes])
    return listers


def _in_turn(listers: list[Lister]) -> Lister:
    def all_of_them(s: object, event: int, you: int, card: int, found: object) -> None:
        for options in listers:
            options(s, event, you, card, found)

    return all_of_them if len(listers) > 1 else listers[0]


def write_window(action: d.Definition, f: Function) -> None:
    plan = f.plan
    f.line("found = []")
    f.line("him = bits[you]")
    _played(f, action)
    _used(f, plan.hook("during", action))
    if bans := plan.hook("forbid", plan.play):
        f.line(f"if s.live[{bans}] and found: return permitted(s, e, you, found)")
    f.line("return found")


def _played(f: Function, action: d.Definition) -> None:
    """His cards. Mostly none of them can be played as another."""
    window, converters = f.plan.windows[action], f.plan.hook("convert", action)
    converts = "1" if window.always_converts else converters and f.temporary(f"s.heeded[{converters}] & him")
    for zone, abilities in sorted(window.played.items()):
        listers = f.plan.module.constant(by_name(f.plan, abilities))
        with f.under(f"for this in s.zones[{zone} + you]"):
            f.line("if s.faces[this].has_twin and yields_to_twin(s, this): continue")
            f.line(f"if options := {listers}[s.names[this]]: options(s, e, you, this, found)")
            if converts:
                f.line(f"if {converts}: as_other_cards(s, e, you, this, {listers}, found)")


def _used(f: Function, hook: int) -> None:
    """The abilities of `rules`, and then those of the cards in play."""
    abilities = f.plan.listeners[hook]
    for index in (index for index, each in abilities.items() if each.is_rule):
        f.line(f"options{index}(s, e, you, 0, found)")
    if not all(each.is_rule for each in abilities.values()):
        live = f"once(s.live[{hook}]) if s.doubled else s.live[{hook}]"
        with f.under(f"if s.heeded[{hook}] & him"), f.under(f"for index, _, this, mask in {live}"):
            f.line("if mask & him and this: listers[index](s, e, you, this, found)")
