"""The terminal's own words, the commands that it understands, and the user's language."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...language.spelling import closest, spelling
from ...wording import ENGLISH, Wording, language_among, languages
from ...wording.notation import COMMAND_WORDS, MOVE_WORDS
from ...wording.typed_words import VERBS, meanings, usual_word

_COMMANDS = ("help", "card", "table", "log", "hint", "why", "undo", "cancel", "signal", "save", "quit")
_HELP_TOPICS = (
    "number", "play", "other-moves", "pass", "why", "own-cards", "card", "table", "log", "hint", "cancel", "undo",
    "save", "quit",
)  # fmt: skip


class Mistyped(ValueError):
    """The message is for the person."""


class Command(NamedTuple):
    name: str
    argument: str  # as it was typed


class HelpLine(NamedTuple):
    form: str
    effect: str


class Words(Wording):
    """A language that only a pack has gets the English ones."""

    SECTIONS = "terminal", "general"

    def did_you_mean(self, typed: str, names: Iterable[str]) -> str:
        close = closest(typed, names)
        return self("did-you-mean", name=close) if close else ""

    def help(self, with_signals: bool) -> list[HelpLine]:
        topics = (*_HELP_TOPICS, "signal") if with_signals else _HELP_TOPICS
        return [HelpLine(self(f"terminal-help.{each}-form"), self(f"terminal-help.{each}")) for each in topics]

    def typeable(self) -> list[str]:
        """Gives the usual word of each command and of each verb."""
        commands = [usual_word(COMMAND_WORDS, each, self.lang) for each in _COMMANDS]
        verbs = [usual_word(MOVE_WORDS, each, self.lang) for each in VERBS]
        return commands + verbs

    def command_in(self, typed: str) -> Command | None:
        """Gives the command with which a line starts. Its name may have two words, as `why not` has."""
        known = meanings(COMMAND_WORDS, self.lang)
        words = typed.split()
        first_word = spelling("".join(words[:1]))
        first_two = spelling(" ".join(words[:2]))
        if len(first_two) == 2 and known.get(first_two) in _COMMANDS:
            return Command(known[first_two], _after_words(typed, 2))
        name = known.get(first_word) or known.get(("".join(first_word),))  # punctuation may have split the word
        if name in _COMMANDS:
            return Command(name, _after_words(typed, 1))
        return None

    def is_anyway(self, typed: str) -> bool:
        return meanings(COMMAND_WORDS, self.lang).get(spelling(typed)) == "anyway"

    def has_verb(self, typed: str) -> bool:
        known = meanings(MOVE_WORDS, self.lang)
        return any(known.get((word,)) in VERBS for word in spelling(typed))


def _after_words(typed: str, count: int) -> str:
    return "".join(typed.split(maxsplit=count)[count:]).strip()


def locale_language(known: Sequence[str] | None = None) -> str:
    """Gives the first of the user's languages that is known. As in POSIX, only the first locale variable counts."""
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, variables), "")
    for wanted in (*os.environ.get("LANGUAGE", "").split(":"), locale):
        tag = wanted.split(".")[0].split("@")[0]
        if language := language_among(known or languages(), tag):
            return language
    return ENGLISH
