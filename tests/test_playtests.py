"""`bang playtests` on saved games."""

import csv
import json
import os
import statistics
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from bang_engine import Game, Movers, from_scenario, load
from bang_engine.api.rules import extended
from bang_engine.frontends.cli.support.errors import BadInput
from bang_engine.lab.doubts.novelty import Novelty
from bang_engine.lab.intervals import Estimate, wilson
from bang_engine.lab.outcomes import survivors_at
from bang_engine.lab.playtests.beside import Pairing, clear_differences
from bang_engine.lab.results import Finding
from helpers import ROOT, ids, random_moves, rules, seat
from playtesting import NAMES, by_people, finished, groups, report, run, verdict

TEAMS = {"sheriff": "law", "deputy": "law", "outlaw": "outlaws", "renegade": "renegade"}
IDLE = rules().texts("en").phrase("does_nothing")
TONIC = """
pack: {id: tonics}
cards:
  tonic:
    name: NAME
    type: brown
    copies: [2H, 3H]
    do: |
      heal you
      draw you by AMOUNT  # COMMENT
"""


@pytest.fixture(autouse=True)
def at_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def keep(**saves):
    """Writes each under its name, a second after the one before."""
    for time, (name, text) in enumerate(saves.items()):
        Path(f"{name}.json").write_text(text, encoding="utf-8")
        os.utime(f"{name}.json", (time, time))


class Recount:
    """Counts games through the public API alone, from their views, events and moves."""

    def __init__(self, games):
        self.lengths, self.waits, self.waits_in_turns = [], [], []
        self.wins, self.seats, self.kills, self.cards = Counter(), Counter(), Counter(), Counter()
        self.early = self.idle = 0
        for game in games:
            self._count_events(game)
            self._count_moves(game)

    def _count_events(self, game):
        own = {name: seat(game.view(name), name) for name in game.players}
        self.wins.update({TEAMS[own[name]["role"]] for name in game.winners})
        self.seats.update((each["character"], name in game.winners) for name, each in own.items())
        turns, falls = [], []
        for event in game.events():
            if event.get("action") == "start_turn":
                turns.append(event["fields"]["player"])
            elif event.get("action") == "eliminate":
                victim, killer = event["fields"]["victim"], event["fields"]["killer"]
                self.kills[killer and own[killer]["role"], own[victim]["role"]] += 1
                falls.append((len(turns), victim not in turns))
        self.lengths.append(len(turns))
        self.waits_in_turns.append(len(turns) - falls[0][0])
        self.waits.append(1 - falls[0][0] / len(turns))
        self.early += any(is_early for _, is_early in falls)

    def _count_moves(self, game):
        for moment, sentence in zip(game.replay(), game.history, strict=False):
            decision = moment.decision
            [move] = [each for each in decision.options if each.sentence == sentence]
            if move.verb == "play":
                self.cards[move.card.id, "played"] += 1
            elif move.verb == "discard" and "hand limit" in decision.prompt.text:
                self.cards[move.card.id, "discarded"] += 1
            elif move.verb == "end":
                plays = [each for each in decision.options if each.verb == "play"]
                playable = {each.card.id for each in plays if IDLE not in each.text}
                self.idle += len(plays) - sum(IDLE not in each.text for each in plays)
                for card in ids(seat(moment.view(move.player), move.player), "hand"):
                    self.cards[card, "held"] += 1
                    self.cards[card, "playable"] += card in playable


def test_the_report_on_twenty_games_agrees_with_the_games_and_names_a_damaged_save():
    games = [finished(seed, names=NAMES) for seed in range(20)]
    damaged = by_people(finished(20, names=NAMES)).replace('"Ann plays', '"Bob plays', 1)
    keep(**{f"game{at}": by_people(game) for at, game in enumerate(games)}, damaged=damaged)
    found, expected = report(".", "--csv", "games.csv"), Recount(games)

    assert verdict(found)[0].startswith("20 finished games can show only very large differences.")
    assert verdict(found)[1].startswith("damaged.json is left out. This saved game is damaged")
    assert groups(found) == {(1, "people"): (20, 0)}
    summary = found["groups"][0]["summary"]
    assert Counter({team: each["wins"] for team, each in summary["teams"].items()}) == expected.wins
    law = wilson(expected.wins["law"], 20)
    assert (summary["teams"]["law"]["low"], summary["teams"]["law"]["high"]) == (law.low, law.high)
    assert summary["turns"]["histogram"] == Counter(map(str, expected.lengths))
    for character, each in summary["characters"].items():
        wins, losses = expected.seats[character, True], expected.seats[character, False]
        assert (each["wins"], each["games"]) == (wins, wins + losses)
    kills = Counter()
    for each in summary["kills"]:
        kills[each["killer"], each["victim"]] += each["times"]
    assert kills == expected.kills

    feel = summary["feel"]
    assert feel["wait"]["mean"] == pytest.approx(statistics.mean(expected.waits))
    assert feel["wait_turns"]["mean"] == pytest.approx(statistics.mean(expected.waits_in_turns))
    assert feel["early"]["mean"] == expected.early / 20
    margin = 2.093 * statistics.stdev(expected.lengths) / 20**0.5  # Student's t, with 19 degrees of freedom
    assert feel["length"]["high"] == pytest.approx(statistics.mean(expected.lengths) + margin, abs=0.05)
    longest = summary["extremes"]["longest_game"]["source"]
    assert expected.lengths[int(longest[4:-5])] == max(expected.lengths)

    unplayed = found["groups"][0]["unplayed"]
    assert unplayed.keys() == {card for card, column in +expected.cards if column in ("held", "discarded")}
    for card, columns in unplayed.items():
        assert columns == {column: expected.cards[card, column] for column in columns}
    assert 0 < unplayed["bang"]["playable"] < unplayed["bang"]["held"]
    assert expected.idle > 0
    assert unplayed["missed"]["discarded"] > 0

    rows = csv.DictReader(Path("games.csv").read_text().splitlines())
    turns = {row["source"]: int(row["turns"]) for row in rows}
    assert turns == {f"game{at}.json": length for at, length in enumerate(expected.lengths)}


def test_a_game_counts_once_by_its_best_record_and_a_deal_played_twice_counts_twice():
    game = finished(1)
    earlier = list(game.replay())[40]
    taken_back, other_ending = earlier.copy(), earlier.copy()
    list(random_moves(taken_back, 7, 10))
    list(random_moves(other_ending, 8))
    keep(a_plain=game.save(), b_earlier=by_people(earlier), c_undone=by_people(taken_back), whole=by_people(game))
    found = report(".", "whole.json")
    assert groups(found) == {(1, "people"): (1, 0)}
    assert {each["text"] for each in found["left_out"]} == {"It is the same game as whole.json."}
    assert len(found["left_out"]) == 3

    keep(other=by_people(other_ending))
    found = report(".")
    assert groups(found) == {(1, "people"): (2, 0)}
    assert any("the deal is that of another" in each for each in verdict(found))


@pytest.mark.slow
def test_an_unfinished_game_only_widens_the_intervals_and_a_scenario_is_left_out():
    keep(one=by_people(finished(1)), two=by_people(finished(2)))
    before = report(".")["groups"][0]
    staged = from_scenario({"players": {"Ann": {"role": "sheriff"}, "Bob": {}}})
    keep(begun=by_people(list(finished(3).replay())[60]), staged=staged.save())
    found = report(".")
    [after] = found["groups"]

    assert found["unfinished"] == ["begun.json"]
    assert [(each["source"], each["reason"]) for each in found["left_out"]] == [("staged.json", "scenario")]
    assert "One more game is unfinished" in verdict(found)[1]
    assert after["unplayed"] == before["unplayed"]
    for key in ("games", "cards", "kills", "turns", "eliminations"):
        assert after["summary"][key] == before["summary"][key]
    was, now = before["summary"]["teams"]["renegade"], after["summary"]["teams"]["renegade"]
    assert (now["rate"], now["high"]) == (was["rate"], pytest.approx(was["high"] + (1 - was["high"]) / 3))


@pytest.mark.slow
def test_versions_are_told_apart_by_how_they_play(write):
    def tonics(name, amount, comment):
        return load(write(TONIC.replace("NAME", name).replace("AMOUNT", amount).replace("COMMENT", comment)))

    keep(
        z_first=by_people(finished(1, tonics("Tonic", "1", "weak"))),
        y_reworded=by_people(finished(2, tonics("Elixir", "1", "too weak?"))),
        x_stronger=by_people(finished(3, tonics("<b>Elixir", "2", "better"), names=["=1+1", *NAMES[1:4]])),
    )
    found = report(".", "--html", "page.html", "--csv", "games.csv")
    assert groups(found) == {(1, "people"): (2, 0), (2, "people"): (1, 0)}
    assert [each["lines"] for each in found["versions"][1]["changes"]] == [["do: draw you by 1 → draw you by 2"]]
    assert any("differ from version 1 in: <b>Elixir (do: draw you by 1 →" in each for each in verdict(found))
    page = Path("page.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Elixir" in page
    assert "<b>" not in page
    assert "'=1+1" in Path("games.csv").read_text()


@cache
def limited(limit, version=""):
    """Gives a finished game under a pack that lets so many shots be played in a turn."""
    header = f"pack: {{id: limits, version: '{version}'}}\n" if version else ""
    return finished(1, extended(rules(), "limits", f"{header}change: {{cards.bang.limit: {limit}}}"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("versions", "times", "order", "evidence"),
    [
        (("1.10", "1.9"), (5, 6), ["b.json", "a.json"], "pack_version"),
        (("", ""), (6, 5), ["b.json", "a.json"], "time_of_play"),
        (("", "1.9"), (6, 5), ["b.json", "a.json"], "time_of_play"),
        (("", ""), (None, 5), ["a.json", "b.json"], "file_time"),
        (("", ""), ("soon", float("inf")), ["a.json", "b.json"], "file_time"),
    ],
)
def test_versions_are_in_the_order_that_travels_with_the_games_or_else_it_says_so(versions, times, order, evidence):
    keep(
        a=by_people(limited(2, versions[0]), played_at=times[0]),
        b=by_people(limited(3, versions[1]), played_at=times[1]),
    )
    found = report(".")
    assert [each["sources"][0] for each in found["groups"]] == order
    assert [each["ordered_by"] for each in found["versions"]] == [None, evidence]
    is_warned = any("versions 1 and 2 rests on the times of their files" in each for each in verdict(found))
    assert is_warned == (evidence == "file_time")


@pytest.mark.slow
def test_a_table_size_with_few_games_gets_only_its_counts():
    few = [finished(seed) for seed in range(3)]
    keep(**{f"four{at}": by_people(game) for at, game in enumerate(few)})
    lengths = sorted(Recount(few).lengths)
    shown = run(".").stdout
    assert "They took {}, {} and {} turns.".format(*lengths) in shown
    assert [each for each in ("on average", "%", "Roles", "Characters") if each in shown] == []
    assert len(shown.splitlines()) < 50

    keep(**{f"five{seed}": by_people(finished(seed, names=NAMES)) for seed in range(7)})
    said = "\n".join(verdict(report(".", "--lab-games", 2)))
    assert "At 4 and 5 players the games are too few for a verdict on who wins" in said
    assert [each for each in ("Wins:", "favours", "clearly differs") if each in said] == []
    assert said.count("It takes 10 games to compare with that.") == 2
    assert said.count("turns on average") == 1
    assert "No game of 6 or 7 players is among them" in said

    keep(**{f"five{seed}": by_people(finished(seed, names=NAMES)) for seed in range(7, 10)})
    said = verdict(report("."))
    assert [each[:12] for each in said if "Wins:" in each] == ["At 5 players"]
    assert any(each.startswith("At 4 players the games are too few") for each in said)


def test_people_bots_and_unknown_players_are_kept_apart():
    relieved = finished(5)
    movers = Movers.in_save(json.loads(by_people(relieved))).noting(30, "Ann", "smart")
    alone = finished(2)
    keep(
        people=by_people(finished(1)),
        alone=by_people(alone, bots=NAMES[1:]),
        bots=by_people(finished(3), bots=NAMES),
        plain=finished(4).save(),
        relieved=movers.added_to(relieved.save()),
    )
    found = report(".")
    assert {each["played_by"]: each["sources"] for each in found["groups"]} == {
        "people": ["people.json"],
        "mixed": ["alone.json", "relieved.json"],
        "bots": ["bots.json"],
        "unknown": ["plain.json"],
    }
    assert any("a bot made some of the choices of a person's seat" in each for each in verdict(found))

    [group] = report("alone.json")["groups"]
    own_plays = Counter(each.split()[2].split("/")[0] for each in alone.history if each.startswith("Ann plays"))
    assert {card: each["played"] for card, each in group["unplayed"].items()} == {
        card: own_plays[card] for card in group["unplayed"]
    }
    [own] = [each for each in group["roles_by_player"] if each["played_by"] == "person"]
    assert (own["role"], own["wins"]) == (seat(alone.view("Ann"), "Ann")["role"], "Ann" in alone.winners)


def test_what_was_noted_of_moves_that_were_taken_back_is_dropped():
    movers = Movers().noting(0, "Ann").noting(5, "Ann", "smart").noting(3, "Bob").noting(6, "Ann")
    assert movers.as_json() == [[0, "Ann", None], [3, "Bob", None]]
    assert movers.stint_at(2, "Bob") is None


@pytest.mark.slow
def test_a_game_with_signals_and_a_set_up_that_asks_is_replayed():
    game = Game(rules("wild-west-show", "character-choice"), NAMES[:4], 1)
    list(random_moves(game, 1, 20))
    game.signal("speak", "Bob")
    list(random_moves(game, 2))
    keep(signalled=by_people(game))
    assert groups(report(".")) == {(1, "people"): (1, 0)}


def test_a_game_under_the_first_releases_rules_is_counted():
    game = Game.restore((ROOT / "tests/fixtures/format-1/base.save.json").read_bytes())
    list(random_moves(game, 1))
    keep(old=game.save())
    [group] = report(".")["groups"]
    assert (group["played_by"], group["games"]) == ("unknown", 1)
    prompts = [each.decision.prompt for each in game.replay() if each.decision]
    discards = sum(prompt.key == "discard" and prompt.cause is None for prompt in prompts)
    assert sum(each["discarded"] for each in group["unplayed"].values()) == discards > 0
    assert survivors_at(game.rules, game.moment.position) == game.moment.position.players()


def test_each_kind_of_bad_file_is_named():
    whole = json.loads(by_people(finished(1)))
    unsealed = {key: value for key, value in whole.items() if key != "checksum"}
    keep(
        cut=json.dumps(whole)[:5000],
        empty="",
        other='{"name": "a package"}',
        newer=json.dumps(whole | {"version": 99}),
        relabelled=json.dumps(whole | {"movers": whole["movers"] | {"stints": []}}),
        moved=json.dumps(unsealed | {"moves": [*whole["moves"][:4], "Ann flies", *whole["moves"][5:]]}),
        retold=json.dumps(unsealed | {"snapshot": whole["snapshot"] | {"picks": 999}}),
    )
    Path("broken.sqlite").write_bytes(b"SQLite format 3\0" + b"\xff" * 5000)
    done = run(".", "--json")
    left_out = {Path(each["source"]).stem: each for each in json.loads(done.stdout)["left_out"]}
    assert done.exit_code == 2
    assert {name: each["reason"] for name, each in left_out.items()} == {
        **dict.fromkeys(("cut", "empty", "other", "newer", "relabelled"), "damaged"),
        **dict.fromkeys(("moved", "retold"), "goes-differently"),
        "broken": "unreadable",
    }
    assert "at move 5." in left_out["moved"]["text"]

    translated = report(Path.cwd(), "--lang", "pt-BR")["left_out"]
    assert len(translated) == len(left_out)
    assert [each for each in translated if {"the", "is", "game"} & set(each["text"].split())] == []
    assert [each["source"] for each in translated] == [each["source"] for each in left_out.values()]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gone.json"], "There is no file or folder gone.json"),
        (["nothing"], "There is no game in nothing"),
        (["one.json", "--csv", "one.json"], "also uses that file"),
        (["--html", "one.json", "two.json"], "one.json is a saved game"),
        (["one.json", "--lang", "xx"], "There is no language `xx`"),
    ],
)
def test_bad_arguments_are_refused_and_no_game_is_overwritten(arguments, message):
    save = Game(rules(), 4, 1).save()
    keep(one=save, two=save)
    Path("nothing").mkdir()
    with pytest.raises(BadInput, match=message):
        run(*arguments)
    assert Path("one.json").read_text() == save


@pytest.mark.slow
def test_the_labs_figures_are_those_of_a_simulation_of_the_saved_rules(bang):
    keep(one=by_people(finished(1)))
    found = report(".", "--lab-games", 20, "--seed", 3)
    simulated = json.loads(bang("simulate", "--players", 4, "--games", 20, "--seed", 3, "--jobs", 1, "--json").stdout)
    assert found["versions"][0]["lab"]["teams"] == simulated["teams"]
    beside = {each.get("team"): each for each in found["groups"][0]["beside_the_lab"]}
    assert beside["law"]["lab"]["value"] == simulated["teams"]["law"]["rate"]
    assert beside["law"]["played"]["value"] == found["groups"][0]["summary"]["teams"]["law"]["rate"]
    shown = run(".", "--lab-games", 20, "--lang", "pt").stdout
    assert "Uma partida terminada mostra o que pode acontecer" in shown
    assert "Com 4 jogadores, os robôs do laboratório vencem: Lei " in shown


@pytest.mark.slow
def test_the_labs_doubts_come_before_any_figure():
    keep(one=by_people(finished(1, load(ROOT / "tests/data/variants/misread/ambush.yaml"))))
    how_little, doubt, *_ = verdict(report(".", "--lab-games", 2))
    assert how_little.startswith("One finished game")
    assert doubt.startswith("The lab's bots do not understand these rules")
    assert "Ambush" in doubt


@pytest.mark.slow
def test_the_lab_knows_what_is_new_in_saved_rules():
    def novelty(loaded):
        return Novelty.of(Game.restore(Game(loaded, 4, 1).save()).rules)

    assert novelty(rules()).is_built_in
    assert novelty(load(change={"cards.bang.limit": 2})).changed == {("cards", "bang")}


def test_a_figure_differs_from_the_labs_only_if_enough_games_show_it():
    lab = Finding(Estimate(0.1, 0.07, 0.14, 300))
    pairings = [Pairing(5, "early", wilson(wins, games), lab) for wins, games in ((3, 3), (4, 20), (14, 20))]
    assert clear_differences(pairings) == pairings[2:]
