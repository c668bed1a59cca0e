"""One reading of a file with its packs: the faults, and what each name in it means."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ...api.rules import Rules, named
from ...language import syntax as s
from ...language.faults import Diagnostic, PackError, Report
from ...language.names import fold
from ...language.source import Source, Text
from ...language.symbols import Mention
from ...packs.finder import Desk, Pack, built_in_named, find, yaml_files
from ...packs.linker import link
from ...packs.merge import OpenBook
from ...packs.nodes import Map, Seq
from ...packs.schemas import DATA
from ...position import RuleError
from ...scenarios.files import Shelf, own_pack, read_scenarios
from ...scenarios.runner import Playthrough
from .glossary import CARDS, SECTIONS, Glossary, Meaning
from .outline import Scalar, document_of, is_scenarios, scalars_of
from .recognition import is_served, root_of, source_of

WORD = re.compile(r"\w+(?:-\w+)*")
NAMED_BY_KEY = {  # where the value of each such key is defined
    "type": ("types",), "like": ("types", *CARDS), "priority": ("priorities",), "role": ("roles",),
    "character": ("characters",), "exports": ("actions", "values", "counters"), "remove": SECTIONS,
    **dict.fromkeys(("pile", "from", "refill", "along", "leads"), ("zones",)),
    **dict.fromkeys(("progress", "usually"), ("counters",)),
}  # fmt: skip


@dataclass(frozen=True)
class Use:
    """A name as it stands in a file. Lines and columns count from 0."""

    file: Path | None
    line: int
    column: int
    length: int
    meaning: Meaning


def path_of(source: Source) -> Path | None:
    """A built-in file is named from the package's data."""
    path = DATA / source.name
    return path.resolve() if path.is_file() or Path(source.name).is_absolute() else None


class Analysis:
    def __init__(
        self,
        file: Path,
        texts: Mapping[Path, str],
        follow: Callable[[Path], None] = lambda path: None,
        is_ours: bool = False,
    ) -> None:
        """`texts` are those of the files that are open. `follow` hears of each file or folder that the packs need.

        With `is_ours`, the file is read whatever it looks like.
        """
        self.file, self.root, self._desk = file, root_of(file, texts), Desk(texts, follow)
        self.source, self.mentions = source_of(file, texts), list[Mention]()
        self.document, self._book, self._report = document_of(self.source), list[OpenBook](), Report()
        in_scenarios = self.root != file and "scenarios" in file.relative_to(self.root).parts
        self.is_scenarios = is_scenarios(self.document) or in_scenarios or "\nscenarios:" in f"\n{self.source.text}"
        self.is_ours = is_ours or is_served(file, texts)
        self._rules: Rules | None = None
        if self.is_ours:
            with suppress(PackError):
                self._rules = Rules(link(self._find(), self._report, opened=self._open), interpreted=True)

    def _find(self) -> list[Pack]:
        """The finder tells of the author's packs that it reads. Missing and built-in ones must be followed too."""
        wanted = self._wanted()
        packs = find(wanted, self._report, desk=self._desk)
        for pack in packs:
            for origin in pack.origins:
                self._desk.on_read(origin)
                wanted += _required_by(pack, origin)
        for name, folder in wanted:
            if not built_in_named(name):
                with suppress(ValueError, RuntimeError):  # the finder has said that there is no such pack
                    self._desk.on_read(folder / Path(name).expanduser())
        return packs

    def _wanted(self) -> list[tuple[Text, Path]]:
        if not self.is_scenarios:
            return [(named(self.root), Path())]
        listed = self.document.get("scenarios") if self.document else None
        holders = [
            each for each in (self.document, *(listed if isinstance(listed, Seq) else ())) if isinstance(each, Map)
        ]
        names = (name for each in holders for name in each.several("with") if isinstance(name, Text))
        return [(own_pack(name, self.file), self.file.parent) for name in names]

    def _open(self, book: OpenBook) -> None:
        book.symbols.witness = self.mentions.append
        self._book.append(book)

    def faults(self) -> list[Diagnostic]:
        """A scenario is read, and its table is set. Whether it passes is for `bang test` to say."""
        if not self.is_ours:
            return []
        if not self.is_scenarios:
            return list(self._report.diagnostics)
        faults, shelf = list[Diagnostic](), Shelf(desk=self._desk)
        scenarios = list(read_scenarios(self.file, source=self.source))
        is_one_mix = len({each.packs for each in scenarios if each.body}) == 1
        for scenario in scenarios:
            faults += scenario.faults
            try:
                if scenario.body is not None:
                    rules = self._rules if is_one_mix and self._rules else shelf.rules_for(scenario).interpreted
                    Playthrough(rules, scenario.body).read_all()
            except PackError as error:
                faults += error.diagnostics
                if all(each.place.text.source is not self.source for each in error.diagnostics):
                    waiting = "These scenarios are not checked until their packs load."
                    faults.append(
                        Diagnostic(Text.at("", self.source).place, waiting, str(error.diagnostics[0].place), "warning")
                    )
            except RuleError as error:
                assert scenario.body is not None
                faults.append(Diagnostic(scenario.body.place, error.message, "\n".join(error.chain)))
        return faults

    @cached_property
    def glossary(self) -> Glossary | None:
        return Glossary(self._book[0]) if self._book else None

    @cached_property
    def pack(self) -> str:
        sources = (source for book in self._book for pack in book.packs for source in pack.sources)
        return next((each.pack for each in sources if path_of(each) == self.file), "")

    @cached_property
    def scalars(self) -> list[Scalar]:
        return list(scalars_of(self.document)) if self.document else []

    @cached_property
    def uses(self) -> list[Use]:
        """Those in this file."""
        return [*self._in_code(self.file), *self._in_data(self.file, self.scalars, self.pack)]

    def uses_everywhere(self) -> Iterator[Use]:
        """In the loaded packs, and in this pack's scenarios."""
        yield from self._in_code(None)
        sources = {path_of(source): source for book in self._book for pack in book.packs for source in pack.sources}
        with Report().catching():
            files = (each.resolve() for each in (*(yaml_files(self.root) if self.root.is_dir() else ()), self.file))
            sources |= {file: source_of(file, self._desk.unsaved) for file in files if file not in sources}
        for file, source in sources.items():
            yield from self._in_data(
                file, list(scalars_of(document)) if (document := document_of(source)) else [], source.pack
            )

    def _in_code(self, only: Path | None) -> Iterator[Use]:
        paths = {source: path_of(source) for source in {each.text.source for each in self.mentions}}
        found: dict[tuple[Source, int, int], Use] = {}
        for mention in (each for each in self.mentions if only in (None, paths[each.text.source])):
            node, text = mention.node, mention.text
            at = text.locate(node.at + isinstance(node, s.Quoted))
            if (text.source, *at) not in found and self.glossary and (meaning := self.glossary.meaning(mention)):
                meaning = _declared(meaning, mention) if meaning.section == "names" else meaning
                found[text.source, *at] = Use(paths[text.source], *at, len(node.name), meaning)
        return iter(found.values())

    def _in_data(self, file: Path | None, scalars: list[Scalar], pack: str) -> Iterator[Use]:
        players = {fold(each.text) for each in scalars if each.is_key and each.path == ("scenarios", "players")}
        for scalar in scalars if self.glossary else ():
            sections, words = sections_for(scalar), list(WORD.finditer(scalar.text))
            if sections is SECTIONS and words and fold(words[0][0]) in SECTIONS:  # a path, such as `cards.ID.KEY`
                sections, words = (fold(words[0][0]),), words[1:2]
            for word in (each for each in words if sections and fold(each[0]) not in players):
                if self.glossary and (meaning := self.glossary.find(word[0], pack, sections)):
                    yield Use(file, *scalar.text.locate(word.start()), len(word[0]), meaning)


def _required_by(pack: Pack, origin: Path) -> list[tuple[Text, Path]]:
    """Gives each name under `requires`, with the folder from which it is given."""
    folder = origin if origin.is_dir() else origin.parent
    names = (name for document in pack.documents for name in document.section("pack").several("requires"))
    return [(name, folder) for name in names if isinstance(name, Text)]


def sections_for(scalar: Scalar) -> tuple[str, ...]:
    """Those whose names may stand in it, outside code."""
    path = scalar.path
    if path[:1] == ("scenarios",):
        if scalar.is_key:
            return ("zones", "counters", "values") if len(path) > 1 or scalar.text in ("deck", "discard") else ()
        is_prose = scalar.key in ("name", "note", "with", "told", "not-told", "phase", "rest")
        return () if is_prose else NAMED_BY_KEY.get(scalar.key, (*CARDS, "rules", "words"))
    if scalar.is_key:
        is_entry = len(path) == 1 or (len(path) == 3 and path[0] == "translations")
        return (
            SECTIONS
            if path in (("change",), ("add",))
            else (scalar.key,)
            if is_entry and scalar.key in SECTIONS
            else ()
        )
    return (
        ("roles",) if path[:1] == ("tables",) else () if path[:1] == ("counters",) else NAMED_BY_KEY.get(scalar.key, ())
    )


def _declared(meaning: Meaning, mention: Mention) -> Meaning:
    """A name of the code's own stands where its nearest `let` or `for` is."""
    name = "[-_]".join(map(re.escape, meaning.name.split("_")))
    found = list(
        re.finditer(
            rf"\b(?:let|for)\b(?:[^\n]*,)? *({name})\b *(?:=|in\b)", mention.text[: mention.node.at], re.IGNORECASE
        )
    )
    return (
        replace(meaning, written=mention.text.part(*found[-1].span(1)))
        if found and mention.role != "member"
        else meaning
    )
