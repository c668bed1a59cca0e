"""What one name means, and how an editor shows that."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ...language import types as t
from ...language.forms import Parameter
from ...language.source import Text

_CODE_OR_MARKUP = re.compile(r"(?P<code>`[^`\n]*`)|[\\\[\]<>`]")


@dataclass(frozen=True, eq=False)
class Meaning:
    """`section` is that of a pack in which the name is defined, or `primitives`.

    It is `names` for one that the code or its event brings. A completion may also be among the `keywords`, `keys`,
    `fields`, `players` or `packs`.
    """

    section: str
    name: str
    form: str
    gives: t.Type | None = None
    text: str = ""
    example: str = ""
    written: Text | None = None  # where it is defined
    parameters: Sequence[Parameter] = ()
    acts: bool = False  # whether it changes the game
    private_to: str = ""  # the id of the only pack that may use it

    def as_markdown(self) -> str:
        """A pack's text stays text, so it can bring no link or image into the editor."""
        parts = []
        if self.form:
            parts.append(_fenced(self.form))
        prose = f"{self.text} {self._type_in_words()}".strip()
        if prose:
            parts.append(_CODE_OR_MARKUP.sub(_escaped, prose))
        if self.example:
            parts.append(f"For example:\n{_fenced(self.example)}")
        return "\n\n".join(parts)

    def _type_in_words(self) -> str:
        if not self.gives:
            return ""
        if self.section == "names":
            return f"It is {self.gives}."
        if self.parameters and self.gives is not t.NOTHING:
            return f"It gives {self.gives}."
        return ""


def bare_meanings(section: str, names: Iterable[str]) -> Iterator[Meaning]:
    """Gives words of which there is no more to say than their spelling."""
    for name in names:
        yield Meaning(section, name, form=name)


def _fenced(code: str) -> str:
    return f"```\n{code.replace('`', '')}\n```"


def _escaped(found: re.Match[str]) -> str:
    return found["code"] or f"\\{found[0]}"
