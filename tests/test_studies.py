"""The questions that the lab answers, on cases whose answers are known."""

import csv
import json
import random
import re
from itertools import pairwise

import pytest
from typer.testing import CliRunner

from bang_engine import lab
from bang_engine.frontends.cli import app
from bang_engine.frontends.cli.support.errors import BadInput
from bang_engine.lab.intervals import Mean

QUICK = {"bots": "random", "seed": 1}
SHERIFFS_LIFE = "roles.sheriff.abilities.life.add"
KNOWN = """
    pack: {id: known, name: Known answers, text: Cards whose worth is plain., requires: [base]}
    cards:
      blank: {type: brown, copies: [2H], text: It does <nothing>., do: nothing}
      one: {type: brown, copies: [2H], text: Draw a card., do: draw you}
      five: {type: brown, copies: [2H], text: Draw five cards., do: draw you by 5}
      coach: {type: brown, copies: [9S], text: Draw two cards., do: draw you by 2}
    characters:
      frail: {life: 1, text: None.}
      tough: {life: 12, text: None.}
"""


@pytest.fixture
def no_references(monkeypatch):
    """The base game's cards take most of a rating's time."""
    monkeypatch.setattr("bang_engine.lab.ladder.CORE", ())


@pytest.mark.slow
def test_cards_are_rated_in_the_order_of_what_they_draw(write, no_references):
    names = "blank", "one", "five", "coach", "stagecoach"
    cards = lab.rate(*names, packs=write(KNOWN), games=180, seed=1, check="none").report["cards"]
    assert cards["blank"]["low"] < 0 < cards["five"]["low"]
    assert cards["one"]["difference"] < cards["coach"]["difference"] < cards["five"]["difference"]
    assert cards["coach"]["difference"] == pytest.approx(cards["stagecoach"]["difference"], abs=0.015)
    assert (cards["five"]["played"] > 0.8, cards["five"]["changed"]) == (True, 1)
    assert (cards["blank"]["changed"] or 0) < 0.05  # as her last card, it lets Suzy Lafayette draw


def test_characters_are_rated_by_their_life_and_placed_on_the_ladder(call_bang, write, tmp_path):
    write(KNOWN)
    flags = "--with", "pack.yaml", "--bots", "random", "--games", 200, "--seed", 1, "--csv", "rows.csv"
    shown = call_bang("rate", "frail", "tough", *flags).stdout
    assert re.search(r"Tough is worth \+\d+\.\d points \(\+.*\)\. That is clearly above ", shown)
    assert re.search(r"Frail is worth -\d+\.\d points \(-.* to -.*\)\. ", shown)
    with (tmp_path / "rows.csv").open(encoding="utf-8") as file:
        rows = {row["id"]: row for row in csv.DictReader(file)}
    assert (len(rows), float(rows["frail"]["high"]) < 0, rows["tough"]["is_subject"]) == (18, True, "True")


@pytest.mark.slow
def test_a_pack_stands_for_its_cards_and_jobs_change_no_rating(write):
    one, two = (lab.rate(write(KNOWN), games=8, jobs=jobs, **QUICK) for jobs in (1, 2))
    assert one == two
    assert sorted(one.report["subjects"]) == ["blank", "coach", "five", "frail", "one", "tough"]
    assert "It does &lt;nothing&gt;." in one.html()


@pytest.mark.slow
def test_expert_says_whether_a_card_rewards_planning(no_references):
    report = lab.rate("beer", games=2, seed=1, check=["none", "expert"], check_games=1).report
    assert report["cards"]["beer"]["planning"]["trials"] >= 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["rate", "stagecoch"], "Did you mean `stagecoach`?"),
        (["rate", "sheriff"], "`sheriff` cannot be rated"),
        (["rate", "no-bounties"], "That has no character, and no card for the deck."),
        (["simulate", "--precision", 0], "The precision is in points"),
        (["simulate", "--count", "eliminate where role of player is outlaw"], "Its form is `eliminate {victim} by"),
        (["compare", "no-bounties", "--check", "exprt"], "Did you mean `expert`?"),
        (["sweep", SHERIFFS_LIFE, "1..2", "--target", "lawmen=20%"], "The teams are: law, outlaws, renegade."),
        (["sweep", SHERIFFS_LIFE, "1..2", "--target", "law=0.2"], "needs a percentage"),
        (["sweep", SHERIFFS_LIFE, "1..2", "--target", "average"], "the path must lead into one"),
    ],
)
def test_a_study_that_cannot_be_done_says_why(arguments, told):
    error = CliRunner().invoke(app, [*map(str, arguments)]).exception
    assert (type(error), told in str(error)) == (BadInput, True), error


@pytest.mark.slow
def test_a_target_finds_the_planted_value_and_spends_its_games_near_it():
    planted = lab.simulate(change={SHERIFFS_LIFE: 4}, games=250, bots="random", seed=2).report["teams"]["law"]["rate"]
    rows = lab.sweep(SHERIFFS_LIFE, [-3, 4, 30], f"law={planted:.1%}", games=250, **QUICK)
    games = {row["value"]: row["trials"] for row in rows}
    assert (rows.report["best"], games[4], games[-3]) == (4, 250, 125)


def test_a_target_out_of_reach_has_no_best_value():
    rows = lab.sweep(SHERIFFS_LIFE, "0..1", "renegade=60%", games=30, **QUICK)
    assert rows.report["best"] is None
    assert "None of these values reaches it." in rows.html()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "values", "target", "best"),
    [
        (SHERIFFS_LIFE, [-3, 1, 20], "even", 1),
        ("characters.willy-the-kid.life", [1, 4, 20], "average", 4),
        ("characters.willy-the-kid.life", [1, 4, 20], "like=black-jack", 4),
    ],
)
def test_other_targets(path, values, target, best):
    assert lab.sweep(path, values, target, games=125, **QUICK).report["best"] == best


@pytest.mark.slow
def test_precision_plays_until_the_intervals_are_that_narrow():
    rows = lab.simulate(precision=6, **QUICK)
    assert 0.05 < max(row["high"] - row["low"] for row in rows) / 2 <= 0.06


def test_intervals_of_ratings_cover_the_truth_when_a_games_trials_go_together():
    chance, covered = random.Random(1), 0
    for _ in range(600):
        mean = Mean()
        for _ in range(40):
            shared = chance.gauss(0.05, 0.1)
            mean.absorb(Mean.of_group([chance.gauss(shared, 0.2) for _ in range(chance.randint(1, 12))]))
        covered += mean.estimate().low <= 0.05 <= mean.estimate().high
    assert 555 <= covered <= 588


@pytest.mark.slow
def test_a_comparison_goes_by_size_with_the_fair_shares():
    rows = lab.compare({SHERIFFS_LIFE: 9}, players=[4, 7], games=100, **QUICK)
    law = {row["players"]: row for row in rows if row["team"] == "law"}
    assert (law[4]["fair"], law[7]["fair"]) == (1 / 4, 3 / 7)
    assert all(row["with"] - row["without"] == pytest.approx(row["difference"]) for row in rows)
    assert rows.report["variants"][0]["sizes"]["4"]["law"]["low"] == law[4]["low"] > 0


@pytest.mark.slow
def test_counting_agrees_with_the_eliminations_and_changes_no_game():
    pattern = "eliminate where role of killer is sheriff and role of victim is outlaw"
    counts = [], [pattern, "panic", "rules.reward"]
    plain, counted = (lab.simulate(games=25, seed=1, count=count).report for count in counts)
    kills = sum(each["times"] for each in plain["kills"] if (each["killer"], each["victim"]) == ("sheriff", "outlaw"))
    assert counted["counts"][pattern]["mean"] == kills / 25 > 0
    assert counted | {"counts": {}, "seconds": 0} == plain | {"seconds": 0}


@pytest.mark.slow
def test_cards_can_be_added_and_removed_by_flags(call_bang):
    flags = "--remove", "cards.duel", "--add", "cards.gatling.copies=[2H, 3H]", "--bots", "random", "--games", 50
    variant = json.loads(call_bang("compare", *flags, "--seed", 1, "--json").stdout)["variants"][0]
    assert {each["card"] for each in variant["summary"]["kills"]} & {"duel", "gatling"} == {"gatling"}
    assert variant["title"] == "Gatling and No Duel"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "parts"),
    [
        (
            "en",
            ["No bounties: what it changes", "Verdict", "No reward for an Outlaw", "It was: See the Sheriff", "<svg"],
        ),
        ("pt", ["Sem recompensas", "Veredito", "Sem recompensa por Fora da Lei", "Era: Faça o Xerife", "40%", "<svg"]),
    ],
)
def test_the_page_opens_with_the_verdict_then_the_variant_then_the_charts(lang, parts):
    page = lab.compare("no-bounties", games=20, lang=lang, **QUICK).html().partition("<body>")[2]
    assert all(page.index(first) < page.rindex(second) for first, second in pairwise(parts))


@pytest.mark.slow
def test_a_text_that_a_change_outdates_is_shown_as_the_old_one():
    page = lab.compare({"cards.stagecoach.do": "draw you by 3"}, games=5, **QUICK).html()
    assert "</h3><small>It was: Draw two cards.</small><code>do: draw you by 2 → draw you by 3</code>" in page
