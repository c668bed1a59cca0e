"""The lab knows when its bots do not understand the rules, and stays quiet when they do."""

import json
from random import Random
from types import SimpleNamespace
from typing import get_args

import pytest

from bang_engine import load
from bang_engine.bots.smart.library import knowledge_of, teach
from bang_engine.bots.smart.styles import SPREADS
from bang_engine.lab.doubts import Dependency, Doubt, challenger, checks, doubts_about, endings, games, memory
from bang_engine.lab.doubts.doubt import DependencyKind, DoubtKind
from bang_engine.lab.doubts.eliminations import find_welcome_falls, try_eliminations
from bang_engine.lab.doubts.novelty import Novelty
from bang_engine.lab.doubts.reading import read_rules
from bang_engine.wording import has_sentence
from helpers import ROOT, rules
from marks import slow, slow_except

VARIANTS = ROOT / "tests/data/variants"


def misread(name):
    return rules(str(VARIANTS / "misread" / f"{name}.yaml"))


def sound(name):
    return rules(str(VARIANTS / "sound" / f"{name}.yaml"))


def read(loaded, players=5):
    return read_rules(Novelty.of(loaded), players)


@pytest.fixture(autouse=True)
def cache_folder(tmp_path, monkeypatch):
    """Each test starts with nothing remembered."""
    monkeypatch.setattr(memory, "user_cache_path", lambda name: tmp_path / "cache")
    memory.in_memory.cache_clear()
    return tmp_path / "cache"


# Reading the rules


@pytest.mark.parametrize(
    ("name", "source", "depends_on"),
    [
        ("gold-fever", "gold-fever", [("counter", "ore")]),
        slow("four-suits", "four-suits", [("zone", "stash")]),
        slow("cavalry", "cavalry", [("counter", "days")]),
        slow("sundown", "sundown", [("counter", "life"), ("zone", "deck")]),
        slow("fair-fight", "fair-fight", [("counter", "life")]),
        ("ambush", "ambush", [("killer", ""), ("turn", "")]),
        slow("martyr", "martyr", [("killer", "")]),
        slow("grudge", "grudge", [("counter", "enemy")]),
        slow("last-shot", "last-shot", [("counter", "last-shooter")]),
        slow("dead-mans-hand", "dead-mans-hand", [("card", "dead-mans-hand"), ("zone", "table")]),
        slow("rewritten-victory", "winners", [("counter", "life")]),
    ],
)
def test_it_names_what_victory_depends_on(name, source, depends_on):
    expected = Doubt("victory", 5, source, tuple(Dependency(*each) for each in depends_on))
    assert read(misread(name)) == [expected]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "dependency"),
    [
        ("rules: {x: {after: start_round, if: count of players <= 3, do: finish players}}", ("moment", "start_round")),
        ("rules: {x: {during: play_phase, if: count of players <= 3, do: 'finish [you]'}}", ("choice", "")),
        ("rules: {x: {after: eliminate, do: 'finish [random of players]'}}", ("chance", "")),
        ("rules: {x: {forbid: roll_call, if: any deck}}", ("zone", "deck")),
        ("characters: {x: {life: 3, modify: team of you, set: law}}", ("card", "x")),
        ("add: {actions.start_round.do: if no deck then finish players}", ("zone", "deck")),
        (
            'rules: {x: {after: eliminate, do: "let rich = players where any hand of it\\nfinish rich"}}',
            ("zone", "hand"),
        ),
    ],
)
def test_it_follows_each_way_to_write_a_victory(write, text, dependency):
    (doubt,) = read(load(write(f"pack: {{id: x}}\n{text}\n")))
    assert doubt.depends_on == (Dependency(*dependency),)


def test_it_finds_roles_that_a_player_can_move():
    assert read(misread("turncoat")) == [Doubt("role-change", 5, "turncoat")]


@pytest.mark.slow
def test_a_rule_raises_no_doubt_at_a_table_where_it_cannot_work():
    loaded = misread("pretender")
    assert {players: bool(read(loaded, players)) for players in (5, 6)} == {5: False, 6: True}
    assert read(misread("martyr"), 4) == []


def test_a_changed_rule_of_a_set_is_read_at_the_size_that_it_is_for():
    loaded = load("three-or-eight", change={"rules.three-players.abilities.reward.set": 2})
    assert [each.source for each in read(loaded, 3)] == ["three-players"]
    assert read(loaded, 4) == []


def test_only_the_users_part_of_the_rules_is_read():
    assert read(rules("wild-west-show", "shadow-gunslingers", str(VARIANTS / "sound/notches.yaml"))) == []


def test_a_users_copy_of_a_built_in_pack_is_his_own(write):
    copy = write((VARIANTS / "misread/cavalry.yaml").read_text().replace("id: cavalry", "id: short-game"))
    assert [each.kind for each in read(load(copy))] == ["victory"]


# Trying eliminations


@pytest.mark.parametrize(
    ("name", "players", "killer", "victim"),
    [
        ("pretender", 6, "pretender", "sheriff"),
        slow("ambush", 4, "renegade", "sheriff"),
        slow("martyr", 5, "sheriff", "martyr"),
    ],
)
def test_it_finds_a_killer_who_matters_in_or_out_of_his_turn(name, players, killer, victim):
    (doubt,) = try_eliminations(misread(name), players)
    assert (doubt.kind, doubt.killer, doubt.victim) == ("killer", killer, victim)
    assert 0 < doubt.count < doubt.out_of


def test_built_in_rules_have_a_doubt_only_where_the_killer_matters():
    doubts = doubts_about(rules("three-or-eight"), [3, 4, 8])
    assert [(each.kind, each.players) for each in doubts] == [("killer", 3)]


@pytest.mark.slow
def test_it_finds_a_victory_that_goes_by_the_seating():
    assert [(each.kind, each.victim) for each in doubts_about(misread("next-of-kin"), [5])] == [("order", "sheriff")]


@pytest.mark.slow
def test_it_finds_a_role_that_wants_to_fall():
    assert doubts_about(misread("jester"), [5]) == (Doubt("own-fall", 5, victim="jester"),)


# Playing games


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hanging-judge", "land-grab"])
def test_it_finds_a_win_that_is_written_as_an_elimination_or_as_deadly_damage(name):
    (doubt,) = doubts_about(misread(name), [5])
    assert (doubt.kind, doubt.source) == ("knockout", name)


@pytest.mark.slow
def test_it_finds_games_that_do_not_end(monkeypatch):
    monkeypatch.setattr(games, "_MOST_ROUNDS", 2)
    assert doubts_about(misread("rubber-bullets"), [4]) == (Doubt("endless", 4, count=8, out_of=8),)


@pytest.mark.slow
def test_games_show_other_winners_than_the_bots_expect(monkeypatch):
    monkeypatch.setattr(endings, "_GAMES_AT_LOOKS", (12,))
    monkeypatch.setattr(endings, "_ENOUGH", 2)
    loaded = misread("next-of-kin")
    (doubt,) = endings.watch_endings(games.TrialGames(loaded, 4), Novelty.of(loaded))
    assert doubt.kind == "endings"


@pytest.mark.slow
def test_the_odd_endings_of_a_built_in_rule_must_be_far_more_common(monkeypatch):
    loaded = rules("three-or-eight")
    trial_games, novelty = games.TrialGames(loaded, 3), Novelty.of(loaded)
    monkeypatch.setattr(endings, "_GAMES_AT_LOOKS", (12,))
    monkeypatch.setattr(endings, "_ENOUGH", 1)
    assert endings.watch_endings(trial_games, novelty) == []
    monkeypatch.setattr(endings, "_ENOUGH_TWISTS", 1)
    assert [each.kind for each in endings.watch_endings(trial_games, novelty)] == ["endings"]


@pytest.mark.parametrize(
    "name",
    slow_except(["first-blood", "marshal", "masquerade", "notches", "second-wind", "strangers"], "strangers"),
)
def test_a_sound_variant_passes_the_exact_checks(name):
    loaded = sound(name)
    assert read(loaded) + try_eliminations(loaded, 5) + find_welcome_falls(loaded, 5) == []


@pytest.mark.slow
def test_the_games_of_a_sound_variant_end_as_expected():
    assert checks.Checks(sound("masquerade")).of_victory(4) == []


@pytest.mark.slow
def test_a_faulty_card_is_left_for_the_study_to_report(write):
    loaded = load(write("pack: {id: x}\nrules: {x: {after: start_round, do: draw turn by 1 / count of fallen}}\n"))
    assert doubts_about(loaded, [4]) == ()


def test_the_checks_leave_a_study_free_to_teach_its_bots():
    loaded = load(VARIANTS / "misread/jester.yaml")
    doubts_about(loaded, [5])
    teach(loaded, [rules()])
    assert knowledge_of(loaded).judge is rules().engine


# The challengers


@pytest.mark.slow
def test_a_challenger_finds_an_ability_that_the_bots_misjudge(monkeypatch):
    monkeypatch.setattr(challenger, "STYLES", {name: challenger.STYLES[name] for name in ("use-new", "shun-new")})
    (doubt,) = doubts_about(rules(str(VARIANTS / "misplayed/snake-oil.yaml")), [2])
    assert (doubt.kind, doubt.style) == ("challenger", "shun-new")
    assert doubt.count > doubt.usual_wins + 10
    assert f"won {doubt.count} of {doubt.out_of} trial games" in doubt.sentence(rules())


@pytest.mark.slow
def test_a_fork_is_the_game_that_the_leaning_bot_would_have_played_from_the_start(monkeypatch):
    style = challenger.STYLES["hoard"]
    trial_games = games.TrialGames(rules(), 4)
    [forked] = trial_games.forked([games.Fork(0, 2, style)])
    assert forked.choices != trial_games.usual([0])[0].choices

    start = games.TrialGames._start

    def start_leaning(self, number):
        position, bots = start(self, number)
        return position, bots | {2: bots[2].leaning(style)}

    monkeypatch.setattr(games.TrialGames, "_start", start_leaning)
    assert games.TrialGames(rules(), 4).usual([0])[0].choices == forked.choices


class CoinGames:
    """A usual seat wins two games in five. A fork is played anew, and its seat has that much more of a chance."""

    players = 5

    def __init__(self, seed, gain):
        self.rules, self.decisions, self.chance, self.gain, self.played = rules(), 0, Random(seed), gain, {}

    def game(self, chance):
        has_won = self.chance.random() < chance
        self.decisions += 100
        return SimpleNamespace(is_won_by=lambda seat: has_won, decisions=100)

    def usual(self, numbers):
        self.played |= {number: self.game(0.4) for number in numbers if number not in self.played}
        return [self.played[number] for number in numbers]

    def forked(self, forks):
        return [self.game(0.4 + self.gain(fork.style)) for fork in forks]


def share_of_alarms(gain):
    return sum(bool(challenger.challenge(CoinGames(seed, gain))) for seed in range(300)) / 300


def test_challengers_that_gain_little_seldom_raise_a_doubt():
    assert share_of_alarms(lambda style: 0.05) <= 0.02


def test_one_challenger_that_gains_much_mostly_does():
    assert share_of_alarms(lambda style: 0.5 if "kill" in style else 0) > 0.8


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edits", "is_challenged"),
    [
        ({}, False),
        ({"add": {"cards.beer.copies": ["2H"]}}, False),
        ({"change": {"characters.paul-regret.life": 4}}, False),
        ({"change": {"cards.beer.do": "heal you by 2"}}, True),
        ({"remove": "rules.reward"}, True),
        ({"change": {"tables.5": ["sheriff", "deputy", "outlaw", "outlaw", "outlaw"]}}, True),
    ],
)
def test_the_challengers_play_only_where_the_best_play_may_have_changed(edits, is_challenged):
    assert Novelty.of(load(**edits)).may_change_best_play(5) == is_challenged


def test_each_style_has_known_measures_and_a_sentence():
    for name, style in challenger.STYLES.items():
        assert style.keys() <= SPREADS.keys()
        assert has_sentence(f"doubts.style-{name}")


# Asking, remembering and telling


def test_a_size_with_no_table_is_refused():
    with pytest.raises(ValueError, match="no table for 9 players"):
        doubts_about(rules(), [9])


def test_doubts_are_found_once_and_then_read_from_memory_or_disk(monkeypatch, cache_folder):
    found = doubts_about(misread("ambush"), [4])
    assert [each.kind for each in found] == ["victory", "killer"]
    monkeypatch.delattr(checks.Checks, "of_victory")
    memory.in_memory.cache_clear()
    assert doubts_about(misread("ambush"), [4]) == found
    for path in cache_folder.rglob("*.json"):
        path.unlink()
    assert doubts_about(misread("ambush"), [4]) == found


@pytest.mark.slow
@pytest.mark.parametrize("damage", ["", "[]", '{"doubts": [], "checksum": "0"}'])
def test_a_damaged_cache_is_not_believed(cache_folder, damage):
    found = doubts_about(misread("cavalry"), [4])
    (path,) = cache_folder.rglob("*.json")
    path.write_text(damage)
    memory.in_memory.cache_clear()
    assert doubts_about(misread("cavalry"), [4]) == found != ()


@pytest.mark.slow
def test_a_doubt_gives_just_its_own_facts_as_json():
    (doubt,) = doubts_about(misread("gold-fever"), [4])
    assert json.loads(json.dumps(doubt.to_json())) == {
        "kind": "victory",
        "players": 4,
        "source": "gold-fever",
        "depends_on": [{"kind": "counter", "id": "ore"}],
    }


def test_a_doubt_is_told_with_the_names_of_its_language():
    doubt = Doubt("killer", 4, victim="sheriff", killer="renegade", count=1, out_of=9)
    assert "role is Renegade eliminates one whose role is Sheriff" in doubt.sentence(rules())
    assert "papel de Renegado elimina quem tem o de Xerife" in doubt.sentence(rules(), "pt-BR")


@pytest.mark.parametrize("kind", get_args(DoubtKind))
def test_each_kind_is_told_in_both_languages(kind):
    depends_on = tuple(Dependency(each, "life") for each in get_args(DependencyKind))
    doubt = Doubt(kind, 4, "jail", depends_on, "sheriff", "outlaw", "hoard", count=7, out_of=9)
    assert doubt.sentence(rules()).startswith("With 4 players, ")
    assert doubt.sentence(rules(), "pt-BR").startswith("Com 4 jogadores, ")
