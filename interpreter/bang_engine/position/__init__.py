"""The one door to the machine. Every later layer reaches a game through these names, and nothing beneath them.

Players count from 1, and a card is a handle that means something only within one game. 0 is nobody, and no card.
"""

from ..lowering.requirements import Requirement, Test, step_at
from ..machine import entries, notes
from ..machine.allowance import Allowance, TrialAllowance
from ..machine.chance import root
from ..machine.entries import Cause, Chain, Sighting
from ..machine.errors import RuleError
from ..machine.layout import EVERYBODY, Face, Location
from ..machine.questions import AbilityQuestion, ItemQuestion, Play, Question, WindowQuestion
from ..machine.state import Effect
from ..machine.watcher import Run, Watcher
from .engine import Engine
from .position import Position
from .stakes import Appraiser
from .tables import Table

__all__ = [
    "EVERYBODY",
    "AbilityQuestion",
    "Allowance",
    "Appraiser",
    "Cause",
    "Chain",
    "Effect",
    "Engine",
    "Face",
    "ItemQuestion",
    "Location",
    "Play",
    "Position",
    "Question",
    "Requirement",
    "RuleError",
    "Run",
    "Sighting",
    "Table",
    "Test",
    "TrialAllowance",
    "Watcher",
    "WindowQuestion",
    "entries",
    "notes",
    "root",
    "step_at",
]  # fmt: skip
