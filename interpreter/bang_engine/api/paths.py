"""Names a user's files in what is made to be sent to others, which must not say where they lie on his machine."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path, PurePath, PureWindowsPath

from ..packs.finder import Pack
from ..packs.storage import path_from


def is_local(path: str | Path) -> bool:
    """Says whether it stays below the folder that it is read from. It may be a path of Windows, from a save."""
    parsed = PureWindowsPath(path)
    return not parsed.anchor and ".." not in parsed.parts


def pack_argument(pack: str | Path) -> str:
    """Gives the pack as a command in the current folder can name it, or else as one beside the pack can."""
    if is_local(pack):
        return str(pack)
    return path_from(Path(), pack) or f"./{PurePath(pack).name}"


def pack_label(pack: str | Path, among: Sequence[str | Path]) -> str:
    """Gives its label among those."""
    return labels_of([pack, *among])[0]


def labels_of(paths: Sequence[str | Path]) -> list[str]:
    """Gives a local name as it was typed, and of any other path the shortest end that tells it from the others."""
    parts = [_parts_below_home(each) for each in paths]
    paths_by_end = Counter(each[start:] for each in set(parts) for start in range(len(each)))

    def shortest_end(own: tuple[str, ...]) -> str:
        ends = (own[start:] for start in reversed(range(len(own))))
        return PurePath(*next((end for end in ends if paths_by_end[end] == 1), own)).as_posix()

    return [str(path) if is_local(path) else shortest_end(own) for path, own in zip(paths, parts, strict=True)]


def _parts_below_home(pack: str | Path) -> tuple[str, ...]:
    """Splits a path, with `~` in the place of the home folder."""
    if is_local(pack):
        return PurePath(pack).parts
    path = Path(os.path.abspath(pack))
    home = os.path.expanduser("~")
    if path.is_relative_to(home):
        return ("~", *path.relative_to(home).parts)
    return path.parts[1:]


def source_names(pack: Pack) -> list[str]:
    """Names each of its files. Unless they are local, the pack's id stands for the folder that holds them."""
    names = [each.name for each in pack.sources]
    if all(map(is_local, names)):
        return names
    paths = [PureWindowsPath(each) for each in names]
    if len(paths) == 1 and paths[0].stem == pack.id:
        return [paths[0].name]
    for folder in paths[0].parents:
        if all(each.is_relative_to(folder) for each in paths):
            return [f"{pack.id}/{each.relative_to(folder).as_posix()}" for each in paths]
    return [f"{pack.id}/{each.name}" for each in paths]  # only a save that was edited has files on several drives
