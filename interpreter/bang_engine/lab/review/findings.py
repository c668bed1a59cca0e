"""What a search reports: its findings, their evidence, and what it covered."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ...api.records import Json
from ...api.rules import Edits
from ...wording import Sentence


class FindingKind(StrEnum):
    """The kinds of finding, the most serious first."""

    FAULT = "fault"
    LOOP = "loop"
    SUDDEN_KILL = "sudden_kill"
    STALL = "stall"
    NEVER_WORKS = "never_works"
    DOMINATED = "dominated"
    TEXT_MISMATCH = "text_mismatch"

    @property
    def is_serious(self) -> bool:
        """A weak card may be meant, and a doubt about a text is only a question."""
        return self not in (FindingKind.DOMINATED, FindingKind.TEXT_MISMATCH)


@dataclass(frozen=True)
class GameToWatch:
    """The flags with which `bang play --watch` shows a game, besides the packs of the review."""

    players: int
    seed: int
    bots: str
    fix: Mapping[str, list[str]] = field(default_factory=dict)
    edits: Edits = field(default_factory=Edits)


@dataclass(frozen=True)
class Finding:
    """One flaw. It has a scenario, a game to watch, or both."""

    kind: FindingKind
    ids: tuple[str, ...]  # of the cards, characters and rules that make it
    sentences: tuple[Sentence, ...]  # the first says what happens
    scenario: Json | None = None  # all the keys of a scenario but `name` and `with`
    game: GameToWatch | None = None
    facts: Json = field(default_factory=dict)  # further keys for programs, such as the figures in the sentences


@dataclass(frozen=True)
class SearchResult:
    findings: tuple[Finding, ...]
    searched: tuple[Sentence, ...]  # what it tried, with the counts
    left_out: tuple[Sentence, ...] = ()  # what it cannot see, and what it had no effort left for
