"""Makes links to lines of YAML, and remembers the files that they lead to."""

from __future__ import annotations

from collections.abc import Iterable

from ...language.source import Place, Source
from ...protocol.refusals import Refusal
from ...wording import Sentence
from .records import Link


class Links:
    """The page can read only a file that has been loaded or linked to, so no request ever names a path to be read."""

    def __init__(self) -> None:
        self._sources: dict[str, Source] = {}  # by name

    def add(self, sources: Iterable[Source]) -> None:
        for source in sources:
            self._sources[source.name] = source

    def to(self, place: Place) -> Link:
        self.add([place.text.source])
        line, _ = place.position
        return Link(file=place.file, line=line)

    def text_of(self, file: str) -> str:
        if file not in self._sources:
            raise Refusal("invalid_params", Sentence("studio.no-such-source"))
        return self._sources[file].text
