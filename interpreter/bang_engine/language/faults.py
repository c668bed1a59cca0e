"""What is wrong with a pack, where, and what to do about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from .names import printable
from .source import Place


@dataclass(frozen=True)
class Diagnostic:
    """One fault or warning: where it is, what is wrong, and what to do about it."""

    place: Place
    message: str
    hint: str = ""
    severity: str = "error"

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        hints = [f"  {line}" for line in self.hint.splitlines() if line]
        parts = [f"{self.place}: {label}{self.message}", self.place.excerpt(), *hints]
        return printable("\n".join(part for part in parts if part))

    def as_json(self) -> dict[str, str | int]:
        line, column = self.place.position
        return {
            "file": self.place.file,
            "line": line,
            "column": column,
            "severity": self.severity,
            "message": self.message,
            "hint": self.hint,
        }


class Fault(Exception):
    """Abandons one definition or statement; `Report.catching` records it and the rest is still checked."""

    def __init__(self, place: Place, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.diagnostic = Diagnostic(place, message, hint)


class AlreadyReported(Exception):
    """Abandons something that only fails because of a fault reported elsewhere."""


class PackError(Exception):
    """Packs or scenarios could not be loaded. `diagnostics` holds every fault."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(str(each) for each in self.diagnostics)


class Report:
    """Collects diagnostics, each once."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Diagnostic] = {}
        self.failed = False

    def add(self, diagnostic: Diagnostic) -> None:
        self._found.setdefault((str(diagnostic.place), diagnostic.message), diagnostic)
        self.failed |= diagnostic.severity == "error"

    def error(self, place: Place, message: str, hint: str = "") -> None:
        self.add(Diagnostic(place, message, hint))

    def warn(self, place: Place, message: str, hint: str = "") -> None:
        self.add(Diagnostic(place, message, hint, "warning"))

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.add(fault.diagnostic)
        except AlreadyReported:
            self.failed = True

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found.values(), key=lambda each: (each.place.file, each.place.position)))

    def raise_errors(self) -> None:
        if self.failed:
            raise PackError(each for each in self.diagnostics if each.severity == "error")
