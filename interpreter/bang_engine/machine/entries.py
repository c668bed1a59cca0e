"""What the journal holds. A card is noted by its face and who saw it, never by its handle."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..language import types as t
from ..language.definitions import Action
from ..language.names import fold
from ..language.symbols import Counter
from ..packs.book import Ability
from .layout import Face, Location


class Chain(NamedTuple):
    """A list that only grows, so that the copies of a game share its past."""

    newest: Any = None
    earlier: Chain | None = None
    length: int = 0

    def plus(self, item: object) -> Chain:
        """One item longer."""
        return Chain(item, self, self.length + 1)

    def split(self, length: int) -> tuple[Chain, list[Any]]:
        """As it was at that length, and what came after, oldest first. It costs nothing for the items that it skips."""
        chain, items = self, []
        while chain.length > length and chain.earlier:
            items.append(chain.newest)
            chain = chain.earlier
        return chain, items[::-1]

    def since(self, length: int = 0) -> list[Any]:
        return self.split(length)[1]


class Sighting(NamedTuple):
    face: Face
    seen_by: int


class Cause(NamedTuple):
    """The card or rule behind something, and its player."""

    name: int
    player: int
    seen_by: int
    is_untold: bool = False  # no action's sentence tells of this move or count


class Moved(NamedTuple):
    cause: Cause | None
    card: Sighting | None
    origin: Location
    to: Location


class Counted(NamedTuple):
    cause: Cause | None
    cell: tuple[Counter, int]  # with its player
    card: Sighting | None
    before: Any
    after: Any


class Narrated(NamedTuple):
    cause: Cause | None
    action: Action
    key: str  # `announce` or `tell`
    fields: tuple[Any, ...]  # the last is its result


class Played(NamedTuple):
    cause: Cause | None
    ability: Ability
    player: int
    card: Sighting | None
    name: int
    target: int  # if he picked one
    target_card: Sighting | None
    targets: tuple[int, ...]


class Revealed(NamedTuple):
    cause: Cause | None
    card: Sighting
    at: Location
    to: int


class Shuffled(NamedTuple):
    cause: Cause | None
    at: Location
    refilled_from: Location


class Changed(NamedTuple):
    """An ability has changed a field, a value or a hidden counter, or has prevented an action."""

    cause: Cause | None
    kind: str  # the type of `before` and `after`
    verb: str  # `changed` or `prevented`
    about: str
    player: int
    card: Sighting | None = None
    name: int = 0  # of the play that it happened in
    before: int = 0
    after: int = 0

    @property
    def phrase(self) -> str:
        return fold(f"{self.verb}_{self.about}")


class Left(NamedTuple):
    cause: None
    player: int


class Entered(NamedTuple):
    cause: None
    player: int


class Finished(NamedTuple):
    cause: None
    winners: tuple[int, ...]


SCALARS = {each.name: each for each in (t.NUMBER, t.TRUTH, t.PLAYER, t.NAME, t.WORD)}
Entry = Moved | Counted | Narrated | Played | Revealed | Shuffled | Changed | Left | Entered | Finished
