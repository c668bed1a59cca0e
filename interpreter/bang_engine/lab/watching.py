"""Writes the command that shows a game between bots again."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ..api.commands import flags_of, with_flags
from ..api.rules import Edits
from ..shell import command_line


@dataclass(frozen=True)
class Watch:
    """What it takes to show any game that the same bots played under the same rules."""

    flags: tuple[str, ...]  # all but those of the deal

    @classmethod
    def of(
        cls,
        bots: str,
        packs: Iterable[str],
        edits: Edits,
        fix: Mapping[str, Sequence[str]],
        practice: int | None = None,
    ) -> Watch:
        flags = ["--bots", bots]
        if practice:
            flags += ["--practice", str(practice)]
        flags += [*with_flags(packs), *flags_of(edits)]
        for seat, ids in fix.items():
            flags += ["--fix", f"{seat}={','.join(ids)}"]
        return cls(tuple(flags))

    def command(self, players: int, seed: int) -> str:
        return command_line("bang", "play", "--watch", "--players", players, "--seed", seed, *self.flags)
