"""Gives other names to those players of a real game whom a scenario could mistake for something else."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from ..api.game import Game
from ..api.moments import Moment
from ..api.moves import Thing, read_move
from ..api.records import spoken
from ..language.names import fold
from ..packs.book import Book
from ..packs.nodes import number
from ..position import Chain
from .expectations import TABLE_KEYS

# Besides the packs' own names, these mean something where a player's name can stand. `<<` is YAML's merge key.
_KEYWORDS = (*TABLE_KEYS, "told", "not-told", "none", "nobody", "<<")


def _is_ambiguous(name: str, players: Sequence[str], book: Book) -> bool:
    symbols = book.symbols
    meanings = (_KEYWORDS, symbols.zones, symbols.counters, symbols.values, symbols.names, symbols.words)
    key = fold(name).removesuffix("!")
    if any(key in each for each in meanings) or number(key) is not None:
        return True
    if any(Thing(name).is_called(other) for other in players if other != name):
        return True
    # The notation straightens curly quotes, and so cannot spell a name that has one.
    return not read_move(f"{spoken(name)} passes").player.is_called(name)


def new_names(game: Game) -> dict[str, str]:
    """Maps each ambiguous name to that of its seat, such as `p2`, or to the next of that form which is free."""
    renamed: dict[str, str] = {}
    for seat, name in enumerate(game.players, 1):
        if _is_ambiguous(name, game.players, game.rules.book):
            taken = [*game.players, *renamed.values()]
            free = (f"p{each}" for each in count(seat) if f"p{each}" not in map(fold, taken))
            renamed[name] = next(each for each in free if not _is_ambiguous(each, taken, game.rules.book))
    return renamed


def turn_renamed(end: Game, moves: Sequence[str], renamed: dict[str, str]) -> tuple[Game, list[str]]:
    """Makes the moves of that game's last turn again, and gives `end` and the moves with the new names."""
    record = end.moment.record
    start = replace(record, history=Chain(length=record.latest.moves))
    old = Moment.first(start)
    new = Moment.first(replace(start, names=tuple(renamed.get(each, each) for each in record.names)))
    moments = [new]
    for sentence in moves:
        assert old.decision
        options = [each.sentence for each in old.decision.options]
        if sentence in options:
            old = old.after(options.index(sentence))
            new = new.after(options.index(sentence))
        else:
            signals = dict(zip(old.signals(), new.signals(), strict=True))
            old = old.after_signal(sentence)
            new = new.after_signal(signals[sentence])
        moments.append(new)
    return Game.at(moments[record.moves - record.latest.moves]), new.record.history.since(record.latest.moves)
