"""Opens the files that a command writes, and keeps it from writing over those that it reads."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from ....api.rules import Rules
from ....files import MayReplace, PendingFile, is_same
from .errors import BadInput


def optional_output(
    path: Path | None, may_replace: MayReplace = lambda path: True
) -> AbstractContextManager[PendingFile | None]:
    """Opens the file if the user has named one. A command does so before its work, so a bad name wastes no time."""
    if path is None:
        return nullcontext()
    return PendingFile(path, may_replace)


def must_spare(output: Path, inputs: Iterable[Path]) -> None:
    """Refuses an output that is one of the inputs."""
    if any(is_same(each, output) for each in inputs):
        raise BadInput(f"{output} is not written, since this command also uses that file. Give another name.")


def must_all_spare(outputs: Iterable[Path | None], inputs: Iterable[Path]) -> None:
    """Refuses any output that is one of the inputs, or another of the outputs."""
    used = list(inputs)
    for output in outputs:
        if output is not None:
            must_spare(output, used)
            used.append(output)


def files_of(*rule_sets: Rules) -> list[Path]:
    """Gives the files of all their packs."""
    return [file for rules in rule_sets for pack in rules.book.packs for file in pack.files]


def files_of_database(database: Path) -> list[Path]:
    """Gives the database, and the files that SQLite keeps beside it."""
    return [database, Path(f"{database}-wal"), Path(f"{database}-shm")]
