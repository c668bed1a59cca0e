"""Gathers the packs' texts, and checks each translation against the English that it stands for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..language.faults import Fault, Report
from ..language.names import fold, suggest
from ..language.source import Text
from .book import HOLDERS
from .claims import space_of
from .definitions import NARRATION, PLACEHOLDER, check_placeholders
from .merge import SECTIONS, OpenBook
from .nodes import Map

_Path = tuple[str, str, str]  # a section, an id and a key
_PLAIN = ("words", "prompts", "phrases")
_WORDED = ("", "name", "text", "flavor", "note", "help", "version", "author", "license", "explain", *NARRATION)
_SECTIONS = ("packs", *(each for each in SECTIONS if each not in ("priorities", "tables")))


def _entries(book: OpenBook, section: str) -> Mapping[str, Map | Text]:
    return book.merged.headers if section == "packs" else book.merged.document.section(section)


def _is_property(book: OpenBook, card: str) -> bool:
    return "flavor" in book.kinds[book.symbols.names.get(card, 0)].printed


def _english(book: OpenBook) -> Iterator[tuple[_Path, Text]]:
    for section in _SECTIONS:
        for key, entry in _entries(book, section).items():
            for field, text in entry.items() if isinstance(entry, Map) else [("", entry)]:
                if isinstance(text, Text) and field in _WORDED and not (field == "flavor" and _is_property(book, key)):
                    yield (section, key, "" if section in _PLAIN else field), text


def gather_texts(book: OpenBook, report: Report) -> None:
    english = dict(_english(book))
    book.texts = {path: str(text) for path, text in english.items()}
    order = {pack.id: position for position, pack in enumerate(book.packs)}
    tags: dict[str, str] = {}
    written: dict[tuple[str, str, _Path], Text] = {}  # by its pack, its language and its path
    for translations in book.merged.translations:
        for lang, sections in translations.entries():
            texts = book.translations.setdefault(tags.setdefault(fold(lang), str(lang)), {})
            for path, text in _texts(book, sections, report):
                earlier = written.setdefault((text.source.pack, fold(lang), path), text)
                if earlier != text:
                    message = f"This pack has another `{lang}` text for this, at {earlier.place}."
                    report.warn(
                        text.place, message, f"If one file is in another language, change `{lang}:` at its top."
                    )
                with report.catching():
                    original = english.get(path)
                    if path[0] == "phrases" or path[2] in (*NARRATION, "explain"):
                        check_placeholders(text, map(fold, PLACEHOLDER.findall(original or "")))
                    # When a later pack changes the English, the old translation would tell of the old card.
                    if original is None or order.get(original.source.pack, 0) <= order.get(text.source.pack, 0):
                        texts[path] = str(text)
    for texts in (book.texts, *book.translations.values()):
        texts.update(_borrowed_texts(book, texts, english))


def _borrowed_texts(book: OpenBook, texts: dict[_Path, str], english: Mapping[_Path, Text]) -> dict[_Path, str]:
    """A card that is `like` another, and has no text of its own, has that one's."""
    kinds = (*book.kinds, *book.drafts.values())
    paths, found = {kind.id: (kind.section, kind.id, "text") for kind in kinds if kind.section != "rules"}, {}
    for key in book.models.keys() & paths.keys():
        model = key
        while model in book.models and paths.get(model) not in english:
            model = book.models[model]
        if paths[key] not in texts and paths.get(model) in texts:
            found[paths[key]] = texts[paths[model]]
    return found


def _texts(book: OpenBook, sections: Map, report: Report) -> Iterator[tuple[_Path, Text]]:
    for name, entries in sections.entries():
        if (section := fold(name)) not in _SECTIONS:
            report.error(name.place, f"`{name}` is not a section with texts.", suggest(name, _SECTIONS))
            continue
        for written, entry in entries.entries():
            with report.catching():
                if fold(written) not in book.merged.gone and fold(written) not in book.symbols.broken:
                    yield from _fields(book, section, written, entry)


def _fields(book: OpenBook, section: str, written: Text, entry: Map | Text) -> list[tuple[_Path, Text]]:
    known, filed = _entries(book, section), book.symbols.scopes.key_of(written, space_of(section))
    if filed not in known:
        raise Fault(written.place, f"There is no `{written}` in `{section}` to translate.", suggest(written, known))
    if isinstance(entry, Text):
        return [((section, filed, "" if section in _PLAIN else "name"), entry)]
    allowed: tuple[str, ...] = (
        () if section in _PLAIN else ("text", *NARRATION) if section == "actions" else ("name", "text")
    )
    allowed += ("explain",) * (section in ("values", "actions")) + ("note", "help") * (section == "packs")
    allowed += ("flavor",) * (section in HOLDERS[1:])
    for key, field in entry.written.items():
        if key not in allowed:
            hint = f"It can have: {', '.join(allowed)}." if allowed else "Write the text right after the id."
            raise Fault(field.place, f"`{field}` cannot be translated here.", f"{hint} Put text with commas in quotes.")
    return [((section, filed, key), text) for key, text in entry.items()]
