"""The Language Server Protocol's requests, over standard input and output. `authoring/editor/` has the answers."""

from __future__ import annotations

from importlib.metadata import version

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer

from ...authoring.editor.colours import TOKEN_KINDS
from ...authoring.editor.meaning import Meaning
from .open_files import OpenFiles

_ITEM_KINDS = {  # by a meaning's section
    "names": lsp.CompletionItemKind.Variable,
    "actions": lsp.CompletionItemKind.Function,
    "values": lsp.CompletionItemKind.Method,
    "primitives": lsp.CompletionItemKind.Method,
    "zones": lsp.CompletionItemKind.Field,
    "counters": lsp.CompletionItemKind.Field,
    "keys": lsp.CompletionItemKind.Property,
    "keywords": lsp.CompletionItemKind.Keyword,
}
_NO_MODIFIERS = 0

server = LanguageServer("bang", version("bang-engine"), text_document_sync_kind=lsp.TextDocumentSyncKind.Full)
open_files = OpenFiles(server)


def serve() -> None:
    server.start_io()


@server.feature(lsp.INITIALIZED)
def initialized(params: lsp.InitializedParams) -> None:
    open_files.watch_disk()


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def opened(params: lsp.DidOpenTextDocumentParams) -> None:
    open_files.changed(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def edited(params: lsp.DidChangeTextDocumentParams) -> None:
    open_files.changed(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def saved(params: lsp.DidSaveTextDocumentParams) -> None:
    open_files.changed(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: lsp.DidCloseTextDocumentParams) -> None:
    open_files.closed(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def hover(params: lsp.HoverParams) -> lsp.Hover | None:
    file = open_files.file(params.text_document.uri)
    line, column = open_files.positions(file.path).of_engine(params.position)
    found = file.hover(line, column)
    if not found:
        return None
    return lsp.Hover(_markup_of(found.meaning), open_files.range(found.span) if found.span else None)


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def definition(params: lsp.DefinitionParams) -> lsp.Location | None:
    file = open_files.file(params.text_document.uri)
    line, column = open_files.positions(file.path).of_engine(params.position)
    span = file.definition(line, column)
    return open_files.location(span) if span else None


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    file = open_files.file(params.text_document.uri)
    line, column = open_files.positions(file.path).of_engine(params.position)
    spans = file.references(line, column, with_definition=params.context.include_declaration)
    return [open_files.location(span) for span in spans]


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", "("]))
def completion(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    file = open_files.file(params.text_document.uri)
    positions = open_files.positions(file.path)
    before, after = positions.split_at(params.position)
    completions = file.completions(before, after)
    replaced = lsp.Range(positions.end_of(before.removesuffix(completions.typed)), params.position)
    return [
        lsp.CompletionItem(
            meaning.name,
            kind=_ITEM_KINDS.get(meaning.section, lsp.CompletionItemKind.Constant),
            detail=meaning.form,
            documentation=_markup_of(meaning),
            sort_text=f"{rank:05}",
            text_edit=lsp.TextEdit(replaced, meaning.name),
        )
        for rank, meaning in enumerate(completions.meanings)
    ]


@server.feature(lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, lsp.SemanticTokensLegend(list(TOKEN_KINDS), []))
def colours(params: lsp.SemanticTokensParams) -> lsp.SemanticTokens:
    """The protocol wants five numbers for each token, and its place as the distance from the one before."""
    file = open_files.file(params.text_document.uri)
    positions = open_files.positions(file.path)
    numbers: list[int] = []
    previous = lsp.Position(0, 0)
    for token in file.colours():
        span = positions.range(token.line, token.column, token.length)
        lines_down = span.start.line - previous.line
        columns_across = span.start.character
        if lines_down == 0:
            columns_across -= previous.character
        length = span.end.character - span.start.character
        numbers += [lines_down, columns_across, length, TOKEN_KINDS.index(token.kind), _NO_MODIFIERS]
        previous = span.start
    return lsp.SemanticTokens(numbers)


def _markup_of(meaning: Meaning) -> lsp.MarkupContent:
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, meaning.as_markdown())
