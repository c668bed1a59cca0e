"""The engine's own sentences: every language has them all, and a new one needs only its file."""

import ast
import importlib
import os
import pickle
import shutil
import subprocess
import sys

import pytest

from bang_engine import Game, IllegalMove, load
from bang_engine.language.names import fold
from bang_engine.wording import AnyOf, Sentence, Wording, has_sentence, languages, sections, typed_words
from bang_engine.wording.__main__ import main, untranslated
from bang_engine.wording.notation import MOVE_WORDS, parts_of
from bang_engine.wording.sections import entries_of, faults_of, section_names
from helpers import ROOT, played, rules

PACKAGE = ROOT / "interpreter/bang_engine"
LANGUAGES = importlib.import_module("bang_engine.wording.languages")
ITALIAN = """\
general:
  thousands-separator: "."
  both: "{first} e {second}"
typed-moves:
  end: termina
  on: a, su
moves:
  game-over: La partita è finita.
  with-options: "{problem} Le opzioni sono: {options}."
terminal:
  welcome: Digita un numero per scegliere, o `aiuto`.
typed-commands:
  help: aiuto
"""


def copy_our_languages(folder):
    for language in ("en", "pt-BR"):
        shutil.copy(LANGUAGES.language_files()[language], folder)


@pytest.fixture
def add_language(tmp_path, monkeypatch):
    """Adds a file to a copy of the folder of wording."""
    copy_our_languages(tmp_path)
    monkeypatch.setattr(LANGUAGES, "FOLDER", tmp_path)

    def forget():
        readers = entries_of, sections._source_of, sections._warn_of_faults, typed_words._meanings
        for cached in (LANGUAGES.language_files, *readers):
            cached.cache_clear()

    def add(content):
        (tmp_path / "it.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        forget()

    yield add
    forget()


@pytest.mark.parametrize("language", languages())
def test_each_file_is_free_of_faults(language):
    assert faults_of(language) == ()


def test_portuguese_has_every_sentence_with_the_same_parts():
    assert untranslated("pt-BR") == []
    for section in section_names():
        english, portuguese = entries_of("en", section), entries_of("pt-BR", section)
        assert english.keys() == portuguese.keys()
        assert [key for key in english if parts_of(english[key]) != parts_of(portuguese[key])] == []


def sentences_made_in(source):
    """Gives the key and the names of the parts of each `Sentence(...)` whose key is written out."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Sentence":
            first = node.args[0]
            for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                if isinstance(key, ast.Constant):
                    yield key.value, {each.arg for each in node.keywords}


def test_every_sentence_in_the_source_exists_and_gets_its_parts():
    made = [each for file in PACKAGE.rglob("*.py") for each in sentences_made_in(file.read_text(encoding="utf-8"))]
    assert len(made) > 150
    assert [key for key, _ in made if not has_sentence(key)] == []
    for key, given in made:
        section, name = fold(key).split(".")
        assert None in given or parts_of(entries_of("en", section)[name]) <= given, key


def test_no_source_chooses_a_language():
    chosen = []
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant) and node.value in ("pt", "pt-BR", "en|pt-BR"):
                chosen.append(file.name)
    assert chosen == []


def test_parts_are_worded_in_the_language_of_their_sentence():
    sentence = Sentence("seating.no-table", players=9, sizes=AnyOf((4, 5, 6)))
    assert str(sentence).endswith("They cover 4, 5 or 6 players.")
    assert Wording("pt_PT").say(sentence).endswith("Eles servem para 4, 5 ou 6 jogadores.")
    assert Wording("pt")("playtests.scenarios", count=1200).startswith("1.200 partidas começaram")
    assert Wording("pt")("playtests.scenarios", count=1).startswith("Uma partida começou")


@pytest.mark.parametrize(
    ("move", "english", "portuguese"),
    [
        ("p1 discards beer/2S", "`p1 discards beer/2S` is not an option now. The", "`p1 discards beer/2S` não é uma"),
        ("jogar xyzzy", "Nothing here is called `xyzzy`. The options", "Nada aqui se chama `xyzzy`. As opções são"),
        ("99", "The options go from 1 to", "As opções vão de 1 a"),
    ],
)
def test_an_illegal_move_is_told_in_the_games_language_and_in_any_other(move, english, portuguese):
    for lang, own, other_lang, other in (("en", english, "pt", portuguese), ("pt", portuguese, "en", english)):
        with pytest.raises(IllegalMove) as caught:
            Game(rules(), 4, seed=1, lang=lang).choose(move)
        for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
            assert str(error).startswith(own)
            assert error.text(other_lang).startswith(other)


def test_a_move_that_cannot_be_read_is_explained_in_portuguese():
    reason = Game(rules(), 4, seed=1).why_not("p1 plais bang", "pt-BR")
    assert reason.startswith("`plais` não é o verbo de uma jogada. Você quis dizer `plays`? Uma jogada tem")


def test_a_language_needs_only_its_file(add_language):
    add_language(ITALIAN)
    assert languages() == ("en", "it", "pt-BR")
    assert "moves.not-an-option" in untranslated("it")
    assert "moves.game-over" not in untranslated("it")
    assert Wording("it")("playtests.scenarios", count=1200).startswith("1.200 games began")
    with pytest.raises(IllegalMove) as caught:
        played(rules(), 1, 10_000).choose("p1 passes")
    assert caught.value.text("it_IT") == "La partita è finita."


def test_where_languages_differ_on_a_word_the_players_own_counts(add_language):
    add_language(ITALIAN)
    assert typed_words.meanings(MOVE_WORDS, "it")["a",] == "on"
    assert typed_words.meanings(MOVE_WORDS, "pt-BR")["a",] == "filler"
    assert typed_words.meanings(MOVE_WORDS, "en")["termina",] == "end"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_was_saved_on_windows_reads_alike(add_language, encoding):
    add_language(ITALIAN.replace("\n", "\r\n").encode(encoding))
    assert Wording("it")("general.both", first="x", second="y") == "x e y"
    assert Wording("it")("moves.game-over") == "La partita è finita."


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('  may-mean: "{mossa} può essere"', "no part `{mossa}`"),
        ('  may-mean: "{move.__class__}"', "no part `{move.__class__}`"),
        ('  may-mean: "{move può essere"', "A brace here"),
        ("  may-maen: Forse", "Did you mean `may-mean`?"),
        ("  may-mean: {move}", "in quotes"),
        ("  game-over: Finita.", "given twice"),
        ("  may-mean: La mossa #1 è ambigua", "start of a comment"),
    ],
)
def test_a_fault_in_a_translation_names_its_line_and_costs_only_that_entry(add_language, caplog, line, message):
    add_language(ITALIAN.replace("terminal:", f"{line}\nterminal:"))
    [fault] = faults_of("it")
    assert "it.yaml:10:" in str(fault)
    assert message in str(fault)
    assert Wording("it")("moves.game-over") == "La partita è finita."
    assert Wording("it")("moves.may-mean", move="x", options="y") == "`x` may mean: y."
    assert caplog.text.count("Parts of it.yaml have faults") == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"typed-moves:\n  gioca: gioca", "has no entry `gioca`"),
        (b"typed-moves:\n\tplay: gioca", "tab"),
        (b"typed-moves:\n  play: 1, gioca", "is a number"),
        (b"typed-moves:\n  end: porre fine", "would not be understood"),
        (b"typed-moves:\n  play: usa\n  use: usa", "already means `play`"),
        (b"moves:\n  game-over: {player} ha vinto", "quotes"),
        ("moves:\n  game-over: È finita".encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_broken_file_stops_no_game_in_any_language(add_language, content, message):
    add_language(content)
    assert message in "\n".join(map(str, faults_of("it")))
    game = Game(rules(), 4, seed=1)
    assert game.read(game.decision.player, "end turn").option.verb == "end"
    assert Wording("it")("moves.game-over") == "The game is over."


def test_the_check_says_that_a_misnamed_file_is_not_used(add_language, tmp_path, monkeypatch, capsys):
    (tmp_path / "Italian.yaml").write_text(ITALIAN, encoding="utf-8")
    add_language("")
    monkeypatch.setattr(sys, "argv", ["wording", "it"])
    with pytest.raises(SystemExit, match="1"):
        main()
    assert "Italian.yaml is not used. Name it by its language's tag" in capsys.readouterr().out
    assert "Italian" not in languages()


def test_a_pack_that_translates_one_text_twice_is_warned_of(write):
    write("translations: {pt-BR: {cards: {beer: {name: Chope}}}}", "mine/pt-BR.yaml")
    copied = write("translations: {pt-BR: {cards: {beer: {name: Birra}}}}", "mine/it.yaml")
    [warning] = load(copied.parent).warnings
    assert "This pack has another `pt-BR` text for this, at " in warning.message
    assert "it.yaml:1" in warning.message


@pytest.mark.parametrize(
    ("flag", "message"),
    [("--players=12", "não têm mesa para 12"), ("--name=p2", "têm o mesmo nome"), ("--bots=xyz", "Não existe o robô")],
)
def test_the_terminal_refuses_a_table_in_the_players_language(call_bang, flag, message):
    assert message in call_bang("play", "--lang=pt-BR", flag).stderr


def test_the_terminal_speaks_a_language_that_only_a_new_file_has(tmp_path):
    copy_our_languages(tmp_path)
    (tmp_path / "it.yaml").write_text(ITALIAN, encoding="utf-8")
    program = (
        "import pathlib, sys, bang_engine.wording\n"
        "sys.modules['bang_engine.wording.languages'].FOLDER = pathlib.Path.cwd()\n"
        "from bang_engine.frontends.cli import main; main()"
    )
    arguments = ["play", "--lang", "it", "--bots", "random", "--seed", "1"]
    shown = subprocess.run(
        [sys.executable, "-c", program, *arguments],
        input="aiuto\nquit anyway\n",
        capture_output=True,
        encoding="utf-8",
        cwd=tmp_path,
        env={**os.environ, "XDG_DATA_HOME": str(tmp_path), "XDG_STATE_HOME": str(tmp_path)},
    )
    assert "Digita un numero per scegliere" in shown.stdout, shown.stderr
    assert "a move in words" in shown.stdout
