"""Files that are only in memory, for the loader to read as it would the disk."""

from __future__ import annotations

import errno
import io
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from ..packs.finder import built_in_files
from ..packs.schemas import DATA
from ..packs.storage import FileFacts, yaml_among

# A relative path starts here. The folder's name is the id of a pack that lies in it and states none.
CURRENT_FOLDER = Path(DATA.anchor, "memory", "pack")
_Parts = tuple[str, ...]  # of a real path; these are much quicker to compare than a `Path` is


class Memory:
    """A `Storage` that has those files, the built-in packs, and nothing else. It has no links, and never changes."""

    def __init__(self, files: Mapping[str, str | bytes]) -> None:
        self._contents = dict(_built_in_contents())
        for name, content in files.items():
            encoded = content.encode(errors="replace") if isinstance(content, str) else content
            self._contents[self._parts(Path(name))] = encoded
        self._folders = {parts[:length] for parts in self._contents for length in range(1, len(parts))}

    def has_file(self, path: Path) -> bool:
        return self._parts(path) in self._contents

    def has_folder(self, path: Path) -> bool:
        return self._parts(path) in self._folders

    def has_entry(self, path: Path) -> bool:
        return self.has_file(path) or self.has_folder(path)

    def real_path(self, path: Path) -> Path:
        return Path(*self._parts(path))

    def is_same(self, one: Path, other: Path) -> bool:
        return self._parts(one) == self._parts(other)

    def typed_path(self, typed: str) -> Path:
        return Path(typed)

    def way_to(self, folder: Path, typed: str) -> str:
        start = self.real_path(folder)
        target = self.real_path(Path(typed))
        steps_up = []
        while not target.is_relative_to(start) and start != start.parent:
            start = start.parent
            steps_up.append("..")
        steps_down = target.parts[len(start.parts) :]
        return "/".join((*(steps_up or ["."]), *steps_down))  # a bare name could be that of a built-in pack

    def names_in(self, folder: Path) -> list[str]:
        return list(dict.fromkeys(parts[0] for parts in self._files_below(folder)))

    def yaml_files(self, folder: Path, skipped: tuple[str, ...] = ()) -> Iterator[Path]:
        names = ("/".join(parts) for parts in self._files_below(folder))
        return (folder / name for name in yaml_among(names, skipped))

    def open_file(self, path: Path) -> io.BufferedIOBase:
        return io.BytesIO(self._content_of(path))

    def facts_of(self, path: Path) -> FileFacts:
        content = self._content_of(path)
        return FileFacts(size=len(content), modified=0, stamp=(hash(content),))

    def _content_of(self, path: Path) -> bytes:
        if not self.has_file(path):
            raise FileNotFoundError(errno.ENOENT, "No such file or directory", str(path))
        return self._contents[self._parts(path)]

    def _files_below(self, folder: Path) -> list[_Parts]:
        """Gives the way from the folder to each."""
        start = self._parts(folder)
        depth = len(start)
        return [parts[depth:] for parts in self._contents if len(parts) > depth and parts[:depth] == start]

    def _parts(self, path: Path) -> _Parts:
        root, *steps = (CURRENT_FOLDER / path).parts
        kept: list[str] = []
        for step in steps:
            if step != "..":
                kept.append(step)
            elif kept:
                kept.pop()
        return root, *kept


@cache
def _built_in_contents() -> Mapping[_Parts, bytes]:
    return {file.parts: content for file, content in built_in_files().items()}
