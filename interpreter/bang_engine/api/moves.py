"""Reads the move notation, such as `ann plays bang on bob`, and finds the options that it means."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..language.names import fold
from ..packs.declarations import RANKS, parse_face
from ..packs.reader import tidy
from ..wording import ENGLISH, Sentence, Translated, WordedValueError, did_you_mean, in_sequence
from .records import VERBS, Card, Decision, Option

_WORD = re.compile(r"""(?:"[^"]*"|[^\s"])+|\"""")
_THING = re.compile(r"""(?:"([^"]*)"|([^/."]+)(?:/([^.]*))?(?:\.(.*))?)""")
_VERBS = {
    **{verb: verb for verb in VERBS},
    **{said.split()[0]: verb for verb, said in VERBS.items()},
    "signals": "signal",
}
_STRAIGHT = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")
FORMS = Sentence("moves.forms")
GAME_OVER = Sentence("moves.game-over")


class IllegalMove(WordedValueError):
    """That is not an option of the open decision. The game has not changed.

    Its message is in the game's language, and `text(lang)` gives it in another. If a typed move may mean several
    options, they are its `candidates`.
    """

    candidates: tuple[Option, ...] = ()


class Unreadable(WordedValueError):
    """The text is not in the move notation. `sentence` says what is wrong at the offset `at`."""

    def __init__(self, problem: Sentence, hint: Sentence = FORMS, at: int = 0) -> None:
        super().__init__(problem)
        self.hint = hint
        self.at = at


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
        raise Unreadable(Sentence("moves.not-a-thing", word=word), Sentence("moves.quote-names"), at)
    face = parse_face(found[3]) if found[3] is not None else None
    if found[3] is not None and face is None:
        problem = Sentence("moves.not-a-face", word=found[3])
        raise Unreadable(problem, Sentence("moves.write-a-face"), at + found.start(3))
    return Thing(found[1] if found[1] is not None else found[2], at, face, found[4] or "", owner)


def read_move(sentence: str) -> Move:
    words = [(found[0], found.start()) for found in _WORD.finditer(tidy(sentence).translate(_STRAIGHT))]

    def take(word: str) -> bool:
        return bool(words and words[0][0].lower() == word and words.pop(0))

    def thing(after: str) -> Thing:
        if not words:
            raise Unreadable(Sentence("moves.must-follow", word=after), at=len(sentence))
        word, at = words.pop(0)
        if word.lower().endswith("'s") and words:
            return read_thing(*words.pop(0), owner=read_thing(word[:-2], at))
        return read_thing(word, at)

    if len(words) < 2:
        raise Unreadable(Sentence("moves.too-short"))
    player, denied = read_thing(*words.pop(0)), take("cannot")
    said, at = words.pop(0) if words else ("", len(sentence))
    verb = _VERBS.get(said.lower())
    if verb is None and player.name.lower() in _VERBS:
        raise Unreadable(Sentence("moves.no-player"))
    if verb is None:
        guess = did_you_mean(said, _VERBS)
        hint = in_sequence(guess, FORMS) if guess else FORMS
        raise Unreadable(Sentence("moves.not-a-verb", word=said), hint, at)
    subject = played_as = target = None
    if verb == "end":
        take("turn")
    elif verb != "pass" and (words or not denied):
        subject = thing(said)
        played_as = thing("as") if verb == "play" and take("as") else None
        target = thing("on") if verb in ("play", "use") and take("on") else None
    if words:
        extra, at = words[0]
        raise Unreadable(Sentence("moves.does-not-fit", word=extra), in_sequence(Sentence("moves.hyphens"), FORMS), at)
    return Move(player, verb, denied, subject, played_as, target)


def index_of(move: Option | str, decision: Decision | None, lang: str = ENGLISH) -> int:
    """Says which of the decision's options that is. Raises `IllegalMove`, in that language."""
    if decision is None:
        raise IllegalMove(GAME_OVER, lang)
    for at, option in enumerate(decision.options):
        if option is move:
            return at
    for at, option in enumerate(decision.options):
        if (option.sentence if isinstance(move, str) else option) == move:
            return at
    problem = Sentence("moves.not-an-option", move=str(move))
    if isinstance(move, Option) and move.decision != decision.number:
        problem = Sentence("moves.another-decision", move=str(move))
    elif isinstance(move, str):
        try:
            wanted = read_move(move)
        except Unreadable as error:
            problem = error.sentence
        else:
            for at, option in enumerate(decision.options):
                if wanted.matches(option) and not wanted.denied:
                    return at
    raise IllegalMove(with_options(problem, decision), lang)


def with_options(problem: Sentence | Translated, decision: Decision) -> Sentence:
    """Follows a problem with the moves that are legal."""
    return Sentence("moves.with-options", problem=problem, options="; ".join(map(str, decision.options)))
