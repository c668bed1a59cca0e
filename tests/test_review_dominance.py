"""The review's search for cards that are strictly worse than an official one."""

import json
import os
import pickle
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest

from bang_engine import load
from bang_engine.lab.review import dominance
from bang_engine.lab.review.dominance.ranking import SECTIONS, Ranking
from bang_engine.lab.review.effort import Effort
from bang_engine.lab.review.findings import FindingKind
from bang_engine.lab.review.subject import Subject
from bang_engine.lab.review.wording import ReviewWords
from bang_engine.wording import has_sentence
from helpers import ROOT, SETS, rules
from marks import slow
from reviewing import FLAWS, evidence_passes, subject_at, subject_of

CASES = ROOT / "tests/data/dominance"
COSTLY = {"type": "brown", "copies": ["2C"], "cost": "discard 1 from hand of you", "do": "draw you by 2"}


def search(subject, work=dominance.USUAL_WORK):
    return dominance.search(subject, Effort(work))


@cache
def result_at(path):
    return search(subject_at(path))


def betters(result):
    return {finding.ids[0]: finding.facts["better"] for finding in result.findings}


def left_out(subject, result):
    return " ".join(map(ReviewWords(subject.rules, "en").say, result.left_out))


@pytest.mark.parametrize(
    ("pack", "expected"),
    [
        (FLAWS / "dry-gulch", {"old-carbine": "schofield"}),
        (FLAWS / "copper-basin", {"ox-cart": "stagecoach"}),
        (FLAWS / "harder", {"reworded": "stagecoach"}),
        (FLAWS / "juniper-crossing", {}),
        (ROOT / "examples/dusty-trails", {}),
    ],
)
def test_it_finds_the_planted_cards_and_no_others(pack, expected):
    result = result_at(pack)
    assert betters(result) == expected
    assert all(each.kind is FindingKind.DOMINATED and len(each.ids) == 1 for each in result.findings)
    assert all(evidence_passes(subject_at(pack), each) for each in result.findings)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("base", {"schofield": "remington", "stagecoach": "wells-fargo"}),
        slow("dodge-city", {"can-can": "conestoga", "knife": "derringer"}),
        slow("high-noon", {}),
    ],
)
def test_the_official_sets(name, expected):
    assert betters(search(Subject(load(name), name))) == expected


def test_every_official_card_can_be_read():
    subject = Subject(rules(*SETS), "base")
    ranking = Ranking(subject, Effort(dominance.USUAL_WORK))
    assert len(ranking.officials) > 150
    assert [each.id for each in ranking.officials if ranking.profile(each) is None] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["worse", "further-worse", "oddly-worse"])
def test_a_worse_card_is_found_in_any_wording(name):
    subject, result = subject_at(CASES / f"{name}.yaml"), result_at(CASES / f"{name}.yaml")
    texts = subject.rules.book.texts
    assert betters(result) == {each.id: texts[each.section, each.id, "flavor"] for each in subject.items}
    assert [each.ids for each in result.findings if not evidence_passes(subject, each)] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["sound", "further-sound"])
def test_a_trade_off_is_not_even_suspected(name):
    subject = subject_at(CASES / f"{name}.yaml")
    ranking = Ranking(subject, Effort(dominance.USUAL_WORK))
    items = [each for each in subject.items if each.section in SECTIONS]
    assert len(items) > 20
    assert [each.id for each in items if ranking.dominances(ranking.profile(each))] == []


def test_the_evidence_fails_once_the_card_is_mended(tmp_path):
    (tmp_path / "mended").mkdir()
    [finding] = search(subject_of(tmp_path, {"cards": {"cart": COSTLY}})).findings
    mended = subject_of(tmp_path / "mended", {"cards": {"cart": COSTLY | {"do": "draw you by 3"}}})
    assert not evidence_passes(mended, finding)


@pytest.mark.slow
def test_the_evidence_tells_the_two_cards_apart():
    subject = subject_at(CASES / "worse.yaml")
    for finding in result_at(CASES / "worse.yaml").findings:
        text = json.dumps(finding.scenario).replace(finding.ids[0], finding.facts["better"]).replace("/2C", "")
        assert not evidence_passes(subject, replace(finding, scenario=json.loads(text))), finding.ids


def test_the_first_sentence_names_both_cards_and_the_difference():
    [finding] = result_at(FLAWS / "dry-gulch").findings
    loaded = subject_at(FLAWS / "dry-gulch").rules
    assert ReviewWords(loaded, "en").say(finding.sentences[0]) == (
        "Old Carbine is strictly worse than Schofield: it gives a lower hand limit."
    )
    assert ReviewWords(loaded, "pt-BR").say(finding.sentences[0]) == (
        "Old Carbine é estritamente pior que Schofield: dá um limite de mão menor."
    )


@pytest.mark.slow
def test_each_way_of_being_worse_has_a_sentence_of_its_own():
    results = [result_at(CASES / f"{name}.yaml") for name in ("worse", "further-worse")]
    topics = {topic for result in results for each in result.findings for topic in each.facts["worse_in"]}
    assert len(topics) > 15
    assert {topic for topic in topics if not has_sentence(f"review.dominance-way-{topic}")} == set()


def test_a_variant_answers_for_the_cards_that_it_weakens(tmp_path):
    changes = {"cards.wells-fargo.do": "draw you", "cards.schofield.reach": 1}
    assert betters(search(subject_of(tmp_path, {"change": changes}))) == {"wells-fargo": "stagecoach"}


def test_a_game_of_its_own_has_nothing_to_compare_with(tmp_path):
    path = tmp_path / "blades.yaml"
    path.write_text(
        "pack: {id: blades, standalone: true}\n"
        "cards: {slash: {type: brown, copies: 30, target: in_reach, do: shoot target}}"
    )
    result = search(subject_at(path))
    assert (result.findings, [each.key for each in result.searched]) == ((), ["review.dominance-no-officials"])


def test_a_name_that_the_pack_takes_over_loses_its_meaning(tmp_path):
    plain = {"type": "brown", "copies": ["2C"]}
    pack = {
        "actions": {"damage": {"form": "damage {player}", "do": "heal player"}},
        "counters": {"play_over": {"type": "truth"}},
        "cards": {
            "tonic": plain | {"do": "draw you by 2\ndamage you"},
            "flag": plain | {"do": "draw you by 2\nplay_over = true"},
            "stagecoach": COSTLY,
        },
    }
    subject = subject_of(tmp_path, pack)
    result = search(subject)
    assert betters(result) == {"stagecoach-of-mine": "stagecoach"}
    assert evidence_passes(subject, result.findings[0])
    assert "reads as worse" not in left_out(subject, result)


@pytest.mark.slow
def test_a_card_that_no_sample_shows_to_be_worse_is_only_mentioned(tmp_path):
    card = {"type": "brown", "copies": ["2C"], "if": "count of hand of you < 40", "do": "draw you by 2"}
    subject = subject_of(tmp_path, {"cards": {"cart": card}})
    result = search(subject, dominance.USUAL_WORK // 10)
    assert result.findings == ()
    assert "The code of Cart looks worse" in left_out(subject, result)


@pytest.mark.slow
@pytest.mark.parametrize(
    "steps",
    [
        ["let cards = hand of you", *["cards += cards"] * 30, "discard cards"],
        ["let cards = hand of you", *["cards = reversed of cards"] * 350, "discard cards"],
        ["again"],
    ],
)
def test_a_card_whose_normal_form_has_no_end_is_left_out(tmp_path, steps):
    card = {"type": "brown", "copies": ["2C"], "do": "\n".join(steps)}
    actions = {"again": {"form": "again {player = you}", "do": "draw player\nif any deck then again player"}}
    subject = subject_of(tmp_path, {"cards": {"knot": card, "cart": COSTLY}, "actions": actions})
    result = search(subject)
    assert betters(result) == {"cart": "stagecoach"}
    assert "The code of Knot is too complex" in left_out(subject, result)


@pytest.mark.slow
def test_a_loop_in_a_sample_game_does_not_stop_it(tmp_path):
    endless = {"after": "draw", "answers_itself": True, "do": "draw you\ndiscard hand of you"}
    gun = {"type": "weapon", "copies": ["2C"], "reach": 1}
    subject = subject_of(tmp_path, {"cards": {"cart": COSTLY, "gun": gun}, "rules": {"endless": endless}})
    assert betters(search(subject)) == {"gun": "schofield"}


@pytest.mark.slow
def test_it_keeps_to_its_effort_and_says_what_it_left_out(tmp_path):
    subject = subject_of(tmp_path, {"cards": {f"cart-{number}": COSTLY for number in range(160)}})
    effort = Effort(dominance.USUAL_WORK // 10)
    result = dominance.search(subject, effort)
    assert effort.spent < 1.1 * effort.work
    assert 0 < len(result.findings) < 160
    assert "No effort was left to compare" in left_out(subject, result)


@pytest.mark.slow
def test_the_result_pickles_and_is_the_same_under_another_hash_seed():
    result = result_at(CASES / "worse.yaml")
    code = (
        "from test_review_dominance import *;print(ascii(pickle.loads(pickle.dumps(result_at(CASES / 'worse.yaml')))))"
    )
    paths = os.pathsep.join([str(ROOT / "tests"), *sys.path])
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": paths}
    other = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True, check=True)
    assert other.stdout.strip() == ascii(pickle.loads(pickle.dumps(result)))
