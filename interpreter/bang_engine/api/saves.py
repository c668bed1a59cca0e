"""The saved game: its packs' sources, its history, and a snapshot of the current turn's start. It holds no frames."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Literal

from ..files import checksum
from ..language import limits
from ..language.faults import PackError
from ..language.names import printable
from ..language.source import Source
from ..packs.finder import Pack
from ..position import Chain
from .moments import Record
from .paths import source_names
from .records import Json
from .rules import Rules, from_packs
from .seating import player_names
from .snapshots import whole

FORMAT, VERSION = "bang-engine save", 1
_KEYS = ("format", "version", "players", "ask", "lang", "origin", "snapshot", "moves", "events", "packs")

SaveFault = Literal["no-save", "cut-short", "newer-save", "bad-packs", "damaged"]


class SaveError(Exception):
    """A game could not be saved, opened, undone or replayed. Its `kind` lets a frontend say why in its own words."""

    def __init__(self, message: str = "", kind: SaveFault = "damaged") -> None:
        super().__init__(message)
        self.kind = kind


def write_packs(packs: Iterable[Pack]) -> list[Json]:
    written = []
    for pack in packs:
        files = [[name, source.text] for name, source in zip(source_names(pack), pack.sources, strict=True)]
        written.append({"id": pack.id, "requires": list(pack.requires), "files": files})
    return written


def write_head(record: Record) -> Json:
    """The part that never changes, but for the packs."""
    settings = {"players": list(record.names), "ask": record.ask, "lang": record.lang}
    return {
        "format": FORMAT,
        "version": VERSION,
        **settings,
        "origin": record.rules.codec.write_snapshot(record.origin),
    }


def write_turn(record: Record, since: int = 0) -> Json:
    """The current turn's start, and the journal up to it: opening a save makes the rest again."""
    codec = record.rules.codec
    events = [codec.write_entry(each) for each in record.latest.position.journal.since(since)]
    return {"snapshot": codec.write_snapshot(record.latest), "events": events}


def write(record: Record) -> str:
    data = write_head(record) | write_turn(record)
    data |= {"moves": record.history.since(), "packs": write_packs(record.rules.book.packs)}
    return json.dumps(data | {"checksum": _checksum(data)}, separators=(",", ":"))


def _checksum(data: Json) -> str:
    """Of our own keys only, so that a frontend may add its own."""
    return checksum([data.get(key) for key in _KEYS])


def parse(text: str | bytes) -> Json:
    try:
        data = json.loads(text)
    except (ValueError, TypeError, RecursionError):
        if FORMAT in str(text)[:80]:
            raise SaveError("This saved game is cut short or damaged.", "cut-short") from None
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError("This is not a saved game.", "no-save")
    return data


def read(data: Json) -> tuple[Record, list[str]]:
    """The game as it was at the snapshot, and the moves since."""
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise SaveError(
            f"This game was saved in format {data['version']}, and we read up to {VERSION}. Upgrade bang-engine.",
            "newer-save",
        )
    try:
        if "checksum" in data and data["checksum"] != _checksum(data):
            raise ValueError("it was changed after it was written. Open another copy of it")
        whole(data["version"], 1)
        names = player_names(list(data["players"]))
        players = whole(len(names), 1, limits.SEATS)
        rules = read_packs(data["packs"])
        origin = rules.codec.read_snapshot(data["origin"], players, Chain())
        latest = rules.codec.read_snapshot(data["snapshot"], players, rules.codec.read_journal(data["events"], players))
        moves = [str(each) for each in data["moves"]]
        history = reduce(Chain.plus, moves[: whole(latest.moves, 0, len(moves))], Chain())
        ask, lang = ("all", "able")[data["ask"] == "able"], rules.texts(data["lang"]).lang
        return Record(rules, names, origin, latest, history, ask, lang), moves[latest.moves :]
    except PackError as error:
        raise SaveError(f"The packs in this saved game do not load:\n{error}", "bad-packs") from None
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        detail = f"it lacks or misnames {error}" if isinstance(error, KeyError) else str(error)
        raise SaveError(printable(f"This saved game is damaged: {detail[:200]}.")) from None


def _packs_in(written: list[Json]) -> list[Pack]:
    for each in written:
        for text in (each["id"], *each["requires"], *(part for file in each["files"] for part in file)):
            whole(len(str.encode(text)), 0, 4 * limits.FILE_BYTES)
    return [
        Pack(each["id"], tuple(Source(name, text, each["id"]) for name, text in each["files"]), tuple(each["requires"]))
        for each in written
    ]


def read_packs(written: list[Json]) -> Rules:
    return _rules(json.dumps(written))


@lru_cache(maxsize=8)
def _rules(written: str) -> Rules:
    return from_packs(_packs_in(json.loads(written)))
