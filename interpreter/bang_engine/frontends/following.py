"""Notices when a pack's files are saved."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..language.faults import Fault
from ..packs.finder import yaml_files

Stamp = dict[Path, object]


class Follower:
    """A pack has few files, so looking at each is cheap. It works on any file system, and however an editor saves."""

    PAUSE = 0.05

    def __init__(self, paths: Iterable[Path]) -> None:
        self._stamps: dict[Path, Stamp] = {}
        for path in paths:
            self.follow(path)

    def follow(self, path: Path) -> None:
        """A file, even one that is not there yet, or the YAML files in a folder."""
        if path not in self._stamps:
            self._stamps[path] = _stamp(path)

    def has_changed(self) -> bool:
        """Since it was last asked. It waits for a file that is still being written."""
        has_changed = False
        while self.poll():
            has_changed = True
            time.sleep(self.PAUSE)
        return has_changed

    def poll(self) -> bool:
        """Says at once whether anything has changed since it was last asked."""
        now = {path: _stamp(path) for path in [*self._stamps]}
        if now == self._stamps:
            return False
        self._stamps = self._stamps | now
        return True


def _stamp(path: Path) -> Stamp:
    stamp: Stamp = {}
    with suppress(Fault, OSError, ValueError):  # loading it will say what is wrong
        for file in yaml_files(path) if path.is_dir() else [path]:
            with suppress(OSError):
                facts = file.stat()
                stamp[file] = facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size, facts.st_ino
    return stamp
