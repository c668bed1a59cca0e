"""`bang review` as a whole: its report, its evidence, and findings that are intended."""

import json
import re
import shlex

import pytest

from bang_engine import PackError, load
from bang_engine.authoring.studio.open_pack import OpenPack
from bang_engine.authoring.workspace import Workspace
from bang_engine.lab.review import faults, trust
from bang_engine.lab.review.data import json_of
from bang_engine.lab.review.effort import SECOND, Effort
from bang_engine.lab.review.evidence import Evidence
from bang_engine.lab.review.findings import Finding, FindingKind, SearchResult
from bang_engine.lab.review.page import page
from bang_engine.lab.review.report import report_of
from bang_engine.lab.review.reviewing import review_of
from bang_engine.packs.finder import Desk
from helpers import ROOT
from marks import slow_except
from reviewing import evidence_passes, subject_at, subject_of

PACK = """
pack: {id: mine, name: "Mine <b>&"}
cards:
  well: {name: "Well <script>", type: blue, copies: [2C], text: Draw a card., during: play_phase, do: draw you}
  tonic: {type: brown, copies: [3D, 4D], text: Regain two life., do: draw you by 2}
"""
QUICK = ("--effort", "0.1")
CARDS = "cards: {well: {type: blue, copies: [2C], during: play_phase, do: draw you}}"


@pytest.mark.slow
def test_the_findings_are_the_same_for_any_number_of_jobs_and_each_command_shows_its_evidence(bang, write, tmp_path):
    write(PACK, "mine/pack.yaml")
    alone = bang("review", "mine", *QUICK, "--json", "--jobs", 1, "--html", "review.html", PYTHONHASHSEED="1")
    together = bang("review", "mine", *QUICK, "--json", "--jobs", 2, PYTHONHASHSEED="2")
    assert (alone.returncode, alone.stdout) == (1, together.stdout), alone.stderr
    assert "Reviewing Mine <b>&: " in alone.stderr
    findings = json.loads(alone.stdout)["findings"]
    assert [(each["kind"], each["ids"]) for each in findings] == [("loop", ["well"]), ("text_mismatch", ["tonic"])]
    for finding in findings:
        shown = bang(*shlex.split(finding["evidence"]["commands"][0])[1:])
        assert shown.stdout.endswith("1 passed, 0 failed\n")
    assert [each.name for each in tmp_path.glob("*.yaml")] == ["mine-review.yaml"]

    listed = OpenPack(Workspace(Desk(), [tmp_path / "mine"])).run_scenarios([tmp_path / "mine-review.yaml"])
    assert [(each["is_asked_for"], each["faults"]) for each in listed] == [(True, [])] * 2

    written = (tmp_path / "review.html").read_text(encoding="utf-8")
    assert "Well &lt;script&gt;" in written
    assert not re.search("<script|<b>&", written)


def test_an_intended_finding_does_not_fail_and_an_edited_file_of_scenarios_is_kept(call_bang, write, tmp_path):
    write(PACK.replace("{id: mine,", "{id: mine, intended: [{kind: loop, ids: well, why: É de propósito.}],"))
    edited = write("scenarios: []", "mine-review.yaml")
    result = call_bang("review", "pack.yaml", *QUICK, "--lang", "pt-BR")
    assert result.returncode == 0, result.stderr
    assert "Ciclo sem fim: Well <script>: É de propósito." in result.stdout
    assert "1. Texto e código diferem: Tonic" in result.stdout
    assert edited.read_text() == "scenarios: []"
    assert "bang test --trace mine-review-2.yaml" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["pack.yaml", "--effort", "nan"], "`--effort` is a number from"),
        (["pack.yaml", "--html", "pack.yaml"], "also uses that file"),
        (["pack.yaml", "--out", "notes.txt"], "Cannot write notes.txt: it is already there"),
        (["drafts.yaml"], "There is nothing to review"),
        (["pack.yaml", "--out", "nowhere/a.yaml"], "Cannot write nowhere/a.yaml"),
    ],
)
def test_bad_input_is_refused_before_the_search(call_bang, write, arguments, message):
    write(PACK)
    write("Mine.", "notes.txt")
    write("cards: {lasso: {type: blue, copies: [2C], text: Some day.}}", "drafts.yaml")
    result = call_bang("review", *arguments)
    assert (result.returncode, message in result.stderr, "Reviewing" in result.stderr) == (2, True, False)


def marked(write, intended):
    return subject_at(write(f"pack: {{id: mine, intended: {intended}}}\n{CARDS}"))


def reviewed(subject, *findings):
    made = tuple(Finding(FindingKind(kind), ids, ()) for kind, ids in findings)
    return review_of(subject, 1, {"loops": SearchResult(made, ())})


def test_a_mark_holds_for_its_kind_whichever_official_cards_take_part(write):
    subject = marked(write, "[{kind: loop, ids: [Well]}, {kind: dominated, ids: [well]}]")
    review = reviewed(subject, ("stall", ("well",)), ("loop", ("well", "suzy-lafayette")))
    assert [each.kind for each in review.findings] == ["stall"]
    assert [finding.kind for finding, _ in review.intended] == ["loop"]
    assert [each.kind for each in review.unused_intentions] == ["dominated"]


@pytest.mark.parametrize(
    "kind", slow_except([each.value for each in FindingKind if each is not FindingKind.FAULT], "loop")
)
def test_each_kind_can_be_marked_as_the_review_advises(write, kind):
    unmarked = reviewed(marked(write, "[]"), (kind, ("well",)))
    advice = report_of(unmarked, [Evidence(None, ())], "en").advice[0]
    written = re.search("`intended: (.*)`", advice)[1]
    subject = subject_at(write(f"pack: {{id: mine, intended: {written}}}\n{CARDS}", "marked.yaml"))
    assert reviewed(subject, (kind, ("well",)), (kind, ("well", "bang"))).findings == ()


def test_the_page_and_the_json_have_each_finding(write):
    review = reviewed(marked(write, "[]"), ("loop", ("well",)))
    report = report_of(review, [Evidence(None, ())], "en")
    assert [(each["kind"], each["ids"]) for each in json_of(review, report)["findings"]] == [("loop", ["well"])]
    assert "Well" in page(report)


def test_a_mark_with_an_unknown_card_is_refused(write):
    with pytest.raises(PackError, match=r"(?s)`wel` is not a card.*`well`"):
        load(write(f"pack: {{id: mine, intended: [{{kind: loop, ids: [wel]}}]}}\n{CARDS}"))


def test_the_most_serious_come_first_and_games_that_do_not_end_are_told_only_without_a_cause(write):
    subject = marked(write, "[]")
    review = reviewed(subject, ("dominated", ("well",)), ("stall", ()), ("loop", ("well",)), ("loop", ("well", "bang")))
    assert [(each.kind, each.ids) for each in review.findings] == [("loop", ("well",)), ("dominated", ("well",))]
    assert reviewed(subject, ("stall", ()), ("stall", ())).serious == 1


@pytest.mark.slow
def test_a_fault_in_a_random_game_is_a_finding_with_a_failing_scenario(tmp_path):
    subject = subject_of(tmp_path, "cards: {split: {type: brown, copies: 9, do: draw you by 6 / (life of you - 2)}}")
    [finding] = faults.search(subject, Effort(SECOND // 10)).findings
    assert (finding.kind, finding.ids, finding.facts["message"][:26]) == (
        "fault",
        ("split",),
        "A number was divided by 0.",
    )
    assert not evidence_passes(subject, finding)


def test_the_report_has_the_doubts_of_the_lab():
    subject = subject_at(ROOT / "tests/data/variants/misread/jester.yaml")
    review = review_of(subject, 1, {"bots": trust.search(subject, Effort(trust.USUAL_WORK))})
    assert review.doubts
    assert report_of(review, [], "en").sections[0].items[0].text == review.doubts[0].sentence(subject.rules)
