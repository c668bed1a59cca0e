"""Each mistake of tests/data/mistakes.txt gets its own message, at its own place."""

import json
import re
import textwrap

import pytest

from bang_engine import PackError, load
from helpers import ROOT

CARD = "cards:\n  tonic:\n    type: brown\n    copies: [2C]\n"
CASES = re.findall(
    r"^=== (.*)\n((?:(?!===).*\n)+)", (ROOT / "tests/data/mistakes.txt").read_text(encoding="utf-8"), re.M
)
QUICK_STRIDE = 5
JARGON = re.compile(
    r"Token\(|Unexpected|\$END|_NL|is not of type|while (parsing|scanning)|Additional properties|Traceback"
)


def diagnostics(*paths):
    try:
        return load(*paths).warnings
    except PackError as error:
        return error.diagnostics


def test_the_corpus_is_large():
    assert len(CASES) > 100


def mistakes():
    """Each mistake needs a load of its own, so plain `pytest` tries only an even sample of them."""
    for number, (expected, case) in enumerate(CASES):
        marks = () if number % QUICK_STRIDE == 0 else pytest.mark.slow
        yield pytest.param(expected, case, id=expected[:50], marks=marks)


@pytest.mark.parametrize(("expected", "case"), list(mistakes()))
def test_mistake(tmp_path, expected, case):
    text = case[1:] if case.startswith("=") else CARD + textwrap.indent(case, "    ")
    before = text[: text.index("»")].split("\n")
    (path := tmp_path / "pack.yaml").write_text(text.replace("»", ""), encoding="utf-8")
    found = [str(each) for each in diagnostics(path)]
    here = [each for each in found if each.startswith(f"{path}:{len(before)}:{len(before[-1]) + 1}: ")]
    assert any(all(part in each for part in expected.split(" ... ")) for each in here), "\n".join(found)
    assert not JARGON.search("\n".join(found))
    assert len(found) <= 2


def test_two_packs_that_change_one_thing_show_both_places(write):
    one, other = write("change: {cards.beer.do: draw you}", "one.yaml"), write("remove: [cards.beer]", "other.yaml")
    [fault] = diagnostics(one, other)
    assert str(fault).startswith(f"{other}:1:10: `other` and `one` both alter `cards.beer`.")
    assert f"{one}:1:10" in fault.hint
    assert diagnostics(write("pack: {requires: one.yaml}\nremove: [cards.beer]", "other.yaml"), one) == ()


def test_check_as_json(call_bang, write):
    write("cards: {tonic: {type: brown, do: heal you}}")
    done = call_bang("check", "pack.yaml", "--json")
    [warning] = json.loads(done.stdout)["diagnostics"]
    assert (done.returncode, warning["severity"], warning["file"], warning["line"], warning["column"]) == (
        0,
        "warning",
        "pack.yaml",
        1,
        9,
    )
    done = call_bang("check", "--json", "--set", "cards.beer.do=hael you")
    assert (done.returncode, json.loads(done.stdout)["ok"]) == (1, False)
