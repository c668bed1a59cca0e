"""Checks a document against one of the JSON Schemas, and words each fault for an author."""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from ..language.faults import Report
from ..language.names import fold, suggest
from ..language.source import Place, Text
from .nodes import Map, Node, Seq, number, truth

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data; a checkout has it at the top.
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent.parent
_KINDS = {"object": "keys and values", "array": "a list", "string": "text", "integer": "a whole number",
          "boolean": "true or false"}  # fmt: skip


def _inlined(part: Any, definitions: dict[str, Any]) -> Any:
    """jsonschema spends most of its time following references, and ours have no cycles."""
    if isinstance(part, list):
        return [_inlined(each, definitions) for each in part]
    if not isinstance(part, dict):
        return part
    own = {key: _inlined(value, definitions) for key, value in part.items() if key not in ("$ref", "$defs")}
    if "$ref" not in part:
        return own
    shared = _inlined(definitions[part["$ref"].rsplit("/", 1)[1]], definitions)
    if "unevaluatedProperties" in own:  # the same thing, once the properties stand side by side
        own["additionalProperties"] = own.pop("unevaluatedProperties")
    properties = shared.get("properties", {}) | own.get("properties", {})
    return shared | own | ({"properties": properties} if properties else {})


@cache
def schema(name: str) -> dict[str, Any]:
    written = json.loads((DATA / "schema" / f"{name}.schema.json").read_text(encoding="utf-8"))
    return dict(_inlined(written, written.get("$defs", {})))


def _plain(node: Node | None, rules: Any) -> Any:
    """As JSON. A scalar is read as whatever the schema wants there, so `"4"` is a number and `no` can be text."""
    rules = rules if isinstance(rules, dict) else {}
    if isinstance(node, Seq):
        return [_plain(each, rules.get("items")) for each in node]
    if isinstance(node, Map):
        known, other = rules.get("properties", {}), rules.get("additionalProperties")
        keys = {key: key.replace("-", "_") for key in node.written}
        return {
            name: _plain(node.get(key), known.get(name, other))
            for key, name in keys.items()
            if key in node or (other is False and name not in known)
        }
    kinds = rules.get("type", ())
    if node is None:
        return None
    if "boolean" in kinds and truth(node) is not None:
        return truth(node)
    if "integer" in kinds and number(node) is not None:
        return number(node)
    return fold(node).replace("-", "_") if "enum" in rules else str(node).strip()


def check(document: Node, name: str, report: Report) -> list[list[Any]]:
    """Reports every fault, and gives the path of each."""
    paths = []
    for error in Draft202012Validator(schema(name)).iter_errors(_plain(document, schema(name))):
        node: Any = document
        key = None
        path = [fold(step) if isinstance(step, str) else step for step in error.absolute_path]
        for step in path:
            key = node.written[step] if isinstance(node, Map) else key
            node = node[step]
        paths += [[*path, *each] for each in _explain(error, node, key, report) or [[]]]
    return paths


def unknown_key(key: Text, known: list[str], report: Report) -> None:
    hint = suggest(key, known) or f"The keys here are: {', '.join(known)}."
    if re.search(r"[ =]", key):
        hint = "Inside `{ }` a comma ends a value, so put a value that has commas in quotes. A key ends with `: `."
    elif ":" in key:
        hint = "Put a space after the colon."
    elif key in ("once", "lasts", "until") and "then" in known:
        hint = (
            "It goes with an ability under `then`, as in `then: {after: damage you, once: true, do: draw you}`.\n"
            "A card in play goes away with `expires: start_turn you`, or with `discard this` at the end of its `do`.\n"
            "For once in each turn, write `limit: 1`."
        )
    report.error(key.place, f"`{key}` is not a key here.", hint)


def _explain(error: ValidationError, node: Node, key: Text | None, report: Report) -> list[list[str]]:
    rules: Any = error.schema
    limit: Any = error.validator_value
    what = f"`{key}`" if key else "This file"
    place: Place = key.place if key and not isinstance(node, Text) else node.place
    hint = rules.get("description", "")
    if isinstance(node, Map) and error.validator == "additionalProperties":
        known = list(rules.get("properties", {}))
        strays = [each for each in node.written if each.replace("-", "_") not in known]
        for stray in strays:
            unknown_key(node.written[stray], known, report)
        return [[each] for each in strays]
    if isinstance(node, Map) and error.validator == "required":
        for missing in (each for each in limit if fold(each) not in node):
            report.error(place, f"{what} needs a `{missing}`.", rules["properties"][missing].get("description", ""))
    elif error.validator == "type":
        kinds = [limit] if isinstance(limit, str) else ["string"] if "string" in limit and len(limit) > 2 else limit
        given = "a list" if isinstance(node, Seq) else "keys and values" if isinstance(node, Map) else f"`{node[:40]}`"
        if "string" in kinds and not isinstance(node, Text) and not hint.endswith("`."):
            hint = "Text that starts with `[` or `{`, or holds `: `, goes in quotes. Several steps go under `|`."
        report.error(place, f"{what} takes {' or '.join(_KINDS[each] for each in kinds)}, not {given}.", hint)
    elif error.validator == "enum":
        choices = f"It is one of: {', '.join(limit)}."
        if isinstance(node, Text):
            report.error(place, f"{what} cannot be `{node}`.", suggest(node, limit) or choices)
        else:
            report.error(place, f"{what} takes one word.", choices)
    else:
        words = {"minimum": f"must be at least {limit}", "maximum": f"must be at most {limit}",
                 "minItems": f"needs at least {limit} items", "maxItems": f"may have at most {limit} items",
                 "minProperties": f"needs at least {limit} entries",
                 "maxProperties": f"may have at most {limit} entries",
                 "maxLength": f"may have at most {limit} characters"}  # fmt: skip
        report.error(place, f"{what} {words.get(str(error.validator), 'is not written as it should be')}.", hint)
    return []
