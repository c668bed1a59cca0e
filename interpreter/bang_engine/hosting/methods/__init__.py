"""The protocol's methods, with a file for each subject.

A function takes the context, the client, and the parameters by name, which the schema has checked by then. A new file
must be imported below. docs/architecture.md has the steps to add a method.
"""

from . import lifecycle, moves, packs, saves, seats, server, watching  # noqa: F401 - importing them fills FUNCTIONS
from .registry import FUNCTIONS

__all__ = ["FUNCTIONS"]
