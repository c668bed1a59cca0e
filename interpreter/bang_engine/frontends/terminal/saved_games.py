"""Finds, opens and writes the terminal's saved games.

A file is replaced or removed only while it holds what this process last saw in it.
"""

from __future__ import annotations

import json
import os
import time
import warnings
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from ... import Bots, Game, Json, Movers, SaveError, files
from ..data_folder import data_folder

_KEY = "terminal"  # one more key in an ordinary save, so `Game.restore` opens these files too
_AUTOSAVE = "autosave"
_ID_LENGTH = 12  # of the checksum in a finished game's name


@dataclass
class Sitting:
    """What the terminal remembers besides the game. `recap` is the first event since the person's last move."""

    person: str
    seed: int | None  # a save from elsewhere does not tell it
    bots: str = ""
    lang: str = ""
    recap: int = 0
    practice: int = Bots.USUAL_PRACTICE

    @property
    def bots_seed(self) -> int:
        return self.seed or 0

    def new_bots(self, game: Game) -> Bots:
        return Bots(game, self.bots, self.bots_seed, self.practice)


def sitting_in(save: Json, game: Game) -> Sitting:
    """Reads it from the game's parsed save. One from elsewhere gives the usual values. Raises `SaveError`."""
    sitting = Sitting(game.players[0], 0)
    written = save.get(_KEY, {})
    for key, default in asdict(sitting).items():
        value = written.get(key, default) if isinstance(written, dict) else None
        if type(value) is not type(default) or (key == "person" and value not in game.players):
            raise SaveError(f"This saved game is damaged: `{_KEY}.{key}` does not fit.")
        setattr(sitting, key, value)
    stated = {key: value for key, value in asdict(sitting).items() if key in written}
    if "checksum" in written and written["checksum"] != files.checksum(stated):
        raise SaveError(f"This saved game is damaged: `{_KEY}` was changed after it was written.")
    if "seed" not in written:
        sitting.seed = None
    return sitting


def movers_in(save: Json, game: Game) -> Movers:
    """Gives all that the game's parsed save says of who played. Raises `SaveError`."""
    sitting = sitting_in(save, game)
    if movers := Movers.in_save(save):
        return movers
    if "person" in save.get(_KEY, {}):  # the terminal of an earlier release noted only his seat
        return _seated(Movers(), 0, game, sitting)
    return Movers()


def _seated(earlier: Movers, first_move: int, game: Game, sitting: Sitting) -> Movers:
    """Notes that from that move on, the person plays his seat and bots play the others."""
    movers = earlier
    for player in game.players:
        movers = movers.noting(first_move, player, None if player == sitting.person else sitting.bots)
    return movers


def _folder() -> Path:
    return data_folder() / "terminal"


def finished_folder() -> Path:
    """It lies apart from the other saves, so that `--resume` never picks a game that is over."""
    return _folder() / "finished"


def is_kept_finished(file: Path) -> bool:
    return files.is_same(file.parent, finished_folder())


def save_named(file: Path) -> Path:
    """Finds a save as a report names it: from `~`, which a shell leaves alone in quotes, or a kept game by its name."""
    places = file, Path(os.path.expanduser(file)), finished_folder() / file
    return next(filter(os.path.exists, places), file)


def kept_games() -> list[Path]:
    """Gives the finished games, and the saves in the data folder of those that were left before their end."""
    return [*sorted(finished_folder().glob("*.json")), *sorted(_folder().glob("*.json"))]


def _is_autosave(file: Path) -> bool:
    return file.name.startswith(f"{_AUTOSAVE}-") and files.is_same(file.parent, _folder())


def last_kept() -> Path | None:
    """Gives the newest of the data folder's saves and the one that was last written elsewhere."""
    found = list(_folder().glob("*.json"))
    with suppress(OSError, ValueError):
        found.append(Path(os.fsdecode((_folder() / "last").read_bytes())))
    return max(filter(os.path.isfile, found), key=lambda each: each.stat().st_mtime_ns, default=None)


def further_autosave(game: Game) -> Path | None:
    """Finds one that holds this same game at a later move, as a killed process leaves it."""
    own = json.loads(game.save())
    made = len(game.history)
    for file in sorted(_folder().glob(f"{_AUTOSAVE}-*.json"), reverse=True):
        with suppress(OSError, ValueError, LookupError, TypeError):
            other = json.loads(file.read_bytes())
            is_same_game = other["origin"] == own["origin"] and other["moves"][:made] == own["moves"]
            if is_same_game and len(other["moves"]) > made:
                return file
    return None


class Keeper:
    """Keeps one game: as it goes in an autosave, and when asked in the person's own `file`."""

    def __init__(self) -> None:
        self.file: Path | None = None
        self._autosave: Path | None = None
        self._seen: dict[Path, bytes] = {}
        self._earlier_movers = Movers()  # of the file that was opened
        self._first_move = 0  # of those that were made in this process
        self._played_at: float | None = time.time()  # when the game was dealt, if that is known
        self.was_over = False  # the file that was opened held a game that had ended in another sitting

    def open(self, file: Path) -> tuple[Game, Sitting]:
        """Opens a saved game. Raises `OSError` or `SaveError`."""
        content = file.read_bytes()
        file = file.resolve()
        with warnings.catch_warnings(action="ignore"):  # `game.notice` says the same
            game = Game.restore(content)
        if not game.notice:  # or else the file holds what this game has lost
            self._seen[file] = content
            if _is_autosave(file):
                self._autosave = file
                self.file = None
            else:
                self._autosave = None
                self.file = file
        save = json.loads(content)
        self._earlier_movers = movers_in(save, game)
        self._first_move = len(game.history)
        self._played_at = Movers.played_at_in(save)
        self.was_over = game.over and not _is_autosave(file)  # an autosave's sitting was cut off before it kept it
        return game, sitting_in(save, game)

    def autosave(self, game: Game, sitting: Sitting) -> Path:
        """Like all that follow, it gives where the game went, or raises `WriteError`."""
        self._autosave = self._anywhere(self._autosave, _AUTOSAVE, game, sitting)
        return self._autosave

    def save(self, game: Game, sitting: Sitting, file: Path | None = None) -> Path:
        """Raises `NameTaken` rather than overwrite something else."""
        if file:
            self.file = self._write(file, game, sitting)
        else:
            self.file = self._anywhere(self.file, "bang", game, sitting)
        self.drop_autosave()
        return self.file

    def leave(self, game: Game, sitting: Sitting) -> Path:
        """Writes a game that is left to the person's own file, or to the autosave if he has none."""
        if self.file:
            return self.save(game, sitting)
        return self.autosave(game, sitting)

    def finish(self, game: Game, sitting: Sitting) -> Path:
        """Keeps a game that is over, for `bang playtests`. One that is kept already gets no second file."""
        folder = finished_folder()
        game_id = files.checksum(game.save())[:_ID_LENGTH]
        file = next(folder.glob(f"*-{game_id}.json"), None)
        if file is None:
            with suppress(OSError):  # the write then says why it fails
                folder.mkdir(parents=True, exist_ok=True)
            name = f"{time.strftime('%Y-%m-%d')}-{game_id}.json"
            file = files.write_beside(folder / name, self._text(game, sitting))
        self.drop_autosave()
        return file

    def drop_autosave(self) -> None:
        with suppress(OSError):
            if self._autosave and self._autosave != self.file and self._is_unchanged(self._autosave):
                self._autosave.unlink()
        self._autosave = None

    def _is_unchanged(self, file: Path) -> bool:
        return file.is_file() and file.read_bytes() == self._seen.get(file.resolve())

    def _anywhere(self, own: Path | None, stem: str, game: Game, sitting: Sitting) -> Path:
        """Writes to its own file if it can, or else to a new one in the data folder, or else in the current one."""
        with suppress(files.WriteError):
            if own:
                return self._write(own, game, sitting)
        name = f"{stem}-{time.strftime('%Y-%m-%d')}.json"
        with suppress(OSError, files.WriteError):
            _folder().mkdir(parents=True, exist_ok=True)
            return self._write(_folder() / name, game, sitting, is_new=True)
        return self._write(Path(name), game, sitting, is_new=True)

    def _text(self, game: Game, sitting: Sitting) -> str:
        self._first_move = min(self._first_move, len(game.history))  # he may have undone moves of the opened file
        movers = _seated(self._earlier_movers, self._first_move, game, sitting)
        own = {key: value for key, value in asdict(sitting).items() if value is not None}
        save = json.loads(movers.added_to(game.save(), self._played_at))
        return json.dumps(save | {_KEY: own | {"checksum": files.checksum(own)}})

    def _write(self, file: Path, game: Game, sitting: Sitting, is_new: bool = False) -> Path:
        text = self._text(game, sitting)
        if is_new:
            file = files.write_beside(file, text)
        else:
            files.write(file, text, self._is_unchanged)
        file = file.resolve()
        self._seen[file] = text.encode()
        if not _is_autosave(file):
            with suppress(OSError, files.WriteError):
                _folder().mkdir(parents=True, exist_ok=True)
                files.write(_folder() / "last", str(file))
        return file
