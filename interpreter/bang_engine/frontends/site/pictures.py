"""Writes the packs' pictures as files of their own, with which js/worker/pictures.js answers `pack.image`."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from ...api.rules import image_among, image_names
from ...packs.finder import Pack


def write_pictures(folder: Path, packs: Sequence[Pack]) -> None:
    """Writes a screen copy of each into `pictures/`, and lists them in `pictures.json` by their catalogue names."""
    index = {}
    for name in image_names(packs):
        if url := image_among(packs, name):
            media_type, encoded = url.removeprefix("data:").split(";base64,")
            content = base64.b64decode(encoded)
            # No text of a pack reaches a path.
            file = f"pictures/{hashlib.sha256(content).hexdigest()[:16]}.{media_type.removeprefix('image/')}"
            (folder / "pictures").mkdir(exist_ok=True)
            (folder / file).write_bytes(content)
            index[name] = {"file": file, "type": media_type}
    (folder / "pictures.json").write_text(json.dumps(index), encoding="utf-8")
