"""Errors whose message can be given in any language."""

from __future__ import annotations

from ..language.names import printable
from .languages import ENGLISH
from .sentences import Sentence, Wording, verbatim


class WordedError(Exception):
    """`str` gives its message in `lang`, and `text` in any language. A message that is plain text stays as it is."""

    def __init__(self, message: Sentence | str = "", lang: str = ENGLISH) -> None:
        self.sentence = message if isinstance(message, Sentence) else verbatim(message)
        super().__init__(self.text(lang))

    def text(self, lang: str) -> str:
        return printable(Wording(lang).say(self.sentence))  # its parts may be what a stranger typed


class WordedValueError(WordedError, ValueError):
    """A value that a player may have given, such as his name, is not acceptable."""


def sentence_of(error: Exception) -> Sentence:
    """Gives the message of any error. One that is not a `WordedError` reads the same in every language."""
    if isinstance(error, WordedError):
        return error.sentence
    return verbatim(str(error))
