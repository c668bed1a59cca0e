"""Says in plain words why a file is not YAML."""

from __future__ import annotations

import re

import yaml

from ..language.faults import Fault
from ..language.source import Place, Source, Text

_INDENTATION = ("This line does not line up with those above it.", "Check its indentation, and the line before it.")
SAVE_AS_UTF8 = (
    "Save the file as UTF-8. In Notepad that is File > Save As > Encoding; in VS Code, Save with Encoding.\n"
    "Then look over its accented letters."
)
_QUOTE_IT = "Put the text in quotes."
CUT_AT_HASH = "YAML reads this `#` as the start of a comment, and would drop the rest of the text."
_HASH_BEFORE_BRACKET = re.compile(r"""(?P<before>[^#]*[^\s#"'\]},] )#.*[\]},]\s*$""")
_HASH_BEFORE_WORD = re.compile(r"""(?P<before>[^#]*[^\s#"'] )#\w""")
# By a phrase in PyYAML's own message. The last field says whether the fault is where the construct began.
_EXPLANATIONS = (
    ("mapping values are not allowed", "YAML reads this `:` as the end of a key.",
     "Put text that holds `: ` in quotes, or under `|`. If this is a key, check its indentation and the line above.",
     False),
    ("could not find expected ':'", "This line needs a `key: value`.", "Put a colon and a space after the key.", True),
    ("quoted scalar found unexpected", "This quote is never closed.", "Add the closing quote.", True),
    ("escape", "A `\\` inside double quotes starts an escape.", "Use single quotes, or write `\\\\`.", False),
    ("expected ',' or ']'", "This `[` is not closed where it should be.",
     "Add the `]` or a comma; put items that hold `[`, `{` or `: ` in quotes.", True),
    ("expected ',' or '}'", "This `{` is not closed where it should be.",
     "Add the `}` or a comma; put values that hold `[`, `{` or `: ` in quotes.", True),
    ("flow node", "A value is missing inside these brackets, or they are not closed.",
     "Check the commas and brackets.", False),
    ("cannot start any token", "YAML does not let a value start with this character.", _QUOTE_IT, False),
    ("block scalar", "Nothing may follow `|` or `>` on its line.", "Start the text on the next line, indented.", False),
    ("sequence entries are not allowed", "A `-` item must start its own line.", "Move it to the next line.", False),
    ("alphabetic or numeric", "YAML reads `*` and `&` at the start of a value as an alias.", _QUOTE_IT, False),
)  # fmt: skip


def explain(source: Source) -> Fault:
    """The C parser words its errors differently from build to build, so ask the Python one."""
    try:
        for _ in yaml.parse(source.text, yaml.SafeLoader):
            pass
    except yaml.reader.ReaderError as error:
        before = source.text[: error.position].split("\n")
        place = _place(source, len(before) - 1, len(before[-1]))
        if error.character == 0:
            return Fault(
                place, "This is a zero byte, as in UTF-16 without its mark, or in no text at all.", SAVE_AS_UTF8
            )
        hint = "Remove it. If this is not a text file, save it as plain text."
        return Fault(place, "This is a control character.", hint)
    except yaml.MarkedYAMLError as error:
        return _marked(source, error)
    except (ValueError, OverflowError):
        pass
    return Fault(_place(source, 0, 0), "This file is not valid YAML.", "Look for a stray tab, quote or `\\`.")


def _place(source: Source, line: int, column: int) -> Place:
    return Text.at("", source, line, column).place


def _hash_in_text(source: Source, error: yaml.MarkedYAMLError) -> Place | None:
    """Finds a `#` that has swallowed a closing bracket, or has ended a text that goes on in the next line."""
    assert error.problem_mark
    if error.context_mark and "flow" in str(error.context):
        numbers = range(error.context_mark.line, error.problem_mark.line + 1)
        pattern = _HASH_BEFORE_BRACKET
    elif "expected <block end>, but found '<scalar>'" in str(error.problem):
        numbers = range(max(0, error.problem_mark.line - 1), error.problem_mark.line)
        pattern = _HASH_BEFORE_WORD
    else:
        return None
    for number, line in zip(numbers, source.lines[numbers.start :], strict=False):
        if found := pattern.match(line):
            return _place(source, number, found.end("before"))
    return None


def _marked(source: Source, error: yaml.MarkedYAMLError) -> Fault:
    said, mark = f"{error.context} {error.problem}", error.problem_mark
    assert mark
    line = source.lines[min(mark.line, len(source.lines) - 1)]
    if "'\\t'" in said:
        return Fault(_place(source, mark.line, mark.column), "YAML does not allow a tab here.", "Indent with spaces.")
    if line.lstrip().startswith("```"):
        return Fault(_place(source, mark.line, mark.column), "This is a Markdown fence, not YAML.", "Delete the line.")
    if any(quote in line for quote in "\u201c\u201d\u2018\u2019"):
        message = "This line has curly quotes, which YAML does not read as quotes."
        return Fault(_place(source, mark.line, mark.column), message, 'Use straight ones: ".')
    if cut := _hash_in_text(source, error):
        return Fault(cut, CUT_AT_HASH, _QUOTE_IT)
    for phrase, message, hint, at_start in _EXPLANATIONS:
        if phrase in said:
            where = error.context_mark if at_start and error.context_mark else mark
            return Fault(_place(source, where.line, where.column), message, hint)
    if line[: mark.column].strip():
        hint = "A value that starts with a quote or a bracket must end with it. Otherwise put all of it in quotes."
        return Fault(_place(source, mark.line, mark.column), "YAML expected this line to end here.", hint)
    return Fault(_place(source, mark.line, mark.column), *_INDENTATION)
