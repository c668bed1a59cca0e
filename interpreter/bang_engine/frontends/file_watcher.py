"""Notices when a pack's files are saved."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..language.faults import Fault
from ..packs.storage import DISK, FileFacts

_Snapshot = dict[Path, FileFacts]


class FileWatcher:
    """A pack has few files, so looking at each is cheap. It works on any file system, and however an editor saves."""

    PAUSE = 0.05  # in seconds; a file that has stayed the same for so long has been written to its end

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._snapshots: dict[Path, _Snapshot] = {}
        for path in paths:
            self.watch(path)

    def watch(self, path: Path) -> None:
        """Watches a file, even one that is not there yet, or the YAML files in a folder."""
        if path not in self._snapshots:
            self._snapshots[path] = _snapshot_of(path)

    def has_changed(self) -> bool:
        """Says whether anything has changed since it was last asked. It waits for a file that is being written."""
        has_changed = False
        while self.poll():
            has_changed = True
            time.sleep(self.PAUSE)
        return has_changed

    def poll(self) -> bool:
        """Says at once whether anything has changed since it was last asked."""
        paths = list(self._snapshots)  # another thread may add one meanwhile
        now = {path: _snapshot_of(path) for path in paths}
        if now == self._snapshots:
            return False
        self._snapshots = self._snapshots | now
        return True


def _snapshot_of(path: Path) -> _Snapshot:
    snapshot: _Snapshot = {}
    with suppress(Fault, OSError, ValueError):  # loading it will say what is wrong
        files = DISK.yaml_files(path) if DISK.has_folder(path) else [path]
        for file in files:
            with suppress(OSError):
                snapshot[file] = DISK.facts_of(file)
    return snapshot
