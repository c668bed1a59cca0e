"""Knows which function answers each method."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

MethodFunction = Callable[..., Awaitable[Any]]
Function = TypeVar("Function", bound=MethodFunction)

FUNCTIONS: dict[str, MethodFunction] = {}  # by the method's name


def method(name: str) -> Callable[[Function], Function]:
    """Makes the function below it answer the method of that name."""

    def register(function: Function) -> Function:
        FUNCTIONS[name] = function
        return function

    return register
