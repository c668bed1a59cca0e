"""Builds the folder from which a browser or Node runs the engine.

`python -m bang_engine.frontends.site.engine FOLDER` builds it with no packs of a user's, for the npm package.
"""

from __future__ import annotations

import gzip
import json
import pickle
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import yaml

from ...api.rules import Rules, load
from ...packs.schemas import DATA, PACKAGE
from ..server.library import without_paths

# These go with the version of Pyodide in js/package.json.
_PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_WHEELS = ("jsonschema==4.26.0", "lark==1.3.1", "numpy==2.6.0", "platformdirs==4.16.0")
_UNWANTED = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.md", "data", "static")


class BuildError(Exception):
    """The message says what to do."""


def build_engine(folder: Path, rules: Rules) -> None:
    """The packs of those rules are offered, and are the default."""
    node, npm = map(_program, ("node", "npm"))
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as name:
        work, pyodide = Path(name), json.loads((DATA / "js/package.json").read_bytes())["dependencies"]["pyodide"]
        wheels = "--dest", work, "--only-binary", ":all:", *_PLATFORM, *_WHEELS
        _run("fetch the engine's libraries", sys.executable, "-m", "pip", "download", "-q", *wheels)
        for wheel in work.glob("*.whl"):
            shutil.unpack_archive(wheel, work / "engine", "zip")
        _run("fetch Pyodide", npm, "install", "--prefix", work, "--ignore-scripts", "--no-audit", f"pyodide@{pyodide}")
        _copy_source(work / "engine")
        (work / "packs.pickle").write_bytes(pickle.dumps([*map(without_paths, rules.book.packs)]))
        _run("run the engine under Pyodide", node, DATA / "js/tools/engine.js", work)
        for name in ("engine.bin", "python.zip"):
            shutil.copyfile(work / name, folder / name)
        _copy_runtime(work / "node_modules/pyodide", folder)


def _program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise BuildError(f"This needs `{name}`, to fetch and run Pyodide. Install Node.js 20 or later.")
    return path


def _run(aim: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"Could not {aim}:\n{done.stderr.strip()[-2000:]}")


def _copy_source(engine: Path) -> None:
    shutil.copytree(Path(yaml.__file__).parent, engine / "yaml", ignore=_UNWANTED)  # it has no wheel of pure Python
    shutil.copytree(PACKAGE, engine / "bang_engine", ignore=_UNWANTED)
    for name in ("rules", "cards", "schema"):
        shutil.copytree(
            DATA / name, engine / "bang_engine/data" / name, ignore=shutil.ignore_patterns("scenarios", "*.md")
        )
    (about := engine / "bang_engine.dist-info").mkdir()
    (about / "METADATA").write_text(f"Name: bang-engine\nVersion: {version('bang-engine')}\n", encoding="utf-8")


def _copy_runtime(pyodide: Path, folder: Path) -> None:
    for name in ("pyodide", "pyodide.asm"):
        shutil.copyfile(pyodide / f"{name}.mjs", folder / f"{name}.js")
    (folder / "pyodide.bin").write_bytes(gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), mtime=0))
    about = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": about, "packages": {}}), encoding="utf-8")
    shutil.copytree(DATA / "js/worker", folder, dirs_exist_ok=True)


if __name__ == "__main__":
    build_engine(Path(sys.argv[1]), load())
