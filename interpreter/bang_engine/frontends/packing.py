"""Starts a pack's folder, and makes a zip file of a finished one."""

from __future__ import annotations

import io
import json
import re
import zipfile
from pathlib import Path

from .. import files
from ..language.faults import Fault
from ..language.names import fold
from ..packs.containers import ZIP_COMMENT, Folder
from ..packs.finder import Pack, built_in, yaml_files
from ..packs.images import Image, zip_copy
from ..packs.schemas import DATA

_NOTES = re.compile(r"(readme|licen[cs]e|changelog|copying)(\.\w+)?", re.IGNORECASE)
_PICTURE = re.compile(r"\.(jpe?g|png|webp|hei[cf]|avif|tiff?|gif|dng)$", re.IGNORECASE)


def start_pack(folder: Path) -> None:
    """Raises `ValueError`."""
    pack_id = re.sub(r"[\W_]+", "-", fold(folder.name)).strip("-")
    if not pack_id or pack_id in built_in():
        raise ValueError(f"`{folder}` cannot be a pack's name: it is built in, or has no letters. Pick another.")
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise ValueError(f"`{folder}` is already there. Pick another name, or remove it first.")
        for inner in ("scenarios", ".schema"):
            (folder / inner).mkdir(parents=True)
    except OSError as error:
        raise ValueError(f"Cannot make {folder}: {error.strerror}.") from None
    for kind in ("pack", "scenario"):
        files.write(folder / f".schema/{kind}.schema.json", (DATA / f"schema/{kind}.schema.json").read_bytes())
    for file in ("pack.yaml", "scenarios/cards.yaml"):
        text = (DATA / "examples/starter" / file).read_text(encoding="utf-8").replace("../../schema/", ".schema/")
        files.write(folder / file, text.replace("id: starter", f"id: {json.dumps(pack_id, ensure_ascii=False)}"))


def zipped(pack: Pack, path: Path) -> bytes:
    """Holds its YAML, its notes, and clean copies of its images. The same files give the same bytes.

    Raises `ValueError`.
    """
    members = {name: zip_copy(each) for name, each in pack.images.items() if isinstance(each, Image)}
    if path.is_dir():
        members |= {each.relative_to(path).as_posix(): each.read_bytes() for each in yaml_files(path)}
        members |= _notes(path)
    else:
        members["pack.yaml"] = path.read_bytes()
    with zipfile.ZipFile(content_of_zip := io.BytesIO(), "w") as archive:
        archive.comment = ZIP_COMMENT
        for name in sorted(members):
            member = zipfile.ZipInfo(f"{re.sub(r'[^0-9a-z]+', '-', pack.id).strip('-') or 'pack'}/{name}")
            member.external_attr = 0o644 << 16
            archive.writestr(member, members[name], zipfile.ZIP_DEFLATED)
    return content_of_zip.getvalue()


def _notes(path: Path) -> dict[str, bytes]:
    """A photo that is called `license.jpg` is no note: it would go out with all that the camera wrote in it."""
    folder = Folder(path)
    notes = {}
    for name in (each.name for each in path.iterdir() if _NOTES.fullmatch(each.name)):
        file = folder.find(name)
        if file and not _PICTURE.search(name):
            try:
                notes[name] = folder.read(file)
            except Fault as fault:
                raise ValueError(str(fault.diagnostic)) from None
    return notes
