"""Turns `async def` into plain functions that can stop for a player and go on later, from plain data.

A coroutine cannot be copied, and a game must be. So each `await` becomes a call that may give `WAIT`. The function
then appends itself and its locals to `s.paused`, and gives `WAIT` to its own caller. To go on, it is called with those
locals, the number of the `await` and its result, and skips straight to that place.

An `await` must be a statement, the right of `name =`, or what is returned; and locals must be immutable.
"""

from __future__ import annotations

import ast
import inspect
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

# To the type checker, the routines that give these are awaited.
WAIT = cast(Awaitable[int], object())
NO_RESULT = cast(Awaitable[int], 0)
_Routine = TypeVar("_Routine", bound=Callable[..., Any])


def resumable(routine: _Routine) -> _Routine:
    """For the machine's own routines. Their first parameter is the state `s`, and their module imports `WAIT`."""
    lines, first = inspect.getsourcelines(routine)
    module = ast.increment_lineno(ast.parse("".join(lines)), first - 1)
    definition = cast(ast.AsyncFunctionDef, module.body[0])
    definition.decorator_list, definition.returns = [], None
    made: dict[str, _Routine] = {}
    exec(compile(transform(module), routine.__code__.co_filename, "exec"), routine.__globals__, made)
    return made[routine.__name__]


def transform(module: ast.Module) -> ast.Module:
    module.body = [_Function(each).plain() if isinstance(each, ast.AsyncFunctionDef) else each for each in module.body]
    return module


class _Function:
    def __init__(self, definition: ast.AsyncFunctionDef) -> None:
        self.definition = definition
        self.awaits = 0
        self.locals: dict[str, None] = {}
        self.saved: list[tuple[ast.Tuple, int]] = []
        self.where: dict[str, Any] = {}

    def plain(self) -> ast.FunctionDef:
        definition = self.definition
        body = self._block(definition.body)
        self._at(definition)
        parameters = [each.arg for each in definition.args.args]
        extra = [*(name for name in self.locals if name not in parameters), "_at", "_result"] if self.awaits else []
        for frame, number in self.saved:
            self._at(frame)
            frame.elts = [*map(self._name, [*parameters[1:], *extra[:-2]]), self._number(number)]
        arguments = ast.arguments(
            posonlyargs=[],
            args=[ast.arg(name, **self.where) for name in (*parameters, *extra)],
            kwonlyargs=[],
            kw_defaults=[],
            defaults=[self._number(0) for _ in extra],
        )
        fields: dict[str, Any] = {name: getattr(definition, name) for name in definition._fields}
        fields.update(args=arguments, body=body)
        return ast.FunctionDef(**fields, **self.where)

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """Entered with `_at` at 0, or at the number of an `await` inside it."""
        block: list[ast.stmt] = []
        skipped: list[ast.stmt] = []
        guard: ast.If | None = None
        for statement in statements:
            before = self.awaits
            first, changed = self._statement(statement)
            skipped += first
            if self.awaits == before:
                skipped.append(changed)
                continue
            self._at(statement)
            if skipped:
                block.append(ast.If(self._fresh(), skipped, [], **self.where))
            guard = ast.If(self._up_to(self.awaits), [changed], [], **self.where)
            guards_itself = isinstance(statement, ast.If) and not statement.orelse
            block.append(changed if guards_itself else guard)
            skipped = []
        if guard:  # whatever comes this far is bound for the last one
            block[-1:] = guard.body
        return block + skipped

    def _statement(self, statement: ast.stmt) -> tuple[list[ast.stmt], ast.stmt]:
        """What runs once ahead of it, and the statement as it can be re-entered."""
        before = self.awaits
        match statement:
            case ast.Return(value=ast.Await(value=call)):  # a tail call needs no frame
                statement.value = call
            case ast.Expr(value=ast.Await(value=call)):
                return [], self._await(statement, "_result", call)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Await(value=call)):
                self.locals[name] = None
                return [], self._await(statement, name, call)
            case ast.Assign(targets=targets):
                self._bind(*targets)
            case ast.AnnAssign(target=ast.Name() as target, value=ast.expr() as value):
                self._bind(target)
                return [], ast.copy_location(ast.Assign([target], value, lineno=statement.lineno), statement)
            case ast.If():
                statement.body = self._block(statement.body)
                last_in_body = self.awaits
                statement.orelse = self._block(statement.orelse)
                if self.awaits > before:
                    self._at(statement)
                    statement.test = ast.IfExp(
                        self._name("_at"), self._up_to(last_in_body), statement.test, **self.where
                    )
            case ast.While():
                statement.body = self._block(statement.body)
                if self.awaits > before and not isinstance(statement.test, ast.Constant):
                    self._at(statement)
                    statement.test = ast.BoolOp(ast.Or(), [self._name("_at"), statement.test], **self.where)
            case ast.For():
                self._bind(statement.target)
                statement.body = self._block(statement.body)
                if self.awaits > before:
                    return self._loop(statement)
        return [], statement

    def _loop(self, loop: ast.For) -> tuple[list[ast.stmt], ast.stmt]:
        """An iterator is not plain data, so keep the items that are left."""
        self._at(loop)
        where, left = self.where, f"_left{len(self.locals)}"
        self.locals[left] = None
        first = ast.Subscript(self._name(left), self._number(0), ast.Load(), **where)
        rest = ast.Subscript(self._name(left), ast.Slice(self._number(1), **where), ast.Load(), **where)
        advance = ast.If(self._fresh(), [ast.Assign([loop.target], first, **where), self._set(left, rest)], [], **where)
        test = ast.BoolOp(ast.Or(), [self._name("_at"), self._name(left)], **where)
        return [self._set(left, loop.iter)], ast.While(test, [advance, *loop.body], [], **where)

    def _await(self, statement: ast.stmt, name: str, call: ast.expr) -> ast.stmt:
        self.awaits += 1
        self._at(statement)
        where, wait = self.where, self._name("WAIT")
        saved = ast.Tuple([], ast.Load(), **where)
        self.saved.append((saved, self.awaits))
        paused = ast.Attribute(self._name("s"), "paused", ast.Load(), **where)
        frame = ast.Tuple([self._name(self.definition.name), saved], ast.Load(), **where)
        pause = ast.Expr(ast.Call(ast.Attribute(paused, "append", ast.Load(), **where), [frame], [], **where), **where)
        waiting = ast.Compare(self._name(name), [ast.Is()], [wait], **where)
        first_time = [self._set(name, call), ast.If(waiting, [pause, ast.Return(wait, **where)], [], **where)]
        resumed = [self._set("_at", self._number(0))]
        resumed += [self._set(name, self._name("_result"))] if name != "_result" else []
        return ast.If(self._name("_at"), resumed, first_time, **where)

    def _bind(self, *targets: ast.expr) -> None:
        for target in targets:
            if isinstance(target, ast.Name):
                self.locals[target.id] = None
            elif isinstance(target, ast.Tuple):
                self._bind(*target.elts)

    def _at(self, node: ast.stmt | ast.expr) -> None:
        self.where = {"lineno": node.lineno, "end_lineno": node.lineno, "col_offset": 0, "end_col_offset": 0}

    def _name(self, name: str) -> ast.expr:
        return ast.Name(name, ast.Load(), **self.where)

    def _number(self, number: int) -> ast.expr:
        return ast.Constant(number, **self.where)

    def _set(self, name: str, value: ast.expr) -> ast.stmt:
        return ast.Assign([ast.Name(name, ast.Store(), **self.where)], value, **self.where)

    def _fresh(self) -> ast.expr:
        return ast.UnaryOp(ast.Not(), self._name("_at"), **self.where)

    def _up_to(self, number: int) -> ast.expr:
        return ast.Compare(self._name("_at"), [ast.LtE()], [self._number(number)], **self.where)
