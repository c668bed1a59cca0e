"""What a variant is: in its own words, and as a difference from the rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from ...api.rules import Rules
from ...packs.book import HOLDERS
from ...packs.finder import SET_PACK
from .changed_lines import changes_at
from .words import Words

_WORDING = ("words", "prompts", "phrases")
_ON_THE_TABLE = (*HOLDERS, "tables")  # what players meet; the other sections are how a pack makes that work
_LONGEST_TITLE = 60


class Entry(NamedTuple):
    """A card or any other part of the rules. Its lines say what is different in the pack."""

    name: str
    state: str
    text: str
    lines: list[str]
    old_text: str = ""
    paths: tuple[str, ...] = ()  # of all its parts that differ


class Subject(NamedTuple):
    title: str
    text: str
    entries: list[Entry]


def subject_of(name: str, plain: Rules, rules: Rules, say: Words, has_rivals: bool = False) -> Subject:
    """`name` is what the user called it, which is its title if it has no better one.

    A pack with no name of its own goes by what it changes only if it stands alone. Among others, the user looks for
    the name that he gave it. Nor does it take the name of a pack that it requires.
    """
    texts = say.texts(rules)
    entries = list(_entries(plain, rules, say))
    packs = [each for each in rules.packs if each not in (*plain.packs, SET_PACK)]
    titles = [texts.name("packs", each) for each in packs if texts.get("packs", each, "name")]
    is_unnamed_pack = bool(packs) and not texts.get("packs", packs[-1], "name")  # it comes after those it requires
    if is_unnamed_pack and (has_rivals or titles):
        title = name
    else:
        title = say.listed(titles or _titles_from(entries, bool(packs), say) or [name])
    text = " ".join(filter(None, (texts.get("packs", each, "text") for each in packs)))
    if not text and plain.book.entries == rules.book.entries:
        text = say("no-difference")
    return Subject(title if len(title) <= _LONGEST_TITLE else name, text, entries)


def _titles_from(entries: list[Entry], is_a_pack: bool, say: Words) -> list[str]:
    """Names what was changed, with its new value if that is all."""
    titles = [say("gone", name=each.name) if each.state == say("removed") else each.name for each in entries]
    if len(entries) == 1 and not is_a_pack:
        values = [line.rpartition("→ ")[2] for line in entries[0].lines if "→" in line]
        if len(values) == 1:
            return [f"{titles[0]}: {values[0]}"]
    return titles


def entry_of(rules: Rules, section: str, key: str, say: Words) -> Entry:
    texts, entry = say.texts(rules), rules.book.entries[section][key]
    name, text = _name(rules, section, key, say), texts.get(section, key, "text")
    if section == "tables":
        return Entry(name, "", text, [_roles_at(rules, int(key), say)])
    copies = sum(len(kind.copies) for kind in rules.book.kinds if kind.id == key and section == "cards")
    facts = {"copies": copies, "life": entry.get("life")}
    return Entry(name, "", text, [say(fact, count=count) for fact, count in facts.items() if count])


def _roles_at(rules: Rules, size: int, say: Words) -> str:
    roles = Counter(rules.book.kinds[role].id for role in rules.book.tables[size])
    return ", ".join(f"{count} {say.name(role)}" for role, count in roles.items())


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
                if section in _ON_THE_TABLE:
                    yield entry_of(rules, section, key, say)._replace(state=say("new"))
            elif before[key] != now[key]:
                yield _changed(plain, rules, section, key, say)


def _changed(plain: Rules, rules: Rules, section: str, key: str, say: Words) -> Entry:
    name = _name(rules, section, key, say)
    if section == "tables":
        was = say("was", text=_roles_at(plain, int(key), say))
        return Entry(name, say("changed"), _roles_at(rules, int(key), say), [], was)
    old_text = say.texts(plain).get(section, key, "text")
    text = say.texts(rules).get(section, key, "text")
    if text == old_text:
        text = ""  # a text that the variant leaves alone describes the old rule
    old = dict(_leaves(plain.book.entries[section][key]))
    new = dict(_leaves(rules.book.entries[section][key]))
    paths = tuple(path for path in old | new if old.get(path) != new.get(path))
    # Where a new text says what was added or taken out, only the changed values are shown.
    shown = [path for path in paths if not text or (path in old and path in new)]
    lines = [line for path in shown for line in changes_at(path, old.get(path, ""), new.get(path, ""))]
    return Entry(name, say("changed"), text, lines, say("was", text=old_text) if old_text else "", paths)


def _leaves(part: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(part, dict):
        for key in (each for each in part if each != "id"):
            yield from _leaves(part[key], (*path, key))
    elif isinstance(part, list) and all(isinstance(each, dict) for each in part):
        for at, each in enumerate(part, 1):
            yield from _leaves(each, (*path, str(each.get("id", at))))
    else:
        yield ".".join(path), " ".join(map(str, part)) if isinstance(part, list) else str(part).strip()
