"""Reads the methods of a service from its schema."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache

from jsonschema import Draft202012Validator

from ..packs.schemas import DATA


@cache
def methods_of(service: str) -> Mapping[str, Draft202012Validator]:
    """Gives what checks the parameters of each method. The schema's `X.params` definitions are the list of methods."""
    schema = json.loads((DATA / f"schema/{service}.schema.json").read_text(encoding="utf-8"))
    return {
        name.removesuffix(".params"): Draft202012Validator(definition)
        for name, definition in schema["$defs"].items()
        if name.endswith(".params")
    }
