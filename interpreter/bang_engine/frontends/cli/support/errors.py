"""Turns a user's mistakes into `BadInput`, which `bang` reports with no traceback."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ....wording import WordedError, sentence_of


class BadInput(WordedError):
    """The user has made a mistake, and the message says what to do."""


@contextmanager
def as_bad_input(kind: type[Exception] = ValueError) -> Iterator[None]:
    """Passes on an error of that kind as `BadInput`, with the same message."""
    try:
        yield
    except kind as error:
        raise BadInput(sentence_of(error)) from None


@contextmanager
def bad_input_in(lang: str) -> Iterator[None]:
    """Gives the message of a `BadInput` in that language, if it can be translated."""
    try:
        yield
    except BadInput as error:
        raise BadInput(error.sentence, lang) from None


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Tells the user to install that extra if the block cannot import a module."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise BadInput(f"This needs `{error.name}`. In the checkout, run: pip install -e '.[{extra}]'") from None
