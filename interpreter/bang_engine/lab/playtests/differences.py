"""Says what each version of the rules is, and how it differs from an earlier one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...api.rules import Rules
from ...packs.finder import CORE, SET_PACK
from ..reports.entries import Entry, Subject, subject_of
from .intake import Version
from .versions import substance_of
from .words import PlaytestWords

_MOST_ENTRIES_TOLD = 6
_MOST_ENTRIES_SHOWN = 24  # on the page; the JSON has them all
_LONGEST_CHANGE_TOLD = 120  # characters; a longer one is code, which the page and the JSON show


def predecessor(version: Version, versions: Sequence[Version]) -> Version | None:
    """Gives the latest earlier version of the same packs, or else of only some of them, or else of those and more.

    Against any other, the differences would be whole packs, which their names say better.
    """
    packs = set(version.rules.packs)
    latest_first = versions[: version.number - 1][::-1]
    for is_comparable in (packs.__eq__, packs.issuperset, packs.issubset):
        for earlier in latest_first:
            if is_comparable(set(earlier.rules.packs)):
                return earlier
    return None


def changes(version: Version, earlier: Version, say: PlaytestWords) -> list[Entry]:
    before, now = _without_comments(earlier.rules), _without_comments(version.rules)
    return subject_of("", before, now, PlaytestWords(say.lang, [before, now])).entries


def _without_comments(rules: Rules) -> Rules:
    """Gives rules that are only for comparing, in which a changed comment is no change."""
    return Rules(replace(rules.book, entries=rules.book.entries | substance_of(rules)))


def subject_for(version: Version, versions: Sequence[Version], say: PlaytestWords) -> Subject:
    """Its text is one or two sentences, and its entries show the changes in full."""
    packs = [_pack_name(pack, version.rules, say) for pack in version.rules.packs if pack not in CORE]
    text = say("version-with", packs=say.listed(packs)) if packs else say("version-plain")
    earlier = predecessor(version, versions)
    if earlier is None:
        return Subject(say.version(version), text, [])
    entries = changes(version, earlier, say)
    told = [_in_brief(entry, say) for entry in entries[:_MOST_ENTRIES_TOLD]]
    if len(entries) > len(told):
        told.append(say("and-more", count=len(entries) - len(told)))
    if told:
        difference = say("differs-in", number=earlier.number, changes="; ".join(told))
    else:
        difference = say("differs-within", number=earlier.number)
    return Subject(say.version(version), f"{text} {difference}", entries[:_MOST_ENTRIES_SHOWN])


def _pack_name(pack: str, rules: Rules, say: PlaytestWords) -> str:
    if pack == SET_PACK:
        return say("flags")
    return f"{pack} {say.texts(rules).get('packs', pack, 'version')}".strip()


def _in_brief(entry: Entry, say: PlaytestWords) -> str:
    """Gives the change itself if that is short, or else the parts that it touches."""
    paths = ", ".join(filter(None, entry.paths))
    change = ", ".join(entry.lines) if entry.paths else ""
    if 0 < len(change) <= _LONGEST_CHANGE_TOLD and "\n" not in change:
        return f"{entry.name} ({change})"
    if 0 < len(paths) <= _LONGEST_CHANGE_TOLD:
        return say("changed-in", name=entry.name, paths=paths)
    return f"{entry.name} ({entry.state.lower()})"
