"""The review's searches for endless loops and sudden kills."""

import pytest
import yaml

from bang_engine.lab.review.combos import kills, loops
from bang_engine.lab.review.effort import SECOND, Effort
from bang_engine.lab.review.wording import ReviewWords
from helpers import ROOT, rules
from marks import slow_except
from reviewing import FLAWS, evidence_passes, subject_at, subject_of

LOOPS, KILLS = (yaml.safe_load((ROOT / f"tests/data/combos/{each}.yaml").read_bytes()) for each in ("loops", "kills"))
# With only these, every combination is tried in a moment.
KEPT = {"bang", "missed", "beer", "stagecoach", "volcanic", "schofield", "barrel", "mustang"}
KEPT |= {"bart-cassidy", "sid-ketchum", "jourdonnais", "paul-regret", "willy-the-kid", "pedro-ramirez", "rose-doolan"}


def small_subject(folder, case):
    entries = rules().book.entries
    removed = [f"{section}.{key}" for section in ("cards", "characters") for key in entries[section] if key not in KEPT]
    pack = {key: value for key, value in case.items() if key not in ("loop", "kill", "saved_by", "told")}
    return subject_of(folder, pack | {"remove": removed})


def finding_with(ids, result):
    [finding] = [each for each in result.findings if set(each.ids) == set(ids)]
    return finding


def text_of(finding, subject, lang="en"):
    return " ".join(map(ReviewWords(subject.rules, lang).say, finding.sentences))


@pytest.mark.parametrize("name", slow_except(LOOPS, "free healing"))
def test_a_loop_is_found_with_its_evidence_and_a_sound_card_is_left_alone(tmp_path, name):
    case = LOOPS[name]
    subject = small_subject(tmp_path, case)
    result = loops.search(subject, Effort(3 * SECOND if "loop" in case else SECOND // 3))
    if "loop" not in case:
        assert result.findings == ()
        return
    finding = finding_with(case["loop"], result)
    assert finding.kind == "loop"
    is_a_fault = "message" in finding.facts
    assert evidence_passes(subject, finding) != is_a_fault
    assert case.get("told", "") in text_of(finding, subject)
    assert text_of(finding, subject) != text_of(finding, subject, "pt-BR")


@pytest.mark.parametrize("name", slow_except(KILLS, "one great blow"))
def test_a_kill_is_found_with_its_evidence_and_a_sound_card_is_left_alone(tmp_path, name):
    case = KILLS[name]
    subject = small_subject(tmp_path, case)
    result = kills.search(subject, Effort(3 * SECOND))
    if "kill" not in case:
        assert result.findings == ()
        return
    finding = finding_with(case["kill"], result)
    assert evidence_passes(subject, finding)
    assert any(
        facts.get("alive") is False for facts in finding.scenario["steps"][-1]["expect"].values() if "life" in facts
    )
    assert case.get("told", "") in text_of(finding, subject)
    if "saved_by" in case:
        assert {each["id"] for each in finding.facts["saved_by"]} == set(case["saved_by"])


@pytest.mark.slow
def test_the_loops_of_three_cards_of_turns_and_of_exchanges_are_found_among_all_the_base_cards():
    result = loops.search(subject_at(FLAWS / "harder"), Effort(3 * SECOND))
    assert {frozenset(each.ids) for each in result.findings} == {
        frozenset(each) for each in (["again"], ["sifter"], ["one", "two", "three"])
    }


def test_a_search_that_runs_out_names_the_cards_that_it_did_not_finish():
    subject = subject_at(FLAWS / "juniper-crossing")
    effort = Effort(SECOND // 3)
    result = kills.search(subject, effort)
    assert "before these were tried beside every other card" in ReviewWords(subject.rules, "en").say(result.left_out[0])
    assert "Rag And Bone" in ReviewWords(subject.rules, "en").say(result.left_out[0])
    assert effort.spent < SECOND // 2


def test_a_fault_that_only_an_answer_sets_off_is_reported(tmp_path):
    card = {
        "type": "blue",
        "copies": ["2C"],
        "after": "play as missed by others",
        "do": "draw you by 1 / count of table of actor",
    }
    subject = small_subject(tmp_path, {"cards": {"split": card}})
    [finding] = kills.search(subject, Effort(SECOND)).findings
    assert (finding.kind, finding.ids) == ("fault", ("split",))
    assert not evidence_passes(subject, finding)


def test_a_search_says_so_if_it_cannot_set_its_table(tmp_path):
    rule = {"before": "play_phase", "do": "draw (choose (first of others) from players)"}
    subject = small_subject(tmp_path, {"rules": {"toast": rule}})
    result = loops.search(subject, Effort(SECOND // 5))
    assert "tables could not be set" in ReviewWords(subject.rules, "en").say(result.left_out[0])
