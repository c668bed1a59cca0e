"""Opens what `bang play --resume` names: a saved game, or a finished table in a server's database."""

from __future__ import annotations

import os
from pathlib import Path

from ....api.game import Game
from ....api.saves import SaveError
from ...terminal.leaving import built_in
from ...terminal.saved_games import Keeper, Sitting, last_kept, save_named
from ...terminal.words import Words
from .errors import BadInput


def resumed_game(keeper: Keeper, file: Path | None, words: Words) -> tuple[Game, Sitting]:
    """Opens that file, or else the game that was saved last."""
    file = save_named(file) if file else last_kept()
    if file is None:
        raise BadInput(words("none-kept"))
    game = _table_in_database(file, words)
    if game is None:
        game, sitting = _open_save(keeper, file, words)
    else:
        sitting = Sitting(game.players[0], seed=None)
        keeper.was_over = True
    if not built_in(sitting.bots):  # a file must not choose code to import
        sitting.bots = ""
    if sitting.lang not in game.rules.languages:
        sitting.lang = ""
    return game, sitting


def _open_save(keeper: Keeper, file: Path, words: Words) -> tuple[Game, Sitting]:
    try:
        return keeper.open(file)
    except OSError as error:
        reason = f"{error.strerror}."
    except SaveError as error:
        reason = _reason_for(error, words)
    raise BadInput(words("cannot-open", file=file, reason=reason))


def _reason_for(error: SaveError, words: Words) -> str:
    # The engine's own message says more, but only in English. A fault in a pack is no use without it.
    if not words.is_english and error.kind != "bad-packs":
        return words(f"unreadable-games.{error.kind}")
    return str(error)


def _table_in_database(file: Path, words: Words) -> Game | None:
    """Reads `DATABASE#ID`, as `bang playtests` writes it. Gives None for any other name."""
    database, _, start_of_id = os.path.expanduser(file).rpartition("#")
    if os.path.exists(file) or not os.path.isfile(database):
        return None
    from .game_reader import finished_table  # it imports the lab, which a game need not wait for

    found = finished_table(Path(database), start_of_id.rstrip("."))
    if isinstance(found, Game):
        return found
    reason = words("no-finished-table") if found is None else words(f"unreadable-games.{found.fault}")
    raise BadInput(words("cannot-open", file=file, reason=reason))
