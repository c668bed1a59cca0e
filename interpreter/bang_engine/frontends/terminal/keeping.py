"""Saved games on disk. A file is replaced whole, and only while it holds what this process last saw in it."""

from __future__ import annotations

import contextlib
import json
import os
import tempfile
import time
import warnings
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path

import platformdirs

from ... import Game, SaveError

_KEY = "terminal"  # one more key in an ordinary save, so `Game.restore` opens these files too


@dataclass
class Sitting:
    """What the terminal remembers besides the game. `recap` is the first event since the person's last move."""

    person: str
    seed: int
    bots: str = ""
    lang: str = ""
    recap: int = 0


def _folder() -> Path:
    return platformdirs.user_data_path("bang-engine", appauthor=False) / "terminal"


def last_kept() -> Path | None:
    with contextlib.suppress(OSError, ValueError):
        if (noted := Path(os.fsdecode((_folder() / "last").read_bytes()))).is_file():
            return noted
    return max(_folder().glob("*.json"), key=lambda each: each.stat().st_mtime, default=None)


class Keeper:
    """Keeps one game."""

    def __init__(self) -> None:
        self.file: Path | None = None
        self._seen: dict[Path, bytes] = {}

    def open(self, file: Path) -> tuple[Game, Sitting]:
        """Raises `OSError` or `SaveError`."""
        content = file.read_bytes()
        with warnings.catch_warnings(action="ignore"):  # `game.notice` says the same
            game = Game.restore(content)
        if not game.notice:  # or else the file holds moves that this game has lost
            self.file = file.resolve()
            self._seen[self.file] = content
        sitting, written = Sitting(game.players[0], 0), json.loads(content).get(_KEY, {})
        for key, default in asdict(sitting).items():
            value = written.get(key, default) if isinstance(written, dict) else None
            if type(value) is not type(default) or (key == "person" and value not in game.players):
                raise SaveError(f"This saved game is damaged: `{_KEY}.{key}` does not fit.")
            setattr(sitting, key, value)
        return game, sitting

    def keep_as(self, file: Path, game: Game, sitting: Sitting) -> Path:
        """Raises `FileExistsError` rather than overwrite something else, and any other `OSError`."""
        file, content = (
            Path(os.path.realpath(file)),
            json.dumps(json.loads(game.save()) | {_KEY: asdict(sitting)}).encode(),
        )
        is_new = not (file in self._seen and file.is_file() and file.read_bytes() == self._seen[file])
        if is_new:
            file.touch(exist_ok=False)  # claims the name, even against another process
        try:
            _replace(file, content)
        except BaseException:
            if is_new:
                file.unlink()
            raise
        self.file, self._seen[file] = file, content
        with contextlib.suppress(OSError):
            _folder().mkdir(parents=True, exist_ok=True)
            _replace(_folder() / "last", os.fsencode(file))
        return file

    def keep(self, game: Game, sitting: Sitting) -> Path:
        """In its own file if that can be, or else in a new one: in the data folder, or failing that the current one."""
        if self.file:
            with contextlib.suppress(OSError):
                return self.keep_as(self.file, game, sitting)
        try:
            _folder().mkdir(parents=True, exist_ok=True)
            return self._keep_in(_folder(), game, sitting)
        except OSError:
            return self._keep_in(Path(), game, sitting)

    def _keep_in(self, folder: Path, game: Game, sitting: Sitting) -> Path:
        names = (folder / f"bang-{time.strftime('%Y-%m-%d')}-{number}.json" for number in count(1))
        while True:
            if not os.path.lexists(file := next(names)):
                with contextlib.suppress(FileExistsError):
                    return self.keep_as(file, game, sitting)


def _replace(file: Path, content: bytes) -> None:
    handle, draft = tempfile.mkstemp(dir=file.parent, suffix=".part")
    try:
        with open(handle, "wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(handle)
        os.replace(draft, file)
    finally:
        Path(draft).unlink(missing_ok=True)
