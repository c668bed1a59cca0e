"""The Language Server Protocol's requests, over standard input and output."""

from __future__ import annotations

import asyncio
import re
import time
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from ...language.faults import Diagnostic
from ...language.names import fold
from ...language.source import Text
from ..following import Follower
from .analysis import WORD, Analysis, Use, path_of
from .colouring import KINDS, tokens_of
from .completion import completions
from .glossary import Meaning
from .outline import rules_under
from .positions import Positions
from .problems import Findings, Problems
from .recognition import HEADER

_PAUSE = 0.03  # so that keys which have piled up are checked once
_POLL_PAUSE = 0.5  # seconds between two looks at the disk
_POLL_REST = 50  # it rests this many times as long as it looked, so a huge folder costs no more than a small one
_Kind = lsp.CompletionItemKind
_ITEM_KINDS = {
    "names": _Kind.Variable, "actions": _Kind.Function, "values": _Kind.Method, "primitives": _Kind.Method,
    "zones": _Kind.Field, "counters": _Kind.Field, "keys": _Kind.Property, "keywords": _Kind.Keyword,
}  # fmt: skip


class Editor(LanguageServer):
    def __init__(self) -> None:
        super().__init__("bang", version("bang-engine"), text_document_sync_kind=lsp.TextDocumentSyncKind.Full)
        self.texts, self.uris = dict[Path, str](), dict[Path, str]()  # of the open files
        self._analyses, self._positions = dict[Path, Analysis](), dict[Path, Positions]()  # since the last change
        self._problems = Problems()
        self._follower = Follower([])  # of all on the disk that the analyses rest on
        self._due: list[Path] = []
        self._timer: asyncio.TimerHandle | None = None

    def analysis(self, file: Path) -> Analysis:
        if file not in self._analyses:
            for folder in file.parents:  # any of these may become its pack, or stop being it
                self._follower.follow(folder / HEADER)
            self._analyses[file] = Analysis(file, self.texts.copy(), self._follower.follow)
        return self._analyses[file]

    def positions(self, file: Path) -> Positions:
        if file not in self._positions:
            saved = file.read_text("utf-8-sig", "replace") if file not in self.texts and file.is_file() else ""
            units = self.workspace.position_codec.client_num_units
            self._positions[file] = Positions(self.texts.get(file, saved), units)
        return self._positions[file]

    def uri(self, file: Path) -> str:
        return self.uris.get(file) or str(from_fs_path(str(file)))

    def changed(self, uri: str) -> None:
        """That file is checked first, and then the other open ones, since they may rest on it."""
        file = file_at(uri)
        self.texts[file] = self.workspace.get_text_document(uri).source
        self.uris[file] = uri
        self._start_over(file)

    def closed(self, uri: str) -> None:
        file = file_at(uri)
        self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, []))
        self.texts.pop(file, None)
        self.uris.pop(file, None)
        # VS Code saves a new file by opening it under a second address, and closing the first.
        for document in self.workspace.text_documents.values():
            if file_at(document.uri) == file:
                self.changed(document.uri)
                return
        self._publish(self._problems.forget(file))
        self._start_over()

    def watch_disk(self) -> None:
        """Looks for changes from now on, since many editors report none, or only those in their own folder."""
        started = time.thread_time()
        has_changed = self._follower.poll()
        pause = max(_POLL_PAUSE, _POLL_REST * (time.thread_time() - started))
        asyncio.get_running_loop().call_later(pause, self.watch_disk)
        if has_changed:
            self._start_over()
            abilities = self.client_capabilities.workspace
            if abilities and abilities.semantic_tokens and abilities.semantic_tokens.refresh_support:
                self.workspace_semantic_tokens_refresh(None)

    def _start_over(self, *first: Path) -> None:
        self._analyses, self._positions = {}, {}
        self._follower = Follower([])
        self._due = [*dict.fromkeys((*first, *self.texts))]
        self._check_soon()

    def _check_soon(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_PAUSE, self._check) if self._due else None

    def _check(self) -> None:
        analysis = self.analysis(file := self._due.pop(0))
        found: Findings = {}
        for fault in analysis.faults():
            where = path_of(fault.place.text.source)
            is_a_file = where is not None and (where in self.texts or where.is_file())
            found.setdefault(where if where and is_a_file else file, []).append(
                self._shown(fault, where if is_a_file else None)
            )
        subject = file if analysis.is_scenarios else analysis.root
        self._publish(self._problems.record(file, subject, found))
        self._check_soon()

    def _publish(self, files: set[Path]) -> None:
        for file in files:
            faults = self._problems.in_file(file)
            self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(self.uri(file), faults))

    def _shown(self, fault: Diagnostic, file: Path | None) -> lsp.Diagnostic:
        (line, column), lines = fault.place.position, fault.place.text.source.lines
        word = WORD.match(lines[line - 1], column - 1) if line <= len(lines) else None
        start = lsp.Position(0, 0)
        return lsp.Diagnostic(
            self.positions(file).range(line - 1, column - 1, len(word[0]) if word else 1)
            if file
            else lsp.Range(start, start),
            f"{fault.message}\n{fault.hint}".strip(),
            severity=lsp.DiagnosticSeverity.Error if fault.severity == "error" else lsp.DiagnosticSeverity.Warning,
            source="bang",
        )

    def use_at(self, file: Path, position: lsp.Position) -> Use | None:
        line, column = self.positions(file).of_engine(position)
        return next(
            (
                each
                for each in self.analysis(file).uses
                if each.line == line and 0 <= column - each.column <= each.length
            ),
            None,
        )

    def location(self, written: Text | None) -> lsp.Location | None:
        if written is None or not (file := path_of(written.source)) or not (file in self.texts or file.is_file()):
            return None
        line, column = written.locate(0)
        word = WORD.match(written.source.lines[line], column)
        return lsp.Location(self.uri(file), self.positions(file).range(line, column, len(word[0]) if word else 0))


def file_at(uri: str) -> Path:
    """VS Code gives a file that was named but never saved as `untitled:/its/path`."""
    saved_uri = re.sub(r"^untitled:(?=/)", "file:", uri)
    return Path(to_fs_path(saved_uri) or uri).resolve()


def _described(meaning: Meaning) -> lsp.MarkupContent:
    """A pack's text stays text, so it can bring no link or image into the editor."""
    gives = (
        f"It gives {meaning.gives}." if meaning.gives and meaning.gives.name != "nothing" and meaning.parameters else ""
    )
    gives = f"It is {meaning.gives}." if meaning.gives and meaning.section == "names" else gives
    prose = re.sub(
        r"`[^`\n]*`|[\\\[\]<>`]",
        lambda found: found[0] if len(found[0]) > 1 else f"\\{found[0]}",
        f"{meaning.text} {gives}".strip(),
    )
    form, example = (f"```\n{each.replace('`', '')}\n```" if each else "" for each in (meaning.form, meaning.example))
    parts = form, prose, example and f"For example:\n{example}"
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n".join(filter(None, parts)))


editor = Editor()


@editor.feature(lsp.INITIALIZED)
def initialized(params: lsp.InitializedParams) -> None:
    editor.watch_disk()


@editor.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def opened(params: lsp.DidOpenTextDocumentParams) -> None:
    editor.changed(params.text_document.uri)


@editor.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def edited(params: lsp.DidChangeTextDocumentParams) -> None:
    editor.changed(params.text_document.uri)


@editor.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def saved(params: lsp.DidSaveTextDocumentParams) -> None:
    editor.changed(params.text_document.uri)


@editor.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: lsp.DidCloseTextDocumentParams) -> None:
    editor.closed(params.text_document.uri)


@editor.feature(lsp.TEXT_DOCUMENT_HOVER)
def hover(params: lsp.HoverParams) -> lsp.Hover | None:
    positions = editor.positions(file := file_at(params.text_document.uri))
    if use := editor.use_at(file, params.position):
        return lsp.Hover(_described(use.meaning), positions.range(use.line, use.column, use.length))
    (line, column), analysis = positions.of_engine(params.position), editor.analysis(file)
    for key in (each for each in analysis.scalars if each.is_key and analysis.is_ours):
        is_known = key.text.replace("-", "_") in key.rules.get("properties", {})
        if is_known and key.text.line == line and 0 <= column - key.text.column <= len(key.text):
            return lsp.Hover(
                _described(
                    Meaning("keys", key.text, key.text, text=rules_under(key.rules, key.text).get("description", ""))
                )
            )
    return None


@editor.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def definition(params: lsp.DefinitionParams) -> lsp.Location | None:
    use = editor.use_at(file_at(params.text_document.uri), params.position)
    return editor.location(use.meaning.written) if use else None


@editor.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    if not (asked := editor.use_at(file := file_at(params.text_document.uri), params.position)):
        return []
    meaning, declared = asked.meaning, editor.location(asked.meaning.written)
    found = [declared] if declared and params.context.include_declaration else []
    for use in editor.analysis(file).uses_everywhere() if meaning.section != "names" else editor.analysis(file).uses:
        is_same = (use.meaning.section, fold(use.meaning.name)) == (meaning.section, fold(meaning.name))
        if is_same and use.file and editor.location(use.meaning.written) == declared:
            span = editor.positions(use.file).range(use.line, use.column, use.length)
            location = lsp.Location(editor.uri(use.file), span)
            found += [location] * (location != declared)
    return found


@editor.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", "("]))
def completion(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    positions = editor.positions(file := file_at(params.text_document.uri))
    number, index = positions.index(params.position)
    lines, line = positions.lines, positions.lines[number]
    head, tail = re.sub(r"\w[\w\u0300-\u036f-]*\Z", "", line[:index]), re.sub(r"^[\w-]*", "", line[index:])
    found = completions(file, editor.texts, "\n".join((*lines[:number], head)), "\n".join((tail, *lines[number + 1 :])))
    replaced = lsp.Range(lsp.Position(number, editor.workspace.position_codec.client_num_units(head)), params.position)
    return [
        lsp.CompletionItem(
            each.name,
            kind=_ITEM_KINDS.get(each.section, _Kind.Constant),
            detail=each.form,
            documentation=_described(each),
            sort_text=f"{at:05}",
            text_edit=lsp.TextEdit(replaced, each.name),
        )
        for at, each in enumerate(found)
    ]


@editor.feature(lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, lsp.SemanticTokensLegend(KINDS, []))
def colours(params: lsp.SemanticTokensParams) -> lsp.SemanticTokens:
    """Each is told by its distance from the one before."""
    analysis, data, last = editor.analysis(file := file_at(params.text_document.uri)), list[int](), lsp.Position(0, 0)
    positions = editor.positions(file)
    for line, column, length, kind in tokens_of(analysis) if analysis.is_ours else ():
        span = positions.range(line, column, length)
        down, start = span.start.line - last.line, span.start.character
        data += down, start - (0 if down else last.character), span.end.character - start, KINDS.index(kind), 0
        last = span.start
    return lsp.SemanticTokens(data)


def serve() -> None:
    editor.start_io()
