"""Puts the page, the client and the engine into one folder."""

from __future__ import annotations

import hashlib
import json
import os
import secrets
import shutil
from pathlib import Path

from ...api.rules import Rules
from ...packs.schemas import DATA
from ..server.pages import POLICY, page_files
from .engine import BuildError, build_engine

_LIST = "built.json"  # what a build wrote, so that the next replaces nothing else


def build_site(folder: Path, rules: Rules) -> int:
    """Gives its size in bytes. A build that fails leaves the folder as it was. Raises `BuildError`."""
    earlier = _built_earlier(folder)
    draft = folder.resolve().with_name(f".bang-{secrets.token_hex(6)}.part")
    try:
        build_engine(draft / "engine", rules)
        names = _add_page(draft)
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            os.replace(draft / name, folder / name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    for path in folder.rglob("*"):
        if path.relative_to(folder).as_posix() in earlier - {*names}:
            path.unlink()
    return sum((folder / name).stat().st_size for name in names)


def _built_earlier(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / _LIST).read_bytes())["bang-engine"])
    except (OSError, ValueError, LookupError, TypeError):
        if folder.exists() and not (folder.is_dir() and all(each.name.startswith(".") for each in folder.iterdir())):
            raise BuildError(
                f"{folder} is already there, and `bang site` did not make it. Name a new folder."
            ) from None
        return set()


def _add_page(draft: Path) -> list[str]:
    """Gives the names of all the files."""
    for name, source in (page_files() | {"reach.js": DATA / "js/site/reach.js"}).items():
        (draft / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(source, draft / name)
    charset, page = '<meta charset="utf-8">', (draft / "index.html").read_text(encoding="utf-8")
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    (draft / "index.html").write_text(page.replace(charset, f"{charset}\n    {policy}"), encoding="utf-8")
    names = sorted(each.relative_to(draft).as_posix() for each in draft.rglob("*") if each.is_file())
    version = hashlib.sha256(b"".join((draft / name).read_bytes() for name in names)).hexdigest()[:16]
    build = json.dumps({"version": version, "files": ["./" if each == "index.html" else each for each in names]})
    worker = (DATA / "js/site/service-worker.js").read_text(encoding="utf-8")
    (draft / "service-worker.js").write_text(worker.replace('{ version: "", files: [] }', build), encoding="utf-8")
    names += ["service-worker.js", _LIST]
    (draft / _LIST).write_text(json.dumps({"bang-engine": names}), encoding="utf-8")
    return names
