"""Opens what `bang play --resume` names: a saved game, or a finished table in a server's database."""

from __future__ import annotations

import os
from pathlib import Path

from ...api.game import Game
from ...api.saves import SaveError
from ..terminal.leaving import built_in
from ..terminal.saved_games import Keeper, Sitting, last_kept, save_named
from ..terminal.words import Words
from .common import BadInput


def resumed(keeper: Keeper, file: Path | None, name: str | None, words: Words) -> tuple[Game, Sitting]:
    file = save_named(file) if file else last_kept()
    if file is None:
        raise BadInput(words("none_kept"))
    if game := _table_in_database(file, words):
        sitting = Sitting(game.players[0], None)
        keeper.was_over = True
    else:
        game, sitting = _saved(keeper, file, words)
    if name is not None and name not in game.players:
        raise BadInput(words("no_such_seat", name=name, names=", ".join(game.players)))
    sitting.person = name or sitting.person
    sitting.bots = sitting.bots if built_in(sitting.bots) else ""
    sitting.lang = sitting.lang if sitting.lang in game.rules.languages else ""
    return game, sitting


def _saved(keeper: Keeper, file: Path, words: Words) -> tuple[Game, Sitting]:
    try:
        return keeper.open(file)
    except OSError as error:
        reason = f"{error.strerror}."
    except SaveError as error:
        # The engine's own message says more, but only in English. A fault in a pack is no use without it.
        is_translated = not words.is_english and error.kind != "bad-packs"
        reason = words(f"unreadable-games.{error.kind}") if is_translated else str(error)
    raise BadInput(words("cannot_open", file=file, reason=reason))


def _table_in_database(file: Path, words: Words) -> Game | None:
    """Reads `DATABASE#ID`, as `bang playtests` writes it. Gives None for any other name."""
    database, _, start_of_id = os.path.expanduser(file).rpartition("#")
    if os.path.exists(file) or not os.path.isfile(database):
        return None
    from ..recordings import finished_table  # it imports the lab, which a game need not wait for

    found = finished_table(Path(database), start_of_id.rstrip("."))
    if isinstance(found, Game):
        return found
    reason = words(f"unreadable-games.{found.fault}") if found else words("no_finished_table")
    raise BadInput(words("cannot_open", file=file, reason=reason))
