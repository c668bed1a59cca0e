"""The terms in which a text and its code are compared."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto


class Party(StrEnum):
    """Whom something concerns, as the card's holder sees it."""

    YOU = "you"
    ONE = "one"  # one player, who may be the holder
    ANOTHER = "another"
    OTHERS = "others"
    ALL = "all"
    SOME = "some"  # all who meet a condition
    SOMEONE = "someone"  # one who meets a condition
    UNKNOWN = "unknown"


class Mode(Enum):
    DOES = auto()
    CHANGES = auto()  # it modifies a value, or sets a field of an event
    TESTS = auto()
    ANSWERS = auto()  # it is set off by the action, or forbids it


@dataclass(frozen=True)
class Amount:
    """The numbers that an expression can give. With none, they cannot be told from the code."""

    values: frozenset[int] = frozenset()
    is_rate: bool = False  # so many for each of something

    @property
    def single(self) -> int | None:
        return min(self.values) if len(self.values) == 1 and not self.is_rate else None


def exactly(*values: int) -> Amount:
    return Amount(frozenset(values))


UNKNOWN_AMOUNT = Amount()
CARDS, LIFE, STEPS, TIMES = "cards", "life", "steps", "times"  # the units; a counter is its own, by `counter_unit`


def counter_unit(key: str) -> str:
    return f"counter {key}"


@dataclass(frozen=True)
class Fact:
    """One thing that the code does, changes, tests or answers."""

    topic: str  # mostly the name of an action or a value of the core rules
    mode: Mode
    amount: Amount | None = None  # None if no number belongs to it
    also: frozenset[int] = frozenset()  # other numbers that tell the same, such as 2 for `< 3`
    converse: int | None = None  # the number that tells it with a word such as "than": 3 for `<= 2`
    bound: int = 0  # 1 if a test asks for that number or more, and -1 if for that number or less
    change: int = 0  # how much it adds to the usual figure
    differences: frozenset[int] = frozenset()  # between a figure that it sets and the usual one
    unit: str = ""  # empty if it could be any
    party: Party = Party.UNKNOWN
    is_incidental: bool = False  # a text need not tell it
    is_remote: bool = False  # it only moves the card itself, or lies inside one of the pack's actions

    @property
    def figure(self) -> int:
        """Gives its one number, or 0 if it has none or several."""
        return (self.amount and self.amount.single) or 0

    @property
    def numbers(self) -> frozenset[int]:
        """Gives each number with which a text may tell it."""
        return self.also | (self.amount.values if self.amount else frozenset())


@dataclass
class Code:
    """All that was read from the abilities of one card."""

    facts: list[Fact] = field(default_factory=list)
    aims: list[Party] = field(default_factory=list)  # its targets, and those whom its steps go through
    constants: set[int] = field(default_factory=set)  # every number in it, and in the actions and values that it uses
    terms: dict[str, set[str]] = field(default_factory=dict)  # by family: the suits, names and so on that it has
    implied_terms: set[str] = field(default_factory=set)  # those that a text may name, but need not
    is_open: bool = False  # it may do more than its facts say, as through a rule that reads its counter
    is_for_others: bool = False  # its `you` is not always the player whom its text calls so
    concerns_all: bool = False  # its text may speak of everybody without aiming at them
    is_unlimited: bool = False  # it can be used again and again in a turn
    may_negate: bool = False  # it has a `not` or an `else`, so its text may put a test the other way round
    size: int = 0  # how many nodes were read

    def about(self, *topics: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.topic in topics]


@dataclass(frozen=True)
class Statement:
    """One phrase of a text, with what it says."""

    topic: str  # empty for a bare number, or one with only its unit
    quote: str
    number: int | None = None
    position: int = -1  # of the number, among the words
    unit: str = ""
    direction: int = 0  # 1 for "more" and -1 for "fewer"
    bound: int = 0  # 1 for "or more" and -1 for "at most"
    party: Party = Party.UNKNOWN
    is_condition: bool = False  # it tells when something happens
    is_relative: bool = False  # its condition only describes something, as in "a card that any player has"
    is_aside: bool = False  # it is denied, or tells what would happen without the card
    is_bound: bool = False  # its clause has a word such as "than"
    is_rate: bool = False  # its sentence has a "for each"

    @property
    def is_asserted(self) -> bool:
        return not (self.is_condition or self.is_aside)


@dataclass
class Reading:
    """All that was read from one text."""

    statements: list[Statement] = field(default_factory=list)
    parties: list[Statement] = field(default_factory=list)
    numbers: set[int] = field(default_factory=set)  # all that it may mean, as "second" and "a" do
    hints: set[str] = field(default_factory=set)  # the topics that some word of it may be about
    hints_of_type: set[str] = field(default_factory=set)  # the same for the text of the card's type
    terms: dict[str, dict[str, str]] = field(default_factory=dict)  # by family and term: the quote
    possible_terms: set[str] = field(default_factory=set)  # names that may also be plain words
    has_arithmetic: bool = False  # it has a word such as "pairs", so its numbers need not be those of the code
    may_negate: bool = False  # it has a word such as "not" or "unless"
    has_unknown_words: bool = False
    has_loose_number: bool = False  # one without a verb that was read, so that it may tell of any effect


# The families of terms. A SOURCE is where cards come from, and a VALUE is what a card modifies.
SUIT, NAME, TYPE, MOMENT, SIGHT, SIDE = "suit", "name", "type", "moment", "sight", "side"
COLOR, SOURCE, VALUE = "color", "source", "value"
