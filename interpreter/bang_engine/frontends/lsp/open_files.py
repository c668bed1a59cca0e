"""Keeps the files that the editor has open, checks them after each change, and shows their faults."""

from __future__ import annotations

import asyncio
import re
import time
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from ...authoring.editor.edited_file import EditedFile, MarkedFault, Span
from ...authoring.workspace import Workspace
from ...packs.finder import Desk
from ..file_watcher import FileWatcher
from .positions import Positions
from .problems import Findings, Problems

_CHECK_PAUSE = 0.03  # in seconds, so that keys which have piled up are checked once
_POLL_PAUSE = 0.5  # seconds between two looks at the disk
_POLL_REST = 50  # it rests this many times as long as it looked, so a huge folder costs no more than a small one
_START_OF_FILE = lsp.Range(lsp.Position(0, 0), lsp.Position(0, 0))
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


def file_at(uri: str) -> Path:
    """VS Code gives a file that was named but never saved as `untitled:/its/path`."""
    saved_uri = re.sub(r"^untitled:(?=/)", "file:", uri)
    return Path(to_fs_path(saved_uri) or uri).resolve()


class OpenFiles:
    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self._texts: dict[Path, str] = {}
        self._uris: dict[Path, str] = {}  # as the editor has spelt them
        self._problems = Problems()
        self._due: list[Path] = []  # the files that are still to be checked
        self._timer: asyncio.TimerHandle | None = None
        self._forget_readings()

    def file(self, uri: str) -> EditedFile:
        return self._workspace.file(file_at(uri))

    def positions(self, file: Path) -> Positions:
        if file not in self._positions:
            units = self._server.workspace.position_codec.client_num_units
            self._positions[file] = Positions(self._text_of(file), units)
        return self._positions[file]

    def location(self, span: Span) -> lsp.Location:
        return lsp.Location(self._uri_of(span.file), self.range(span))

    def range(self, span: Span) -> lsp.Range:
        return self.positions(span.file).range(span.line, span.column, span.length)

    def changed(self, uri: str) -> None:
        """That file is checked first, and then the other open ones, since they may rest on it."""
        file = file_at(uri)
        self._texts[file] = self._server.workspace.get_text_document(uri).source
        self._uris[file] = uri
        self._start_over(file)

    def closed(self, uri: str) -> None:
        file = file_at(uri)
        self._server.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, []))
        self._texts.pop(file, None)
        self._uris.pop(file, None)
        # VS Code saves a new file by opening it under a second address, and closing the first.
        for document in self._server.workspace.text_documents.values():
            if file_at(document.uri) == file:
                self.changed(document.uri)
                return
        self._publish(self._problems.forget(file))
        self._start_over()

    def watch_disk(self) -> None:
        """Looks for changes from now on, since many editors report none, or only those in their own folder."""
        started = time.thread_time()
        has_changed = self._watcher.poll()
        pause = max(_POLL_PAUSE, _POLL_REST * (time.thread_time() - started))
        asyncio.get_running_loop().call_later(pause, self.watch_disk)
        if has_changed:
            self._start_over()
            abilities = self._server.client_capabilities.workspace
            if abilities and abilities.semantic_tokens and abilities.semantic_tokens.refresh_support:
                self._server.workspace_semantic_tokens_refresh(None)

    def _text_of(self, file: Path) -> str:
        if file in self._texts:
            return self._texts[file]
        if file.is_file():
            return file.read_text("utf-8-sig", "replace")
        return ""

    def _uri_of(self, file: Path) -> str:
        return self._uris.get(file) or str(from_fs_path(str(file)))

    def _forget_readings(self) -> None:
        self._watcher = FileWatcher()  # it comes to watch all that the new workspace reads
        self._workspace = Workspace(Desk(unsaved=self._texts.copy(), on_read=self._watcher.watch), packs=())
        self._positions: dict[Path, Positions] = {}

    def _start_over(self, *first: Path) -> None:
        self._forget_readings()
        self._due = list(dict.fromkeys((*first, *self._texts)))
        self._check_soon()

    def _check_soon(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._due:
            self._timer = asyncio.get_running_loop().call_later(_CHECK_PAUSE, self._check_next)

    def _check_next(self) -> None:
        path = self._due.pop(0)
        file = self._workspace.file(path)
        findings: Findings = {}
        for fault in file.faults():
            where = fault.span.file if fault.span else path
            findings.setdefault(where, []).append(self._diagnostic_of(fault))
        self._publish(self._problems.record(path, file.subject, findings))
        self._check_soon()

    def _diagnostic_of(self, fault: MarkedFault) -> lsp.Diagnostic:
        diagnostic = fault.diagnostic
        return lsp.Diagnostic(
            self.range(fault.span) if fault.span else _START_OF_FILE,
            f"{diagnostic.message}\n{diagnostic.hint}".strip(),
            severity=_SEVERITIES[diagnostic.severity],
            source="bang",
        )

    def _publish(self, files: set[Path]) -> None:
        for file in files:
            params = lsp.PublishDiagnosticsParams(self._uri_of(file), self._problems.in_file(file))
            self._server.text_document_publish_diagnostics(params)
