"""What can be wrong with a database, or with one table in it."""

from __future__ import annotations

from ...wording import WordedError


class StoreError(Exception):
    """The database cannot be used at all. Only its owner reads the message."""


class ForeignDatabase(StoreError):
    """Another program made it."""


class NewerDatabase(StoreError):
    """A later release made it."""


class Damaged(WordedError):
    """A table's rows do not give a game. The message names no card, since spectators read it."""
