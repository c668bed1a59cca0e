"""What a release's docs show stays: see docs/compatibility.md."""

import inspect
import json
import re
import subprocess
import sys
from typing import is_typeddict

import pytest
import typer.main

import bang_engine
from bang_engine.frontends import pettingzoo
from bang_engine.frontends.cli import app
from bang_engine.frontends.rpc.messages import CODES
from bang_engine.language.parser import KEYWORDS
from bang_engine.language.primitives import PRIMITIVES
from bang_engine.packs.finder import built_in
from helpers import ROOT, results, rules

PINNED = ROOT / "tests/fixtures/surface.txt"
RELEASES = sorted((ROOT / "tests/fixtures").glob("format-*"))


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    return ", ".join(str(each.replace(annotation=each.empty)) for each in parameters if each.name != "self")


def python_names():
    yield f"pettingzoo.env({signature(pettingzoo.env)})"
    for name in bang_engine.__all__:
        thing = getattr(bang_engine, name)
        yield f"{name}({signature(thing)})" if inspect.isfunction(thing) or name in ("Game", "Bots", "Seat") else name
        if not inspect.isclass(thing) or name == "Json" or is_typeddict(thing):  # the schemas pin a dictionary's keys
            continue
        members = {*vars(thing), *inspect.get_annotations(thing)}
        for member in (each for each in members if not each.startswith("_")):
            found = getattr(thing, member, None)
            yield f"{name}.{member}" + (f"({signature(found)})" if inspect.isroutine(found) and callable(found) else "")


def flags():
    for name, command in typer.main.get_command(app).commands.items():
        yield from (f"bang {name} {flag}" for each in command.params for flag in each.opts)


def schema_keys(part, path, defined):
    """Every key that a file, a message or a view may have. `defined` has the parts that it may yet refer to."""
    for key, value in part.items() if isinstance(part, dict) else enumerate(part if isinstance(part, list) else ()):
        if key in ("properties", "$defs"):
            for name, inner in value.items():
                yield f"{path}.{name}"
                yield from schema_keys(inner, f"{path}.{name}", defined)
        elif key == "$ref":
            others = dict(defined)
            yield from schema_keys(others.pop(value.removeprefix("#/$defs/"), None), path, others)
        else:
            yield from schema_keys(value, path, defined)


def names_for_packs():
    book = rules(*built_in()).book
    yield from (f"keyword {each}" for each in KEYWORDS)
    yield from (f"primitive {each.form}" for each in PRIMITIVES.values())
    for kind, table in (("action", book.symbols.actions), ("value", book.symbols.values)):
        for each in (each for each in table.values() if not each.private):
            yield f"{kind} {each.form}"
            yield from (f"field {each.name}.{part.name}" for part in each.parameters if part.preposition is None)
    yield from (f"counter {name}" for name, each in book.symbols.counters.items() if not each.private_to)
    yield from (f"zone {name}" for name in book.symbols.zones)
    yield from (f"{section} {key}" for section in ("types", "priorities") for key in book.entries[section])
    yield from (f"pack {name}" for name in built_in())


def surface():
    schemas = {path.name.split(".")[0]: json.loads(path.read_text()) for path in (ROOT / "schema").glob("*.json")}
    return {
        *(f"python {each}" for each in python_names()),
        *flags(),
        *(
            f"schema {each}"
            for name, schema in schemas.items()
            for each in schema_keys(schema, name, schema.get("$defs", {}))
        ),
        *(f"error {code} {reason}" for reason, code in CODES.items()),
        *names_for_packs(),
    }


def test_every_name_that_a_release_showed_is_still_there():
    now = surface()
    for form in list(now):  # a form or a function may gain parts that can be left out
        while (shorter := re.sub(r" \w+ \{[^{}]*=[^{}]*\}$|, (\w+=|\*\*)[^,]*(?=\)$)", "", form)) != form:
            now.add(form := shorter)
    assert sorted(set(PINNED.read_text(encoding="utf-8").splitlines()) - now) == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)
def test_an_old_pack_passes_its_scenarios(release):
    ran = results(release / "packs")
    assert len(ran) > 20
    assert [str(fault) for each in ran for fault in each.faults] == []


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)
def test_an_old_program_runs(release):
    done = subprocess.run([sys.executable, release / "program.py"], cwd=release, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
