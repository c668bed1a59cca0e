"""The interpreter knows no card, and its layers hold."""

import ast
import graphlib
import re
import subprocess
import sys
from pathlib import Path

import grimp
import pytest

from helpers import ROOT, SETS, rules

PACKAGE = ROOT / "interpreter/bang_engine"
# The product's own name, and everyday programming words.
HARMLESS = {"bang", "scope", "map", "switch", "escape", "wanted", "saved", "aim"}


def mentioned(text, names):
    text = re.sub("DecompressionBomb(Error|Warning)", "", text)  # Pillow's names
    words = "-" + re.sub(r"[\W_]+", "-", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", text)).lower() + "-"
    return {name for name in names if f"-{name}-" in words}


def holder_ids(loaded):
    return {kind.id for kind in loaded.book.kinds[1:] if kind.section != "rules"}


def test_the_search_for_ids_finds_any_spelling():
    assert mentioned("CatBalou = WELLS_FARGO  # 'beer', not beers", holder_ids(rules())) == {
        "cat-balou",
        "wells-fargo",
        "beer",
    }


def test_no_card_character_or_role_is_named_in_the_interpreter():
    names = holder_ids(rules(*SETS)) - HARMLESS
    folders = "interpreter", "js/client", "js/node", "js/site", "js/studio", "js/table", "js/worker"
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    files = [path for path in paths if path.suffix in (".py", ".lark", ".js", ".html", ".css")]
    found = {path.name: named for path in files if (named := mentioned(path.read_text(encoding="utf-8"), names))}
    assert len(files) > 50
    assert found == {}


def test_the_layers_hold():
    linter = subprocess.run(
        [Path(sys.executable).with_name("lint-imports"), "--no-cache"], cwd=ROOT, capture_output=True, text=True
    )
    assert linter.returncode == 0, linter.stdout


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside a function, or only for the type checker, count too."""
    graph = grimp.build_graph("bang_engine", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) > 100


def foreign_private_names(source):
    """Those that it imports, or reads off something that is not of its own classes."""
    nodes, is_private = list(ast.walk(ast.parse(source))), re.compile(r"_[a-zA-Z]").match
    attributes = [each for each in nodes if isinstance(each, ast.Attribute)]
    own = {each.attr for each in attributes if ast.unparse(each.value) in ("self", "cls")}
    own |= {"_replace", "_asdict", "_fields", "_exit"}  # public in the standard library
    used = {each.attr for each in attributes} - own
    imported = {alias.name for each in nodes if isinstance(each, ast.ImportFrom) for alias in each.names}
    return set(filter(is_private, used | imported))


@pytest.mark.parametrize("source", ["game._state", "from .views import _state", "self.rules._state = 1"])
def test_the_search_for_private_names_finds_them(source):
    assert foreign_private_names(f"self._own, other._own\n{source}") == {"_state"}


def test_no_file_uses_the_private_names_of_another():
    found = {str(path): foreign_private_names(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}
    assert {name: names for name, names in found.items() if names} == {}


def test_every_public_function_of_the_machine_says_what_it_does():
    modules = [ast.parse(path.read_text(encoding="utf-8")) for path in (PACKAGE / "machine").glob("*.py")]
    functions = [each for module in modules for each in module.body if isinstance(each, ast.FunctionDef)]
    assert len(functions) > 80
    assert [each.name for each in functions if not (each.name.startswith("_") or ast.get_docstring(each))] == []


def test_the_core_imports_no_frontend_library():
    program = "import sys, bang_engine; bang_engine.Game(bang_engine.load()); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "lark" in modules
    assert not {"rich", "typer", "numpy"} & set(modules)
