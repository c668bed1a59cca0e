"""Lets a function stop for a player and go on later, from plain data.

A generator cannot be copied, and a game must be. So each `await` becomes a call that may give `WAIT`. The function then
appends a frame to `s.frames`, and gives `WAIT` to its own caller. The frame holds the locals that are still needed,
after a function made of all that follows the `await`. That is called with the state, the frame and the awaited result.

An `await` must be a statement or the right of `name =`, and locals must be immutable.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from .code import Line, Module, flattened

_AWAIT = re.compile(r"(?:(\w+) = )?await (.+)")
_ASSIGNMENT = re.compile(r"(?:for )?((?:\w+, )*\w+) (?:=|in) (.+)")
_NAME = re.compile(r"(?<![\w.])[a-z]\w*")
_Sequel = Callable[[list[Line]], list[Line]]  # from what is left of a block to what is left of the function


def make_resumable(module: Module, parameters: list[str], lines: list[Line]) -> None:
    if _awaits(lines):
        _Rewriter(module, lines).block(lines, dict.fromkeys(parameters), lambda rest: rest, None)


def _awaits(lines: list[Line]) -> bool:
    return any("await " in line.text for line, _ in flattened(lines))


class _Rewriter:
    def __init__(self, module: Module, lines: list[Line]) -> None:
        self.module = module
        numbered = list(enumerate(line for line, _ in flattened(lines)))
        self.numbers = {id(line): number for number, line in numbered}
        self.last_use = {name: number for number, line in numbered for name in _NAME.findall(line.text)}

    def block(self, lines: list[Line], bound: dict[str, None], sequel: _Sequel, loop: int | None) -> dict[str, None]:
        """Gives the names that are sure to be bound at its end. `loop` numbers the outermost one around it."""
        bound, bound_by_if = dict(bound), {}
        for at, line in enumerate(lines):
            number, assignment = self.numbers[id(line)], _ASSIGNMENT.match(line.text)
            names = dict.fromkeys(assignment[1].split(", ") if assignment else ())
            onward = partial(_onward, sequel, lines, at + 1)
            if line.body is None:
                if awaited := _AWAIT.fullmatch(line.text):
                    since = number + 1 if loop is None else loop
                    needed = [name for name in bound if self.last_use.get(name, -1) >= since and name not in names]
                    self._pause(line, awaited[1], awaited[2], needed, onward)
                bound |= names
            elif line.text == "else":
                bound_by_else = self.block(line.body, bound, onward, loop)
                bound = {name: None for name in bound_by_else if name in bound_by_if}
            elif line.text.startswith("if "):
                bound_by_if = self.block(line.body, bound, onward, loop)
            elif _awaits(line.body):
                again = line
                if assignment:  # a `for`: a pause keeps the items that are left
                    left = f"left{number}"
                    line.text = f"for {assignment[1]} in ({left} := iter({assignment[2]}))"
                    again = Line(f"for {assignment[1]} in {left}", line.origin, line.body)
                    names[left], self.last_use[left] = None, number
                self.block(line.body, bound | names, partial(_looping, onward, again), number if loop is None else loop)
        return bound

    def _pause(self, line: Line, result: str | None, call: str, needed: list[str], onward: _Sequel) -> None:
        name = self.module.new_name("resume")
        saved = "".join(f"tuple({each}), " if each.startswith("left") else f"{each}, " for each in needed)
        line.text = f"if ({f'{result} := ' if result else ''}{call}) is WAIT: "
        line.text += f"s.frames.append(({name}, {saved})); return WAIT"
        restore = [f"_, {', '.join(needed)} = frame"] if needed else []
        restore += [f"{each} = iter({each})" for each in needed if each.startswith("left")]
        header = f"def {name}(s, frame, {result or '_'})"
        self.module.define(
            name, lambda: Line(header, line.origin, [*(Line(text, line.origin) for text in restore), *onward([])])
        )


def _onward(sequel: _Sequel, lines: list[Line], start: int, rest: list[Line]) -> list[Line]:
    skips_else = start < len(lines) and lines[start].text == "else"
    return sequel(rest + lines[start + skips_else :])


def _looping(onward: _Sequel, loop: Line, rest: list[Line]) -> list[Line]:
    """The rest of this pass and then the further ones, inside a loop of one pass for `break` to leave."""
    return onward([Line("while True", loop.origin, [*rest, loop, Line("break", loop.origin)])])
