"""Tells whether two processes have the same engine and bots, and so give the same figures.

A version number cannot tell that, since every checkout between two releases has the same one.
"""

from __future__ import annotations

import hashlib
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from ..bots.roster import BOTS, bot_class
from ..packs.schemas import DATA, PACKAGE

Digests = dict[str, str]  # by a file's name, which is the same in a checkout and in a wheel

_DATA_FOLDERS = ("rules", "cards", "schema")
_WITHOUT_EFFECT = ("data", "frontends", "lab/reports")  # of the package; `data` is read through `DATA`
_MOST_NAMED = 3


class OtherBuild(Exception):
    """This process may give other figures. The message says why, and what to do."""


def _engine_files() -> Iterator[tuple[str, Path]]:
    """Gives the name and the path of the code, the bots' weights and findings, and the built-in packs."""
    for path in PACKAGE.rglob("[!.]*"):
        name = path.relative_to(PACKAGE).as_posix()
        is_read = path.suffix in (".py", ".lark", ".json", ".npz")
        if is_read and not name.startswith(_WITHOUT_EFFECT):
            yield name, path
    for folder in _DATA_FOLDERS:
        for path in (DATA / folder).rglob("[!.]*"):
            name = path.relative_to(DATA).as_posix()
            if path.suffix in (".yaml", ".json") and "/scenarios/" not in name:
                yield name, path


def _digest(path: Path) -> str:
    content = path.read_bytes()
    if path.suffix != ".npz":
        content = content.replace(b"\r\n", b"\n")  # as Git checks text out on Windows
    return hashlib.sha256(content).hexdigest()[:16]


def _engine_on_disk() -> Digests:
    return {name: _digest(path) for name, path in _engine_files()}


# A process goes on running the code that it has imported, whatever is installed afterwards.
_ENGINE_AT_IMPORT = _engine_on_disk()
_bots_at_import: Digests = {}


def _bots_on_disk(bots: Sequence[str]) -> Digests:
    """Covers the modules that define the user's own bots and their base classes. Raises `ValueError`."""
    digests = {}
    for name in set(bots) - BOTS.keys():
        for ancestor in bot_class(name).__mro__:
            module = ancestor.__module__
            file = getattr(sys.modules.get(module), "__file__", None)
            is_standard = module.partition(".")[0] in sys.stdlib_module_names
            if file and file.endswith(".py") and not is_standard:
                digests[f"the bot's module {module}"] = _digest(Path(file))
    return digests


def _differences(one: Digests, other: Digests) -> str:
    """Names the first files that differ or that only one has. It is empty if there are none."""
    names = sorted(name for name in one.keys() | other.keys() if one.get(name) != other.get(name))
    listed = ", ".join(names[:_MOST_NAMED])
    if len(names) > _MOST_NAMED:
        return f"{listed} and {len(names) - _MOST_NAMED} more"
    return listed


def build_with(bots: Sequence[str]) -> Digests:
    """Describes this process's engine, and those bots. Raises `OtherBuild` if the engine on disk is another by now."""
    if changed := _differences(_ENGINE_AT_IMPORT, _engine_on_disk()):
        raise OtherBuild(f"Its bang-engine has changed on the disk since it started ({changed}). Restart it.")
    return _ENGINE_AT_IMPORT | _bots_on_disk(bots)


def must_match(wanted: Digests, bots: tuple[str, ...], run: str) -> None:
    """Raises `OtherBuild` unless this process has that build. It reads the disk only once for each `run`."""
    if different := _differences(wanted, _workers_build(bots, run)):
        raise OtherBuild(
            f"Its files differ from those here ({different}). Install the same ones on it, and restart it."
        )


@lru_cache(maxsize=8)
def _workers_build(bots: tuple[str, ...], run: str) -> Digests:
    try:
        build = build_with(bots)
    except ValueError as error:
        raise OtherBuild(f"{error}. Put the bot in a module, and install that on every worker.") from None
    for name in build.keys() - _ENGINE_AT_IMPORT.keys():
        if _bots_at_import.setdefault(name, build[name]) != build[name]:
            raise OtherBuild(f"It still runs an earlier text of {name}. Restart it.")
    return build
