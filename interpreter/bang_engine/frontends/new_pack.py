"""Makes the folder of a new pack, for `bang new` and for the studio."""

from __future__ import annotations

from pathlib import Path

from .. import files
from ..authoring.starter import starter_files
from ..wording import Sentence, WordedValueError


def create_pack(folder: Path) -> None:
    """The folder may be there already if it is empty. Raises `WordedValueError` or `WriteError`."""
    contents = {folder / name: content for name, content in starter_files(folder).items()}
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise WordedValueError(Sentence("studio.folder-taken", folder=folder))
        for path in contents:
            path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WordedValueError(Sentence("studio.cannot-make-folder", folder=folder, reason=error.strerror)) from None
    for path, content in contents.items():
        files.write(path, content)
