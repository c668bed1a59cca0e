"""Turns what a person types, with the names that he sees on the screen, into the move notation."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence

from ... import Json, Option
from .words import LINKS, VERBS, Words, meaning

_SUIT_LETTERS = str.maketrans("♥♦♣♠\u2019", "hdcs'")
_FACE = re.compile(r"(10|[2-9jqka])[hdcs]")
_SECTIONS = ("cards", "rules", "zones")
Spelling = tuple[str, ...]


class Mistyped(ValueError):
    """The message is for the person."""


def spelling(typed: str) -> Spelling:
    """Its words, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", typed.translate(_SUIT_LETTERS).casefold())
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return tuple(re.sub(r'[-_/.,!()"\u201c\u201d]', " ", bare.replace("'s", " 's")).split())


def did_you_mean(typed: str, names: Iterable[str], words: Words) -> str:
    spelt = {" ".join(spelling(each)): each for each in names}
    close = difflib.get_close_matches(" ".join(spelling(typed))[:80], spelt, n=1, cutoff=0.7)
    return words("did_you_mean", word=spelt[close[0]]) if close else ""


def listed_option(typed: str, options: Sequence[Option], labels: Sequence[str]) -> Option | None:
    """By its number, its label or its sentence. A bare Enter takes only a forced one, so that it never costs a turn."""
    if not typed:
        return options[0] if len(options) == 1 else None
    if (number := typed.rstrip(".")).isdecimal():
        return {str(at): each for at, each in enumerate(options, 1)}.get(number)
    for option, label in zip(options, labels, strict=True):
        sentences = typed, f"{option.player} {typed}", f'"{option.player}" {typed}'
        if option.sentence in sentences or spelling(label) == spelling(typed) != ():
            return option
    return None


class MoveReader:
    """Good for one decision: where two things share a name, the one among its options is meant."""

    def __init__(self, catalogue: Json, view: Json, words: Words) -> None:
        self.words, self.person = words, view["viewer"]
        self.players = {spelling(each["name"]): f'"{each["name"]}"' for each in view["players"]}
        self.abilities = {spelling(each): each for each in catalogue["abilities"]}
        names = [(key, about["name"]) for section in _SECTIONS for key, about in catalogue[section].items()]
        names += catalogue["words"].items()
        options = view["decision"]["options"] if view["decision"] else []
        offered = {word for each in options for word in re.split(r"[\s/.]", each["sentence"])}
        names.sort(key=lambda each: (each[0] in offered, each[0] in catalogue["cards"]))
        self.things = {spelling(written): key for key, name in names for written in (key, name)} | self.players
        self.shown = [name for _, name in names] + [each["name"] for each in view["players"]]

    def sentence(self, typed: str) -> str | None:
        """None if it does not even start like a move. Raises `Mistyped`."""
        rest, player = list(spelling(typed)), None
        if rest and not meaning(rest[0], VERBS):
            player = _take(rest, self.players)
        if not (verb := _take_word(rest, VERBS)):
            return None
        parts = [player or f'"{self.person}"', verb]
        if verb not in ("pass", "end"):
            parts.append(self._thing(rest))
            if verb == "play" and _take_link(rest, "as"):
                parts += ["as", self._thing(rest)]
            if verb in ("play", "use") and (_take_link(rest, "on") or rest):
                parts += ["on", self._thing(rest)]
            if rest:
                raise Mistyped(self.words("move_form"))
        return " ".join(parts)

    def _thing(self, rest: list[str]) -> str:
        if not rest:
            raise Mistyped(self.words("move_form"))
        thing = _take(rest, self.things) or (rest.pop(0) if rest[0].isdecimal() else None)
        if thing is None:
            end = next((at for at, word in enumerate(rest) if at and meaning(word, LINKS) in ("on", "as")), len(rest))
            name = " ".join(rest[:end])
            raise Mistyped(f"{self.words('unknown_name', name=name)} {did_you_mean(name, self.shown, self.words)}")
        if thing in self.players.values():
            if rest[:1] != ["'s"]:
                return thing
            rest.pop(0)
            owned = self._thing(rest)
            if '"' in owned:
                raise Mistyped(self.words("move_form"))
            return f"{thing}'s {owned}"
        if rest and _FACE.fullmatch(rest[0]):
            thing += f"/{rest.pop(0).upper()}"
        if ability := _take(rest, self.abilities):
            thing += f".{ability}"
        if _take_link(rest, "of"):
            if not (owner := _take(rest, self.players)):
                raise Mistyped(self.words("move_form"))
            return f"{owner}'s {thing}"
        return thing


def _take(rest: list[str], known: dict[Spelling, str]) -> str | None:
    """Removes the longest known name from the front."""
    for length in range(min(len(rest), max(map(len, known), default=0)), 0, -1):
        if found := known.get(tuple(rest[:length])):
            del rest[:length]
            return found
    return None


def _take_word(rest: list[str], vocabulary: dict[str, tuple[str, str]]) -> str | None:
    if found := meaning(rest[0], vocabulary) if rest else None:
        del rest[0]
    return found


def _take_link(rest: list[str], link: str) -> bool:
    return bool(_take_word(rest, {link: LINKS[link]}))
