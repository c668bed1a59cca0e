"""The studio's pack on this machine: reads it, watches it, and adds files to it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ... import files
from ...authoring.workspace import Workspace
from ...packs.finder import Desk
from ...protocol.refusals import Refusal
from ...wording import Sentence, sentence_of
from ..file_watcher import FileWatcher
from ..new_pack import create_pack


class PackOnDisk:
    """`others` are the further packs at the table, and `scenario_files` are listed ahead of its own scenarios."""

    def __init__(self, path: Path, others: Sequence[str], scenario_files: Sequence[Path] = ()) -> None:
        self._packs: tuple[str | Path, ...] = (*others, path)
        self.scenario_files = scenario_files
        self.watcher = FileWatcher([path, *scenario_files])

    @classmethod
    def create(cls, folder: Path, others: Sequence[str]) -> PackOnDisk:
        """Raises `Refusal`."""
        try:
            create_pack(folder)
        except files.WriteError as error:
            raise Refusal("invalid_params", _sentence_of_failure(error)) from None
        except ValueError as error:
            raise Refusal("invalid_params", sentence_of(error)) from None
        return cls(folder, others)

    def workspace(self) -> Workspace:
        """Gives the files as they are now. The watcher hears of every further pack and picture that is read."""
        return Workspace(Desk(on_read=self.watcher.watch), self._packs)


def write_new_file(path: Path, text: str) -> Path:
    """Never writes over another file, and gives where it went. Raises `Refusal`."""
    try:
        path.parent.mkdir(exist_ok=True)
        return files.write_beside(path, text)
    except files.WriteError as error:
        raise Refusal("storage_error", _sentence_of_failure(error)) from None
    except OSError as error:
        raise Refusal("storage_error", sentence_of(error)) from None


def _sentence_of_failure(error: files.WriteError) -> Sentence:
    return Sentence("studio.cannot-write", file=error.path, reason=error.reason)
