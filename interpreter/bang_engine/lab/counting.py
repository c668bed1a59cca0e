"""Counts the events that match a pattern, by adding a rule that watches for them."""

from __future__ import annotations

import json
from collections.abc import Sequence

from ..api.rules import Rules, extended
from ..language import syntax
from ..language.faults import Fault, PackError
from ..language.names import fold
from ..language.parser import parse_formula
from ..language.source import Text
from ..language.symbols import Counter


def counter_of(rules: Rules, at: int) -> Counter:
    return rules.book.symbols.counters[f"lab-count-{at}"]


def counting(rules: Rules, patterns: Sequence[str]) -> Rules:
    """Raises `ValueError`."""
    for at, pattern in enumerate(patterns):
        try:
            node = parse_formula(Text.alone(pattern, "--count"))
            rule = {"upon": pattern, "do": f"lab_count_{at} += 1"}
            if isinstance(node, syntax.Where):
                rule |= {"upon": pattern[: node.at], "if": pattern[node.at + len("where") :]}
            pack = {"counters": {f"lab_count_{at}": {"visible": "nobody"}}, "rules": {f"lab-counting-{at}": rule}}
            rules = extended(rules, f"--count-{at}", json.dumps(pack, ensure_ascii=False))
        except (Fault, PackError) as error:
            fault = error.diagnostic if isinstance(error, Fault) else error.diagnostics[0]
            hint = fault.hint or "Write a pattern, as in `damage where amount > 1`."
            if action := rules.book.symbols.actions.get(fold(pattern.strip().partition(" ")[0])):
                hint += f" Its form is `{action.form}`."
            raise ValueError(f"`{pattern}` cannot be counted. {fault.message} {hint}") from None
    return rules
