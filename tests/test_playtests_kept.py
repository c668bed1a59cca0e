"""`bang playtests` on the games that the terminal and the server keep."""

import json
import random
import shlex
import shutil
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bang_engine import Game, Movers
from bang_engine.frontends.cli import app
from bang_engine.frontends.cli.support.errors import BadInput
from helpers import ROOT
from playtesting import by_people, finished, groups, report, run, verdict
from serving import Client, rows, server

NEW_GAME = "--players", 4, "--seed", 4
TO_THE_END = "1\n" * 2000


@pytest.fixture(autouse=True)
def at_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


def play(*flags, typed=""):
    arguments = ["play", "--bots", "random", "--lang", "en", *map(str, flags)]
    return CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)


def seats_of(*arguments):
    """Gives who played each seat of the only finished game."""
    run(*arguments, "--csv", "games.csv")
    [_, row] = Path("games.csv").read_text().splitlines()
    return row.rpartition(",")[2].split()


def test_the_terminal_keeps_a_finished_game_once_and_says_where():
    with pytest.raises(BadInput, match="has kept no game yet"):
        run()
    shown = play(*NEW_GAME, typed=TO_THE_END).stdout
    [kept] = Path("data").resolve().rglob("*.json")
    assert shown.endswith(f"will count it:\n  {kept}\n")
    assert Game.restore(kept.read_text()).over
    assert seats_of() == ["person", "bot", "bot", "bot"]

    play("--resume", kept)
    play("--players", 4, "--seed", 5, typed="1\n1\n1\n")
    assert list(kept.parent.iterdir()) == [kept]
    assert groups(report()) == {(1, "mixed"): (1, 1)}


def commands_in(text):
    return [shlex.split(line)[2:] for line in text.splitlines() if line.strip().startswith("bang play --watch")]


@pytest.mark.slow
def test_a_game_keeps_the_time_at_which_it_was_dealt():
    def time_of(file):
        return Movers.played_at_in(json.loads(file.read_text()))

    before = time.time()
    play(*NEW_GAME, typed="1\n")
    [autosave] = Path("data").rglob("*.json")
    dealt = time_of(autosave)
    play("--resume", typed=TO_THE_END)
    [kept] = Path("data").rglob("finished/*.json")
    assert before <= dealt == time_of(kept)


@pytest.mark.slow
def test_a_finished_save_is_not_kept_again_and_shows_no_seed_that_is_unknown():
    Path("over.json").write_text(finished(1).save())
    shown = play("--resume", "over.json").stdout + play("--watch", "--resume", "over.json").stdout
    assert shown.count("The game is over.") == 2
    assert [each for each in ("Seed", "is kept") if each in shown] == []
    assert list(Path("data").rglob("*.json")) == []

    Path("begun.json").write_text(list(finished(1).replay())[60].save())
    play("--resume", "begun.json", typed="quit\n")
    shown = play("--resume", "begun.json", typed=TO_THE_END).stdout
    assert "The game is kept" in shown
    assert "Seed" not in shown


def test_a_save_that_cannot_be_resumed_is_refused_in_the_users_language():
    Path("cut.json").write_text(finished(1).save()[:500])
    with pytest.raises(BadInput, match="Esta partida salva está incompleta"):
        play("--resume", "cut.json", "--lang", "pt-BR")


@pytest.mark.slow
def test_nothing_shareable_says_where_the_files_lie_and_each_command_shows_its_game(tmp_path, monkeypatch):
    play(*NEW_GAME, typed=TO_THE_END)
    private = tmp_path / "private"
    for folder, seed in (("monday", 1), ("friday", 2)):
        (private / folder).mkdir(parents=True)
        (private / folder / "a game.json").write_text(by_people(finished(seed)))
    (private / "broken.db").write_bytes(b"SQLite format 3\0" + b"\xff" * 5000)
    rows(private / "other.db", "CREATE TABLE tables (id)")
    shutil.copy(ROOT / "tests/fixtures/format-2/tables.sqlite", private)
    Path("work").mkdir()
    monkeypatch.chdir("work")

    def shared(*paths):
        text = run(*paths, "--json", "--html", "page.html", "--csv", "games.csv").stdout
        text += Path("page.html").read_text(encoding="utf-8") + Path("games.csv").read_text()
        assert [each for each in (tmp_path.name, "private", "bang-engine/") if each in text] == []
        return text

    assert "monday/a game.json" in shared(private)
    assert "tables.sqlite#" in shared("../private/tables.sqlite", private / "other.db")
    shared()
    watch = report()["groups"][0]["summary"]["extremes"]["longest_game"]["watch"]
    assert play(*commands_in(watch)[0]).stdout.endswith("Seed 4.\n")

    [of_saves] = [each for each in report(private)["groups"] if "monday/a game.json" in each["sources"]]
    longest_game = of_saves["summary"]["extremes"]["longest_game"]
    shown = play(*commands_in(run(private).stdout)[0]).stdout
    assert shown.count("'s turn.") == longest_game["turns"]
    assert [line.partition(":")[0] for line in shown.splitlines()[:4]] == ["Ann", "Bob", "Cid", "Dee"]


@pytest.mark.slow
def test_only_a_finished_table_of_a_database_can_be_watched():
    shutil.copy(ROOT / "tests/fixtures/format-2/tables.sqlite", ".")
    found = report("tables.sqlite")
    [summary] = [each["summary"] for each in found["groups"] if each["summary"]]
    longest_game = summary["extremes"]["longest_game"]
    assert play(*commands_in(longest_game["watch"])[0]).stdout.count("'s turn.") == longest_game["turns"]
    for name in (found["unfinished"][0], "tables.sqlite#", "tables.sqlite#no such"):
        with pytest.raises(BadInput, match="exactly one table, whose game is over"):
            play("--watch", "--resume", name)


@pytest.mark.slow
def test_a_game_that_cannot_be_kept_still_ends():
    Path("data/bang-engine/terminal").mkdir(parents=True)
    Path("data/bang-engine/terminal/finished").touch()
    done = play(*NEW_GAME, typed=TO_THE_END)
    assert done.exit_code == 0
    assert "The game is not kept for `bang playtests`. Cannot write" in done.stdout


@pytest.mark.slow
def test_a_person_who_changes_seats_shares_both_with_a_bot():
    play(*NEW_GAME, typed="1\n" * 3)
    play("--resume", "--name", "p2", typed=TO_THE_END)
    assert seats_of() == ["shared", "shared", "bot", "bot"]


@pytest.mark.slow
def test_the_terminal_does_not_claim_the_moves_of_a_save_from_elsewhere():
    Path("begun.json").write_text(list(finished(1).replay())[60].save())
    play("--resume", "begun.json", typed=TO_THE_END)
    assert groups(report()) == {(1, "unknown"): (1, 0)}


def test_a_terminal_save_of_an_earlier_release_tells_its_seat():
    Path("old.json").write_text(json.dumps(json.loads(finished(1).save()) | {"terminal": {"person": "Bob"}}))
    assert seats_of("old.json") == ["bot", "person", "bot", "bot"]
    assert any("An earlier release stored 1 of these games" in each for each in verdict(report("old.json")))


@pytest.mark.slow
def test_a_running_servers_games_are_read_without_their_secrets(tmp_path):
    database, chance = tmp_path / "a b?#.sqlite", random.Random(1)
    with server(database, "--trust") as process, Client(process, checked=False) as client:
        people, tokens = client.open_table(seed=1)
        while client.move(people, tokens, chance):
            pass
        Path("download.json").write_text(client.call("table.save", table=people)["save"])
        [(touched,)] = rows(database, "SELECT touched FROM tables WHERE id = ?", people)
        assert Movers.played_at_in(json.loads(Path("download.json").read_text())) == touched
        alone = report(database)
        assert groups(alone) == groups(report("download.json")) == {(1, "people"): (1, 0)}

        live, live_tokens = client.open_table(seed=2)
        for _ in range(60):
            client.move(live, live_tokens, chance)
        client.call("table.create", lobby=True)
        found = report(database, "download.json")
        assert groups(found) == {(1, "people"): (1, 1)}
        assert [each["reason"] for each in found["left_out"]] == ["copy"]
        assert found["groups"][0]["unplayed"] == alone["groups"][0]["unplayed"]
        for key in ("cards", "kills", "eliminations", "decisions"):
            assert found["groups"][0]["summary"][key] == alone["groups"][0]["summary"][key]
        assert found["groups"][0]["summary"]["characters"].keys() == alone["groups"][0]["summary"]["characters"].keys()
        shown = run(database, "--html", "page.html", "--csv", "games.csv").stdout
        shown += json.dumps(found) + Path("page.html").read_text(encoding="utf-8") + Path("games.csv").read_text()
        assert [each for each in (people, live, *tokens.values(), *live_tokens.values()) if each in shown] == []

        client.call("table.watch", table=live)
        for token in live_tokens.values():
            client.call("table.leave", table=live, token=token)
        client.update_with(lambda update: update["view"]["winners"])
        Path("left.json").write_text(client.call("table.save", table=live)["save"])
        assert groups(report(database)) == {(1, "people"): (1, 0), (1, "mixed"): (1, 0)}
        assert "shared" in seats_of("left.json")

        rematch = client.call("table.rematch", table=people, token=tokens["p1"])["table"]
        [(seating,)] = rows(database, "SELECT seating FROM tables WHERE id = ?", rematch)
        assert json.loads(seating)["movers"] == []

    rows(database, "UPDATE moves SET sentence = 'p1 plays secret' WHERE table_id = ? AND number = 9", live)
    [damaged] = report(database)["left_out"]
    assert damaged["source"].endswith(f"#{live[:6]}...")
    assert "at move 10." in damaged["text"]
    assert "secret" not in damaged["text"]


@pytest.mark.parametrize(("release", "games", "unfinished"), [("format-1", 0, 1), ("format-2", 1, 3)])
def test_an_earlier_releases_database_is_read_and_left_as_it_was(release, games, unfinished):
    original = ROOT / "tests/fixtures" / release / "tables.sqlite"
    Path("old").mkdir()
    copy = Path(shutil.copy(original, "old"))
    found = report("old")
    assert (found["games"], len(found["unfinished"]), found["left_out"]) == (games, unfinished, [])
    assert list(Path("old").iterdir()) == [copy]
    assert copy.read_bytes() == original.read_bytes()


def test_another_programs_database_is_named():
    rows("other.db", "CREATE TABLE tables (id)")
    [left_out] = report("other.db")["left_out"]
    assert "another program's database" in left_out["text"]
