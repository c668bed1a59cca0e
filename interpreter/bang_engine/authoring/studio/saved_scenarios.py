"""Turns what was played in the sandbox into a file for the pack's `scenarios` folder."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ...packs.finder import built_in, locate
from ...scenarios.writing import scenario_file
from ..sandbox.drafts import Draft
from ..sandbox.sandbox import Sandbox
from ..starter import slug_of
from ..workspace import Workspace

_LONGEST_STEM = 60  # in characters, which leaves room within any file system's limit in bytes


def scenario_text(workspace: Workspace, sandbox: Sandbox, name: str) -> str:
    """The scenario names the author's own pack, and every other that was at the table."""
    others = (*workspace.packs[:-1], *_further_packs(workspace, sandbox.replay.draft))
    names = dict.fromkeys(map(workspace.name_in_scenario, others))
    return scenario_file({"name": name, "with": ["..", *names], **sandbox.scenario()})


def scenario_path(workspace: Workspace, name: str) -> Path | None:
    """Gives None if the pack is no folder, or if a link leads from its `scenarios` out of it."""
    storage = workspace.storage
    pack = workspace.own_path
    folder = pack / "scenarios"
    if not (storage.has_folder(pack) and storage.real_path(folder).is_relative_to(storage.real_path(pack))):
        return None
    stem = slug_of(name)[:_LONGEST_STEM].strip("-") or "scenario"
    return folder / f"{stem}.yaml"


def _further_packs(workspace: Workspace, draft: Draft) -> Iterator[str]:
    """Gives the name or the path of each pack that the draft's scenario has asked for, apart from the author's own."""
    for name, folder in draft.packs:
        path = locate(name, folder, storage=workspace.storage)
        if workspace.storage.is_same(path, workspace.own_path):
            continue
        yield path.name if path in built_in().values() else str(path)
