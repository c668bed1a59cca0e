"""A bot's beliefs in words."""

from __future__ import annotations

from collections.abc import Iterator

from ... import Advice, View
from .labels import Labels
from .words import Words


def guesses(advice: Advice, view: View, labels: Labels, words: Words) -> Iterator[str]:
    """A line for each seat whose role the viewer cannot see."""
    for name in (each["name"] for each in view["players"] if not each["role"]):
        likely = sorted(advice.beliefs[name].items(), key=lambda each: -each[1])
        roles = ", ".join(f"{labels.name('cards', role)} {share:.0%}" for role, share in likely if share > 0.005)
        yield words("hint-roles", name=name, roles=roles)
