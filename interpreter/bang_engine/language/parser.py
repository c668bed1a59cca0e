"""Reads effect text into a syntax tree, and says in plain words what stopped it."""

from __future__ import annotations

import os
import re
import threading
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer, v_args
from lark.exceptions import UnexpectedCharacters, UnexpectedToken
from lark.indenter import DedentError, Indenter

from . import limits
from . import syntax as s
from .faults import Fault
from .source import Place, Text

PREPOSITIONS = ("of", "from", "to", "by", "with", "on", "as", "at", "among", "until")
KEYWORDS = frozenset(
    (*PREPOSITIONS, "and", "do", "else", "for", "if", "in", "is", "let", "not", "or", "past", "repeat", "return",
     "then", "where", "while")
)  # fmt: skip

_STRAY_CHARACTERS = {
    ":": "A block needs no colon: start a new line and indent it.",
    ";": "Put each step on a line of its own, under `do: |`.",
    "!": "Write `is not` or `not`. An id has no `!`.",
    "&": "Write `and`.",
    "|": "Write `or`. The `|` of a block goes right after the key, as in `do: |`.",
    "'": "Write `hand of you`. An id needs no quotes.",
    "{": "Braces belong in a `form` only.",
    "\t": "Indent with spaces.",
    **dict.fromkeys(
        "\u201c\u201d\u2018\u2019", "This is a curly quote. An id needs no quotes; elsewhere use straight ones."
    ),
    **dict.fromkeys("\u2013\u2014\u2212", "This is a long dash. Write a plain `-`."),
}
_HABITS = (
    (r"==", "Compare with `is`."),
    (r"\w\(", "A call has no brackets or commas: write `draw you by 2`."),
    (r"\b(of|no|any) past\b", "Put the search in brackets: `no (past damage you)`."),
    (r"\d per \w", "Put that on a line of its own: `per: turn`."),
    (r"^(?! *(if|else)\b)(?!.*\bthen\b).*\w +if\b", "Put the condition first: `if ... then draw you`."),
    (r"\belif\b", "Write `else if`."),
    (r"\bfor each\b", "Write `for player in others`."),
    (r"\bis in\b", "Write `in` alone: `card in hand of you`."),
    (r"\bis [<>]", "Leave out `is` before `<` or `>`."),
    (r"=[<>]", "Write `<=` or `>=`."),
    (r"\d\.\d", "Numbers are whole."),
)
_PARSING = threading.Lock()  # Lark's indenter keeps the state of the one text that it is reading


class _Blocks(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types = ["OPEN", "OPEN_LIST"]  # noqa: RUF012 - the names are Lark's
    CLOSE_PAREN_types = ["RPAR", "RSQB"]  # noqa: RUF012
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 4


def _at(token: Token) -> int:
    return token.start_pos or 0


@v_args(inline=True)
class _Tree(Transformer[Token, Any]):
    """One method for each alias in the grammar."""

    def several(self, *items: Any) -> tuple[Any, ...]:
        return items

    block = several

    def formula(self, expression: s.Node) -> tuple[s.Node]:
        return (expression,)

    def name(self, token: Token) -> s.Node:
        return s.Call(_at(token), str(token))

    def quoted(self, token: Token) -> s.Node:
        return s.Quoted(_at(token), token[1:-1])

    def number(self, token: Token) -> s.Node:
        return s.Number(_at(token), int(token[:30]))

    def member(self, owner: s.Node, name: Token) -> s.Node:
        return s.Member(_at(name), owner, str(name))

    def group(self, bracket: Token, inner: s.Node) -> s.Node:
        return s.Group(_at(bracket), inner)

    def listing(self, bracket: Token, items: tuple[s.Node, ...] | None) -> s.Node:
        return s.Listing(_at(bracket), items or ())

    def of(self, name: Token, word: Token, value: s.Node) -> s.Node:
        return s.Call(_at(name), str(name), (self.argument(word, value),))

    def argument(self, preposition: Token, value: s.Node) -> s.Argument:
        return s.Argument(_at(preposition), str(preposition), value)

    def call(self, name: Token, *parts: s.Node | None) -> s.Call:
        given = (part for part in parts if part is not None)
        arguments = (each if isinstance(each, s.Argument) else s.Argument(s.start(each), "", each) for each in given)
        return s.Call(_at(name), str(name), tuple(arguments))

    def command(self, name: Token, *parts: Any) -> s.Node:
        *arguments, word, condition = parts
        call = self.call(name, *arguments)
        if word is None:
            return call
        if not call.arguments:
            return self.where(call, word, condition)
        *others, final = call.arguments
        return replace(call, arguments=(*others, replace(final, value=self.where(final.value, word, condition))))

    def past(self, word: Token, pattern: s.Call) -> s.Node:
        return s.Past(_at(word), pattern)

    def binary(self, left: s.Node, operator: Token, right: s.Node) -> s.Node:
        return s.Binary(_at(operator), left, str(operator), right)

    def negated(self, left: s.Node, first: Token, second: Token, right: s.Node) -> s.Node:
        return s.Not(_at(first), self.binary(left, second if first == "not" else first, right))

    def negative(self, minus: Token, value: s.Node) -> s.Node:
        return self.binary(s.Number(_at(minus), 0), minus, value)

    def negation(self, word: Token, inner: s.Node) -> s.Node:
        return s.Not(_at(word), inner)

    def where(self, items: s.Node, word: Token, condition: s.Node) -> s.Node:
        return s.Where(_at(word), items, condition)

    def conditional(self, word: Token, condition: s.Node, then: s.Node, otherwise: s.Node) -> s.Node:
        return s.Conditional(_at(word), condition, then, otherwise)

    def assignment(self, places: tuple[s.Node, ...], operator: Token, values: tuple[s.Node, ...]) -> s.Node:
        return s.Assign(s.start(places[0]), places, str(operator), values)

    def binding(self, word: Token, *named: tuple[Token, Token, s.Node]) -> s.Node:
        return s.Let(_at(word), tuple((s.Call(_at(name), str(name)), value) for name, _, value in named))

    def result(self, word: Token, value: s.Node | None) -> s.Node:
        return s.Return(_at(word), value)

    def choice(self, word: Token, condition: s.Node, then: Any, otherwise: Any) -> s.Node:
        return s.If(_at(word), condition, then, otherwise or ())

    def short_choice(self, word: Token, condition: s.Node, then: s.Node, otherwise: s.Node) -> s.Node:
        return s.If(_at(word), condition, (then,), (otherwise,))

    def while_loop(self, word: Token, condition: s.Node, body: tuple[s.Node, ...]) -> s.Node:
        return s.While(_at(word), condition, body)

    def for_loop(self, word: Token, name: Token, _: Token, items: s.Node, body: tuple[s.Node, ...]) -> s.Node:
        return s.For(_at(word), str(name), items, body)

    def repeat_loop(self, word: Token, times: s.Node, body: tuple[s.Node, ...]) -> s.Node:
        return s.Repeat(_at(word), times, body)


def build_parser(**options: Any) -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    start = ["block", "formula"]
    return Lark(grammar, parser="lalr", lexer="basic", start=start, postlex=_Blocks(), transformer=_Tree(), **options)


@cache
def _parser() -> Lark:
    """Working out its tables takes longer than loading the base game, so Lark keeps them beside our bytecode."""
    tables = Path(cache_from_source(__file__)).with_suffix(".tables")
    with suppress(OSError):
        tables.parent.mkdir(exist_ok=True)
    return build_parser(cache=str(tables) if os.access(tables.parent, os.R_OK) else False)


def _tidy(text: str, start: str) -> str:
    """Lower case and plain spaces, with every offset kept."""
    lowered = text.lower()
    if len(lowered) != len(text):
        lowered = "".join(each.lower()[0] for each in text)
    plain = re.sub(r"[^\S\n\t]", " ", lowered)
    plain = re.sub(r"#[^\n]*", lambda comment: " " * len(comment[0]), plain).rstrip()
    if start == "formula":
        return plain.replace("\n", " ") + "\n"
    body = plain.lstrip()
    return " " * (len(plain) - len(body)) + body + "\n"


@lru_cache(maxsize=16384)
def _parse(text: str, start: str) -> tuple[s.Node, ...]:
    with _PARSING:
        nodes: Any = _parser().parse(_tidy(text, start), start=start)
    return tuple(nodes)


def _depth(nodes: tuple[Any, ...]) -> int:
    depth, level = 0, list(nodes)
    while level:
        depth += any(isinstance(each, s.Node) and not isinstance(each, s.Argument) for each in level)
        below: list[Any] = []
        for each in level:
            if isinstance(each, tuple):
                below += each
            elif isinstance(each, s.Node):
                below += (getattr(each, field) for field in each.__slots__)
        level = below
    return depth


def _read(text: Text, start: str) -> tuple[s.Node, ...]:
    if len(text) > limits.CODE_CHARACTERS:
        raise Fault(text.place, f"This is longer than {limits.CODE_CHARACTERS:,} characters.", "Split it into actions.")
    try:
        nodes = _parse(str(text), start)
    except UnexpectedCharacters as error:
        hint = _STRAY_CHARACTERS.get(error.char, "Remove it.")
        raise Fault(Place(text, error.pos_in_stream or 0), f"`{error.char}` has no meaning here.", hint) from None
    except UnexpectedToken as error:
        raise _unexpected(text, start, error) from None
    except DedentError:
        raise Fault(Place(text, _uneven_line(text)), "This line's indentation matches no line above it.") from None
    if len(text) > limits.CODE_DEPTH and _depth(nodes) > limits.CODE_DEPTH:
        raise Fault(text.place, f"This is nested more than {limits.CODE_DEPTH} deep.", "Name its parts with `let`.")
    return nodes


def _uneven_line(text: str) -> int:
    levels = [0]
    for line in re.finditer(r"\n( *)(?=[^\s#])", text):
        indent = len(line[1])
        if indent < levels[-1] and indent not in levels:
            return line.end()
        levels = [level for level in levels if level < indent] + [indent]
    return 0


def _unexpected(text: Text, start: str, error: UnexpectedToken) -> Fault:
    token, expected = error.token, error.accepts or error.expected
    tidy = _tidy(text, start)
    offset = len(tidy) - 1 if token.type == "$END" else _at(token)
    line = tidy[tidy.rfind("\n", 0, offset) + 1 : tidy.find("\n", offset)]
    if token.type == "_INDENT":
        place = Place(text, offset + len(token) + 1)
        hint = next((hint for habit, hint in _HABITS if re.search(habit, line)), "Line it up with that line.")
        return Fault(place, "This line is indented, but the one above opens no block.", hint)
    if "_INDENT" in expected:
        return Fault(Place(text, offset), "An indented block should start here.", "Indent the lines that belong to it.")
    ended = token.type in ("$END", "_NL", "_DEDENT")
    message = "This stops too soon." if ended else f"`{token}` does not fit here."
    hints = [hint for habit, hint in _HABITS if re.search(habit, line)]
    if text.is_folded and start == "block":
        hints.insert(0, "YAML joined these lines into one. Put `|` after the key, as in `do: |`.")
    if token.type == "ASSIGN" and "IS" in expected:
        hints.append("Compare with `is`; `=` changes something.")
    hint = hints[0] if hints else _expectation(expected, str(token))
    if ended:  # just after the last word, not at the next line
        return Fault(Place(text.reworded(text[:offset]), offset), message, hint)
    return Fault(Place(text, offset), message, hint)


def _expectation(expected: set[str], found: str) -> str:
    closers = {"RPAR": "`)`", "RSQB": "`]`", "THEN": "`then`", "DO": "`do`", "_NL": "the end of the line"}
    wanted = [word for terminal, word in closers.items() if terminal in expected]
    if wanted:
        return f"Expected {' or '.join(wanted)}, or a further argument after one of: {', '.join(PREPOSITIONS[1:])}."
    if "ELSE" in expected:
        return "Expected `else`: an `if` that gives a value needs both answers."
    if "NAME" in expected:
        wanted_here = "a name, a number or a bracket" if "NUMBER" in expected else "a name"
        keyword = f' `{found}` is a keyword; a card with that id is written "{found}".' if found in KEYWORDS else ""
        return f"Expected {wanted_here}.{keyword}"
    return "Expected `in`." if "IN" in expected else "Expected `=`, `+=` or `-=`."


def parse_block(text: Text) -> tuple[s.Node, ...]:
    return _read(text, "block")


def parse_formula(text: Text) -> s.Node:
    return _read(text, "formula")[0]
