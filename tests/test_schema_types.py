"""Python's types for views, events and the catalogue say what the schemas say, and what is really sent."""

import ast
import json
import runpy
from typing import get_args, is_typeddict

import pytest

import bang_engine
from bang_engine.api import schema_types
from bang_engine.api.faces import RANK_BY_NUMBER, SUIT_BY_NUMBER
from bang_engine.packs.book import HOLDERS
from bang_engine.packs.display import COLORS
from helpers import ROOT


def test_the_types_are_up_to_date():
    """It compares syntax trees, so the layout of the text does not matter."""
    tool = runpy.run_path(str(ROOT / "tools/schema_types.py"))
    committed = ast.parse(tool["TARGET"].read_text(encoding="utf-8"))
    fresh = ast.parse(tool["source"]())
    assert ast.unparse(committed) == ast.unparse(fresh), "Run `python tools/schema_types.py`."


def test_users_can_import_every_record():
    records = {name for name, each in vars(schema_types).items() if is_typeddict(each)}
    assert "View" in records
    assert records - set(bang_engine.__all__) == set()


@pytest.mark.parametrize(
    ("alias", "words"),
    [
        ("Rank", set(RANK_BY_NUMBER) - {None}),
        ("Suit", set(SUIT_BY_NUMBER) - {None}),
        ("CardColor", set(COLORS)),
        ("CardSection", set(HOLDERS) - {"rules"}),
    ],
)
def test_the_cores_words_are_those_of_the_types(alias, words):
    assert set(get_args(getattr(schema_types, alias))) == words


@pytest.mark.parametrize(
    ("alias", "section", "key"),
    [
        ("HolderKind", "zones", "per"),
        ("HolderKind", "counters", "per"),
        ("ZoneVisibility", "zones", "visible"),
        ("ZoneDisplay", "zones", "display"),
        ("ValueProminence", "values", "prominence"),
    ],
)
def test_the_words_that_a_pack_may_write_are_those_of_the_types(alias, section, key):
    pack = json.loads((ROOT / "schema/pack.schema.json").read_text(encoding="utf-8"))
    allowed = pack["properties"][section]["additionalProperties"]["properties"][key]["enum"]
    assert set(get_args(getattr(schema_types, alias))) == set(allowed)
