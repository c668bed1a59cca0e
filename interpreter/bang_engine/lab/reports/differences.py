"""What a variant is: in its own words, and as a difference from the rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ...api.rules import Rules
from ...packs.book import HOLDERS
from ...packs.finder import SET_PACK
from .words import Words

_WORDING = ("words", "prompts", "phrases")
_LONGEST_TITLE = 60


class Entry(NamedTuple):
    """A card or any other part of the rules. Its lines say what is different in the pack."""

    name: str
    state: str
    text: str
    lines: list[str]
    old_text: str = ""


class Subject(NamedTuple):
    title: str
    text: str
    entries: list[Entry]


def subject_of(name: str, plain: Rules, rules: Rules, say: Words) -> Subject:
    """`name` is its title if it has no better one."""
    texts, entries = say.texts(rules), [*_entries(plain, rules, say)]
    packs = [each for each in rules.packs if each not in (*plain.packs, SET_PACK)]
    titles = [texts.name("packs", each) for each in packs if texts.get("packs", each, "name")]
    if not titles and entries:
        values = [line.rpartition("→ ")[2] for line in entries[0].lines if "→" in line]
        is_one_value = len(entries) == len(values) == 1 and not packs
        titles = [say("gone", name=each.name) if each.state == say("removed") else each.name for each in entries]
        titles = [f"{titles[0]}: {values[0]}"] if is_one_value else titles
    title = say.listed(titles or [name])
    text = " ".join(filter(None, (texts.get("packs", each, "text") for each in packs)))
    return Subject(
        title if len(title) <= _LONGEST_TITLE else name, text or say("no-difference") * (not entries), entries
    )


def entry_of(rules: Rules, section: str, key: str, say: Words) -> Entry:
    texts, entry = say.texts(rules), rules.book.entries[section][key]
    name, text = _name(rules, section, key, say), texts.get(section, key, "text")
    if section not in HOLDERS or not text:
        return Entry(name, "", text, [f"{path}: {value}" for path, value in _leaves(entry)])
    copies = sum(len(kind.copies) for kind in rules.book.kinds if kind.id == key and section == "cards")
    facts = {"copies": copies, "life": entry.get("life")}
    return Entry(name, "", text, [say(fact, count=count) for fact, count in facts.items() if count])


def _name(rules: Rules, section: str, key: str, say: Words) -> str:
    return say("table-of", size=key) if section == "tables" else say.texts(rules).name(section, key)


def _entries(plain: Rules, rules: Rules, say: Words) -> Iterator[Entry]:
    for section in reversed([each for each in rules.book.entries if each not in _WORDING]):
        before, now = plain.book.entries[section], rules.book.entries[section]
        for key in before | now:
            was = say.texts(plain).get(section, key, "text")
            if key not in now:
                yield Entry(_name(plain, section, key, say), say("removed"), was, [])
            elif key not in before:
                yield entry_of(rules, section, key, say)._replace(state=say("new"))
            elif before[key] != now[key]:
                # A text that the variant leaves alone describes the old rule.
                text = say.texts(rules).get(section, key, "text")
                lines, old = [*_changes(before[key], now[key], text != was)], was and say("was", text=was)
                yield Entry(_name(rules, section, key, say), say("changed"), text * (text != was), lines, old)


def _changes(before: Any, now: Any, is_worded: bool) -> Iterator[str]:
    """Where a new text says what was added or taken out, only the changed values are shown."""
    old, new = dict(_leaves(before)), dict(_leaves(now))
    for path in old | new:
        if old.get(path) != new.get(path) and not (is_worded and (path in old) != (path in new)):
            yield f"{path}: " * bool(path) + f"{old.get(path, '—')} → {new.get(path, '—')}"


def _leaves(part: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(part, dict):
        for key in (each for each in part if each != "id"):
            yield from _leaves(part[key], (*path, key))
    elif isinstance(part, list) and all(isinstance(each, dict) for each in part):
        for at, each in enumerate(part, 1):
            yield from _leaves(each, (*path, str(each.get("id", at))))
    else:
        yield ".".join(path), " ".join(map(str, part)) if isinstance(part, list) else str(part).strip()
