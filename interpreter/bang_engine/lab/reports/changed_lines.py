"""Shows how one value of a pack has changed. Of an effect with several lines, it shows only those that differ."""

from __future__ import annotations

_NOTHING = "—"


def changes_at(path: str, old: str, new: str) -> list[str]:
    """Gives `old → new` for each line that became another. Any other change is one block, marked with `-` and `+`."""
    removed, added = _without_common_ends(old.splitlines(), new.splitlines())
    if len(removed) <= 1 and len(added) <= 1:
        pairs = [("".join(removed), "".join(added))]
    elif len(removed) == len(added):
        pairs = [(before, now) for before, now in zip(removed, added, strict=True) if before != now]
    else:
        heading = [f"{path}:"] if path else []
        return ["\n".join([*heading, *(f"- {line}" for line in removed), *(f"+ {line}" for line in added)])]
    prefix = f"{path}: " if path else ""
    return [prefix + _one_line(before, now) for before, now in pairs]


def _one_line(before: str, now: str) -> str:
    if before.strip() != now.strip():  # or else the indentation is the change
        before, now = before.strip(), now.strip()
    return f"{before or _NOTHING} → {now or _NOTHING}"


def _without_common_ends(old: list[str], new: list[str]) -> tuple[list[str], list[str]]:
    start = _common_length(old, new)
    old, new = old[start:], new[start:]
    end = _common_length(old[::-1], new[::-1])
    return old[: len(old) - end], new[: len(new) - end]


def _common_length(old: list[str], new: list[str]) -> int:
    """Counts the lines with which both begin."""
    differing = (at for at, (before, now) in enumerate(zip(old, new, strict=False)) if before != now)
    return next(differing, min(len(old), len(new)))
