"""Where the files of packs and scenarios are read from. The disk is here, and `authoring/memory.py` is the other."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Protocol

from ..language import limits
from ..language.faults import Fault
from ..language.source import Text


@dataclass(frozen=True)
class FileFacts:
    size: int  # in bytes
    modified: int  # a file that was saved later has a greater one
    stamp: tuple[int, ...]  # it changes whenever the file does


class Storage(Protocol):
    """All that loading asks of a file system. It only reads."""

    def has_file(self, path: Path) -> bool: ...

    def has_folder(self, path: Path) -> bool: ...

    def has_entry(self, path: Path) -> bool:
        """Says whether anything has that name, even a link that leads nowhere."""

    def real_path(self, path: Path) -> Path:
        """Gives the absolute path, with no link or `..` in it."""

    def is_same(self, one: Path, other: Path) -> bool:
        """Says whether the two paths lead to one file or folder, which must be there."""

    def typed_path(self, typed: str) -> Path:
        """Reads a path as somebody has typed it. Raises `RuntimeError` for the home folder of an unknown user."""

    def way_to(self, folder: Path, typed: str) -> str:
        """Gives what a file in that folder must write to name the path."""

    def names_in(self, folder: Path) -> list[str]:
        """Lists the folder. Raises `OSError`."""

    def yaml_files(self, folder: Path, skipped: tuple[str, ...] = ()) -> Iterator[Path]:
        """Gives those in the folder and below it, in the order of `yaml_among`. Raises `Fault` if it is too large."""

    def open_file(self, path: Path) -> io.BufferedIOBase:
        """Opens the file for reading. Raises `OSError`."""

    def facts_of(self, path: Path) -> FileFacts:
        """Describes the file without reading it. Raises `OSError`."""


class Disk:
    """The `Storage` of this machine."""

    def has_file(self, path: Path) -> bool:
        return os.path.isfile(path)

    def has_folder(self, path: Path) -> bool:
        return os.path.isdir(path)

    def has_entry(self, path: Path) -> bool:
        return os.path.lexists(path)

    def real_path(self, path: Path) -> Path:
        return path.resolve()

    def is_same(self, one: Path, other: Path) -> bool:
        return one.samefile(other)

    def typed_path(self, typed: str) -> Path:
        return Path(typed).expanduser()

    def way_to(self, folder: Path, typed: str) -> str:
        return path_from(folder, typed) or Path(os.path.relpath(self.typed_path(typed), folder)).as_posix()

    def names_in(self, folder: Path) -> list[str]:
        return os.listdir(folder)

    def yaml_files(self, folder: Path, skipped: tuple[str, ...] = ()) -> Iterator[Path]:
        """It also gives a broken link or a folder that cannot be listed, so that reading it says so."""
        unlisted: list[OSError] = []
        seen = set()
        for root, folders, files in os.walk(folder, onerror=unlisted.append, followlinks=True):
            real = os.path.realpath(root)
            if real in seen:
                folders.clear()
                continue
            seen.add(real)
            if len(seen) > limits.PACK_FOLDERS:
                message = f"This folder has more than {limits.PACK_FOLDERS:,} folders in it."
                raise Fault(Text.alone("", str(folder)).place, message, "Is it the right one?")
            folders[:] = sorted(each for each in folders if _is_read_folder(each, skipped))
            for name in filter(is_yaml_name, sorted(files)):
                path = Path(root, name)
                if path.is_file() or not path.exists():
                    yield path
        for error in unlisted:
            yield Path(error.filename)

    def open_file(self, path: Path) -> io.BufferedIOBase:
        return path.open("rb")

    def facts_of(self, path: Path) -> FileFacts:
        facts = path.stat()
        return FileFacts(facts.st_size, facts.st_mtime_ns, (facts.st_mtime_ns, facts.st_ctime_ns, facts.st_ino))


DISK: Storage = Disk()


def is_yaml_name(name: str) -> bool:
    """Hidden files, and the locks and backups of editors, are no part of a pack."""
    return not name.startswith((".", "~", "#")) and name.lower().endswith((".yaml", ".yml"))


def yaml_among(names: Iterable[str], skipped: tuple[str, ...] = ()) -> list[str]:
    """Picks the YAML that is read, from paths within a folder. A folder's own files come before those below it."""
    picked = []
    for name in names:
        path = PurePosixPath(name)
        folders = path.parent.parts
        if is_yaml_name(path.name) and all(_is_read_folder(each, skipped) for each in folders):
            picked.append((folders, path.name, name))
    return [name for _, _, name in sorted(picked)]


def _is_read_folder(name: str, skipped: tuple[str, ...]) -> bool:
    return not name.startswith((".", "__")) and name not in skipped


def path_from(folder: Path, path: str | Path) -> str | None:
    """Gives a way from that folder to the path, or else from `~`. It is None if both would spell the path out."""
    start = Path(os.path.abspath(folder))
    target = Path(os.path.abspath(os.path.expanduser(path)))
    shared = next((each for each in (start, *start.parents) if target.is_relative_to(each)), None)
    named_home = Path(os.path.expanduser("~"))
    for home in (named_home, named_home.resolve()):
        if target.is_relative_to(home) and not (shared and shared.is_relative_to(home)):
            return Path("~", target.relative_to(home)).as_posix()
    if shared is None or (shared == shared.parent and target.parent != shared):  # the way leads over the root
        return None
    way = Path(os.path.relpath(target, start))
    return way.as_posix() if way.parts[:1] == ("..",) else f"./{way.as_posix()}"
