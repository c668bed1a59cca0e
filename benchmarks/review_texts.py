"""Measures the review's comparison of texts with code, by falsifying one thing at a time in texts that are right.

The falsifications know nothing of the lexicons: every number word and digit is changed, whether or not the comparison
could read it. A few of them therefore leave a text true, or make nonsense of it.
"""

from __future__ import annotations

import argparse
import re
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yaml

from bang_engine import load
from bang_engine.lab.review.subject import Subject
from bang_engine.lab.review.texts import items_with_texts
from bang_engine.lab.review.texts.comparing import OWN_TEXT, Comparer
from bang_engine.lab.review.wording import ReviewWords

ROOT = Path(__file__).parent.parent
FLAWS = ROOT / "tests/data/flaws"
# The phrases and rules were written for the development sets, the examples and the cookbook. The held-out sets shaped
# only a few early mendings, so do not tune to their misses.
GROUPS = {
    "development": ["base", "dodge-city", "high-noon", "gold-rush", "legends", "promos"],
    "held-out": ["valley-of-shadows", "armed-and-dangerous", "great-train-robbery", "wild-west-show",
                 "fistful-of-cards"],
    "examples": [ROOT / "examples/dusty-trails", ROOT / "examples/starter", FLAWS / "juniper-crossing",
                 FLAWS / "harder"],
}  # fmt: skip

NUMBERS = {
    "en": {"one": "two", "two": "three", "three": "four", "four": "five", "five": "six", "six": "seven",
           "eight": "nine", "ten": "nine", "once": "twice", "twice": "once", "a card": "two cards"},
    "pt-BR": {"uma carta": "duas cartas", "uma vez": "duas vezes", "duas": "três", "dois": "três", "três": "quatro",
              "quatro": "cinco", "cinco": "seis", "seis": "sete", "oito": "nove", "dez": "nove"},
}  # fmt: skip
TARGETS = {
    "en": {"every other player": "another player", "each other player": "another player",
           "another player": "every other player", "any player": "every player", "a player": "every player",
           "everybody": "another player", "each player": "another player", "within your reach": "at any distance",
           "at distance 1": "within your reach", "you draw": "every other player draws",
           "when you": "when another player"},
    "pt-BR": {"cada um dos outros jogadores": "outro jogador", "cada outro jogador": "outro jogador",
              "outro jogador": "cada um dos outros jogadores", "qualquer jogador": "cada jogador",
              "um jogador": "cada jogador", "todos": "outro jogador", "cada jogador": "outro jogador",
              "ao seu alcance": "a qualquer distância", "a distância 1": "ao seu alcance",
              "você compra": "cada outro jogador compra", "quando você": "quando outro jogador"},
}  # fmt: skip
EFFECTS = {
    "en": {r"draw(s?) (a|one) card": r"regain\1 one life", r"draw(s?) (two|three|four) cards": r"regain\1 \2 life",
           r"regain(s?) (\w+) life": r"draw\1 \2 cards", r"lose(s?) (\w+) life": r"regain\1 \2 life",
           r"discard(s?) (a|one|two|another) card": r"draw\1 \2 card", r"take(s?) (a|one) card": r"discard\1 \2 card",
           r"shoot (a|any)": r"take a card from \1"},
    "pt-BR": {r"compr(e|a|ar) (uma|duas|três|quatro) cartas?": r"recuper\1 \2 de vida",
              r"recuper(e|a|ar|am) (\d) de vida": r"compr\1 \2 cartas",
              r"per(?:ca|de) (\d) de vida": r"recupera \1 de vida",
              r"descart(e|a|ar) (uma|duas|outra) carta": r"compr\1 \2 carta", r"pegue uma carta": "descarte uma carta",
              r"atir(?:e|ar) em": "pegue uma carta de"},
}  # fmt: skip


def falsified(text: str, lang: str) -> Iterator[tuple[str, str]]:
    """Gives what was falsified, and the text that has that one change."""
    for found in re.finditer(r"\b\d+\b", text):
        yield "numbers", f"{text[: found.start()]}{int(found[0]) + 1}{text[found.end() :]}"
    for aspect, changes in (("numbers", NUMBERS), ("targets", TARGETS), ("effects", EFFECTS)):
        changed: set[int] = set()
        for old, new in changes[lang].items():
            for found in re.finditer(rf"\b{old}\b", text, re.IGNORECASE):
                if changed.isdisjoint(range(*found.span())):
                    changed.update(range(*found.span()))
                    yield aspect, text[: found.start()] + found.expand(new) + text[found.end() :]


def subject_at(pack: str | Path) -> Subject:
    rules = load(pack)
    return Subject(rules, pack if isinstance(pack, str) else rules.book.packs[-1].id)


def cookbook() -> Iterator[Subject]:
    sections = (ROOT / "docs/cookbook.md").read_text(encoding="utf-8").split("\n## ")[1:]
    with tempfile.TemporaryDirectory() as folder:
        for section in sections:
            recipe = re.findall(r"^```yaml\n(.*?)^```", section, re.S | re.M)[0]
            if {"cards", "characters", "events"} & yaml.safe_load(recipe).keys():
                path = Path(folder, "recipe.yaml")
                path.write_text(recipe, encoding="utf-8")
                yield subject_at(path)


def measure(subject: Subject, counts: Counter[tuple[str, str, str]], shows_misses: bool) -> None:
    """Adds to the counts, by language, by what is counted, and by `all` or `found`."""
    comparer, wording = Comparer(subject), ReviewWords(subject.rules, "en").say
    for kind in items_with_texts(subject):
        for tag, text in comparer.texts_of(kind).items():
            lang = "en" if tag == OWN_TEXT else tag
            comparison = comparer.compare(kind, text, tag)
            for key, is_found in (("compared", comparison.was_made), ("alarms", bool(comparison.mismatches))):
                counts[lang, key, "all"] += 1
                counts[lang, key, "found"] += is_found
            for mismatch in comparison.mismatches:
                print(f"alarm: {kind.id}: {text} [{mismatch.quote}: {wording(mismatch.code)}]")
            if comparison.mismatches:
                continue
            for aspect, false_text in falsified(text, lang):
                is_found = bool(comparer.compare(kind, false_text, tag).mismatches)
                counts[lang, aspect, "all"] += 1
                counts[lang, aspect, "found"] += is_found
                if shows_misses and not is_found:
                    print(f"missed in {aspect}: {kind.id}: {false_text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"of {', '.join(GROUPS)} and cookbook; by default all")
    parser.add_argument("--misses", action="store_true", help="list each falsified text that is not caught")
    arguments = parser.parse_args()
    for group in arguments.groups or [*GROUPS, "cookbook"]:
        started = time.process_time()
        counts: Counter[tuple[str, str, str]] = Counter()
        for subject in cookbook() if group == "cookbook" else map(subject_at, GROUPS[group]):
            measure(subject, counts, arguments.misses)
        for lang in NUMBERS:
            keys = ("compared", "alarms", "numbers", "targets", "effects")
            figures = (f"{key} {counts[lang, key, 'found']} of {counts[lang, key, 'all']}" for key in keys)
            print(f"{group}, {lang}: {', '.join(figures)}")
        print(f"{group}: {time.process_time() - started:.1f} CPU seconds")


if __name__ == "__main__":
    main()
