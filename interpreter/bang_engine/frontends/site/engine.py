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
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from ...api.rules import Rules, load
from ...hosting.library import without_paths
from ...packs.schemas import DATA, PACKAGE
from . import licenses
from .pictures import write_pictures

# These go with the version of Pyodide in js/package.json. PyYAML has no wheel for it, and none of pure Python, so its
# wheel for Linux is taken without the native part.
_PLATFORMS = (
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
    "--platform=manylinux2014_x86_64",
)
_FOR_LINUX = "*-linux-gnu.so"
_UNWANTED = shutil.ignore_patterns(".*", "__pycache__", "*.so", "*.pyd", "*.md", "data")
_GZIP_LEVEL = 6  # the highest takes several times as long, and saves less than 1%


class BuildError(Exception):
    """The message says what to do."""


def build_engine(folder: Path, rules: Rules) -> None:
    """The packs of those rules are offered, and are the default."""
    node, npm = map(_program, ("node", "npm"))
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        work = Path(name)
        for fetching in [pool.submit(_fetch_libraries, work), pool.submit(_fetch_pyodide, npm, work)]:
            fetching.result()
        texts = licenses.license_texts(work / "engine", work / "node_modules")
        (folder / licenses.FILE_NAME).write_text(texts, encoding="utf-8")
        _copy_source(work / "engine")
        packs = [replace(without_paths(each), images={}) for each in rules.book.packs]
        (work / "packs.pickle").write_bytes(pickle.dumps(packs))

        shrinking = pool.submit(_run, "run the engine under Pyodide", node, DATA / "js/tools/engine.js", work)
        write_pictures(folder, rules.book.packs)
        _copy_runtime(work / "node_modules/pyodide", folder)
        shrinking.result()
        _compress(work / "engine.archive", folder / "engine.bin")
        shutil.copyfile(work / "python.zip", folder / "python.zip")


def _fetch_libraries(work: Path) -> None:
    pip = (sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--dest", work)
    pinned = ("--no-deps", "--only-binary=:all:", "--requirement", Path(__file__).with_name("libraries.txt"))
    _run("fetch the engine's libraries", *pip, *_PLATFORMS, *pinned)
    for wheel in work.glob("*.whl"):
        shutil.unpack_archive(wheel, work / "engine", "zip")
    for native in list((work / "engine").rglob(_FOR_LINUX)):
        native.unlink()


def _fetch_pyodide(npm: str, work: Path) -> None:
    pyodide = json.loads((DATA / "js/package.json").read_bytes())["dependencies"]["pyodide"]
    install = (npm, "install", "--prefix", work, "--ignore-scripts", "--no-audit")
    _run("fetch Pyodide", *install, f"pyodide@{pyodide}", licenses.SPDX_LIST)


def _compress(source: Path, target: Path) -> None:
    target.write_bytes(gzip.compress(source.read_bytes(), _GZIP_LEVEL, mtime=0))


def _program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise BuildError(f"This needs `{name}`, to fetch and run Pyodide. Install Node.js 20 or later.")
    return path


def _run(aim: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"Could not {aim}:\n{done.stderr.strip()[-2000:]}")


def _copy_source(engine: Path) -> None:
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
    _compress(pyodide / "pyodide.asm.wasm", folder / "pyodide.bin")
    about = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": about, "packages": {}}), encoding="utf-8")
    shutil.copytree(DATA / "js/worker", folder, dirs_exist_ok=True)


if __name__ == "__main__":
    build_engine(Path(sys.argv[1]), load())
