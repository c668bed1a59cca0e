"""A rules engine for the card game BANG!. Only the names here are public; docs/embedding.md describes them."""

from .api.game import Game
from .api.movers import Movers
from .api.moves import IllegalMove
from .api.records import Card, Decision, Json, Option, Prompt
from .api.rules import Rules, load
from .api.saves import SaveError
from .api.typed import Reading
from .bots.advice import Advice
from .bots.crew import Bots
from .bots.cutoff import Cutoff
from .bots.seat import Bot, Seat
from .language.faults import Diagnostic, PackError
from .position import RuleError
from .scenarios.starting import from_scenario

__all__ = [
    "Advice", "Bot", "Bots", "Card", "Cutoff", "Decision", "Diagnostic", "Game", "IllegalMove", "Json", "Movers",
    "Option", "PackError", "Prompt", "Reading", "RuleError", "Rules", "SaveError", "Seat", "from_scenario", "load",
]  # fmt: skip
