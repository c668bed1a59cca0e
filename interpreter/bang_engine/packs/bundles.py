"""A pack that is not a folder on this machine: one that came as text, or in a zip file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..language import limits
from ..language.faults import Fault
from ..language.source import Text
from .containers import open_archive
from .storage import DISK, Storage, is_yaml_name


@dataclass(frozen=True, eq=False)
class Bundle:
    """The contents of its YAML files, by their paths within it. It can name nothing else on the disk."""

    name: str
    files: Mapping[str, bytes]
    is_new: bool = True  # one that an earlier release made must load, with any flaw that was let through then

    @classmethod
    def of_texts(cls, name: str, texts: Mapping[str, str]) -> Bundle:
        return cls(name, {path: text.encode(errors="replace") for path, text in texts.items()})


def is_zip(path: Path, storage: Storage = DISK) -> bool:
    return path.suffix.lower() == ".zip" and not storage.has_folder(path)


def read_zip(path: Path, storage: Storage) -> Bundle:
    """Reads its YAML files, and no other member."""
    start = Text.alone("", str(path)).place
    with open_archive(path, storage) as archive:
        files = [each for each in archive.files if is_yaml_name(each.name.rpartition("/")[2])]
        for file in files:
            if file.size > limits.FILE_BYTES:
                message = f"`{file.name[:200]}` in this zip file is larger than {limits.FILE_BYTES:,} bytes."
                raise Fault(start, message, "Split it into several.")
        if sum(file.size for file in files) > limits.ZIP_YAML_BYTES:
            message = f"The YAML in this zip file unpacks to more than {limits.ZIP_YAML_BYTES:,} bytes."
            raise Fault(start, message, "Is it the right one?")
        return Bundle(str(path), {file.name: archive.read(file) for file in files}, is_new=not archive.is_from_0_2)
