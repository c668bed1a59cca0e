"""Runs under Pyodide. It plays a little, and then packs the modules that were used as bytecode, for a quick start."""

from __future__ import annotations

import json
import marshal
import pickle
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path

from lark.parsers.grammar_analysis import LR0ItemSet

from ...api.game import Game
from ...bots.crew import Bots
from ...bots.roster import PRACTISED
from ...hosting.library import Library
from ..rpc.worker import connect

_ENGINE, _KEPT, _OUT = Path("/engine"), Path("/kept"), Path("/out")
_UNUSED_FOLDERS = {"tests", "benchmarks", "bin", "include", "f2py", "fft", "random", "testing", "lab", "sboms"}
_UNUSED_SUFFIXES = {".pyi", ".pxd", ".a", ".h", ".pyc"}


async def shrink() -> None:
    _number_parser_states_alike()
    library = Library(pickle.loads((_OUT / "packs.pickle").read_bytes()))
    (pickled := _ENGINE / "library.pickle").write_bytes(pickle.dumps(library))
    game = Game(rules := library.rules(library.default), max(rules.table_sizes), seed=0)
    crews = {name: Bots(game, name, seed=0) for name in Bots.BUILT_IN}  # they learn the new cards here, once
    for bots in [crew for name, crew in crews.items() if name not in PRACTISED.values()] * 5:
        if not game.over:
            game.choose(bots.choose(game))
    import_module("bang_engine.bots.practice.stages")  # a practice would take minutes, but what it imports must stay
    receive = connect(lambda text: None, "/tmp/tables.sqlite", str(pickled))
    await receive(json.dumps({"jsonrpc": "2.0", "id": 1, "method": "server.info"}))
    used = {getattr(each, "__file__", None) for each in sys.modules.values()}
    files = dict(_engine_files(used))
    sizes = json.dumps([(path, len(content)) for path, content in files.items()])
    (_OUT / "engine.archive").write_bytes(b"".join((f"{sizes}\n".encode(), *files.values())))
    standard = next(each for each in sys.path if each.endswith(".zip"))
    with zipfile.ZipFile(standard) as old, zipfile.ZipFile(_OUT / "python.zip", "w") as new:
        for member in old.infolist():
            path, content = _packed(f"{standard}/{member.filename}", old.read(member), used)
            member.filename = path.removeprefix(f"{standard}/")
            new.writestr(member, content, zipfile.ZIP_DEFLATED)


def _number_parser_states_alike() -> None:
    """Lark hashes its states by their addresses, so the tables that it caches would differ between builds."""
    LR0ItemSet.__hash__ = lambda self: hash(self.kernel)  # type: ignore[method-assign, attr-defined]


def _engine_files(used: set[str | None]) -> Iterator[tuple[str, bytes]]:
    for path in sorted((*_ENGINE.rglob("*"), *_KEPT.rglob("*.json"))):
        is_spare = path.suffix in _UNUSED_SUFFIXES or not _UNUSED_FOLDERS.isdisjoint(path.parts)
        if path.is_file() and (str(path) in used or not is_spare or ".lark" in path.name):
            yield _packed(str(path), path.read_bytes(), used)


def _packed(path: str, content: bytes, used: set[str | None]) -> tuple[str, bytes]:
    if not (path in used and path.endswith(".py")):
        return path, content
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # it says that there is no source to check against
    if (imported := Path(cache_from_source(path))).is_file():  # compiling is most of a build's work
        return f"{path}c", header + imported.read_bytes()[len(header) :]
    return f"{path}c", header + marshal.dumps(compile(content, path, "exec", dont_inherit=True))
