"""Takes in recorded games one by one, and decides which of them count."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...api.rules import Rules
from ...position import RuleError
from .games import PlayedGame, Recording, replayed
from .ordering import Age, Evidence, Release, oldest_first
from .replaying import GoesDifferently
from .versions import version_key

Reason = Literal[
    "unreadable",  # the file cannot be read, or the database cannot be used
    "damaged",
    "goes-differently",  # the moves no longer lead to the saved game
    "scenario",  # it began at a table that somebody had set
    "copy",  # another record of the same game counts in its place
]
FAULTS: tuple[Reason, ...] = "unreadable", "damaged", "goes-differently"


class LeftOut(NamedTuple):
    source: str
    reason: Reason
    detail: str = ""  # the move that does not fit; the source that counts in its place; or the system's error code
    fault: str = ""  # if it is unreadable or damaged, the key of the sentence that says how


@dataclass(frozen=True)
class Version:
    """Rules that play alike, with the games that count under them."""

    number: int  # from 1, the oldest first; those with no finished game come last
    rules: Rules  # as its latest game has them, so with the newest texts
    games: tuple[PlayedGame, ...]
    ordered_by: Evidence | None  # what puts it after the one before; None for the first, and with no finished game

    @property
    def has_results(self) -> bool:
        return any(game.result for game in self.games)


@dataclass(frozen=True)
class Collection:
    versions: tuple[Version, ...]
    left_out: tuple[LeftOut, ...]


def collect(found: Iterable[Recording | LeftOut]) -> Collection:
    """Only a small record is kept of each game, and only the latest rules of each version."""
    left_out: list[LeftOut] = []
    keys: dict[str, str] = {}  # by the fingerprint of the rules
    games: dict[str, list[PlayedGame]] = defaultdict(list)  # by version
    latest: dict[str, tuple[float, Rules]] = {}
    releases: dict[str, set[Release]] = defaultdict(set)
    for number, recording in enumerate(found):
        if isinstance(recording, LeftOut):
            left_out.append(recording)
            continue
        game = _counted(recording, number)
        if isinstance(game, LeftOut):
            left_out.append(game)
            continue
        rules = recording.moment.record.rules
        if rules.fingerprint not in keys:
            keys[rules.fingerprint] = version_key(rules)
            releases[keys[rules.fingerprint]].add(Release.of(rules))
        key = keys[rules.fingerprint]
        games[key].append(game)
        if key not in latest or game.time > latest[key][0]:
            latest[key] = game.time, rules

    ages = {key: Age.of(max(releases[key]), games[key]) for key in games}
    versions: list[Version] = []
    for key, ordered_by in _in_order(games, ages):
        distinct, copies = _without_copies(games[key])
        versions.append(Version(len(versions) + 1, latest[key][1], tuple(distinct), ordered_by))
        left_out += copies
    return Collection(tuple(versions), tuple(left_out))


def _in_order(games: dict[str, list[PlayedGame]], ages: dict[str, Age]) -> Iterator[tuple[str, Evidence | None]]:
    """Gives each version's key, with what puts it after the one before."""
    finished = {key: age for key, age in ages.items() if any(game.result for game in games[key])}
    earlier = None
    for key in oldest_first(finished):
        yield key, ages[key].evidence_against(earlier) if earlier else None
        earlier = ages[key]
    for key in oldest_first({key: age for key, age in ages.items() if key not in finished}):
        yield key, None


def _counted(recording: Recording, number: int) -> PlayedGame | LeftOut:
    if recording.moment.record.origin.entry != "set_up":
        return LeftOut(recording.source, "scenario")
    try:
        return replayed(recording, number)
    except GoesDifferently as error:
        return LeftOut(recording.source, "goes-differently", str(error.move))
    except RuleError:  # its message may name a card in the hand of somebody who is still playing
        return LeftOut(recording.source, "goes-differently")


def _without_copies(games: list[PlayedGame]) -> tuple[list[PlayedGame], list[LeftOut]]:
    """Gives the games that count, in their order, and the others."""
    by_deal: dict[tuple[str, tuple[str, ...]], list[PlayedGame]] = defaultdict(list)
    for game in games:
        by_deal[game.deal, game.names].append(game)
    copies = {id(copy): original for alike in by_deal.values() for copy, original in _copies_among(alike)}
    distinct = [game for game in games if id(game) not in copies]
    return distinct, [LeftOut(game.source, "copy", copies[id(game)].source) for game in games if id(game) in copies]


def _copies_among(games: list[PlayedGame]) -> Iterator[tuple[PlayedGame, PlayedGame]]:
    """Takes games with the same deal and players. Gives each that does not count, with the one that does.

    An unfinished one is an earlier save of the furthest, even if some of its moves were then taken back. A deal that
    was played to its end in two ways gave two games.
    """
    furthest, *others = sorted(games, key=_completeness, reverse=True)
    finished = {furthest.moves_checksum: furthest}
    for game in others:
        original = finished.setdefault(game.moves_checksum, game) if game.result else furthest
        if original is not game:
            yield game, original


def _completeness(game: PlayedGame) -> tuple[bool, int, int, bool]:
    """Of two records of one game, the better is the one that went further, or else that knows more of who played."""
    return game.result is not None, game.moves, -game.occupants.count("unknown"), not game.knows_only_holders
