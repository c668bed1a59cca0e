"""A pack that is not a folder on this machine: one that came as text, or in a zip file."""

from __future__ import annotations

import io
import stat
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from ..language import limits
from ..language.faults import Fault
from ..language.source import Text
from .reader import tidy

_TOO_MANY = f"This zip file has more than {limits.ZIP_MEMBERS:,} files in it.", "Is it the right one?"


@dataclass(frozen=True, eq=False)
class Bundle:
    """The contents of its files, by their paths within it. It can name nothing else on the disk."""

    name: str
    files: Mapping[str, bytes]

    @classmethod
    def of_texts(cls, name: str, texts: Mapping[str, str]) -> Bundle:
        return cls(name, {path: text.encode(errors="replace") for path, text in texts.items()})


class _Refused(Exception):
    """Its arguments are a message and a hint."""


class _Capped(io.BufferedReader):
    """`zipfile` reads the whole list of members at once, and would take seconds over a million of them."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > limits.FILE_BYTES + 1:
            raise _Refused(*_TOO_MANY)
        return super().read(size)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def read_zip(path: Path) -> Bundle:
    """Nothing is unpacked to the disk. One folder that holds all the rest counts as the pack's own."""
    start = Text.alone("", str(path)).place
    try:
        if path.stat().st_size > limits.PACK_BYTES:
            raise _Refused(f"This zip file is larger than {limits.PACK_BYTES:,} bytes.", "Make its images smaller.")
        with _Capped(io.FileIO(path)) as file, zipfile.ZipFile(file, metadata_encoding="utf-8") as archive:
            files = {}
            for name, member in _members(archive).items():
                with archive.open(member) as content:  # `read` alone would unpack more than the member declares
                    files[name] = content.read(limits.FILE_BYTES + 1)
    except _Refused as refusal:
        raise Fault(start, *refusal.args) from None
    except (OSError, EOFError, ValueError, NotImplementedError, zipfile.BadZipFile, zlib.error) as error:
        raise Fault(
            start, f"This zip file cannot be read: {error}.", "Get another copy, or make it with `bang pack`."
        ) from None
    tops = {name.partition("/")[0] for name in files}
    is_wrapped = len(tops) == 1 and all("/" in name for name in files)
    return Bundle(str(path), {name.partition("/")[2] if is_wrapped else name: each for name, each in files.items()})


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    listed, members, again = archive.infolist(), dict[str, zipfile.ZipInfo](), "Make it again with `bang pack`."
    if len(listed) > limits.ZIP_MEMBERS:
        raise _Refused(*_TOO_MANY)
    for member in listed:
        path = PureWindowsPath(tidy(member.filename))  # it knows both kinds of slash, and drives
        shown = f"`{member.filename[:200]}` in this zip file"
        if path.anchor or ".." in path.parts or stat.S_ISLNK(member.external_attr >> 16):
            raise _Refused(f"{shown} leads outside it.", again)
        if member.filename.endswith(("/", "\\")) or any(each.startswith((".", "__")) for each in path.parts):
            continue
        if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _Refused(f"{shown} is encrypted, or packed in an unusual way.", again)
        if member.file_size > limits.FILE_BYTES:
            raise _Refused(f"{shown} is larger than {limits.FILE_BYTES:,} bytes.", "Make it smaller.")
        if members.setdefault(path.as_posix(), member) is not member:
            raise _Refused(f"{shown} is there twice.", again)
    if sum(each.file_size for each in members.values()) > limits.PACK_BYTES:
        raise _Refused(f"This zip file unpacks to more than {limits.PACK_BYTES:,} bytes.", "Make its images smaller.")
    return members
