"""What the studio asks of the program that serves it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from ..workspace import Workspace
from .records import Update


@dataclass(frozen=True)
class StudyRequest:
    pack: str  # the path of the author's own
    others: list[str]  # the packs that are at the table with it and without it
    card: str | None  # the one to rate; None to measure what the whole pack changes
    games: int | None  # None leaves that to the lab
    lang: str


class Host(Protocol):
    """It keeps the files and runs the lab. It also calls `Studio.reload` whenever a file has changed."""

    def notify(self, update: Update) -> None:
        """Sends the page a `studio.update`."""

    def create_pack(self, folder: Path) -> Workspace:
        """Keeps the `starter_files` in a new folder, and gives the workspace that has them. Raises `Refusal`."""

    def add_file(self, path: Path, text: str) -> Path:
        """Keeps a new file, under another name if that one is taken, and gives its path. Raises `Refusal`."""

    def start_study(self, request: StudyRequest) -> None:
        """Starts it in the place of any other, and tells the page of its progress."""

    def stop_study(self) -> None: ...
