"""Breaks `rules/` and `cards/base/` in one small way at a time, and lists what the tests do not catch.

A mutant is caught if a test of set-up fails, or a scenario that loads at most one pack.
One that does not load is not counted.
"""

from __future__ import annotations

import argparse
import contextlib
import io
import json
import multiprocessing
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import pytest
import yaml

from bang_engine import PackError, load
from bang_engine.language.source import Source
from bang_engine.packs import finder
from bang_engine.packs.storage import DISK, Storage
from bang_engine.scenarios.files import Shelf, built_in_folders, scenarios_in
from bang_engine.scenarios.runner import run

ROOT = Path(__file__).parent.parent
# Invariants are tests themselves, and the rest is prose.
LEFT_ALONE = {"invariants", "phrases", "pt-BR", "pack"}
PROSE = {"name", "text", "example", "announce", "tell", "ask", "explain", "words", "prompts", "copies"}
DROPPABLE = {"if", "needs", "still", "limit", "cost", "finish", "priority", "at_least", "at_most", "hostile"}
REWRITES = (
    (r"(?<![\w-])\d+\b", lambda found: str(int(found[0]) + 1)),
    (r"<=|>=|[<>]", lambda found: found[0][0] if len(found[0]) == 2 else f"{found[0]}="),
    (r"\b(and|or)\b", lambda found: "or" if found[0] == "and" else "and"),
    (r"\bnot ", lambda found: ""),
    (r" where [^()\n]*?(?= do | then |\)|$)", lambda found: ""),
    (r"(?<=\bif ).*?(?= then |$)", lambda found: "true"),
    (r"^.*\n(?=.)|(?<=\n).+\n\Z", lambda found: ""),
)
FOLDERS = dict.fromkeys([ROOT / "cards/base/scenarios", ROOT / "rules/scenarios", *built_in_folders()])
SCENARIOS = [each for each in scenarios_in(FOLDERS) if len(each.packs) < 2]


class Mutant(NamedTuple):
    file: str
    change: str
    text: str


def variations(node: Any, path: str) -> Iterator[tuple[str, Any]]:
    if isinstance(node, str):
        for pattern, rewrite in REWRITES:
            for found in re.finditer(pattern, node, re.M):
                line = node[node.rfind("\n", 0, found.start()) + 1 :].split("\n")[0].strip()
                change = f"{path}: `{found[0].strip()}` to `{rewrite(found)}` in `{line}`"
                yield change, node[: found.start()] + rewrite(found) + node[found.end() :]
    elif isinstance(node, list):
        for at, item in enumerate(node):
            for change, mutated in variations(item, f"{path}.{at + 1}"):
                yield change, [*node[:at], mutated, *node[at + 1 :]]
    else:
        for key in (each for each in node if each not in PROSE):
            if key in DROPPABLE:
                yield f"{path}.{key}: dropped", {other: value for other, value in node.items() if other != key}
            for change, mutated in variations(node[key], f"{path}.{key}"):
                yield change, node | {key: mutated}


def mutants() -> Iterator[Mutant]:
    for file in sorted([*ROOT.glob("rules/*.yaml"), *ROOT.glob("cards/base/*.yaml")]):
        if file.stem not in LEFT_ALONE:
            for change, mutated in variations(yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader), ""):
                yield Mutant(file.relative_to(ROOT).as_posix(), change[1:], json.dumps(mutated))


def verdict(mutant: Mutant) -> str:
    real, shelf = finder.read_source, Shelf()

    def read_source(path: Path, name: str, storage: Storage = DISK) -> Source:
        return Source(name, mutant.text) if name == mutant.file else real(path, name, storage)

    with patch.object(finder, "read_source", read_source), contextlib.redirect_stdout(io.StringIO()):
        try:
            load()
        except PackError:
            return "invalid"
        set_up = partial(pytest.main, ["-x", "-n0", "-p", "no:cacheprovider", str(ROOT / "tests/test_set_up.py")])
        return "missed" if all(run(each, shelf).passed for each in SCENARIOS) and not set_up() else "caught"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="PATTERN", help="only the mutants whose description matches")
    arguments, counts = parser.parse_args(), Counter[str]()
    chosen = [each for each in mutants() if re.search(arguments.only, each.change)]
    load()
    # Each gets a fresh process, since the tests keep the rules that they have loaded.
    with multiprocessing.Pool(maxtasksperchild=1) as pool:
        if pool.apply(verdict, [Mutant("", "", "")]) != "missed":
            raise SystemExit("The tests fail with no mutation, so they would catch every mutant. Fix them first.")
        for mutant, result in zip(chosen, pool.imap(verdict, chosen), strict=True):
            counts[result] += 1
            if result == "missed":
                print(mutant.change, flush=True)
    valid = counts["caught"] + counts["missed"]
    print(f"{counts['caught']} of {valid} caught ({counts['caught'] / valid:.1%}); {counts['invalid']} did not load")


if __name__ == "__main__":
    main()
