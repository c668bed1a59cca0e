"""Checks whether the `smart` bots understand a rule set, so that a study can say when not to trust its figures."""

from .checking import doubts_about
from .doubt import Dependency, Doubt

__all__ = ["Dependency", "Doubt", "doubts_about"]
