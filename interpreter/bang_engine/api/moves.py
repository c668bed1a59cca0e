"""Reads the move notation, such as `ann plays bang on bob`, and finds the options that it means."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..language.names import fold, printable, suggest
from ..packs.declarations import RANKS, parse_face
from ..packs.reader import tidy
from .records import VERBS, Card, Decision, Option

_WORD = re.compile(r"""(?:"[^"]*"|[^\s"])+|\"""")
_THING = re.compile(r"""(?:"([^"]*)"|([^/."]+)(?:/([^.]*))?(?:\.(.*))?)""")
_VERBS = {
    **{verb: verb for verb in VERBS},
    **{said.split()[0]: verb for verb, said in VERBS.items()},
    "signals": "signal",
}
_STRAIGHT = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")
FORMS = (
    "A move is one of: P plays CARD [as CARD] [on TARGET], P uses SOURCE [on TARGET], P discards CARD, "
    "P chooses THING, P passes, P ends turn."
)


class IllegalMove(ValueError):
    """That is not an option of the open decision. The game has not changed.

    If a typed move may mean several options, they are its `candidates`.
    """

    candidates: tuple[Option, ...] = ()


class Unreadable(ValueError):
    def __init__(self, message: str, hint: str = FORMS, at: int = 0) -> None:
        super().__init__(message)
        self.message, self.hint, self.at = message, hint, at


@dataclass(frozen=True)
class Thing:
    """A card, a player, a word or a number as written; `at` is its offset."""

    name: str
    at: int = 0
    face: tuple[int, str] | None = None
    ability: str = ""
    owner: Thing | None = None

    def is_card(self, card: Card | None) -> bool:
        if card is None or card.id != fold(self.name).removesuffix("!"):
            return False
        return self.face is None or (RANKS[self.face[0]], self.face[1]) == (card.rank, card.suit)

    def is_called(self, name: str | int | None) -> bool:
        return (
            name is not None
            and self.face is None
            and fold(str(name)) in (fold(self.name), fold(self.name).removesuffix("!"))
        )


@dataclass(frozen=True)
class Move:
    player: Thing
    verb: str
    denied: bool = False  # written with `cannot`: parts left out match anything
    subject: Thing | None = None
    played_as: Thing | None = None
    target: Thing | None = None

    def matches(self, option: Option) -> bool:
        if self.verb != option.verb or not self.player.is_called(option.player):
            return False
        named = self.played_as or self.subject
        if named and named.ability and fold(named.ability) != option.ability_id:
            return False
        return self._is_subject(option) and self._is_played_as(option) and self._is_target(option)

    def _is_subject(self, option: Option) -> bool:
        thing = self.subject
        if thing is None:
            return True
        if thing.owner and not thing.owner.is_called(option.owner):
            return False
        return thing.is_card(option.card) or thing.is_called(option.source) or thing.is_called(option.choice)

    def _is_played_as(self, option: Option) -> bool:
        if self.played_as is None:
            return self.denied or option.played_as is None
        return self.played_as.is_called(option.played_as or (option.card and option.card.id) or None)

    def _is_target(self, option: Option) -> bool:
        thing = self.target
        if thing is None:
            return self.denied or (option.target is None and option.target_card is None)
        if thing.is_card(option.target_card):
            return thing.owner is None or thing.owner.is_called(option.target)
        return thing.owner is None and thing.is_called(option.target) and (self.denied or option.target_card is None)


def read_thing(word: str, at: int = 0, owner: Thing | None = None) -> Thing:
    found = _THING.fullmatch(word)
    if not found:
        raise Unreadable(
            f"`{word}` is not a card or a player.", 'A name with spaces goes in double quotes: "Big Ann".', at
        )
    face = parse_face(found[3]) if found[3] is not None else None
    if found[3] is not None and face is None:
        hint = "Write a rank (2 to 10, J, Q, K, A) and a suit (H, D, C, S), as in `bang/AS`."
        raise Unreadable(f"`{found[3]}` is not a card's face.", hint, at + found.start(3))
    return Thing(found[1] if found[1] is not None else found[2], at, face, found[4] or "", owner)


def read_move(sentence: str) -> Move:
    words = [(found[0], found.start()) for found in _WORD.finditer(tidy(sentence).translate(_STRAIGHT))]

    def take(word: str) -> bool:
        return bool(words and words[0][0].lower() == word and words.pop(0))

    def thing(after: str) -> Thing:
        if not words:
            raise Unreadable(f"Something must follow `{after}`.", at=len(sentence))
        word, at = words.pop(0)
        if word.lower().endswith("'s") and words:
            return read_thing(*words.pop(0), owner=read_thing(word[:-2], at))
        return read_thing(word, at)

    if len(words) < 2:
        raise Unreadable("A move starts with a player and a verb.")
    player, denied = read_thing(*words.pop(0)), take("cannot")
    said, at = words.pop(0) if words else ("", len(sentence))
    verb = _VERBS.get(said.lower())
    if verb is None and player.name.lower() in _VERBS:
        raise Unreadable("A move starts with its player's name.")
    if verb is None:
        raise Unreadable(f"`{said}` is not a move's verb.", f"{suggest(said, _VERBS)} {FORMS}".strip(), at)
    subject = played_as = target = None
    if verb == "end":
        take("turn")
    elif verb != "pass" and (words or not denied):
        subject = thing(said)
        played_as = thing("as") if verb == "play" and take("as") else None
        target = thing("on") if verb in ("play", "use") and take("on") else None
    if words:
        hint = f"An id has hyphens, not spaces. {FORMS}"
        raise Unreadable(f"`{words[0][0]}` does not fit here.", hint, words[0][1])
    return Move(player, verb, denied, subject, played_as, target)


def index_of(move: Option | str, decision: Decision | None) -> int:
    """Which of its options that is. Raises `IllegalMove`."""
    if decision is None:
        raise IllegalMove("The game is over.")
    for at, option in enumerate(decision.options):
        if option is move:
            return at
    for at, option in enumerate(decision.options):
        if (option.sentence if isinstance(move, str) else option) == move:
            return at
    problem = f"`{move}` is not an option now."
    if isinstance(move, Option) and move.decision != decision.number:
        problem = f"`{move}` belongs to another decision."
    elif isinstance(move, str):
        try:
            wanted = read_move(move)
        except Unreadable as error:
            problem = error.message
        else:
            for at, option in enumerate(decision.options):
                if wanted.matches(option) and not wanted.denied:
                    return at
    raise IllegalMove(printable(f"{problem} The options are: {'; '.join(map(str, decision.options))}."))
