"""How a game feels: the wait, early eliminations, the extreme games, rankings, and the sizes that were not tried."""

import csv
import json
import random
import re
import shlex
from collections import Counter
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest
from typer.testing import CliRunner

from bang_engine import Bots, Game, lab, load
from bang_engine.api.rules import extended, load_edited
from bang_engine.frontends.cli import app
from bang_engine.lab import comparison
from bang_engine.lab.intervals import Estimate, mean_share_of, wilson
from bang_engine.lab.move_counter import MoveCounter
from bang_engine.lab.outcomes import FEEL_FIGURES, Group
from bang_engine.lab.ranking import ranking_of, read_figure, widest_gap
from bang_engine.lab.reports.changed_lines import changes_at
from bang_engine.lab.reports.data import json_of
from bang_engine.lab.reports.document import document_of
from bang_engine.lab.reports.page import page
from bang_engine.lab.results import Finding, WinRate
from bang_engine.lab.simulation import Setting, play
from bang_engine.lab.study import Arm, Study
from bang_engine.lab.tallies import Tally
from helpers import rules
from marks import slow

QUICK = {"bots": "random", "seed": 1}
P1_LEADS = {"p1": "sheriff"}
ENDLESS = {"actions.damage.do": "nothing"}

LOADED = {}


@pytest.fixture(autouse=True)
def each_rule_set_is_loaded_once(monkeypatch):
    """To load and compile rules takes far longer than these few games do, and rules never change."""

    def load_once(packs, edits):
        if not edits and all(isinstance(each, str) for each in packs):
            return rules(*packs)
        key = tuple(packs), edits.as_yaml()
        if key not in LOADED:
            LOADED[key] = load_edited(packs, edits)
        return LOADED[key]

    monkeypatch.setattr("bang_engine.lab.study.load_edited", load_once)
    monkeypatch.setattr("bang_engine.frontends.cli.support.packs.load_edited", load_once)


def printed_by(*arguments, **environment):
    """Runs a command in this process, and gives what it prints."""
    environment |= {"LANGUAGE": "en"}
    return CliRunner().invoke(app, [*map(str, arguments)], env=environment, catch_exceptions=False).stdout


def scripted(turns, script=None, more=""):
    """Gives a pack in which nobody is hurt, a game takes so many turns, and each turn starts as the script says."""
    lines = [(turn, line) for turn, text in (script or {}).items() for line in text.splitlines()]
    steps = "".join(f"\n      if clock is {turn} then {line}" for turn, line in lines)
    return f"""
counters: {{clock: {{}}}}
change: {{actions.damage.do: nothing}}
rules:
  script:
    upon: start_turn
    do: |
      clock += 1{steps}
      if clock is {turns} then finish everyone
  {more}
"""


LAST = "(last of (everyone from first_player))"  # at five seats, turn 5 is his first
FELL_LAST = f"eliminate {LAST} by nobody"
RETURN_LAST = f"life of {LAST} = 2\nenter {LAST}"
BACKWARDS = "backwards: {modify: turn_order, set: reversed of value}"


def verdict_of(report, kind=None):
    return [each["text"] for each in report["verdict"] if kind in (None, each["kind"])]


def report_of(result, lang="en"):
    return json_of(result, document_of(result, lang))


# One game


@pytest.mark.parametrize(
    ("pack", "wait", "early"),
    [
        (scripted(10), 0, 0),
        (scripted(10, {4: FELL_LAST}), 0.6, 1),
        slow(scripted(10, {5: FELL_LAST}), 0.5, 0),
        slow(scripted(10, {10: FELL_LAST}), 0, 0),
        slow(scripted(10, {2: FELL_LAST, 6: RETURN_LAST}), 0.3, 1),
        slow(scripted(10, {2: FELL_LAST, 4: RETURN_LAST, 7: FELL_LAST}), 0.4, 1),
        slow(scripted(10, {3: FELL_LAST}, BACKWARDS), 0.7, 0),
        slow(scripted(10, {1: "gain_turn", 2: "gain_turn", 6: FELL_LAST}), 0.4, 1),
        slow(scripted(10, {2: f"step_out {LAST}"}), 0, 0),
    ],
    ids=[
        "nobody falls",
        "just before his turn",
        "in his first turn",
        "as the game ends",
        "he returns",
        "he returns and falls again",
        "turns go backwards",
        "another has extra turns",
        "he only steps out",
    ],
)
def test_the_wait_and_an_early_fall_are_as_the_script_has_them(write, pack, wait, early):
    outcome = play(Setting(load(write(pack))), 5, 1, Tally())
    assert outcome.feel() == {"wait": pytest.approx(wait), "wait_turns": round(10 * wait), "early": early, "length": 10}


def narrated(lines):
    """Reads a game's narration. Gives whose each turn was, and each fall as a turn and a player."""
    turns, falls = [], []
    for line in lines:
        if found := re.match(r"It is (p\d)'s turn", line):
            turns.append(found[1])
        elif found := re.match(r"(p\d) is eliminated", line):
            falls.append((len(turns), found[1]))
    return turns, falls


def replayed(loaded, players, seed):
    """Plays a game through the API, where everybody is asked. Gives it, with a counter that heard of each move."""
    game = Game(loaded, players, seed, ask="all")
    bots, moves = Bots(game, "random", seed), MoveCounter(loaded, game.moment.position)
    while not game.over:
        option = bots.choose(game)
        moves.note(game.moment.position, game.decision.options.index(option))
        game.choose(option)
    return game, moves


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["short-game", "shadow-gunslingers"])
def test_a_game_that_is_counted_move_by_move_agrees_with_the_lab_and_with_its_narration(pack):
    for seed in range(3):
        game, moves = replayed(rules(pack), 7, seed)
        own_tally, lab_tally = Tally(), Tally()
        outcome = moves.outcome(game.moment.position, seed)
        moves.add_cards_to(own_tally, game.moment.position)
        assert outcome == play(Setting(rules(pack)), 7, seed, lab_tally)
        assert own_tally.plays == lab_tally.plays

        turns, falls = narrated(each["text"] or "" for each in game.events(None))
        first_turn = falls[0][0]
        first_out = [player for turn, player in falls if turn == first_turn]
        sat_out = max(sum(each != player for each in turns[first_turn:]) for player in first_out)
        early = any(player not in turns[:turn] for turn, player in falls)
        assert outcome.feel() == {
            "wait": sat_out / len(turns),
            "wait_turns": sat_out,
            "early": early,
            "length": len(turns),
        }


# Many games


def test_the_figures_and_the_extreme_games_are_those_of_the_sheet(tmp_path):
    flags = "--players", "4,7", "--games", 60, "--bots", "random", "--seed", 1, "--jobs", 1
    report = json.loads(
        printed_by("simulate", "--with", "short-game", *flags, "--json", "--csv", tmp_path / "games.csv")
    )
    with (tmp_path / "games.csv").open(encoding="utf-8") as file:
        games = list(csv.DictReader(file))

    def first_fall(game):
        return min(int(turn) for turn in game["eliminated_in_turn"].split() if turn != "0")

    for size, feel in report["feel"]["sizes"].items():
        own = [game for game in games if game["players"] == size]
        waits = [1 - first_fall(game) / int(game["turns"]) for game in own]
        assert [float(game["wait"]) for game in own] == pytest.approx(waits)
        assert feel["wait"]["low"] < feel["wait"]["mean"] == pytest.approx(fmean(waits))
        turns = [int(game["turns"]) - first_fall(game) for game in own]
        assert [int(game["wait_turns"]) for game in own] == turns
        assert feel["wait_turns"]["low"] < feel["wait_turns"]["mean"] == pytest.approx(fmean(turns))
        assert feel["early"]["mean"] == fmean(game["early"] == "True" for game in own)
        assert feel["length"]["mean"] == pytest.approx(fmean(int(game["turns"]) for game in own))
    assert report["feel"]["early"]["mean"] > 0

    extremes = report["extremes"]
    assert extremes["longest_game"]["turns"] == max(int(game["turns"]) for game in games)
    assert extremes["longest_turn"]["decisions"] == max(int(game["longest_turn_decisions"]) for game in games)
    assert extremes["earliest_elimination"]["turn"] == min(map(first_fall, games))
    assert {each["watch"] for each in extremes.values()} <= {game["watch"] for game in games}


@pytest.mark.slow
def test_each_extreme_games_command_shows_that_game():
    edits = {"change": {"cards.bang.limit": 2, "cards.panic.copies": ["JH", "QH"]}, "remove": "cards.jail"}
    rows = lab.simulate(packs="short-game", players="5-6", games=30, fix=P1_LEADS, **edits, **QUICK)
    longest_game, longest_turn, earliest = rows.extremes

    def shown(game):
        return narrated(printed_by(*shlex.split(game["watch"])[1:]).splitlines())

    assert len(shown(longest_game)[0]) == longest_game["turns"]
    assert shown(earliest)[1][0] == (earliest["turn"], earliest["player"])
    turns, _ = shown(longest_turn)
    assert (len(turns), turns[longest_turn["turn"] - 1]) == (longest_turn["turns"], longest_turn["player"])


def test_the_longest_turn_is_the_one_with_the_most_real_decisions():
    found = lab.simulate(games=20, **QUICK).report["extremes"]["longest_turn"]
    game, decisions = Game(rules(), 5, found["seed"]), Counter()
    bots = Bots(game, "random", found["seed"])
    while not game.over:
        decisions[game.moment.position.turns] += len(game.decision.options) > 1
        game.choose(bots.choose(game))
    assert decisions.most_common(1) == [(found["turn"], found["decisions"])]


def test_games_that_tie_give_the_same_extremes_in_any_order(write):
    setting = Setting(load(write(scripted(6, {2: FELL_LAST}))))
    outcomes = [play(setting, 5, seed, Tally()) for seed in range(8)]
    forwards, backwards, half = Tally(), Tally(), Tally()
    for place, outcome in enumerate(outcomes):
        forwards.add(outcome)
        (half if place % 2 else backwards).add(outcomes[-1 - place])
    backwards.absorb(half)
    assert len(forwards.extremes.games()) == 3
    assert forwards == backwards


def test_games_without_an_elimination_have_no_wait(write):
    report = lab.simulate(packs=write(scripted(6)), games=10, **QUICK).report
    assert (report["feel"]["wait"]["mean"], report["feel"]["no_elimination"]) == (0, 10)
    assert report["extremes"]["earliest_elimination"] is None
    assert "Nobody was eliminated in any finished game, so nobody had to wait for its end." in verdict_of(report)


def test_the_wait_allows_for_unfinished_games_but_early_falls_are_known_in_them(monkeypatch):
    whole = lab.simulate(games=60, **QUICK).report["feel"]
    monkeypatch.setattr("bang_engine.Cutoff.MOST_CHOICES", 130)
    report = lab.simulate(games=60, **QUICK).report
    wait, share_cut_off = report["feel"]["wait"], report["unfinished"] / 60
    assert wait["games"] == 60 - report["unfinished"] < 50
    assert wait["low"] < whole["wait"]["mean"] < wait["high"]
    assert wait["high"] - wait["low"] > share_cut_off
    assert report["feel"]["early"] == whole["early"]


def test_a_game_that_is_cut_off_in_its_first_round_leaves_early_falls_unknown(monkeypatch):
    monkeypatch.setattr("bang_engine.Cutoff.MOST_CHOICES", 2)
    rows = lab.simulate(games=2, **QUICK)
    assert [rows.report["feel"][figure] for figure in FEEL_FIGURES] == [None] * 4
    assert "The longest game was cut off unfinished in turn" in rows.html()


@pytest.mark.parametrize("games", [5, 30, 300])
def test_the_interval_of_a_share_covers_the_truth(games):
    """One game in five has no wait, and the others are spread as waits are. Their mean is 0.8 * 0.6."""
    chance = random.Random(games)
    covered = 0
    for _ in range(300):
        found = mean_share_of(Counter(chance.betavariate(3, 2) * (chance.random() < 0.8) for _ in range(games)))
        covered += found.low <= 0.48 <= found.high
    assert covered >= 0.93 * 300


# Variants


@cache
def compared():
    variants = ["opening-truce", "short-game", {"cards.stagecoach.do": "draw you by 1 + 1"}]
    study = Study(sizes=(7,), games=100, **QUICK)
    return comparison.compare(study, Arm(), comparison.arms_of(Arm(), variants))


def ranked_by(figure):
    return report_of(replace(compared(), rank_by=figure))


@pytest.mark.slow
def test_a_comparison_gives_the_paired_changes():
    truce, short, same = report_of(compared())["variants"]
    assert truce["feel"]["early"]["with"] == 0
    assert short["feel"]["length"]["high"] < 0 < short["feel"]["early"]["low"]
    assert short["feel"]["length"]["difference"] == short["turns"]["difference"]
    for figure in ("wait", "wait_turns"):
        wait = short["feel"]["sizes"]["7"][figure]
        assert wait["difference"] == pytest.approx(wait["with"] - wait["without"])
    assert any(each.startswith("In turns, the wait is shorter") for each in short["findings"])
    assert any(each.startswith("Somebody is eliminated before his first turn more often") for each in short["findings"])
    assert {same["feel"][figure][end] for figure in FEEL_FIGURES for end in ("low", "high")} == {0}


@pytest.mark.slow
def test_a_sweep_is_ranked_by_the_wait_that_each_value_plants(write):
    pack = write(scripted(10, {"fall_at": FELL_LAST}) + "values: {fall_at: {is: 5}}")
    rows = lab.sweep("values.fall_at.is", [2, 8, 5], rank="wait", packs=pack, games=40, **QUICK)
    standings = [(each["rank"], each["value"], round(each["figure"], 6), each["tied_with"]) for each in rows.ranking]
    assert standings == [(1, 8, 0.2, []), (2, None, 0.5, [3]), (3, 5, 0.5, [2]), (4, 2, 0.8, [])]
    assert {row["value"]: row["rank"] for row in rows} == {8: 1, 5: 3, 2: 4}
    first, neighbours, sizes = verdict_of(rows.report, "ranking")
    assert re.fullmatch(
        r"As a share of the game, the first player out waits least with “.*8”: 20.0% .* "
        r"clearly ahead of all the others.",
        first,
    )
    assert neighbours == "These neighbours in the ranking cannot be told apart: 2 and 3."
    assert (sizes, rows.report["ranking"]["players"]) == ("The ranking was made at 5 players only.", [5])


@pytest.mark.slow
def test_a_ranking_by_one_measure_of_the_wait_says_where_the_other_disagrees():
    def with_waits(summary, share, turns):
        waits = {
            "wait": Estimate(share, share - 0.01, share + 0.01, 100),
            "wait_turns": Estimate(turns, turns - 1, turns + 1, 100),
        }
        figures = summary.feel.figures | {figure: Finding(each) for figure, each in waits.items()}
        return replace(summary, feel=replace(summary.feel, figures=figures))

    short = compared().variants[1]
    variant = replace(short, summary=with_waits(short.summary, 0.6, 9), feel={})
    planted = replace(compared(), plain=with_waits(compared().plain, 0.4, 16), variants=(variant,))
    first, other, _ = verdict_of(report_of(replace(planted, rank_by="wait")), "ranking")
    assert first.startswith(
        "As a share of the game, the first player out waits least with the rules as they are: 40.0%"
    )
    assert other.startswith("In turns, the wait is lowest with “Short game”: 9.0, against 16.0.")
    first, other, _ = verdict_of(report_of(replace(planted, rank_by="wait_turns")), "ranking")
    assert first.startswith("In turns, the first player out waits least with “Short game”: 9.0 (8.0 to 10.0).")
    assert other.startswith(
        "As a share of the game, the wait is lowest with the rules as they are: 40.0%, against 60.0%."
    )


@pytest.mark.parametrize("written", ["wait_turns", "Wait-Turns"])
def test_the_wait_in_turns_is_named_in_either_spelling(written):
    assert read_figure(written, [rules()], [5]) == "wait_turns"


@pytest.mark.slow
@pytest.mark.parametrize("figure", ["evenness", *FEEL_FIGURES])
def test_the_lowest_figure_comes_first(figure):
    standings = ranked_by(figure)["ranking"]["standings"]
    assert [each["rank"] for each in standings] == [1, 2, 3, 4]
    assert [each["figure"] for each in standings] == sorted(each[figure] for each in standings)


@pytest.mark.slow
def test_the_team_that_is_named_ranks_them_by_its_wins():
    report = ranked_by("law")
    rates = [report["teams"]["law"]["rate"], *(each["teams"]["law"]["with"] for each in report["variants"])]
    assert [each["figure"] for each in report["ranking"]["standings"]] == sorted(rates, reverse=True)


@pytest.mark.slow
def test_several_variants_are_ranked_by_evenness_and_one_only_on_request():
    assert ranking_of(compared()).by == "evenness"
    single = replace(compared(), variants=compared().variants[:1])
    assert ranking_of(single) is None
    assert len(ranking_of(replace(single, rank_by="wait")).standings) == 2


def with_rates(by_size, games=1000):
    """Gives a summary in which the Law wins at those rates, where its fair share is 40%."""
    rates = {
        size: {Group("team", "law"): WinRate(rate * games, Finding(wilson(rate * games, games)), 0.4)}
        for size, rate in by_size.items()
    }
    return replace(compared().plain, by_size=rates)


@pytest.mark.slow
def test_evenness_is_that_of_the_worst_table():
    gap = widest_gap(with_rates({5: 0.4, 6: 0.03, 7: 0.6}))
    assert (gap.size, gap.is_above, gap.distance.estimate.value) == (6, False, pytest.approx(0.37))
    assert 0.34 < gap.distance.estimate.low < 0.37 < gap.distance.estimate.high < 0.4


@pytest.mark.slow
def test_even_tables_are_seldom_called_uneven():
    chance = random.Random(1)
    called = 0
    for _ in range(200):
        rates = {size: fmean(chance.random() < 0.4 for _ in range(200)) for size in range(3, 9)}
        called += widest_gap(with_rates(rates, 200)).distance.estimate.low > 0
    assert called <= 0.08 * 200


@pytest.mark.slow
def test_a_variant_whose_games_are_cut_off_is_not_called_short(monkeypatch):
    monkeypatch.setattr("bang_engine.Cutoff.MOST_CHOICES", 130)
    arms = comparison.arms_of(Arm(), [{"cards.bang.limit": 1}, ENDLESS])
    result = comparison.compare(Study(games=20, **QUICK), Arm(), arms)
    for figure in ("length", "wait_turns"):
        report = report_of(replace(result, rank_by=figure))
        assert [each["rank"] for each in report["ranking"]["standings"]] == [None, None, None]
        assert verdict_of(report, "ranking")[0].startswith("Not ranked, since too many games were cut off")


@pytest.mark.slow
def test_bots_that_disagree_about_the_wait_are_told_of_first():
    truce = compared().variants[0]
    disputed = Finding.checked(Estimate(-0.1, -0.12, -0.08, 1000), {"other": Estimate(0.1, 0.08, 0.12, 1000)})
    variant = replace(truce, feel={**truce.feel, "wait": replace(truce.feel["wait"], difference=disputed)})
    verdict = verdict_of(report_of(replace(compared(), variants=(variant,))))
    assert verdict[0].startswith("The bots disagree about what happens to the wait of the first player out")
    assert "between -12.0 and +12.0 points" in verdict[0]
    assert not any("waits for a smaller share" in each for each in verdict)


@pytest.mark.parametrize(
    ("study", "told"),
    [
        (
            lambda: lab.compare("short-game", rank="wiat"),
            "Did you mean `wait`.*evenness, wait, wait_turns, early, length.*outlaws",
        ),
        (lambda: lab.compare("short-game", rank=""), "is not a figure to rank by"),
        (lambda: lab.sweep("cards.bang.limit", [1, 2], "even", rank="wait"), "Leave out one of the two"),
    ],
)
def test_a_ranking_that_cannot_be_made_is_refused(study, told):
    with pytest.raises(ValueError, match=told):
        study()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "parts"),
    [
        (
            "en",
            [
                "Ranked by length",
                "Wait in turns",
                "Wait turns",
                "Short game: how a game feels",
                "Short game: the extreme games",
            ],
        ),
        ("pt-BR", ["Classificação por duração", "como é jogar uma partida", "as partidas extremas"]),
    ],
)
def test_the_page_has_the_ranking_the_feel_and_the_extreme_games(lang, parts):
    html = page(document_of(replace(compared(), rank_by="length"), lang))
    assert [part for part in parts if part not in html] == []
    assert html.count("<code>bang play --watch") == 4 * 3


@pytest.mark.slow
def test_the_terminal_ranks_them_and_keeps_each_command_on_one_line():
    flags = "--rank", "Length", "--games", 20, "--bots", "random", "--seed", 1, "--jobs", 1
    text = printed_by("sweep", "cards.bang.limit", "1,9", *flags, COLUMNS="80")
    assert re.search(r"Ranked by length, the shortest first, at 5 players\n.*?1\. BANG!: 9", text, re.DOTALL)
    whole = r"^ +bang play --watch --players 5 --seed \d+ --bots random --set cards.bang.limit=9$"
    commands = re.findall(whole, text, re.MULTILINE)
    assert [len(each) > 80 for each in commands] == [True] * 3


@pytest.mark.slow
def test_a_pack_with_no_name_goes_by_the_users_among_others_and_by_its_change_alone():
    unnamed = extended(rules(), "quick", "change: {cards.bang.limit: 3}")
    on_a_named_one = extended(rules("short-game"), "quick", "change: {cards.bang.limit: 3}")

    def titles(*rule_sets):
        variants = [
            replace(compared().variants[0], name=f"mine{place}/", summary=replace(compared().plain, rules=each))
            for place, each in enumerate(rule_sets)
        ]
        return [each.title for each in document_of(replace(compared(), variants=variants), "en").subjects]

    assert titles(unnamed, rules("opening-truce"), on_a_named_one) == ["mine0/", "Opening truce", "mine2/"]
    assert (titles(unnamed), titles(on_a_named_one)) == (["BANG!"], ["mine0/"])


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("a\nb\nc", "a\nB\nc", ["do: b → B"]),
        ("a\nb\nc", "A\nb\nC", ["do: a → A", "do: c → C"]),
        ("a\nb", "a\nb\nb", ["do: — → b"]),
        ("if x then\n  a\nb", "if x then\n  a\n  b", ["do: b →   b"]),
        ("a\nb\nz", "a\nc\nd\nz", ["do:\n- b\n+ c\n+ d"]),
        ("", "a\nb", ["do:\n+ a\n+ b"]),
    ],
)
def test_a_changed_effect_shows_only_the_lines_that_differ(old, new, shown):
    assert changes_at("do", old, new) == shown


# Table sizes


@pytest.mark.parametrize(
    ("options", "untried", "told"),
    [
        ({}, [4, 6, 7], "Those of 4, 6 and 7 were not tried, and the findings may not hold there. `--players 4-7` "),
        ({"players": "4-7"}, [], None),
        ({"players": 5, "remove": "tables.6"}, [4, 7], "`--players 4-5,7` tries them too."),
        ({"players": 7, "fix": {"p7": "sheriff"}}, [4, 5, 6], "Change `--fix` as well"),
        ({"players": "4-7", "games": 3}, [7], "No game was played at 7 players"),
        ({"players": "4-7", "games": 2}, [6, 7], "No game was played at 6 or 7 players"),
    ],
)
def test_the_verdict_names_the_sizes_that_were_not_tried(options, untried, told):
    report = lab.simulate(**{"games": 4} | QUICK | options).report
    assert report["untried_players"] == untried
    assert [told in each for each in verdict_of(report, "untried")] == ([True] if told else [])


@pytest.mark.slow
def test_a_comparison_offers_only_the_sizes_that_all_its_rules_have():
    assert lab.compare(remove="tables.7", games=2, **QUICK).report["untried_players"] == [4, 6]
