"""Bots play a game out in one way, and a game that never ends is cut off at the same decision everywhere."""

import asyncio
from collections import Counter
from contextlib import closing
from functools import cache

import pytest
from typer.testing import CliRunner

from bang_engine import Bots, Cutoff, Game, load
from bang_engine.authoring.workspace import Workspace
from bang_engine.bots.roster import Lineup
from bang_engine.frontends import gymnasium, pettingzoo
from bang_engine.frontends.cli import app
from bang_engine.frontends.terminal.saved_games import Sitting
from bang_engine.frontends.terminal.watching import watch
from bang_engine.frontends.terminal.words import Words
from bang_engine.hosting.executor import InlineExecutor
from bang_engine.hosting.library import Library
from bang_engine.hosting.service import Service
from bang_engine.hosting.storage.store import Store
from bang_engine.lab.simulation import Setting, play
from bang_engine.lab.tallies import Tally
from bang_engine.protocol.limits import Limits
from helpers import rules
from serving import Caller

MOST_CHOICES = 60
MOST_FORCED_MOVES = 40
PLAYERS = 4
SEED = 3
# In the first, the choices run out. In the second, nobody gets a card, so the forced moves do.
ENDLESS = {
    "harmless": {"change": {"actions.damage.do": "nothing"}},
    "starved": {"add": {"rules.famine": {"forbid": ["draw", "draw_phase"]}}},
}


@pytest.fixture
def low_limit(monkeypatch):
    monkeypatch.setattr(Cutoff, "MOST_CHOICES", MOST_CHOICES)
    monkeypatch.setattr(Cutoff, "MOST_FORCED_MOVES", MOST_FORCED_MOVES)


@pytest.fixture(params=ENDLESS)
def variant(request, low_limit):
    return request.param


@cache
def endless_rules(variant):
    return load(**ENDLESS[variant])


def kind_of(decision):
    if len(decision.options) > 1:
        return "choice"
    if decision.options[0].verb == "pass":
        return "forced pass"
    return "forced move"


def is_at_the_limit(made, decision):
    has_run_out = made["choice"] >= MOST_CHOICES or made["forced move"] >= MOST_FORCED_MOVES
    return has_run_out and kind_of(decision) != "forced pass"


def played_to_the_limit(loaded, bot="random"):
    """Gives the game that every interface must play, and its counts. It is played here without `Cutoff`."""
    game = Game(loaded, PLAYERS, SEED)
    bots = Bots(game, bot, SEED)
    made = Counter()
    while not is_at_the_limit(made, game.decision):
        made[kind_of(game.decision)] += 1
        game.choose(bots.choose(game))
    return game, made


def first_decision_at_the_limit(game):
    made = Counter()
    for moment in game.replay():
        if is_at_the_limit(made, moment.decision):
            return moment.decision.number
        made[kind_of(moment.decision)] += 1
    return None


def test_the_two_variants_run_into_the_two_parts_of_the_limit(low_limit):
    _, harmless = played_to_the_limit(endless_rules("harmless"))
    _, starved = played_to_the_limit(endless_rules("starved"))
    assert (harmless["choice"], starved["forced move"]) == (MOST_CHOICES, MOST_FORCED_MOVES)
    assert harmless["forced pass"] > 0


@pytest.mark.parametrize("ask", ["all", "able"])
def test_bots_stop_at_the_limit_whoever_is_asked(variant, ask):
    expected, _ = played_to_the_limit(endless_rules(variant))
    game = Game(endless_rules(variant), PLAYERS, SEED, ask)
    assert Bots(game, "random", SEED).play(game) == "cut_off"
    assert game.history == expected.history


@pytest.mark.parametrize(("bot", "is_audited"), [("random", False), ("random", True), ("eager", False)])
def test_the_lab_stops_at_the_limit(variant, bot, is_audited):
    """The first is answered on the spot, the second in batches as `smart` is, and the third through `Game`."""
    expected, made = played_to_the_limit(endless_rules(variant), bot)
    loaded = expected.rules.audited if is_audited else expected.rules
    tally = Tally()
    outcome = play(Setting(loaded, Lineup(bot)), PLAYERS, SEED, tally)
    assert not outcome.finished
    assert (outcome.decisions, outcome.turns) == (made["choice"], expected.moment.position.turns)
    assert tally.plays.total() == sum(move.split()[1] in ("plays", "uses") for move in expected.history)


def test_the_terminal_stops_a_watched_game_at_the_limit(variant, capsys):
    expected, _ = played_to_the_limit(endless_rules(variant))
    game = Game(endless_rules(variant), PLAYERS, SEED, "able")
    watch(game, Sitting("p1", SEED, "random"), Words("en"))
    assert game.history == expected.history
    length = {"harmless": MOST_CHOICES, "starved": MOST_FORCED_MOVES}[variant]
    assert f"Cut off after {length} decisions." in capsys.readouterr().out


def test_a_person_at_the_terminal_plays_on_past_the_limit(low_limit, write, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(Cutoff, "MOST_FORCED_MOVES", PLAYERS)
    famine = write("rules: {famine: {forbid: [draw, draw_phase]}}")
    command = ["play", "--bots=random", "--lang=en", f"--players={PLAYERS}", f"--seed={SEED}", f"--with={famine}"]
    shown = CliRunner().invoke(app, command, input="1\n" * 3, catch_exceptions=False).stdout
    assert shown.count("'s turn.") > 3 * PLAYERS
    assert "Cut off" not in shown

    monkeypatch.setattr(Cutoff, "MOST_FORCED_MOVES", PLAYERS - 2)
    shown = CliRunner().invoke(app, command, input="1\n" * 3, catch_exceptions=False).stdout
    assert "Cut off" in shown
    assert "bang play --resume" in shown


def test_pettingzoo_stops_at_the_limit(variant):
    table = pettingzoo.env(PLAYERS, **ENDLESS[variant])
    table.reset(seed=SEED)
    while not any(table.truncations.values()):
        table.step(int(table.observe(table.agent_selection)["action_mask"].argmax()))
    game = table.unwrapped.game
    assert game.decision.number == first_decision_at_the_limit(game)


def test_gymnasium_stops_at_the_limit(low_limit):
    table = gymnasium.env(PLAYERS, bots="random", **ENDLESS["harmless"])
    _, info = table.reset(seed=SEED)
    is_truncated = False
    while not is_truncated:
        _, _, _, is_truncated, info = table.step(info["action_mask"].argmax())
    game = table.unwrapped.game
    assert game.decision.number == first_decision_at_the_limit(game)


def test_bots_play_until_a_person_must_decide_and_then_to_the_end():
    game = Game(rules(), ["Ann", "Bob", "Cy", "Di"], SEED, fix={"Bob": "sheriff"})
    bots = Bots(game, "random", SEED)
    assert bots.play(game, ["Ann"]) == "person"
    assert game.decision.player == "Ann"
    assert {move.split()[0] for move in game.history} <= {"Bob", "Cy", "Di"}

    first = len(game.history)
    before, after = [], []
    stop = bots.play(
        game,
        before_move=lambda: before.append(len(game.history)),
        after_move=lambda: after.append(len(game.history)),
    )
    assert (stop, game.over) == ("over", True)
    assert before == list(range(first, len(game.history)))
    assert after == [moves + 1 for moves in before]


def test_a_cutoff_that_is_passed_in_goes_on_counting(variant):
    game = Game(endless_rules(variant), PLAYERS, SEED)
    bots = Bots(game, "random", SEED)
    cutoff = Cutoff()
    bots.play(game, cutoff=cutoff)
    moves = len(game.history)
    assert (bots.play(game, cutoff=cutoff), len(game.history)) == ("cut_off", moves)
    assert bots.play(game) == "cut_off"
    assert len(game.history) > moves


def test_a_misspelt_person_is_refused_before_any_move():
    game = Game(rules(), ["Ann", "Bob", "Cy", "Di"], SEED)
    bots = Bots(game, "random")
    with pytest.raises(ValueError, match="There is no player 'Anne'"):
        bots.play(game, ["Anne"])
    with pytest.raises(TypeError, match="a list of names"):
        bots.play(game, "Ann")
    assert game.history == []


def test_a_flood_of_forced_passes_is_cut_off_too(monkeypatch):
    monkeypatch.setattr(Cutoff, "MOST_FORCED_PASSES", 150)
    barrage = {"after": "start_turn", "do": "repeat 100 do shoot player from player"}
    edits = {"add": {"rules.barrage": barrage, "rules.famine": {"forbid": ["draw", "draw_phase"]}}}
    game = Game(load(**ENDLESS["harmless"], **edits), PLAYERS, SEED)
    assert Bots(game, "random", SEED).play(game) == "cut_off"
    assert sum(move.endswith(" passes") for move in game.history) == 150


def server_for(variant, store):
    return Caller(Service(Library(endless_rules(variant).book.packs), store, Limits(), InlineExecutor()))


async def table_of_bots(host, people=()):
    """Gives its id with the host's token, and the token of each person."""
    made = await host.call("table.create", players=PLAYERS, seed=SEED, pace=0)
    table = {"table": made["table"], "host_token": made["host_token"]}
    tokens = [(await host.call("table.sit", table=made["table"], player=name))["token"] for name in people]
    await host.call("table.fill", **table, bot="random")
    return table, tokens


async def problem_of(spectator, table):
    """Watches until the table has one."""
    spectator.received.clear()
    update = await spectator.call("table.watch", table=table["table"])
    async with asyncio.timeout(60):
        while not update["problem"]:
            await asyncio.sleep(0.01)
            update = [update, *(each["params"] for each in spectator.received if "method" in each)][-1]
    return update["problem"]


async def history_of(host, table):
    return Game.restore((await host.call("table.save", **table))["save"]).history


@pytest.mark.slow
def test_the_server_stops_at_the_limit_and_goes_on_only_when_a_person_sits_down(variant, tmp_path):
    expected, _ = played_to_the_limit(endless_rules(variant))

    async def run(host):
        table, _ = await table_of_bots(host)
        assert "The bots have stopped" in await problem_of(host, table)
        assert await history_of(host, table) == expected.history
        await asyncio.sleep(0.2)
        assert await history_of(host, table) == expected.history  # the host's token did not start them

        invited = await host.call("table.invite", **table, player="p1")
        seat = await host.call("table.sit", table=table["table"], **invited)
        await host.call("table.leave", table=table["table"], token=seat["token"])
        await host.call("table.fill", **table, bot="random")
        await problem_of(host, table)
        assert len(await history_of(host, table)) > len(expected.history)

    with closing(Store(tmp_path / "db", InlineExecutor())) as store:
        asyncio.run(run(server_for(variant, store)))


def test_a_spectator_does_not_restart_a_table_that_was_cut_off_before_it_was_opened_anew(low_limit, tmp_path):
    expected, _ = played_to_the_limit(endless_rules("harmless"))

    async def play_until_cut_off(host):
        table, _ = await table_of_bots(host)
        await problem_of(host, table)
        return table

    async def watch_a_while(spectator, table):
        update = await spectator.call("table.watch", table=table["table"])
        assert "The bots have stopped" in update["problem"]
        await asyncio.sleep(0.2)
        return await history_of(spectator, table)

    with closing(Store(tmp_path / "db", InlineExecutor())) as store:
        table = asyncio.run(play_until_cut_off(server_for("harmless", store)))
    with closing(Store(tmp_path / "db", InlineExecutor())) as store:
        assert asyncio.run(watch_a_while(server_for("harmless", store), table)) == expected.history


def test_a_person_on_the_server_plays_on_past_the_limit(low_limit, monkeypatch, tmp_path):
    monkeypatch.setattr(Cutoff, "MOST_FORCED_MOVES", PLAYERS)

    async def run(host):
        table, [token] = await table_of_bots(host, people=["p1"])
        await host.call("table.watch", table=table["table"])
        for _ in range(3):
            while (await host.call("table.view", table=table["table"]))["waiting"] != "p1":
                await asyncio.sleep(0.01)
            await host.move({"table": table["table"], "token": token})

    with closing(Store(tmp_path / "db", InlineExecutor())) as store:
        host = server_for("starved", store)
        asyncio.run(asyncio.wait_for(run(host), 60))
    assert {each["params"]["problem"] for each in host.received if "method" in each} == {None}


def test_the_studios_bots_stop_at_the_limit_until_the_author_moves(low_limit, monkeypatch):
    monkeypatch.setattr(Cutoff, "MOST_CHOICES", 5)
    sandbox = Workspace({"pack.yaml": "change: {actions.damage.do: nothing}"}).sandbox()
    for player in sandbox.replay.game.players:
        sandbox.give(player, "random")
    made = Counter()
    while sandbox.bot_turn() and made.total() < 50:
        decision = sandbox.replay.game.decision
        made[kind_of(decision)] += 1
        sandbox.move(decision.options[0].sentence, "bot")
    assert (made["choice"], sandbox.replay.stop) == (5, None)
    sandbox.move(sandbox.replay.game.decision.default.sentence)
    assert sandbox.bot_turn().bot == "random"
