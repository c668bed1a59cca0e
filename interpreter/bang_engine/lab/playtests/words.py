"""The sentences of a report on played games, over those of the lab."""

from __future__ import annotations

from ..reports.words import Words
from .intake import Version
from .samples import Sample


class PlaytestWords(Words):
    """A sentence of ours takes the place of the lab's with the same key, even in the lab's page."""

    SECTIONS = "playtests", "lab"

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
