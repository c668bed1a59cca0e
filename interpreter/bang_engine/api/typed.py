"""Reads a move as a person types it, with the names that he sees, in any of the game's languages."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ..language.names import printable
from ..language.spelling import Spelling, closest, spelling
from ..wording import Sentence, Translated, Wording, in_sequence
from ..wording import languages as worded_languages
from ..wording.notation import MOVE_WORDS
from ..wording.typed_words import VERBS, meanings
from .decisions import decision_of
from .moments import Moment
from .moves import IllegalMove, Move, Unreadable, index_of, read_move, with_options
from .reasons import why_not
from .records import Option, spoken
from .rules import Rules

_FACE = re.compile(r"(10|[2-9jqka])[hdcs]")
_ALIKE = {"play": "use", "use": "play"}  # people say either
_TYPED_FORM = Sentence("moves.typed-form")


@dataclass(frozen=True)
class Reading:
    """`option` is the move that the text means. If there is none, `problem` says why, in words for its player.

    `candidates` are then the moves that it may mean, and `sentence` is the move that was read, if it is not legal.
    """

    option: Option | None = None
    candidates: tuple[Option, ...] = ()
    problem: str | None = None
    sentence: str | None = None


class _Mistyped(Exception):
    """The text is no move. If it has a name that nothing here has, that is `unknown`."""

    def __init__(self, unknown: str | None = None) -> None:
        self.unknown = unknown

    def problem(self, known: Sequence[str]) -> Sentence:
        if self.unknown is None:
            return _TYPED_FORM
        problem = Sentence("general.unknown-name", name=self.unknown)
        words = self.unknown.split()
        for length in range(len(words), 0, -1):  # the name may have swallowed the words after it
            if close := closest(" ".join(words[:length]), known):
                return in_sequence(problem, Sentence("general.did-you-mean", name=close))
        return problem


def read(moment: Moment, player: int, typed: str, lang: str | None) -> Reading:
    lens, question, rules = moment.lens(player, lang), moment.position.question, moment.record.rules
    phrase, decision = lens.texts.phrase, moment.decision
    if not (question and decision):
        return Reading(problem=phrase("why_over"))
    if question.player != player:  # any other answer would tell of that player's hand
        return Reading(problem=phrase("why_not_yours", player=decision.player))
    languages = tuple(dict.fromkeys((lens.texts.lang, *rules.languages)))
    worded = [decision_of(moment.position, moment.lens(player, each), decision.number).options for each in languages]
    if (at := _listed(typed.strip(), worded)) is not None:
        return Reading(worded[0][at])
    if "".join(spelling(typed)).isdecimal():
        return Reading(problem=_said(Sentence("moves.range", last=len(worded[0])), languages[0]))
    names = _Names(rules, languages, moment.record.names, decision.options)
    try:
        sentences = names.sentences(typed, decision.player)
    except _Mistyped as mistake:
        return Reading(problem=_said(mistake.problem(names.shown), languages[0]))
    moves = [*map(read_move, sentences)]
    alike = [replace(move, verb=_ALIKE[move.verb]) for move in moves if move.verb in _ALIKE]
    meant = _fitting(worded[0], moves, Move.matches) or _fitting(worded[0], alike, Move.matches)
    if len(meant) == 1:
        return Reading(meant[0])
    if candidates := meant or _fitting(worded[0], [*moves, *alike], _begins):
        listed = "; ".join(f"({worded[0].index(each) + 1}) {each.text}" for each in candidates)
        query = Sentence("moves.which" if len(candidates) > 1 else "moves.only", options=listed)
        return Reading(None, candidates, _said(query, languages[0]))
    held = [
        each["id"]
        for seat in moment.view(player, None)["players"]
        if seat["name"] == decision.player
        for each in seat["zones"]["hand"]["cards"]
    ]
    move = next(
        (each for each in alike if each.verb == "play" and each.subject and each.subject.name in held), moves[0]
    )
    return Reading(problem=why_not(moment.position, lens, move), sentence=sentences[0])


def index_of_any(move: Option | str, moment: Moment) -> int:
    """The move notation comes first, so that no name in a pack can change what a sentence means."""
    lang = moment.record.lang
    decision = moment.decision
    try:
        return index_of(move, decision, lang)
    except IllegalMove:
        question = moment.position.question
        if not (isinstance(move, str) and question and decision):
            raise
        reading = read(moment, question.player, move, None)
        if reading.option:
            return index_of(reading.option, decision, lang)
        if reading.candidates:
            options = "; ".join(map(str, reading.candidates))
            refusal = IllegalMove(Sentence("moves.may-mean", move=move, options=options), lang)
            refusal.candidates = reading.candidates
            raise refusal from None
        try:
            read_move(move)
        except Unreadable:  # then it is typed text, and the notation's own complaint would mislead
            problem = _problem_in_each_language(moment, question.player, move, reading)
            raise IllegalMove(with_options(problem, decision), lang) from None
        raise


def _problem_in_each_language(moment: Moment, player: int, typed: str, reading: Reading) -> Translated:
    """The rules' own phrases word some problems, so those cannot be left as a `Sentence`."""
    problems = {moment.record.lang: reading.problem or ""}
    for lang in worded_languages():
        if lang not in problems:
            problems[lang] = read(moment, player, typed, lang).problem or problems[moment.record.lang]
    return Translated(problems)


def _said(sentence: Sentence, lang: str) -> str:
    return printable(Wording(lang).say(sentence))


def _listed(typed: str, worded: Sequence[Sequence[Option]]) -> int | None:
    """The index of the option with that number, sentence or label."""
    numbers = {str(at + 1): at for at in range(len(worded[0]))}
    if typed.strip("#().! ") in numbers:
        return numbers[typed.strip("#().! ")]
    for at, option in enumerate(worded[0]):
        if option.sentence in (typed, f"{spoken(option.player)} {typed}"):
            return at
    for options in worded:
        alike = [at for at, each in enumerate(options) if spelling(each.text) == spelling(typed) != ()]
        if len(alike) == 1:
            return alike[0]
    return None


def _begins(move: Move, option: Option) -> bool:
    """Whether it may be that option, loosely said. That is only ever offered, since a wrong guess costs a card."""
    loose = replace(move, denied=True)
    guesses = [loose, replace(loose, verb={"pass": "end", "end": "pass", "play": "discard"}.get(move.verb, move.verb))]
    if move.verb == "play" and not move.played_as:
        guesses.append(replace(loose, subject=None, played_as=move.subject))
    if move.target and move.target.owner and option.then_picks:
        guesses.append(replace(loose, target=move.target.owner))
    return any(each.matches(option) for each in guesses)


def _fitting(options: Iterable[Option], moves: list[Move], fits: Callable[[Move, Option], bool]) -> tuple[Option, ...]:
    """As in the notation, a card's name stands for its first copy."""
    first: dict[object, Option] = {}
    for each in (each for each in options if any(fits(move, each) for move in moves)):
        cards = [card and card.id for card in (each.card, each.target_card)]
        parts = each.verb, each.owner, each.zone, each.source, each.ability, each.played_as, each.target, each.choice
        first.setdefault((*cards, *parts), each)
    return tuple(first.values())


@lru_cache(maxsize=16)
def _vocabulary(rules: Rules, languages: tuple[str, ...]) -> tuple[list[tuple[str, str]], dict[Spelling, str]]:
    """Each id with a name of it, and the abilities' labels. Of two that are spelt alike, the later counts."""
    names, abilities = list[tuple[str, str]](), dict[Spelling, str]()
    for catalogue in map(rules.catalogue, reversed(languages)):
        names += catalogue["words"].items()
        names += [
            (key, about["name"]) for part in ("zones", "rules", "cards") for key, about in catalogue[part].items()
        ]
        labels = catalogue["abilities"]
        abilities |= {spelling(name): key for key in labels for name in (key, catalogue["words"].get(key, key))}
    return names, abilities


class _Names:
    """Good for one decision: where two things share a name, the one among its options is meant."""

    def __init__(
        self, rules: Rules, languages: tuple[str, ...], players: Sequence[str], options: Sequence[Option]
    ) -> None:
        names, self.abilities = _vocabulary(rules, languages)
        offered = {word for each in options for word in re.split(r"[\s/.]", each.sentence)}
        ranked = sorted(names, key=lambda each: each[0] in offered)
        self.players = {spelling(each): f'"{each}"' for each in players}
        self.namesakes = [(self.players[spelling(each)], f'"{each}"') for each in players]  # such as Jose and José
        self.things = {spelling(written): key for key, name in ranked for written in (key, name)} | self.players
        self.shown = [*(name for _, name in names), *players]
        self._meanings = meanings(MOVE_WORDS, languages[0])
        self.verbs = [each for each in VERBS if any(option.verb == each for option in options)]

    def sentences(self, typed: str, person: str) -> list[str]:
        """In the move notation. Without a verb, there is one for each verb that is on offer."""
        rest, player = self._without_fillers(list(spelling(typed))), f'"{person}"'
        if rest and self._meaning(rest[0]) not in VERBS:
            after = rest.copy()
            if (named := _take(after, self.players)) and after and self._meaning(after[0]) in VERBS:
                rest, player = after, player if (named, player) in self.namesakes else named
        is_a_name = _take(after := rest.copy(), self.things) and len(rest) - len(after) > 1  # which starts like a verb
        verb = None if is_a_name else self._take_word(rest, *VERBS)
        if verb in ("pass", "end"):
            self._take_word(rest, "turn")
            if rest:
                raise _Mistyped
            return [f"{player} {verb}"]
        name = self._thing(rest)
        played_as = f" as {self._thing(rest)}" if verb in ("play", None) and self._take_word(rest, "as") else ""
        is_aimed = verb in ("play", "use", None) and (self._take_word(rest, "on") or rest)
        target = f" on {self._thing(rest)}" if is_aimed else ""
        if rest:
            raise _Mistyped
        fitting = ("play",) if played_as else ("play", "use") if target else ("play", "use", "discard", "choose")
        verbs = [verb] if verb else [each for each in fitting if each in self.verbs] or ["play"]
        objects = f"{name}{played_as}{target}"
        readings = dict.fromkeys(objects.replace(*each) for each in self.namesakes)
        return [f"{player} {each} {reading}" for each in verbs for reading in readings]

    def _meaning(self, word: str) -> str | None:
        return self._meanings.get((word,))

    def _take_word(self, rest: list[str], *wanted: str) -> str | None:
        """Removes the first word if it has one of those meanings, and gives that meaning."""
        if rest and self._meaning(rest[0]) in wanted:
            return self._meaning(rest.pop(0))
        return None

    def _without_fillers(self, rest: list[str]) -> list[str]:
        """Such a word may also be a part of a name."""
        kept: list[str] = []
        while rest:
            words = rest.copy()
            if _take(rest, self.things) or _take(rest, self.abilities) or self._meaning(rest.pop(0)) != "filler":
                kept += words[: len(words) - len(rest)]
        return kept

    def _thing(self, rest: list[str]) -> str:
        if not rest:
            raise _Mistyped
        thing = _take(rest, self.things) or (rest.pop(0) if rest[0].isdecimal() else None)
        if thing is None:
            end = next((at for at, word in enumerate(rest) if at and self._meaning(word) in ("on", "as")), len(rest))
            raise _Mistyped(" ".join(rest[:end])[:80])
        if thing in self.players.values():
            if rest[:1] != ["'s"]:
                return thing
            rest.pop(0)
            owned = self._thing(rest) if not _take(rest.copy(), self.players) else '"'
            if '"' in owned:
                raise _Mistyped
            return f"{thing}'s {owned}"
        if rest and _FACE.fullmatch(rest[0]):
            thing += f"/{rest.pop(0).upper()}"
        if ability := _take(rest, self.abilities):
            thing += f".{ability}"
        if self._take_word(rest, "of"):
            if not (owner := _take(rest, self.players)):
                raise _Mistyped
            return f"{owner}'s {thing}"
        return thing


def _take(rest: list[str], known: dict[Spelling, str]) -> str | None:
    """Removes the longest known name from the front."""
    for length in range(min(len(rest), max(map(len, known), default=0)), 0, -1):
        if found := known.get(tuple(rest[:length])):
            del rest[:length]
            return found
    return None
