"""The files with which a new pack starts."""

from __future__ import annotations

import json
import re
from pathlib import Path

from ..language.names import fold
from ..packs.finder import built_in
from ..packs.schemas import DATA
from ..wording import Sentence, WordedValueError


def slug_of(name: str) -> str:
    """Gives the letters and digits of a name, with hyphens between its words."""
    return re.sub(r"[\W_]+", "-", fold(name))


def starter_files(folder: Path) -> dict[str, bytes]:
    """Gives each by its path in that folder, after which the pack is named. Raises `WordedValueError`."""
    pack_id = slug_of(folder.name).strip("-")
    if not pack_id or pack_id in built_in():
        raise WordedValueError(Sentence("studio.bad-pack-name", folder=folder))
    files = {}
    for name in ("pack.schema.json", "scenario.schema.json"):
        files[f".schema/{name}"] = (DATA / "schema" / name).read_bytes()
    for name in ("pack.yaml", "scenarios/cards.yaml"):
        text = (DATA / "examples/starter" / name).read_text(encoding="utf-8")
        text = text.replace("../../schema/", ".schema/")
        text = text.replace("id: starter", f"id: {json.dumps(pack_id, ensure_ascii=False)}")
        files[name] = text.encode()
    return files
