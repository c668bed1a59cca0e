"""Says what each version of the rules is, and how it differs from an earlier one."""

from __future__ import annotations

from collections.abc import Sequence

from ...packs.finder import CORE
from ..reports.entries import Entry, Subject, subject_of
from .intake import Version
from .words import PlaytestWords

_MOST_ENTRIES_TOLD = 6
_LONGEST_CHANGE_TOLD = 80  # characters; a longer one is code, which the page and the JSON show


def predecessor(version: Version, versions: Sequence[Version]) -> Version | None:
    """Gives the latest earlier version of the same packs, or else the one that came just before it."""
    earlier = versions[: version.number - 1]
    alike = [each for each in earlier if each.rules.packs == version.rules.packs]
    return (alike or earlier)[-1] if earlier else None


def changes(version: Version, earlier: Version, say: PlaytestWords) -> list[Entry]:
    return subject_of("", earlier.rules, version.rules, PlaytestWords(say.lang, [earlier.rules, version.rules])).entries


def subject_for(version: Version, versions: Sequence[Version], say: PlaytestWords) -> Subject:
    """Its text is one or two sentences, and its entries hold every change."""
    packs = [pack for pack in version.rules.packs if pack not in CORE]
    text = say("version-with", packs=say.listed(packs)) if packs else say("version-plain")
    earlier = predecessor(version, versions)
    if earlier is None:
        return Subject(say.version(version), text, [])
    entries = changes(version, earlier, say)
    told = [_in_brief(entry) for entry in entries[:_MOST_ENTRIES_TOLD]]
    if len(entries) > len(told):
        told.append(say("and-more", count=len(entries) - len(told)))
    if told:
        difference = say("differs-in", number=earlier.number, changes="; ".join(told))
    else:
        difference = say("differs-within", number=earlier.number)
    return Subject(say.version(version), f"{text} {difference}", entries)


def _in_brief(entry: Entry) -> str:
    change = ", ".join(line for line in entry.lines if "→" in line)
    is_brief = 0 < len(change) <= _LONGEST_CHANGE_TOLD and "\n" not in change
    return f"{entry.name} ({change if is_brief else entry.state.lower()})"
