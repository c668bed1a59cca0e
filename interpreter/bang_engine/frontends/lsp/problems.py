"""The faults that the editor is showing."""

from __future__ import annotations

from pathlib import Path

from lsprotocol.types import Diagnostic

Findings = dict[Path, list[Diagnostic]]  # by the file in which they are


class Problems:
    """Keeps what the last check of each subject found. A subject is a pack, or a file of scenarios.

    Its faults are shown for as long as an open file belongs to it. Each change gives the files to show again.
    """

    def __init__(self) -> None:
        self._subjects: dict[Path, Path] = {}  # by open file
        self._findings: dict[Path, Findings] = {}  # by subject

    def record(self, file: Path, subject: Path, findings: Findings) -> set[Path]:
        earlier = self._findings.get(subject, {})
        self._subjects[file] = subject
        self._findings[subject] = findings
        return {file, *findings, *earlier, *self._drop_abandoned()}

    def forget(self, file: Path) -> set[Path]:
        self._subjects.pop(file, None)
        return {file, *self._drop_abandoned()}

    def in_file(self, file: Path) -> list[Diagnostic]:
        """Several subjects may have found one fault, which is given once."""
        distinct = {repr(fault): fault for findings in self._findings.values() for fault in findings.get(file, ())}
        return list(distinct.values())

    def _drop_abandoned(self) -> set[Path]:
        files: set[Path] = set()
        for subject in self._findings.keys() - self._subjects.values():
            files.update(self._findings.pop(subject))
        return files
