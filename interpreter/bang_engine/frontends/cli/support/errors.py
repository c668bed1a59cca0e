"""Turns a user's mistakes into `BadInput`, which `bang` reports with no traceback."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


class BadInput(Exception):
    """The user has made a mistake, and the message says what to do."""


@contextmanager
def as_bad_input(kind: type[Exception] = ValueError) -> Iterator[None]:
    """Passes on an error of that kind as `BadInput`, with the same message."""
    try:
        yield
    except kind as error:
        raise BadInput(str(error)) from None


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Tells the user to install that extra if the block cannot import a module."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise BadInput(f"This needs `{error.name}`. In the checkout, run: pip install -e '.[{extra}]'") from None
