"""The one way that a file is written: whole or not at all, and never over one that must stay."""

from __future__ import annotations

import errno
import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

MayReplace = Callable[[Path], bool]


class WriteError(Exception):
    """The file is as it was."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"Cannot write {path}: {reason}.")
        self.path, self.reason = path, reason


class NameTaken(WriteError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "it is already there")


def checksum(data: object) -> str:
    """Of JSON data, however it is laid out. It shows damage and edits, and is no proof against forgery."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Signature:
    """A last line, in a comment with these two ends, that shows whether a file is still as we wrote it."""

    opening: str
    closing: str = ""

    def signed(self, text: str) -> str:
        return f"{text}{self.opening}{checksum(text)}{self.closing}\n"

    def is_unedited(self, path: Path) -> bool:
        with suppress(OSError, ValueError):
            if path.is_file():
                text = path.read_bytes().decode()
                return text == self.signed(text.rpartition(self.opening)[0])
        return False


def is_same(one: Path, other: Path) -> bool:
    """Under any spelling or link, whether or not the file exists yet."""
    with suppress(OSError):
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WriteError(path, error.strerror or str(error)) from None
    except ValueError as error:  # such as a NUL in the name
        raise WriteError(path, str(error)) from None


class PendingFile:
    """Gathers a file's text beside it, and takes its place at `commit`. Raises `WriteError`.

    `may_replace` is asked about a file that is in the way. A device or a pipe is written to directly.
    """

    def __init__(self, path: Path, may_replace: MayReplace = lambda path: True) -> None:
        self.path, self._may_replace = path, may_replace
        with _blaming(path):
            self._target = Path(os.path.realpath(path))
            if os.path.lexists(path) and not may_replace(path):
                raise NameTaken(path)
            if path.exists() and not os.access(path, os.W_OK):  # a rename would not ask
                raise WriteError(path, os.strerror(errno.EACCES))
            is_device = path.exists() and not path.is_file()
            self._draft = None if is_device else self._target.with_name(f".bang-{secrets.token_hex(6)}.part")
            self._file = open(self._draft or path, "wb" if is_device else "xb")  # noqa: SIM115 - closed by `__exit__`

    def __enter__(self) -> PendingFile:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._file.close()
        if self._draft:
            self._draft.unlink(missing_ok=True)

    def write(self, text: str | bytes) -> None:
        with _blaming(self.path):  # a file's name may be in any encoding
            self._file.write(text.encode(errors="surrogateescape") if isinstance(text, str) else text)

    def private_draft(self) -> Path:
        """Gives the draft's own path, for a library that must write it by name. Only this user may read it."""
        if not self._draft:
            raise WriteError(self.path, "it is not an ordinary file")
        with suppress(OSError):  # some file systems have no modes
            self._draft.chmod(0o600)
        return self._draft

    def commit(self) -> None:
        with _blaming(self.path):
            with self._file:
                self._file.flush()
                if not self._draft:
                    return
                os.fsync(self._file.fileno())
            try:
                self._target.touch(exist_ok=False)  # claims the name, even against another process
            except FileExistsError:
                if not self._may_replace(self.path):
                    raise NameTaken(self.path) from None
                with suppress(OSError):  # some file systems have no modes
                    shutil.copymode(self._target, self._draft)
            os.replace(self._draft, self._target)


def write(path: Path, text: str | bytes, may_replace: MayReplace = lambda path: True) -> None:
    with PendingFile(path, may_replace) as draft:
        draft.write(text)
        draft.commit()


def write_beside(path: Path, text: str | bytes, may_replace: MayReplace = lambda path: False) -> Path:
    """For a name that the user did not give: if it is taken, the file gets a number. Gives where it went."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    name = path
    while True:
        try:
            write(name, text, may_replace)
        except NameTaken:
            name = next(numbered)
        else:
            return name
