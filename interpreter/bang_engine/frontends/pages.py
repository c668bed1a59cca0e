"""The browser table's files: its own and the client's, from `js/`."""

from __future__ import annotations

from pathlib import Path

from ..packs.schemas import DATA

# Not `mimetypes`: on Windows it may call a script plain text, which a browser then refuses.
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)


def files_in(folder: Path, prefix: str = "") -> dict[str, Path]:
    return {prefix + each.name: each for each in folder.iterdir() if each.suffix in MEDIA_TYPES}


def page_files() -> dict[str, Path]:
    """Gives each file by the name under which it is served."""
    return files_in(DATA / "js/table") | files_in(DATA / "js/client", "client/")
