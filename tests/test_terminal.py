"""`bang play`, as a person meets it: through a pseudo-terminal or a pipe."""

import json
import os
import re
import resource
import signal
import subprocess
import sys

import pexpect
import pytest
from typer.testing import CliRunner

from bang_engine import Game, load
from bang_engine.bots.roster import Lineup, choice_of
from bang_engine.frontends.cli import app
from bang_engine.frontends.cli.support.errors import BadInput
from bang_engine.frontends.terminal.saved_games import Keeper, Sitting
from bang_engine.frontends.terminal.words import locale_language
from helpers import ROOT, SETS

PLAY = ["-m", "bang_engine", "play", "--bots", "random"]
SMALL = ["--players", "4", "--seed", "4", "--fix", "p1=sheriff"]
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(autouse=True)
def at_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("LANGUAGE", "LC_MESSAGES", "LANG", "COLUMNS", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    settings = {"XDG_DATA_HOME": str(tmp_path / "data"), "LC_ALL": "C.UTF-8", "TERM": "xterm", "NO_COLOR": "1"}
    for name, value in settings.items():
        monkeypatch.setenv(name, value)


class Terminal:
    def __init__(self, *flags, **environment):
        self.child = pexpect.spawn(
            sys.executable, [*PLAY, *map(str, flags)], env=os.environ | environment, encoding="utf-8", timeout=120
        )
        self.child.delaybeforesend, self.all = None, ""
        self.opening = self.read()

    def read(self):
        self.ended = self.child.expect(["\n> ", pexpect.EOF])
        shown = self.child.before.replace("\r", "")
        self.all += shown + "\n"
        if self.ended:
            self.child.close()
        return shown

    def type(self, line):
        self.child.sendline(line)
        return self.read()

    def finish(self):
        while not self.ended:
            shown = self.type("1")
        assert self.child.exitstatus == 0
        return shown


def piped(*flags, typed=""):
    """In this process, which is quicker than a new one."""
    return CliRunner().invoke(app, [*PLAY[2:], *map(str, flags)], input=typed, catch_exceptions=False).stdout


def last_table(shown):
    return shown[shown.rindex("\n── ") :].strip()


def kept(tmp_path):
    return sorted(tmp_path.glob("data/**/*.json"))


def test_a_whole_game_in_english(tmp_path):
    game = Terminal(*SMALL, "--name", "Big Ann")
    assert "Sheriff (Role):" in game.opening
    assert "no move to take back" in game.type("undo")
    for mistake in ("0", "999", "", "²", '"', "[/]"):
        assert "Type a number from 1 to" in game.type(mistake)
    assert "Did you mean `help`?" in game.type("hlep")
    assert "Did you mean `BANG!`?" in game.type("play bnag on p2")
    assert "your reach is 1" in game.type("play bang on p3")
    assert "your reach is 1" in game.type("why not bang p3")
    assert "Schofield (Weapon): Reach 2." in game.type("card scho")
    number, label = re.search(r"Hint: (\d+)\. (.*)", hint := game.type("hint")).groups()
    assert re.search(r"chance of winning is then about \d+%.*Or \d\. .*p2 may be: Outlaw \d+%", hint, re.S)
    assert f"{number}. {label}" in game.opening
    assert "Big Ann plays BANG!" in game.type("play bang on p2")
    assert last_table(game.type("undo")) == last_table(game.opening)
    before = last_table(game.type("play schofield"))
    game.child.sendintr()
    assert game.read().endswith(f"bang play --resume {kept(tmp_path)[0]}\n")
    assert game.child.exitstatus == 0

    game = Terminal("--resume")
    assert last_table(game.opening) == before
    assert "Big Ann plays Schofield" in game.opening
    assert re.search(r"The game is over\. Winners:.*You (win!|lose\.)\nSeed 4\.", game.finish(), re.S)
    assert "\x1b" not in game.all


@pytest.mark.slow
def test_a_whole_game_in_portuguese(tmp_path):
    game = Terminal(*SMALL, LANGUAGE="pt_BR")
    assert "Digite um número de 1 a" in game.type("zzz")
    assert "desfazer" in game.type("ajuda")
    assert "Você não tem Carruagem" in game.type("por que jogar carruagem")
    assert "Dica: " in game.type("dica")
    assert "p1 joga Bang!" in game.type("jogar bang em p2")
    assert last_table(game.type("desfazer")) == last_table(game.opening)
    assert "O jogo foi salvo" in game.type("salvar meu jogo.json")
    assert "--resume '" in game.type("sair")
    assert kept(tmp_path) == []

    resumed = Terminal("--resume", "meu jogo.json", "--lang", "pt-BR")
    assert last_table(resumed.opening) == last_table(game.opening)
    assert "Fim de jogo." in resumed.finish()
    assert not re.search(r"\b(rules|you|[Yy]our|turn|plays|card)\b", game.all + resumed.all)


@pytest.mark.slow
def test_eight_players_and_every_set_fit_80_columns():
    game = Terminal("--players", 8, "--seed", 5, "--name", "W" * 40, *(f"--with={each}" for each in SETS))
    game.type("table")
    game.finish()
    for shown in ("Shop: ", "Train: ", "Stations: ", "Gold", "(Cubes: ", "Fame"):
        assert shown in game.all
    *lines, kept_file = game.all.strip().splitlines()  # a path is never folded, so that it can be copied
    assert kept_file.endswith(".json")
    assert max(map(len, lines)) == 80


@pytest.mark.slow
def test_a_pack_with_a_new_role():
    game = Terminal("--with", ROOT / "examples/undertaker", "--players", 6, "--fix", "p1=undertaker", "--seed", 1)
    assert "Undertaker (Role): You win alone" in game.opening
    assert "The game is over." in game.finish()


@pytest.mark.slow
@pytest.mark.parametrize(("player", "card"), [("[bold]", MARKUP), (MARKUP, "[bold]")])
def test_names_are_never_markup(write, player, card):
    write(f'cards: {{x: {{type: brown, copies: 200, name: "{card}", text: "[/]\\e[5m", do: nothing}}}}')
    game = Terminal(*SMALL, "--with", "pack.yaml", "--name", player, NO_COLOR="")
    assert "[/]" in game.type(f"card {card}")
    assert f"{player} plays {card}" in game.type(f"{player} plays {card}")
    assert f"{player} (you)" in game.all
    assert "\x1b[1m" in game.all
    assert "\x1b[5m" not in game.all
    game.child.kill(signal.SIGHUP)
    assert "The game is saved" in game.read()


@pytest.mark.slow
def test_an_eliminated_person_may_undo_but_learns_nothing_of_the_bots():
    game = Terminal("--players", 7, "--seed", 2, "--fix", "p1=renegade")
    while "You are out." not in game.type("1"):
        assert not game.ended
    for question in ("hint", *(f"why p{seat} plays bang" for seat in range(2, 8))):
        assert game.type(question).splitlines()[1].startswith("You are out.")
    assert "Your hand:" in game.type("undo")
    assert not re.search(r"p\d passes", game.all)


@pytest.mark.slow
def test_watching_narrates_the_game_of_that_seed():
    game = Game(load(), 6, 9)
    bots = Lineup("random").for_game(game, 9)
    while game.decision:
        game.choose(choice_of(bots[game.decision.player], game))
    shown = piped("--watch", "--seed", 9, "--players", 6)
    lines, seats = shown.splitlines(), game.view()["players"]
    story = [event["text"] for event in game.events() if event["text"]]
    assert [each for each in lines[6:] if not each.startswith(" ")][: len(story)] == story
    assert lines[0] == "p1: {}, {}.".format(
        *(game.rules.catalogue()["cards"][seats[0][each]]["name"] for each in ("character", "role"))
    )
    assert sum(each.startswith("  Life: p") for each in lines) > 10


@pytest.mark.slow
def test_watching_with_reasons():
    shown = piped(
        "--explain", "--seed", 2, "--players", 4, "--set", "roles.sheriff.abilities.life.add=-2", "--bots", "smart"
    )
    assert re.search(r"\n  p\d weighs his chance to win: .* \d+%", shown)
    assert re.search(r"\n    p\d may be: \w+ \d+%", shown)


def test_a_closed_input_saves_and_no_file_is_overwritten(tmp_path):
    (tmp_path / "notes").write_text("mine")
    first = piped(*SMALL, typed="save notes\nsave nowhere/game\n")
    assert "notes already exists" in first
    assert "Cannot write nowhere/game" in first
    assert (tmp_path / "notes").read_text() == "mine"
    piped(*SMALL, "--name", "Second")
    assert sorted(Game.restore(each.read_text()).players[0] for each in kept(tmp_path)) == ["Second", "p1"]
    assert "You are Second." in piped("--resume")
    assert len(kept(tmp_path)) == 2


def test_two_sittings_of_one_save_keep_both_games(tmp_path):
    file = Keeper().save(Game(load(), 4, 1), Sitting("p1", 1))
    keepers = [Keeper(), Keeper()]
    for moves, (keeper, (game, sitting)) in enumerate([(each, each.open(file)) for each in keepers], 1):
        for _ in range(moves):
            game.choose(game.decision.default)
        keeper.leave(game, sitting)
    assert sorted(len(Game.restore(each.read_text()).history) for each in kept(tmp_path)) == [1, 2]


@pytest.mark.slow
def test_a_killed_game_goes_on_where_it_was_and_a_finished_one_leaves_no_autosave(tmp_path):
    game = Terminal(*SMALL)
    before = last_table(game.type("play schofield"))
    game.child.kill(signal.SIGKILL)
    game.read()
    resumed = Terminal("--resume")
    assert last_table(resumed.opening) == before
    resumed.finish()
    assert [each.parent.name for each in tmp_path.rglob("*") if each.is_file()] == ["finished"]


@pytest.mark.slow
def test_a_persons_own_save_changes_only_when_he_saves_or_leaves(tmp_path):
    game = Terminal(*SMALL)
    game.type("save mine.json")
    saved, later = (tmp_path / "mine.json").read_text(), last_table(game.type("play schofield"))
    game.child.kill(signal.SIGKILL)
    game.read()
    from_the_file = Terminal("--resume", "mine.json")
    assert re.search(r"went further.*\n +bang play --resume .*autosave", from_the_file.opening)
    from_the_file.finish()
    assert (tmp_path / "mine.json").read_text() == saved
    assert last_table(Terminal("--resume").opening) == later


@pytest.mark.slow
def test_on_a_full_disk_the_person_stays_in_the_game(tmp_path):
    game = Terminal(*SMALL)
    limit = resource.prlimit(game.child.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(game.child.pid, resource.RLIMIT_FSIZE, (1000, limit[1]))
    game.child.sendintr()
    assert "you are still in it" in game.read()
    assert "cannot be saved as it goes" in game.all + game.type("play schofield")
    assert re.search(r"Cannot write autosave-.*json: File too large.*\n.*still in it", game.type("quit"))
    assert [len(Game.restore(each.read_text()).history) for each in tmp_path.rglob("*") if each.is_file()] == [0]
    resource.prlimit(game.child.pid, resource.RLIMIT_FSIZE, limit)
    assert "The game is saved" in game.type("quit")
    assert (game.child.exitstatus, len(Game.restore(kept(tmp_path)[0].read_text()).history)) == (0, 1)


@pytest.mark.slow
def test_a_person_can_leave_without_saving():
    game = Terminal(*SMALL)
    resource.prlimit(game.child.pid, resource.RLIMIT_FSIZE, (1000, 1000))
    assert "Cannot write" in game.type("quit anyway")
    assert game.child.exitstatus == 1


def test_damage_to_the_terminals_own_part_of_a_save_is_noticed(tmp_path):
    piped(*SMALL)
    [file] = kept(tmp_path)
    file.write_text(file.read_text().replace('"seed": 4,', '"seed": 5,'))
    with pytest.raises(BadInput, match="damaged"):
        piped("--resume")


def test_on_windows_the_command_to_resume_has_its_shells_quotes(monkeypatch):
    def windows(*arguments):
        monkeypatch.setattr("sys.platform", "win32")

    monkeypatch.setattr("bang_engine.frontends.terminal.session.Session._introduce", windows)
    shown = piped(*SMALL, typed="save Tom&Ann's.json\n")
    assert f'bang play --resume "{os.getcwd()}/Tom&Ann\'s.json"\n' in shown


def test_a_save_cannot_name_code_to_import(tmp_path, monkeypatch):
    monkeypatch.setattr("bang_engine.frontends.cli.play.DEFAULT_BOT", "random")
    (tmp_path / "planted.py").write_text("open('imported', 'w')")
    save = json.loads(Game(load(), 4, 1).save()) | {"terminal": {"bots": "planted:Bot"}}
    (tmp_path / "game.json").write_text(json.dumps(save))
    assert "You are p1." in CliRunner().invoke(app, ["play", "--resume", "game.json"]).stdout
    assert not (tmp_path / "imported").exists()


@pytest.mark.slow
def test_a_closed_output_saves(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([sys.executable, *PLAY, *SMALL], input="", stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert done.stderr.startswith("The output was closed.")
    assert done.stderr.endswith(f"--resume {kept(tmp_path)[0]}\n")


@pytest.mark.slow
def test_a_faulty_card_loses_nothing(bang, write, tmp_path):
    write("cards: {x: {type: brown, copies: 200, do: 'while true do nothing'}}")
    done = bang(*PLAY[2:], *SMALL, "--with", "pack.yaml", typed="play x\n" + "end\n1\n" * 100)
    assert "the move was not made" in done.stdout
    assert (done.returncode, "pack.yaml:1" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert "p1 ends turn" in Game.restore(kept(tmp_path)[0].read_text()).history


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--resume"], "There is no saved game"),
        (["--resume", "nowhere"], "Cannot open nowhere"),
        (["--resume", "cut"], "cut short or damaged"),
        (["--resume", "--seed", 0], "does not go with `--seed`"),
        (["cut"], "Write `--resume cut`"),
        (["--name", "p2"], "Two players have the same name"),
    ],
)
def test_bad_flags(write, flags, message):
    write('{"format":"bang-engine save","ver', "cut")
    with pytest.raises(BadInput, match=message):
        piped(*flags)


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LC_ALL": "", "LANG": "pt_PT.UTF-8"}, "pt-BR"),
        ({"LC_ALL": "", "LC_MESSAGES": "en_GB", "LANG": "pt_BR"}, "en"),
        ({"LC_ALL": "C", "LANG": "pt_BR"}, "en"),
        ({"LANGUAGE": "tlh:pt:en"}, "pt-BR"),
        ({"LC_ALL": "tlh_US"}, "en"),
    ],
)
def test_the_locale(monkeypatch, variables, lang):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale_language() == lang
