"""What a check has found, as a record and as a sentence."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Literal

from ...api.records import Json
from ...api.rules import Rules
from ...packs.book import HOLDERS
from ...wording import ENGLISH, Wording

DoubtKind = Literal[
    "victory",  # `source` makes victory rest on what is in `depends_on`
    "role-change",  # `source` moves roles between the players
    "killer",  # it matters whether `victim` falls to `killer`; in `count` eliminations `out_of` those tried
    "order",  # the survivors do not tell what follows when `victim` falls; counted likewise
    "own-fall",  # `victim` gains by being eliminated
    "endings",  # `count` games `out_of` those played had other winners than the bots expected
    "knockout",  # in so many games, `source` made the last elimination outright
    "endless",  # so many games were cut off
    "challenger",  # a seat with that `style` won `count` games `out_of` those played, and `usual_wins` without it
]
DependencyKind = Literal["counter", "zone", "killer", "turn", "moment", "choice", "chance", "card", "play"]


@dataclass(frozen=True, order=True)
class Dependency:
    """Something that victory rests on, besides who survives in which role."""

    kind: DependencyKind
    id: str = ""  # of the counter, the zone, the card, or the action whose moment it is


@dataclass(frozen=True)
class Doubt:
    """A reason to think that the bots misplay these rules at a table of that many `players`.

    `DoubtKind` says which of the other fields each kind has. Roles, rules and cards go by their ids.
    """

    kind: DoubtKind
    players: int
    source: str = ""
    depends_on: tuple[Dependency, ...] = ()
    victim: str = ""
    killer: str = ""
    style: str = ""
    count: int | None = None
    out_of: int | None = None
    usual_wins: int | None = None

    def to_json(self) -> Json:
        """Leaves out the facts that its kind does not have."""
        facts = asdict(self) | {"depends_on": [asdict(each) for each in self.depends_on]}
        return {key: value for key, value in facts.items() if value not in (None, "", [])}

    @classmethod
    def from_json(cls, data: Json) -> Doubt:
        depends_on = tuple(Dependency(**each) for each in data.get("depends_on", ()))
        return cls(**{**data, "depends_on": depends_on})

    def sentence(self, rules: Rules, lang: str = "en") -> str:
        """Tells a designer what was found. It is plain text, with the names that these rules have in that language."""
        words = _DoubtWords(rules, lang)
        return words(
            self.kind,
            players=self.players,
            source=words.name(self.source),
            depends_on=tuple(words.dependency(each) for each in self.depends_on),
            victim=words.name(self.victim),
            killer=words.name(self.killer),
            style=words(f"style-{self.style}") if self.style else "",
            count=self.count,
            out_of=self.out_of,
            usual_wins=self.usual_wins,
        )


class _DoubtWords(Wording):
    """A language that only a pack has gets that pack's names in English sentences."""

    SECTIONS = ("doubts",)

    def __init__(self, rules: Rules, lang: str) -> None:
        super().__init__(lang)
        self._entries = rules.book.entries
        self._texts = rules.texts(lang if lang in rules.languages else ENGLISH)

    def name(self, key: str, sections: tuple[str, ...] = HOLDERS) -> str:
        for section in sections:
            if key in self._entries[section]:
                return self._texts.name(section, key)
        return key

    def dependency(self, dependency: Dependency) -> str:
        sections = {"counter": ("counters",), "zone": ("zones",), "card": HOLDERS}.get(dependency.kind, ())
        return self(f"on-{dependency.kind}", name=self.name(dependency.id, sections))
