"""The sentences of a report on played games, over those of the lab."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import yaml

from ..reports.words import Words
from .intake import Version
from .samples import Sample

LANGUAGES = "en", "pt-BR"


@cache
def sentences() -> dict[str, dict[str, str]]:
    """Gives each sentence by its key and its language."""
    found: dict[str, dict[str, str]] = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_bytes())
    return found


class PlaytestWords(Words):
    """A sentence of ours takes the place of the lab's with the same key, even in the lab's page.

    If the part `count` is 1, the key with `-one` at its end is taken where there is one.
    """

    def __call__(self, key: str, **parts: object) -> str:
        if key not in sentences():
            return super().__call__(key, **parts)
        count = parts.get("count")
        if count == 1 and f"{key}-one" in sentences():
            key = f"{key}-one"
        if isinstance(count, int):
            parts["count"] = self.number(count)
        return sentences()[key]["pt-BR" if self.lang.startswith("pt") else "en"].format(**parts)

    def under(self, version: Version) -> PlaytestWords:
        """Gives the words in which the cards have that version's names and texts."""
        return PlaytestWords(self.lang, [version.rules])

    def version(self, version: Version) -> str:
        return self("version-number", number=version.number)

    def sample(self, sample: Sample, versions: int) -> str:
        """Gives its title, which names its version only if there are several."""
        company = self(f"company-{sample.company}")
        if versions == 1:
            return company
        return self("sample", version=self.version(sample.version), company=company[0].lower() + company[1:])
