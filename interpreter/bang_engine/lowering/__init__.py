"""From a checked book to routines: actions, values, abilities, costs and windows, all as the same small tree.

This is where an ability's keys get their meaning. Nothing here is done for speed, so both ways of running agree on it.
"""

from ..packs.book import Ability, Book
from . import definitions, windows
from .abilities import AbilityRoutines
from .routines import Lowered


def lower(book: Book, audit: bool = False, watched: frozenset[Ability] = frozenset()) -> Lowered:
    """With `audit`, the routines also check the invariants. Those of the `watched` abilities call on a watcher."""
    lowered = Lowered(book, audit, watched)
    definitions.define(lowered)
    windows.define(lowered)
    for ability in book.abilities:
        AbilityRoutines(lowered, ability).define()
    return lowered
