import contextlib
import json
import pickle
import random
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bang_engine import Game, IllegalMove, RuleError, SaveError, from_scenario, load
from helpers import ROOT, SETS, played, random_moves, rules, seat
from marks import slow_except
from profiles import examples
from serving import validator


def state_of(game):
    return [game.view(name) for name in game.players], game.decision, game.winners


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "players", "ask"), [(1, 4, "all"), (2, 7, "able")])
def test_at_every_decision_a_restored_game_plays_on_alike(seed, players, ask):
    game = Game(rules(*SETS), players, seed, ask)
    restored = Game.restore(game.save())
    for option in random_moves(game, seed, 120):
        assert state_of(restored) == state_of(game)
        restored = Game.restore(game.save())
        assert state_of(restored) == state_of(game)
        restored.choose(option)
    assert restored.save() == game.save()
    assert [restored.events(name) for name in game.players] == [game.events(name) for name in game.players]
    validator("save.schema.json").validate(json.loads(game.save()))


def test_a_finished_game_and_a_scenarios_game_are_saved_too():
    over = played(rules(), 1, 5000)
    assert pickle.loads(pickle.dumps(over)).winners == over.winners != []
    game = from_scenario(ROOT / "cards/base/scenarios/characters.yaml", "Calamity Janet dodges with a BANG!")
    game.choose("ann plays bang on bob")
    assert "bob plays bang/2D as missed" in map(str, Game.restore(game.save()).decision.options)


@pytest.mark.slow
@pytest.mark.parametrize("fate", ["edited", "deleted"])
def test_a_save_opens_in_a_new_process_whatever_became_of_its_pack(write, tmp_path, fate):
    pack = write("change: {values.cards_to_draw.is: 5}")
    game = played(load(pack), 1, 30)
    (tmp_path / "game.json").write_text(game.save())
    pack.unlink() if fate == "deleted" else pack.write_text("change: {values.cards_to_draw.is: 1}")
    program = (
        "from helpers import *; import sys; game = Game.restore(open(sys.argv[1]).read());"
        "print([str(each) for each in random_moves(game, 2)])"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path / "game.json"], cwd=ROOT / "tests", capture_output=True, text=True
    )
    assert done.stdout.strip() == str([str(each) for each in random_moves(game, 2)])


def as_released(game):
    """Version 0.1 wrote no checksum."""
    return {key: value for key, value in json.loads(game.save()).items() if key != "checksum"}


def changed(game, **changes):
    return json.dumps(as_released(game) | changes)


def test_a_bad_file_gets_a_clear_error():
    game = played(rules(), 1, 30)
    for text, message in [
        (game.save()[:5000], "cut short"),
        ("", "not a saved game"),
        (b"\x89PNG\r\n", "not a saved game"),
        ('{"format": "another"}', "not a saved game"),
        ("[" * 100_000, "not a saved game"),
        (changed(game, version=2), "saved in format 2, and we read up to 1. Upgrade"),
        (changed(game, snapshot={}), "damaged: it lacks or misnames 'cards'"),
        (changed(game, packs=[]), "do not load"),
    ]:
        with pytest.raises(SaveError, match=message):
            Game.restore(text)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(max_examples=examples(150))
@given(data=st.data(), junk=st.sampled_from([None, -1, 0, 3, 10**12, "", "x", [], {}, [0], [[1]], 1.5]))
def test_a_damaged_save_opens_or_raises_save_error(data, junk):
    saved = parent = as_released(played(rules(), 1, 30))
    key = data.draw(
        st.sampled_from(["snapshot", "snapshot", "snapshot", "events", "origin", "moves", "players", "lang"])
    )
    while parent[key] and isinstance(parent[key], dict | list) and data.draw(st.integers(0, 4)):
        parent = parent[key]
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
    parent[key] = junk
    try:
        game = Game.restore(json.dumps(saved))
        list(random_moves(game, 1, 10))
    except (SaveError, RuleError):
        return
    assert json.dumps([game.view(game.players[0]), game.events(game.players[0])])


def with_a_digit_changed(text, count):
    """Half of them in the game itself, which the packs' sources would otherwise crowd out."""
    chance, digits = random.Random(1), [each.start() for each in re.finditer(r"\d", text)]
    in_the_game = [at for at in digits if at < text.index('"packs"')]
    for at in (*chance.sample(digits, count // 2), *chance.sample(in_the_game, count // 2)):
        yield text[:at] + chance.choice("0123456789".replace(text[at], "")) + text[at + 1 :]


def test_a_save_with_any_digit_changed_is_refused():
    for damaged in with_a_digit_changed(played(rules(), 1, 60).save(), 400):
        with pytest.raises(SaveError):
            Game.restore(damaged)


def test_a_save_may_be_laid_out_anew_and_gain_a_frontends_keys():
    game = played(rules(), 1, 60)
    text = json.dumps(json.loads(game.save()) | {"mine": 1}, indent=2, sort_keys=True, ensure_ascii=False)
    assert state_of(Game.restore(text.encode("utf-8-sig"))) == state_of(game)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_released_save_with_a_digit_changed_is_never_silently_another_table():
    data = as_released(played(rules(), 1, 60))
    data["events"] = [[kind, cause and cause[:3], *rest] for kind, cause, *rest in data["events"] if kind != "change"]
    data["snapshot"]["events"] = len(data["events"])  # that release explained nothing
    game = Game.restore(json.dumps(data))
    text = json.dumps(as_released(game) | {"packs": None}).removesuffix("null}")
    packs = json.dumps(as_released(game)["packs"])
    for damaged in with_a_digit_changed(text, 200):
        with contextlib.suppress(SaveError):
            opened = Game.restore(f"{damaged}{packs}}}")
            assert (opened.events(), state_of(opened)) == (game.events(), state_of(game)) or opened.notice


@pytest.mark.parametrize("place", ['"hand/4"', '"life/4"'])
def test_a_released_save_that_names_an_empty_seat_is_refused(place):
    data = as_released(played(rules(), 1, 60))
    events = json.dumps(data["events"]).replace(place, place.replace("4", "9"), 1)
    with pytest.raises(SaveError, match="damaged"):
        Game.restore(json.dumps(data | {"events": json.loads(events)}))


def mid_turn(least):
    game = Game(rules(), 5, 1)
    for _ in random_moves(game, 1):
        if 0 < game.moment.record.latest.moves <= len(game.history) - least:
            return game
    raise AssertionError


def test_moves_that_no_longer_fit_are_left_out_and_it_says_so():
    game = mid_turn(3)
    with pytest.warns(UserWarning, match="opens without its last 2 of"):
        restored = Game.restore(changed(game, moves=[*game.history[:-2], "p1 plays ghost-card", game.history[-1]]))
    assert "p1 plays ghost-card" in restored.notice
    assert restored.history == game.history[:-2]


def test_opening_runs_only_the_last_turn_and_replay_reports_the_divergence():
    game = mid_turn(1)
    with pytest.warns(UserWarning, match="may be damaged"):
        restored = Game.restore(changed(game, moves=["p1 plays ghost-card", *game.history[1:]]))
    assert state_of(restored) == state_of(game)
    with pytest.raises(SaveError, match="move 1, `p1 plays ghost-card`, no longer fits"):
        list(restored.replay())


def test_replay_reports_a_different_table():
    game = mid_turn(1)
    snapshot = json.loads(game.save())["snapshot"] | {"picks": 77}
    with pytest.raises(SaveError, match="lead to another table"), pytest.warns(UserWarning, match="may be damaged"):
        list(Game.restore(changed(game, snapshot=snapshot)).replay())


@pytest.mark.slow
@pytest.mark.parametrize("ask", ["all", "able"])
def test_undo_goes_back_through_every_decision(ask):
    game = Game(rules(*SETS), 5, 3, ask)
    earlier = [state_of(game) for _ in random_moves(game, 3, 40)]
    game = Game.restore(game.save())
    for state in reversed(earlier):
        game.undo()
        assert state_of(game) == state
    with pytest.raises(IllegalMove, match="no move to take back"):
        game.undo()


def test_undo_for_one_player():
    game = Game(rules(), 5, 3)
    own = [
        state_of(game) for option in random_moves(game, 3, 60) if option.player == "p2" and game.decision.options[1:]
    ]
    game.undo("p2")
    assert state_of(game) == own[-1]


def test_replay_gives_each_decision():
    game = Game(rules(), 4, 6)
    states = [state_of(game) for _ in random_moves(game, 6)]
    assert [state_of(each) for each in Game.restore(game.save()).replay()] == [*states, state_of(game)]


OLD_SAVES = sorted((ROOT / "tests/fixtures").glob("format-*/*.save.json"))
SMALL_OLD_SAVES = [path for path in OLD_SAVES if path.name != "all-sets.save.json"]


@pytest.mark.parametrize("path", slow_except(OLD_SAVES, *SMALL_OLD_SAVES), ids=lambda each: each.name)
def test_an_old_save_opens_and_plays_on(path):
    expected = json.loads(path.with_name("saves.json").read_text())[path.name.split(".")[0]]
    game = Game.restore(path.read_text())
    assert game.notice is None
    assert json.loads(game.save()).items() >= json.loads(path.read_text()).items()
    assert [str(option) for option in game.decision.options] == expected["options"]
    assert {name: seat(game.view(), name)["counters"]["life"] for name in game.players} == expected["life"]
    assert len(game.events()) == expected["events"]
    list(random_moves(game, 0))
    assert game.over


def test_a_released_save_replays_with_a_pack_that_would_now_be_read_otherwise():
    """Version 0.1 wrote it. Its pack leaks, uses names that the rules now have, and draws at random for each player."""
    text = (ROOT / "tests/data/old-habits.save.json").read_text()
    game = Game.restore(text)
    assert game.notice is None
    assert list(game.replay())[-1].view() == game.view()
    assert text.count("name: Core rules\\n") == 1
    with pytest.raises(SaveError):  # as today's language reads the same pack
        list(Game.restore(text.replace("name: Core rules\\n", "name: Core rules\\n  edition: 2\\n")).replay())
