"""A rules engine for the card game BANG!. Only the names here are public; docs/embedding.md describes them."""

from .api.game import Game
from .api.movers import Movers
from .api.moves import IllegalMove
from .api.records import Card, Decision, Json, Option, Prompt
from .api.rules import Rules, load
from .api.saves import SaveError
from .api.schema_types import (
    ActionEvent,
    CardEntry,
    CardView,
    Catalogue,
    CauseView,
    ChangeEvent,
    CounterEntry,
    CountEvent,
    DecisionView,
    EnterEvent,
    FinishEvent,
    GameEvent,
    LeaveEvent,
    MoveEvent,
    OptionView,
    PackEntry,
    PlaceView,
    PlayerView,
    PlayEvent,
    PromptView,
    RevealEvent,
    ShuffleEvent,
    TextEntry,
    ValueEntry,
    View,
    ZoneEntry,
    ZoneView,
)
from .api.typed import Reading
from .bots.advice import Advice
from .bots.crew import Bots
from .bots.cutoff import Cutoff
from .bots.seat import Bot, Seat
from .language.faults import Diagnostic, PackError
from .position import RuleError
from .scenarios.starting import from_scenario

__all__ = [
    "ActionEvent", "Advice", "Bot", "Bots", "Card", "CardEntry", "CardView", "Catalogue", "CauseView", "ChangeEvent",
    "CountEvent", "CounterEntry", "Cutoff", "Decision", "DecisionView", "Diagnostic", "EnterEvent", "FinishEvent",
    "Game", "GameEvent", "IllegalMove", "Json", "LeaveEvent", "MoveEvent", "Movers", "Option", "OptionView",
    "PackEntry", "PackError", "PlaceView", "PlayEvent", "PlayerView", "Prompt", "PromptView", "Reading", "RevealEvent",
    "RuleError", "Rules", "SaveError", "Seat", "ShuffleEvent", "TextEntry", "ValueEntry", "View", "ZoneEntry",
    "ZoneView", "from_scenario", "load",
]  # fmt: skip
