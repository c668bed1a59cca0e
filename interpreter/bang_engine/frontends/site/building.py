"""Puts the page, the client and the engine into one folder.

All but a few files of a build lie in a folder that is named for their content, so no cache can mix two builds.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ...api.rules import Rules
from ...packs.schemas import DATA
from ..pages import POLICY, page_files
from . import licenses
from .engine import BuildError, build_engine
from .inheriting import own_packs

LARGEST_FILE = 25 * 2**20  # Cloudflare Pages takes none that is larger
_RECORD = "built.json"
_PAGE = "index.html"
_DIGEST_LENGTH = 16
_SCRIPTS = {
    "reach.js": DATA / "js/site/reach.js",
    "sites.js": DATA / "js/site/sites.js",
    "worker/storage.js": DATA / "js/worker/storage.js",
}
_LINK_TO_A_FILE = re.compile(r'\b(href|src)="([\w./-]+)"')


@dataclass(frozen=True)
class _Record:
    """What the last build in a folder tells the next."""

    files: set[str] = field(default_factory=set)  # the next build removes no others
    site: str | None = None  # browsers keep the games under this id; version 0.2 gave none


def build_site(folder: Path, rules: Rules) -> int:
    """Gives its size in bytes. A build that fails leaves the folder as it was. Raises `BuildError`."""
    earlier = _read_record(folder)
    site = earlier.site or _new_site_id(folder, rules)
    draft = folder.resolve().with_name(f".bang-{secrets.token_hex(6)}.part")
    try:
        build = _write_build(draft, rules)
        _write_entrance(draft, build, site)
        _check_sizes(draft)
        names = [*_names_in(draft), _RECORD]
        (draft / _RECORD).write_text(json.dumps({"site": site, "bang-engine": names}), encoding="utf-8")
        # The folder may be on the air, so the page changes only once its files are there.
        for name in sorted(names, key=lambda each: not each.startswith(build)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            os.replace(draft / name, folder / name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _remove(folder, earlier.files - set(names))
    return sum((folder / name).stat().st_size for name in names)


def _read_record(folder: Path) -> _Record:
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        return _Record(set(record["bang-engine"]), record.get("site"))
    except (OSError, ValueError, LookupError, TypeError):
        if folder.exists() and not (folder.is_dir() and all(each.name.startswith(".") for each in folder.iterdir())):
            raise BuildError(
                f"{folder} is already there, and `bang site` did not make it. Name a new folder."
            ) from None
        return _Record()


def _new_site_id(folder: Path, rules: Rules) -> str:
    """It is not random, so that a folder which is deleted before each build stays the same site."""
    return _digest([os.fsencode(folder.resolve()), *(each.encode() for each in sorted(own_packs(rules.packs)))])


def _digest(parts: Iterable[bytes]) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part).digest())
    return whole.hexdigest()[:_DIGEST_LENGTH]


def _names_in(folder: Path) -> list[str]:
    return sorted(each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file())


def _write_build(draft: Path, rules: Rules) -> str:
    """Writes the engine and the page's scripts and styles into one folder, and gives that folder's name."""
    unnamed = draft / "build"
    build_engine(unnamed / "engine", rules)
    (unnamed / "engine" / licenses.FILE_NAME).rename(draft / licenses.FILE_NAME)
    for name, source in (page_files() | _SCRIPTS).items():
        (unnamed / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(source, unnamed / name)
    names = _names_in(unnamed)
    build = _digest([json.dumps(names).encode(), *((unnamed / name).read_bytes() for name in names)])
    (unnamed / _PAGE).rename(draft / _PAGE)
    unnamed.rename(draft / build)
    return build


def _write_entrance(draft: Path, build: str, site: str) -> None:
    """Writes the files that keep their addresses from one build to the next."""
    page = _LINK_TO_A_FILE.sub(rf'\1="{build}/\2"', (draft / _PAGE).read_text(encoding="utf-8"))
    charset = '<meta charset="utf-8">'
    head = (
        charset,
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<meta name="bang-site" content="{site}">',
        f'<meta name="bang-build" content="{build}">',
        '<script type="module" src="latest.js"></script>',
    )
    (draft / _PAGE).write_text(page.replace(charset, "\n    ".join(head)), encoding="utf-8")
    shutil.copyfile(DATA / "js/site/latest.js", draft / "latest.js")

    files = [name for name in _names_in(draft) if name not in (_PAGE, licenses.FILE_NAME)]
    about = json.dumps({"site": site, "version": build, "files": files})
    worker = (DATA / "js/site/service-worker.js").read_text(encoding="utf-8")
    worker = worker.replace('{ site: "", version: "", files: [] }', about)
    (draft / "service-worker.js").write_text(worker, encoding="utf-8")


def _check_sizes(draft: Path) -> None:
    for file in draft.rglob("*"):
        if file.stat().st_size > LARGEST_FILE:
            raise BuildError(
                f"With these packs, {file.name} would be larger than the {LARGEST_FILE // 2**20} MiB that some hosts "
                "allow for a file. Build the site with fewer packs."
            )


def _remove(folder: Path, names: set[str]) -> None:
    """Removes those files, and the folders that this leaves empty."""
    for name in names.intersection(_names_in(folder)):
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # it still holds something
                (folder / parent).rmdir()
