"""A pack's folder or zip file, in which a file is found by the name that a person would type for it."""

from __future__ import annotations

import io
import shutil
import stat
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from ..language import limits
from ..language.faults import Fault
from ..language.source import Text
from .reader import tidy
from .storage import Storage

ZIP_COMMENT = b"A bang-engine pack"
_UNDATED = zipfile.ZipInfo().date_time
_PACK_AGAIN = "Make it again with `bang pack`."
_ZIP_ERRORS = (OSError, EOFError, ValueError, NotImplementedError, zipfile.BadZipFile, zlib.error)


@dataclass(frozen=True)
class PackFile:
    """Where a file of a pack lies. It is equal to another only while the file stays unchanged."""

    root: Path  # the pack's folder or zip file
    name: str  # the path within that, as it is spelt there
    size: int
    stamp: tuple[int, ...]


class Folder:
    def __init__(self, path: Path, storage: Storage) -> None:
        self.storage = storage
        self._root = storage.real_path(path)
        self._listings: dict[Path, _Spellings] = {}

    def find(self, name: str) -> PackFile | None:
        """Gives None also if a link leads out of the folder."""
        path = self._root
        try:
            for part in name.split("/"):
                if path not in self._listings:
                    self._listings[path] = _Spellings(self.storage.names_in(path))
                path /= self._listings[path].of(part) or part
            if not (self.storage.has_file(path) and self.storage.real_path(path).is_relative_to(self._root)):
                return None
            facts = self.storage.facts_of(path)
            return PackFile(self._root, path.relative_to(self._root).as_posix(), facts.size, facts.stamp)
        except (OSError, ValueError, RuntimeError):
            return None

    def read(self, file: PackFile) -> bytes:
        """Raises `Fault`."""
        path = self._root / file.name
        try:
            with self.storage.open_file(path) as opened:
                return opened.read(file.size)
        except OSError as error:
            raise _fault(path, f"This file cannot be read: {error.strerror}.") from None


class Archive:
    """Only a member that is read gets unpacked, and never to the disk."""

    def __init__(self, path: Path, archive: zipfile.ZipFile, storage: Storage) -> None:
        self.storage = storage
        self._path = path
        self._root = storage.real_path(path)
        self._archive = archive
        self._members = _unwrapped(_members(path, archive))
        self._spellings = _Spellings(self._members)
        self._stamp = storage.facts_of(path).stamp

    @property
    def files(self) -> list[PackFile]:
        return [self._file(name) for name in self._members]

    @property
    def is_from_0_2(self) -> bool:
        """Whether release 0.2 made it. Its `bang pack` wrote no dates, as ours does, but also no comment."""
        return not self._archive.comment and all(each.date_time == _UNDATED for each in self._members.values())

    def find(self, name: str) -> PackFile | None:
        stored = self._spellings.of(name)
        return None if stored is None else self._file(stored)

    def _file(self, name: str) -> PackFile:
        return PackFile(self._root, name, self._members[name].file_size, self._stamp)

    def read(self, file: PackFile) -> bytes:
        """Raises `Fault`."""
        member = self._members[file.name]
        is_encrypted = member.flag_bits & 1
        if is_encrypted or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _fault(self._path, f"{_shown(member)} is encrypted, or packed in an unusual way.", _PACK_AGAIN)
        content = io.BytesIO()
        with _reading_zip(self._path), self._archive.open(member) as opened:
            shutil.copyfileobj(opened, content)  # one `read` would unpack more than the member declares
        return content.getvalue()


@contextmanager
def open_archive(path: Path, storage: Storage) -> Iterator[Archive]:
    """Raises `Fault`."""
    with _reading_zip(path):
        file = _Capped(storage.open_file(path))
    with file:
        with _reading_zip(path):
            archive = Archive(path, _listed(file), storage)
        yield archive


@contextmanager
def open_container(root: Path, storage: Storage) -> Iterator[Folder | Archive]:
    """Raises `Fault`."""
    if storage.has_folder(root):
        yield Folder(root, storage)
    else:
        with open_archive(root, storage) as archive:
            yield archive


class _Spellings:
    """macOS decomposes accents and names screenshots with a narrow space, and neither it nor Windows minds case."""

    def __init__(self, names: Iterable[str]) -> None:
        self._alike: defaultdict[str, list[str]] = defaultdict(list)
        for name in names:
            self._alike[tidy(name).casefold()].append(name)

    def of(self, typed: str) -> str | None:
        """Gives the stored name that is meant, or None if there is none or it could be either of two."""
        alike = self._alike.get(tidy(typed).casefold(), [])
        if typed in alike:
            return typed
        same_case = [name for name in alike if tidy(name) == tidy(typed)]
        candidates = same_case or alike
        return candidates[0] if len(candidates) == 1 else None


def _fault(path: Path, message: str, hint: str = "") -> Fault:
    return Fault(Text.alone("", str(path)).place, message, hint)


class _TooManyMembers(Exception):
    pass


class _Capped(io.BufferedReader):
    """`zipfile` reads the whole list of members at once, and would take seconds over a million of them."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > limits.FILE_BYTES:
            raise _TooManyMembers
        return super().read(size)


@contextmanager
def _reading_zip(path: Path) -> Iterator[None]:
    try:
        yield
    except _TooManyMembers:
        message = f"This zip file has more than {limits.ZIP_MEMBERS:,} files in it."
        raise _fault(path, message, "Is it the right one?") from None
    except _ZIP_ERRORS as error:
        message = f"This zip file cannot be read: {error}."
        raise _fault(path, message, "Get another copy, or make it with `bang pack`.") from None


def _listed(file: io.BufferedReader) -> zipfile.ZipFile:
    """A name that is not marked as UTF-8 is UTF-8 all the same from macOS, and in a DOS code page from Windows."""
    try:
        return zipfile.ZipFile(file, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(file, metadata_encoding="cp850")  # it has cp437's accented letters, in the same places


def _members(path: Path, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    if len(archive.infolist()) > limits.ZIP_MEMBERS:
        raise _TooManyMembers
    members: dict[str, zipfile.ZipInfo] = {}
    for member in archive.infolist():
        name = PureWindowsPath(tidy(member.filename))  # it knows both kinds of slash, and drives
        if name.anchor or ".." in name.parts or stat.S_ISLNK(member.external_attr >> 16):
            raise _fault(path, f"{_shown(member)} leads outside it.", _PACK_AGAIN)
        is_folder = member.filename.endswith(("/", "\\"))
        is_hidden = any(part.startswith((".", "__")) for part in name.parts)
        if is_folder or is_hidden:
            continue
        if name.as_posix() in members:
            raise _fault(path, f"{_shown(member)} is there twice.", _PACK_AGAIN)
        members[name.as_posix()] = member
    return members


def _unwrapped(members: dict[str, zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """One folder that holds all the rest counts as the pack's own. So does a deeper one that has `pack.yaml`."""
    inner = deeper = _within_only_folder(members)
    while deeper and "pack.yaml" not in deeper:
        deeper = _within_only_folder(deeper)
    return deeper or inner or members


def _within_only_folder(members: dict[str, zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo] | None:
    tops = {name.partition("/")[0] for name in members}
    if len(tops) == 1 and all("/" in name for name in members):
        return {name.partition("/")[2]: member for name, member in members.items()}
    return None


def _shown(member: zipfile.ZipInfo) -> str:
    return f"`{member.filename[:200]}` in this zip file"
