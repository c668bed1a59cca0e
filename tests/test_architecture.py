"""The interpreter knows no card, and its layers hold."""

import re
import subprocess
import sys
from pathlib import Path

from helpers import ROOT, SETS, rules

# The product's own name, and everyday programming words.
HARMLESS = {"bang", "scope", "map", "switch", "escape", "wanted", "saved", "aim"}


def mentioned(text, names):
    words = "-" + re.sub(r"[\W_]+", "-", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", text)).lower() + "-"
    return {name for name in names if f"-{name}-" in words}


def holder_ids(loaded):
    return {kind.id for kind in loaded._book.kinds[1:] if kind.section != "rules"}


def test_the_search_for_ids_finds_any_spelling():
    assert mentioned("CatBalou = WELLS_FARGO  # 'beer', not beers", holder_ids(rules())) == {
        "cat-balou",
        "wells-fargo",
        "beer",
    }


def test_no_card_character_or_role_is_named_in_the_interpreter():
    names = holder_ids(rules(*SETS)) - HARMLESS
    files = [
        path for path in (ROOT / "interpreter").rglob("*") if path.suffix in (".py", ".lark", ".js", ".html", ".css")
    ]
    found = {path.name: named for path in files if (named := mentioned(path.read_text(encoding="utf-8"), names))}
    assert len(files) > 50
    assert found == {}


def test_the_layers_hold():
    linter = subprocess.run(
        [Path(sys.executable).with_name("lint-imports"), "--no-cache"], cwd=ROOT, capture_output=True, text=True
    )
    assert linter.returncode == 0, linter.stdout


def test_the_core_imports_no_frontend_library():
    program = "import sys, bang_engine; bang_engine.Game(bang_engine.load()); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "lark" in modules
    assert not {"rich", "typer", "numpy"} & set(modules)
