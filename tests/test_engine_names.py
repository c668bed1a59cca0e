"""`packs/engine_names.py` lists every name that is looked up in the rules, and a missing one gets a diagnostic."""

import ast
import re

import pytest

from bang_engine import Bots, Game, PackError, lab, load
from bang_engine.language.names import fold
from bang_engine.packs import engine_names as listed
from helpers import ROOT, rules

# By the name of a table of `Symbols`, of a `Book` or of a view, the section that it holds.
TABLES = {each: each for each in ("actions", "values", "zones", "counters", "prompts", "priorities", "properties")}
TABLES["categories"] = "types"
# By the name of a method, the section in which it looks up its first argument.
METHODS = {
    "action": "actions",
    "action_of_the_rules": "actions",
    "run": "actions",
    "value": "values",
    "explain_value": "values",
    "of_the_rules": "values",
    "phrase": "phrases",
}
OF_THE_LANGUAGE = {("actions", "play"), ("actions", "affect"), ("values", "active")}
REQUIRED = {
    "actions": listed.REQUIRED_ACTIONS,
    "values": listed.REQUIRED_VALUES,
    "counters": [listed.REQUIRED_COUNTER],
    "zones": listed.REQUIRED_PLAYER_ZONES + listed.REQUIRED_TABLE_ZONES + listed.REQUIRED_ROLE_PILES,
}


def pairs(*groups):
    return {(section, name) for group in groups for section, names in group.items() for name in names}


def ids_in(node):
    """Gives the ids that an expression spells out."""
    if isinstance(node, ast.IfExp):
        return ids_in(node.body) + ids_in(node.orelse)
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and re.fullmatch(r"[a-z_-]+", node.value):
        return [fold(node.value)]
    return []


def section_of(table):
    """Reads `symbols.zones`, `self._zones`, `zones` and `view["zones"]` alike."""
    source = ast.unparse(table)
    if source.endswith("['properties']"):  # a key of JSON Schema
        return None
    last_word = re.search(r"([a-z]*)(?:'\])?$", source)[1]
    return TABLES.get(last_word)


def python_lookups(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Subscript) and ids_in(node.slice):
            section, key = section_of(node.value), node.slice
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.args:
            section, key = METHODS.get(node.func.attr), node.args[0]
            if node.func.attr == "get":
                section = section_of(node.func.value)
        else:
            continue
        if section:
            yield from ((section, name) for name in ids_in(key))


def script_lookups(source):
    for section, name in re.findall(r"\.(zones|counters|values)\??\.([a-z_]+)\b(?!\()", source):
        yield section, fold(name)


def test_the_search_finds_each_way_to_look_a_name_up():
    python = """
book.symbols.actions["a"], self._zones["b" if x else "c"], view["counters"]["d"], book.priorities.get("e", 0)
position.value("f_g", 1), position.run("h"), symbols.of_the_rules("i"), other["j"], study.run("A title")
"""
    expected = {"actions": "ah", "zones": "bc", "counters": "d", "priorities": "e", "values": ["f-g", "i"]}
    assert set(python_lookups(python)) == pairs(expected)
    assert set(script_lookups("view.zones.a.cards, own.values?.b_c, all.zones.map(f)")) == {
        ("zones", "a"),
        ("values", "b-c"),
    }


def test_every_name_that_is_looked_up_is_listed():
    known = pairs(REQUIRED, listed.NEEDED_BY_BOTS_AND_LAB, listed.OPTIONAL) | OF_THE_LANGUAGE
    known |= pairs({"phrases": rules().book.entries["phrases"]})
    found = {}
    for path in (ROOT / "interpreter").rglob("*.py"):
        found |= dict.fromkeys(python_lookups(path.read_text(encoding="utf-8")), path.name)
    for path in (*ROOT.glob("js/table/*.js"), *ROOT.glob("js/studio/*.js")):
        found |= dict.fromkeys(script_lookups(path.read_text(encoding="utf-8")), path.name)
    assert {name: file for name, file in found.items() if name not in known} == {}
    assert pairs(listed.NEEDED_BY_BOTS_AND_LAB) <= found.keys()


def test_the_rules_have_every_name_that_is_listed():
    book = rules().book
    entries = book.entries | {"properties": book.symbols.properties}
    names = pairs(REQUIRED, listed.NEEDED_BY_BOTS_AND_LAB, listed.OPTIONAL)
    assert {(section, name) for section, name in names if name not in entries[section]} == set()


@pytest.mark.parametrize("path", ["actions.set_up", "values.default_role", "zones.out", "zones.unused_roles"])
def test_a_pack_that_removes_a_required_name_is_refused(path):
    with pytest.raises(PackError, match=rf"The engine needs (the zone )?`(\w+\.)?{path.partition('.')[2]}`"):
        load(remove=[path])


@pytest.mark.parametrize(
    ("path", "rule"),
    [
        ("values.plays_as", "{modify: reach of you, add: 1, cost: discard 1 from hand of you}"),
        ("actions.retire", "{after: draw you, then: {modify: reach of you, add: 1, until: start_turn you}}"),
    ],
)
def test_so_is_one_whose_own_ability_is_checked_with_that_name(write, path, rule):
    pack = write(f"remove: [{path}]\ncharacters: {{drifter: {{life: 4, abilities: [{rule}]}}}}")
    with pytest.raises(PackError, match=rf"pack.yaml:1:\d+: The engine needs `{path}`"):
        load(pack)


@pytest.mark.slow
def test_people_play_without_a_name_that_only_the_bots_need_and_the_bots_say_what_they_lack(write):
    pack = write("""
        remove: [values.hand_limit, invariants.hand-limit]
        change: {actions.discard_phase.do: nothing, actions.discard_down.do: nothing}
        characters: {drifter: {life: 4, modify: reach of you, add: 1}}
    """)
    game = Game(load(pack), 4, 1)
    assert Bots(game.copy(), "random", 1).play(game.copy()) == "over"
    lack = r"pack.yaml:1:\d+: The engine needs `values.hand_limit` for this"
    with pytest.raises(PackError, match=lack):
        Bots(game, "smart", 1).play(game)
    with pytest.raises(PackError, match=lack):
        lab.simulate(packs=[pack], bots="smart", games=1, jobs=1)
