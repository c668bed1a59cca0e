"""Makes a zip file of a finished pack."""

from __future__ import annotations

import io
import re
import zipfile
from pathlib import Path

from ..language.faults import Fault
from ..packs.containers import ZIP_COMMENT, Folder
from ..packs.finder import Pack
from ..packs.images import Image, zip_copy
from ..packs.storage import Storage

_NOTES = re.compile(r"(readme|licen[cs]e|changelog|copying)(\.\w+)?", re.IGNORECASE)
_PICTURE = re.compile(r"\.(jpe?g|png|webp|hei[cf]|avif|tiff?|gif|dng)$", re.IGNORECASE)
_READABLE_BY_ALL = 0o644 << 16  # a zip file keeps a Unix mode in the upper half of a member's attributes


def zipped(pack: Pack, path: Path, storage: Storage) -> bytes:
    """The zip file holds the pack's YAML, its notes, and clean copies of its images. Raises `ValueError`.

    The same files give the same bytes.
    """
    folder_name = re.sub(r"[^0-9a-z]+", "-", pack.id).strip("-") or "pack"
    members = _members_of(pack, path, storage)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.comment = ZIP_COMMENT
        for name in sorted(members):
            member = zipfile.ZipInfo(f"{folder_name}/{name}")
            member.external_attr = _READABLE_BY_ALL
            archive.writestr(member, members[name], zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _members_of(pack: Pack, path: Path, storage: Storage) -> dict[str, bytes]:
    members = {name: zip_copy(image) for name, image in pack.images.items() if isinstance(image, Image)}
    if not storage.has_folder(path):
        return members | {"pack.yaml": _content_of(path, storage)}
    for file in storage.yaml_files(path):
        members[file.relative_to(path).as_posix()] = _content_of(file, storage)
    return members | _notes_in(path, storage)


def _content_of(file: Path, storage: Storage) -> bytes:
    with storage.open_file(file) as opened:
        return opened.read()


def _notes_in(path: Path, storage: Storage) -> dict[str, bytes]:
    """A photo that is called `license.jpg` is no note: it would go out with all that the camera wrote in it."""
    folder = Folder(path, storage)
    notes = {}
    for name in filter(_NOTES.fullmatch, storage.names_in(path)):
        file = folder.find(name)
        if file and not _PICTURE.search(name):
            try:
                notes[name] = folder.read(file)
            except Fault as fault:
                raise ValueError(str(fault.diagnostic)) from None
    return notes
