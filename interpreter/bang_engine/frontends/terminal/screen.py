"""Lines in and out. All text is wrapped, and none of it is ever markup."""

from __future__ import annotations

import contextlib
import os
import shutil
import sys
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ...language.names import printable
from ...language.primitives import SUIT_SIGNS

_NARROWEST, _WIDEST = 40, 100
_FEW = 6  # so many options read best in one column
_RED_FACE = rf"\b(?:10|[2-9JQKA])[{SUIT_SIGNS['hearts']}{SUIT_SIGNS['diamonds']}]"


def text(words: object, style: str = "") -> Text:
    """One line, without the characters that a terminal would obey."""
    line = Text(printable(" ".join(str(words).split())), style)
    line.highlight_regex(_RED_FACE, "red")
    return line


def padded(cell: Text, width: int) -> Text:
    return Text.assemble(cell, " " * (width - cell.cell_len))


class Screen:
    def __init__(self) -> None:
        self._console = Console(color_system=None if os.environ.get("NO_COLOR") else "auto")
        self._after_gap = True
        if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (importing it gives `input` editing and a history)

    @property
    def width(self) -> int:
        return max(_NARROWEST, min(shutil.get_terminal_size().columns, _WIDEST))

    def write(self, line: Text) -> None:
        """As it is, unwrapped."""
        line = line.copy()
        line.rstrip()
        with self._console.capture() as captured:  # Rich itself would exit on a closed pipe, with the game unsaved
            self._console.print(line, soft_wrap=True)
        print(captured.get(), end="", flush=True)
        self._after_gap = not line.plain

    def gap(self) -> None:
        if not self._after_gap:
            self.write(Text())

    def say(self, words: str | Text, style: str = "", indent: int = 0, hang: int = 0) -> None:
        line = text(words, style) if isinstance(words, str) else words
        fits = indent + line.cell_len <= self.width
        for number, part in enumerate([line] if fits else line.wrap(self._console, self.width - indent - hang)):
            self.write(Text(" " * (indent + hang * bool(number))) + part)

    def heading(self, title: str) -> None:
        self.gap()
        line = Text.assemble(("── ", "dim"), text(title, "bold"), " ")
        self.write(line.append("─" * (self.width - line.cell_len), "dim"))

    def flow(self, items: Sequence[Text], indent: int = 0) -> None:
        """Breaks lines between items, so that a card's name stays with its rank and suit."""
        line, margin = Text(), indent
        for item in items:
            if line and margin + line.cell_len + 1 + item.cell_len > self.width:
                self.say(line, indent=margin)
                line, margin = Text(), indent + 2
            line = Text.assemble(line, " " if line else "", item)
        if line:
            self.say(line, indent=margin)

    def numbered(self, labels: Sequence[str]) -> None:
        items = [Text.assemble((f"{at:>3}. ", "bold cyan"), text(each)) for at, each in enumerate(labels, 1)]
        for count in (3, 2) if len(items) > _FEW else ():
            height = -(-len(items) // count)
            columns = [items[at : at + height] for at in range(0, len(items), height)]
            widths = [max(each.cell_len for each in column) + 1 for column in columns]
            if sum(widths) <= self.width:
                for row in range(height):
                    cells = zip(items[row::height], widths, strict=False)
                    self.write(Text.assemble(*(padded(*cell) for cell in cells)))
                return
        for item in items:
            self.say(item, hang=5)

    def read(self) -> str:
        """Raises `EOFError` once the input is closed."""
        if sys.stdin is None:
            raise EOFError
        self._after_gap = False
        typed = input("> ")
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            self.write(text(typed))  # no terminal echoes it into the transcript
        return typed.strip()
