"""A pack is untrusted, and people's files are untidy."""

import json
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bang_engine import PackError, load
from bang_engine.api.moves import Unreadable, read_move
from bang_engine.language import types
from bang_engine.language.faults import Report
from bang_engine.language.parser import KEYWORDS
from bang_engine.language.source import Text
from bang_engine.language.symbols import Scope
from bang_engine.language.tree import THIS, YOU, Local
from bang_engine.packs.definitions import block
from helpers import ROOT, all_code, results, rules, transcript
from marks import slow_except
from profiles import examples

PACK = """cards:
  poção-forte:
    name: Poção
    type: brown
    copies: [10H, 2S]
    text: Cura você.
    if: cat-balou not in hand of you
    do: |
      if life of you < 9
        heal you by 2
characters:
  josé: {life: 3}
"""
SCENARIO = """with: [the pack]
scenarios:
  - name: Ação
    players:
      zé: {role: sheriff, character: josé, life: 1, hand: [poção-forte/10H, bang]}
      bob: {hand: [cat-balou]}
    steps:
      - zé plays poção-forte/10H
      - zé plays bang on bob
      - expect: {zé: {life: 3}, bob: {life: 3, hand: [cat-balou]}}
"""
HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "big-endian utf-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "doubled spaces": lambda text: (
        text.replace(" you", "  you").replace(" plays ", "  plays  ").replace(": ", ":  ").encode()
    ),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "capitals and underscores": lambda text: text.replace("bang", "BANG").replace("cat-balou", "cat_balou").encode(),
    "small faces": lambda text: text.replace("10H", "10h").encode(),
    "suit signs": lambda text: text.replace("10H", "10\u2665").replace("2S", "2\u2660").encode(),
    "quoted numbers": lambda text: text.replace("life: 3", 'life: "3"').encode(),
    "empty keys": lambda text: (
        text.replace("characters:", "rules:\ncharacters:").replace("    steps:", "    deck:\n    steps:").encode()
    ),
}


@pytest.mark.parametrize("habit", slow_except(HABITS, "crlf", "utf-16"))
def test_files_as_people_save_them(tmp_path, write, habit):
    (folder := tmp_path / "the pack").mkdir()
    (folder / "cards.yml").write_bytes(HABITS[habit](PACK))
    for stray in ("notes.txt", ".DS_Store", "._cards.yml", "cards.yml~", "empty.yaml"):
        (folder / stray).write_bytes(b"" if stray == "empty.yaml" else b"\x00\x05 junk: [")
    (tmp_path / "test.yml").write_bytes(HABITS[habit](SCENARIO))
    [result] = results(tmp_path / "test.yml")
    assert result.passed, "\n".join(map(str, result.faults))
    card, clean = (load(each).catalogue()["cards"]["poção-forte"] for each in (folder, write(PACK)))
    assert card | {"pack": ""} == clean | {"pack": ""}


def card_doing(effect, more=""):
    return f"{more}\nchange:\n  cards.bang.do: {json.dumps(effect)}\n"


LAUGHS = "a: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"b{n}: &a{n + 1} [{f'*a{n}, ' * 9}x]\n" for n in range(12))
DOUBLING = "values:\n  v0: {is: life of turn}\n" + "".join(f"  v{n + 1}: {{is: v{n} + v{n}}}\n" for n in range(60))
DOUBLED_ACTIONS = "actions:\n  a0: {do: life of turn = 1}\n" + "".join(
    f'  a{n + 1}: {{do: "a{n}\\na{n}"}}\n' for n in range(40)
)
CHAIN = "values:\n  v999: {is: 1}\n" + "".join(f"  v{n}: {{is: v{n + 1} + 1}}\n" for n in range(999))
ECHO = "rules:\n  ping: {after: damage, do: heal victim}\n  pong: {after: heal, do: damage player}"
HOSTILE = {
    "empty": ("", "This file is empty."),
    "size": ("#" * 2_000_001, "larger than 2,000,000 bytes"),
    "nesting": ("a: " + "[" * 5000 + "]" * 5000, "nested more than 30 deep"),
    "aliases": (LAUGHS, "counting each use of an alias"),
    "own alias": ("a: &a [*a]", "refers to nothing"),
    "python tag": ("a: !!python/object/apply:os.getcwd []", "as a tag"),
    "copies": ("cards: {x: {type: brown, do: nothing, copies: 999999999}}", "from 0 to 200 copies"),
    "number": (card_doing("draw you by " + "9" * 5000), "above the limit"),
    "brackets": (card_doing("draw you by " + "(" * 2000 + "1" + ")" * 2000), "nested more than 40 deep"),
    "long sum": (card_doing("draw you by " + "1 + " * 2000 + "1"), "nested more than 40 deep"),
    "chain of values": (CHAIN, "too many steps"),
    "loop": (card_doing("while true do nothing"), "pack.yaml:2:19: bang"),
    "repeat": (card_doing("repeat 1000000000 do shuffle deck"), "ran too long"),
    "growing number": (card_doing("let x = 2\nwhile true do x = x * x"), "A number grew past"),
    "growing list": (card_doing("let x = players\nwhile true do x = x + x"), "A list grew past"),
    "nested filters": (
        card_doing("if " + "any deck where (" * 6 + "false" + ")" * 6 + " then nothing"),
        "ran too long",
    ),
    "doubling actions": (card_doing("a40", DOUBLED_ACTIONS), "ran too long"),
    "doubling values": (card_doing("draw you by v60", DOUBLING), "ran too long"),
    "recursion": (card_doing("again", "actions: {again: {do: again}}"), "call each other without end"),
    "trigger chain": (ECHO, ": ping\n"),
}


@pytest.mark.parametrize("name", slow_except(HOSTILE, "aliases"))
def test_a_hostile_pack_gets_a_clear_refusal_within_a_gigabyte(write, name):
    text, message = HOSTILE[name]
    capped = "import resource; resource.setrlimit(resource.RLIMIT_AS, (1 << 30,) * 2)"
    program = f"{capped}; from bang_engine.frontends.cli import main; main()"
    command = [
        sys.executable,
        "-c",
        program,
        "simulate",
        "--bots",
        "random",
        "--games",
        "3",
        "--seed",
        "1",
        "--with",
        write(text),
    ]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode in (1, 2)
    assert message in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
def test_no_text_of_a_pack_reaches_the_generated_code(write):
    pack = """
        zones: {zqzone: {}}
        counters: {zqcount: {}}
        words: {zqword: zq}
        values: {zq_import: {form: "zq_import of {zqpart}", is: 1}}
        actions: {zqact: {form: "zqact {zqwho}", fields: {zqfield: 2}, tell: "zq') #", do: let zqname = zqword}}
        cards: {zqcard: {type: brown, copies: 1, do: zqact you, limit: zq_import of you, tally: "zq'"}}
        """
    loaded = load(write(pack)).audited
    code = all_code(loaded)
    assert "zq" not in code
    assert "import" not in code


def test_a_packs_text_is_never_markup(call_bang, write, tmp_path):
    write('cards: {x: {type: brown, copies: 30, name: "[bold]<img src=x>\\e[31m", text: "[/]<script>", do: nothing}}')
    for arguments in (["cards", "x"], ["play", "--watch", "--bots", "random", "--seed", 1]):
        shown = call_bang(*arguments, "--with", "pack.yaml").stdout
        assert "[bold]<img src=x>" in shown
        assert "\x1b" not in shown
    call_bang("cards", "pack.yaml", "--print")
    printed = (tmp_path / "cards.html").read_text(encoding="utf-8")
    assert printed.count("&lt;img src=x&gt;") == 30
    assert "<img" not in printed
    assert "<script" not in printed


NAMES = sorted({*rules().book.symbols.spellings(), "you", "this", "it", "x", "play"})
WORDS = st.sampled_from([*sorted(KEYWORDS), *"()[],.=+-*/<>\n", "\n  ", "+=", "1", "2", '"beer"']) | st.sampled_from(
    NAMES
)
ATOMS = st.sampled_from(["you", "this", "others", "deck", "1", "none", "[]", "beer", "blue", "hearts", "true", "play"])
VERBS, LINKS = (
    st.sampled_from(NAMES),
    st.sampled_from(["from", "to", "by", "with", "is", "in", "+", "-", "and", "where", "<"]),
)
PHRASES = st.recursive(
    ATOMS | VERBS,
    lambda inner: (
        st.builds("{} of {}".format, VERBS, inner)
        | st.builds("({} {})".format, VERBS, inner)
        | st.builds("({} {} {})".format, inner, LINKS, inner)
        | st.builds("(if {} then {} else {})".format, inner, inner, inner)
        | st.builds("{}.{}".format, inner, st.sampled_from(["card", "reach", "targets", "cause"]))
    ),
    max_leaves=4,
)
STEPS = st.builds("let x = {}".format, PHRASES) | st.builds("{} {}".format, VERBS, PHRASES)
EFFECTS = st.text(max_size=30) | st.lists(WORDS, max_size=10).map(" ".join) | STEPS


@pytest.mark.slow
@settings(max_examples=examples(1000))
@given(EFFECTS)
def test_any_effect_gives_a_tree_or_a_diagnostic(effect):
    report, checked = Report(), None
    scope = Scope({"you": YOU, "this": THIS, "play": Local(types.PLAY, (), "e")})
    with report.catching():
        checked = block(rules("promos").book, Text.alone(effect, "fuzz"), scope, report)
    assert checked or all(map(str, report.diagnostics))
    assert checked or report.failed


SOURCE = (
    ROOT / "examples/starter/pack.yaml"
).read_text() + "change: {cards.beer.do: heal you}\nzones: {z: {per: player}}\n"
SPLICES = st.text(max_size=3) | st.sampled_from(
    [*"[]{}:-|>&*!#'\"\t\n,?", ": ", "\n  ", "- ", "[]", "{}", "~", "abilities", "like"]
)


@pytest.mark.slow
@settings(max_examples=examples(40))
@given(edits=st.lists(st.tuples(st.integers(0, len(SOURCE)), st.integers(0, 12), SPLICES), min_size=1, max_size=3))
def test_any_file_gives_rules_or_diagnostics(tmp_path_factory, edits):
    text = SOURCE
    for at, length, splice in edits:
        text = text[:at] + splice + text[at + length :]
    (path := tmp_path_factory.mktemp("fuzz") / "pack.yaml").write_text(text, encoding="utf-8")
    try:
        assert load(path).table_sizes
    except PackError as error:
        assert str(error)


MOVE_WORDS = st.sampled_from(
    ["p1", "cannot", "plays", "uses", "ends", "turn", "as", "on", "bang/AS", "p2's", '"', "a.b", "/"]
)


@pytest.mark.slow
@settings(max_examples=examples(500))
@given(st.text(max_size=30) | st.lists(MOVE_WORDS, max_size=7).map(" ".join))
def test_any_sentence_gives_a_move_or_a_message(sentence):
    try:
        assert read_move(sentence).verb
    except Unreadable as error:
        assert str(error)


def test_a_card_with_no_copy_changes_no_game(write):
    idle = """
        cards:
          x: {type: blue, copies: 0, modify: distance, add: 1}
          y: {type: brown, copies: 0, during: draw_phase, do: cancel}
        """
    assert transcript(load(write(idle)), 1) == transcript(rules(), 1)
