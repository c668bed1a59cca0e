"""The records that a game hands out."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, TypedDict

from .schema_types import CardView, CauseView, DecisionView, OptionView, PromptView, Rank, Suit, Verb

Json = dict[str, Any]
VERBS = {
    "play": "plays",
    "use": "uses",
    "discard": "discards",
    "choose": "chooses",
    "pass": "passes",
    "end": "ends turn",
}


@lru_cache(maxsize=1024)
def spoken(player: str) -> str:
    """A player's name as a move writes it."""
    return player if re.fullmatch(r"[\w-]+", player) else f'"{player}"'


@dataclass(frozen=True, slots=True)
class Card:
    """A face. `rank` is `2` to `10`, `J`, `Q`, `K` or `A`; a character or a role has no rank and no suit."""

    id: str
    rank: Rank | None = None
    suit: Suit | None = None

    def __str__(self) -> str:
        return f"{self.id}/{self.rank}{self.suit[0].upper()}" if self.suit else self.id

    def as_json(self) -> CardView:
        return {"id": self.id, "rank": self.rank, "suit": self.suit}


class _MoveParts(TypedDict, total=False):
    """The keys of an `OptionView` that stand between its verb and its sentence."""

    card: CardView
    owner: str
    zone: str
    source: str
    ability: str
    played_as: str
    target: str
    target_card: CardView
    choice: str | int


class _Remarks(TypedDict, total=False):
    """The keys of an `OptionView` that follow its text."""

    stakes: str
    hostile: Literal[True]
    then_picks: Literal[True]


@dataclass(frozen=True, slots=True)
class Option:
    """One answer to one decision. `str(option)` is its sentence, and `text` its label for a person.

    `verb` is `play`, `use`, `discard`, `choose`, `pass` or `end`. A choice is of a `card`, or else of `choice`:
    a player, a word, a card's id, a number, or the zone of a blind pick. `owner` and `zone` say where the card lies.
    """

    decision: int
    player: str
    verb: Verb
    card: Card | None = None
    owner: str | None = None
    zone: str | None = None
    source: str | None = None
    ability: str | None = None
    played_as: str | None = None
    target: str | None = None
    target_card: Card | None = None
    choice: str | int | None = None
    sentence: str = ""
    text: str = field(default="", compare=False)
    ability_id: str | None = None  # also where the sentence need not name it
    stakes: str | None = field(default=None, compare=False)  # the end of `text`: its price, or that it does nothing
    hostile: bool | None = None  # true if it is aimed, and harms its target
    then_picks: bool | None = None  # true if he will then be asked for one of the target's cards

    def __str__(self) -> str:
        return self.sentence

    def __repr__(self) -> str:
        return f"<Option {self.sentence}>"

    def as_json(self) -> OptionView:
        """Gives only the parts that it has."""
        return {
            "verb": self.verb,
            **self._move_parts(),
            "sentence": self.sentence,
            "text": self.text,
            **self._remarks(),
        }

    def _move_parts(self) -> _MoveParts:
        parts: _MoveParts = {}
        if self.card is not None:
            parts["card"] = self.card.as_json()
        if self.owner is not None:
            parts["owner"] = self.owner
        if self.zone is not None:
            parts["zone"] = self.zone
        if self.source is not None:
            parts["source"] = self.source
        if self.ability is not None:
            parts["ability"] = self.ability
        if self.played_as is not None:
            parts["played_as"] = self.played_as
        if self.target is not None:
            parts["target"] = self.target
        if self.target_card is not None:
            parts["target_card"] = self.target_card.as_json()
        if self.choice is not None:
            parts["choice"] = self.choice
        return parts

    def _remarks(self) -> _Remarks:
        remarks: _Remarks = {}
        if self.stakes is not None:
            remarks["stakes"] = self.stakes
        if self.hostile:
            remarks["hostile"] = True
        if self.then_picks:
            remarks["then_picks"] = True
        return remarks


@dataclass(frozen=True, slots=True)
class Prompt:
    """What is asked. `cause` holds the `source` (a card or rule) that led to it, and that source's `player`."""

    key: str
    arguments: Json
    cause: CauseView | None
    text: str = field(compare=False)

    def __str__(self) -> str:
        return self.text

    def as_json(self) -> PromptView:
        return {"key": self.key, "arguments": self.arguments, "cause": self.cause, "text": self.text}


@dataclass(frozen=True, slots=True)
class Decision:
    """`number` counts the decisions before this one."""

    number: int
    player: str
    prompt: Prompt
    options: tuple[Option, ...]
    can_cancel: bool = False  # he is paying for a play that nobody else knows of yet

    @property
    def default(self) -> Option:
        """For a player who does not answer: the pass if there is one, or else the first option."""
        return self.options[-1] if self.options[-1].verb in ("pass", "end") else self.options[0]

    def as_json(self) -> DecisionView:
        return {
            "number": self.number,
            "player": self.player,
            "prompt": self.prompt.as_json(),
            "options": [each.as_json() for each in self.options],
            "default": self.default.sentence,
            "can_cancel": self.can_cancel,
        }
