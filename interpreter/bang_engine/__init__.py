"""A rules engine for the card game BANG!. Only the names here are public; docs/embedding.md describes them."""

from .api.game import Game, IllegalMove
from .api.records import Card, Decision, Option, Prompt
from .api.rules import Rules, load
from .language.source import Diagnostic, PackError
from .machine.errors import RuleError

__all__ = [
    "Card", "Decision", "Diagnostic", "Game", "IllegalMove", "Option", "PackError", "Prompt", "RuleError", "Rules",
    "load",
]  # fmt: skip
