"""What a verdict says of figures that are given."""

import random
from dataclasses import replace
from functools import cache

import pytest

from bang_engine.lab import comparison, ladder, sweeps, targets
from bang_engine.lab.intervals import Estimate, Z
from bang_engine.lab.outcomes import Group
from bang_engine.lab.reports.data import json_of, rows_of
from bang_engine.lab.reports.document import document_of
from bang_engine.lab.reports.page import page
from bang_engine.lab.reports.verdicts.ladders import place_among
from bang_engine.lab.reports.verdicts.statements import standouts
from bang_engine.lab.reports.words import Words
from bang_engine.lab.results import Finding
from bang_engine.lab.study import Arm, Study
from helpers import rules

LAW, OUTLAWS = Group("team", "law"), Group("team", "outlaws")


def about(value, margin=0.02):
    return Estimate(value, value - margin, value + margin, 1000)


def quick():
    return Study(bots="random", seed=1, games=10)


@cache
def compared():
    return comparison.compare(quick(), Arm(), comparison.arms_of(Arm(), ["shadow-gunslingers"]))


def with_findings(findings, held=None):
    [variant] = compared().variants
    changes = {group: replace(variant.overall[group], difference=each) for group, each in findings.items()}
    variant = replace(variant, overall=changes, by_size={5: changes}, held=held or {})
    return replace(compared(), method=replace(compared().method, bots="smart"), variants=(variant,))


def verdict_of(result, lang="en"):
    return [each["text"] for each in json_of(result, document_of(result, lang))["verdict"]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("other", "told"),
    [
        (about(0.09), "The finding holds with other bots: `smart-b`."),
        (about(0.05, 0.2), "Other bots (`smart-b`) find the same within chance, but their games were too few"),
    ],
)
def test_bots_that_agree_leave_the_interval_as_it_is(other, told):
    verdict = verdict_of(with_findings({LAW: Finding.checked(about(0.1), {"smart-b": other})}))
    assert verdict[0].startswith("The Law team wins more often: +10.0 points (+8.0 to +12.0), from ")
    assert any(each.startswith(told) for each in verdict)


def test_a_disagreement_comes_first_with_a_range_and_nothing_is_said_to_hold():
    result = with_findings(
        {
            OUTLAWS: Finding.checked(about(-0.2), {"smart-b": about(-0.19)}),
            LAW: Finding.checked(about(0.1), {"smart-b": about(-0.05)}),
        }
    )
    first, *rest = verdict_of(result)
    assert first == (
        "The bots disagree about the Law team, so only a range can be given: between -7.0 and +12.0 points. "
        "It is +10.0 with `smart` and -5.0 with `smart-b`."
    )
    assert not any("Law" in each or "holds" in each for each in rest)
    assert verdict_of(result, "pt-BR")[0].startswith("Os robôs discordam sobre a equipe Lei")
    law = next(row for row in rows_of(result) if row["team"] == "law")
    assert (law["low"], law["high"]) == pytest.approx((-0.07, 0.12))
    assert "<td>-7.0 to +12.0</td>" in page(document_of(result, "en"))


def test_a_disagreement_at_one_table_size_is_told_too():
    result = with_findings({LAW: Finding.checked(about(0.1), {"smart-b": about(0.09)})})
    [variant] = result.variants
    change = replace(variant.overall[LAW], difference=Finding.checked(about(0.1), {"smart-b": about(0.3)}))
    verdict = verdict_of(replace(result, variants=(replace(variant, by_size={5: {LAW: change}}),)))
    assert verdict[0].startswith("The bots disagree about the Law team at 5 players")
    assert not any("holds" in each for each in verdict)


@pytest.mark.slow
def test_a_disagreement_about_a_rating_or_a_target_comes_first_too():
    disputed = Finding.checked(about(0.1), {"smart-b": about(0.2)})
    rated = ladder.rate(replace(quick(), games=1), Arm(), ["black-jack"])
    rating = replace(rated.ratings["characters"]["black-jack"], gain=disputed)
    first, second, *_ = verdict_of(replace(rated, ratings={"characters": {"black-jack": rating}}))
    assert first.startswith("The bots disagree about Black Jack")
    assert second == "Black Jack is worth between +8.0 and +22.0 points."
    search = targets.search(quick(), sweeps.Swept.read(Arm(), "cards.bang.limit", ["2"]), "even")
    nearest = replace(search.nearest, miss=disputed)
    first, second, *_ = verdict_of(replace(search, candidates=(nearest,), nearest=nearest))
    assert first.startswith("The bots disagree about how far 2 is from the target")
    assert second.endswith("the nearest value is 2, but other players may need another.")


def test_the_same_games_again_confirm_nothing():
    result = with_findings({LAW: Finding.checked(about(0.1), {"twin": about(0.1)})}, held={LAW: about(0.1)})
    shown = page(document_of(result, "en"))
    assert not any(each in shown for each in ("twin", "held", "holds", "is it the rule or the bots"))
    assert Study(checks=["law=smart", "smart-b,law=smart-b", "random"]).checkers == ["smart-b", "random"]


def test_held_play_is_told_of_when_it_differs():
    result = with_findings({LAW: Finding(about(0.1))}, held={LAW: about(0)})
    assert any("for the Law team it is +10.0 points, but +0.0 with their play" in each for each in verdict_of(result))
    assert "smart, play held" in page(document_of(result, "en"))


def test_the_page_shows_a_packs_rules_and_not_how_it_makes_them_work():
    shown = page(document_of(compared(), "en")).partition("<body>")[2]
    assert shown.count("<article>") == 2
    assert shown.index("Verdict") < shown.index("takes his turns as a shadow") < shown.index("<table")


@pytest.mark.parametrize(
    ("gain", "told"),
    [
        (about(0.035, 0.05), ["These trials cannot tell it from any of the base game's."]),
        (about(0.035, 0.005), ["That is clearly above Beer and clearly below Duel.", "2 of the base game's 4."]),
        (about(0.2), ["That is clearly above all of the base game, even Duel."]),
    ],
)
def test_a_card_is_placed_no_more_finely_than_the_intervals_allow(gain, told):
    references = {"beer": 0, "scope": 0.03, "barrel": 0.04, "duel": 0.07}
    placed = place_among(gain, {name: about(each, 0.01) for name, each in references.items()}, Words("en", [rules()]))
    assert all(sentence.endswith(end) for sentence, end in zip(placed, told, strict=True))


def test_of_twenty_equal_characters_one_is_seldom_called_strong_or_weak():
    chance, say = random.Random(1), Words("en", [rules()])

    def told(boost):
        gains = {f"c{number}": about(chance.gauss(0, 0.01), Z * 0.01) for number in range(20)}
        return standouts(gains | {"c0": gains["c0"].minus(-boost)}, "characters", say).text

    assert 5 <= sum(told(0).startswith("Clearly") for _ in range(400)) <= 32
    assert told(0.08).startswith("Clearly stronger than the average character: c0.")
