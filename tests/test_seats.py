"""Nobody takes a seat unseen, and nobody locks out the person for whom it is kept."""

import random
import time

import pytest

from serving import Client, reason, server

# One ends the game with its first turn. The other eliminates the second player at once.
PACKS = {
    "sudden-end": "rules: {sudden-end: {after: end_turn you, do: damage others by 9 from nobody}}",
    "fall": "rules: {fall: {after: start_turn you, if: count of players is 4, do: retire first of others}}",
}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("seats")
    for name, text in PACKS.items():
        (folder / f"{name}.yaml").write_text(text)
    packs = [f"--with={folder / name}.yaml" for name in PACKS]
    with server(folder / "db", "--idle-after", 1, "--max-rate", 100_000, *packs) as process:
        yield process


class Lobby:
    """The host's client sits as Host, and watches. Bots wait ten seconds, so the game stands still."""

    def __init__(self, client, **settings):
        settings = {"players": ["Host", "Ana", "Bruno", "José"], "packs": [], "pace": 10} | settings
        made = client.call("table.create", lobby=True, **settings)
        self.client = client
        self.table = {"table": made["table"]}
        self.link = self.table | {"invitation": made["invitation"]}
        self.host = self.table | {"host_token": made["host_token"]}
        self.own = self.sit(client, player="Host")
        client.call("table.watch", **self.own)

    def sit(self, client, **params):
        return self.table | {"token": client.call("table.sit", **self.link | params)["token"]}

    def deal(self):
        self.client.call("table.start", **self.host, bot="random")
        return self

    def player_of(self, seat):
        return self.client.call("table.view", **seat)["viewer"]

    def announced(self):
        first = self.client.call("table.watch", **self.table)
        return [(each["kind"], each["player"]) for each in first["announcements"]]


@pytest.mark.slow
def test_a_freed_seat_waits_for_its_new_link_alone_also_after_the_deal(client):
    lobby = Lobby(client)
    ousted = lobby.sit(client, player="Ana")
    invitation = client.call("table.invite", **lobby.host, player="Ana")["invitation"]
    lobby.deal()
    assert reason(client, "table.sit", **lobby.link, player="Ana") == "seat_taken"
    assert reason(client, "table.sit", **ousted) == "wrong_token"
    assert lobby.player_of(lobby.sit(client)) == "Bruno"
    assert lobby.player_of(lobby.sit(client, invitation=invitation)) == "Ana"


@pytest.mark.parametrize("how", ["leaves", "hangs up"])
def test_a_guest_who_looks_at_a_kept_seat_is_announced_and_locks_nobody_out(running, client, how):
    lobby = Lobby(client).deal()
    with Client(running) as guest:
        peek = lobby.sit(guest, player="Bruno")
        guest.call("table.watch", **peek)
        assert reason(client, "table.sit", **lobby.link, name="Bruno") == "seat_taken"
        if how == "leaves":
            guest.call("table.leave", **peek)
    client.update_with(lambda update: update["seats"][2]["taken"] and update["seats"][2]["open"])
    assert lobby.player_of(lobby.sit(client, name="Bruno")) == "Bruno"
    assert reason(client, "table.view", **peek) == reason(client, "table.sit", **peek) == "wrong_token"
    told = [each["text"] for update in client.updates for each in update["announcements"]]
    assert told.count("Somebody has sat down as Bruno, and can see that seat's role and cards.") == 2


def test_a_guest_who_goes_back_to_the_front_page_locks_nobody_out(running, client):
    lobby = Lobby(client).deal()
    with Client(running) as guest:
        peek = lobby.sit(guest, player="Bruno")
        guest.call("table.watch", **peek)
        guest.call("table.unwatch", **peek)
        assert lobby.player_of(lobby.sit(client, name="Bruno")) == "Bruno"


def test_a_host_who_looks_at_a_bots_seat_is_announced_and_the_link_still_holds(client):
    lobby = Lobby(client)
    client.call("table.fill", **lobby.host, players=["Ana"], bot="random")
    lobby.deal()
    invitation = client.call("table.invite", **lobby.host, player="Ana")["invitation"]
    client.call("table.leave", **lobby.sit(client, invitation=invitation))
    assert [kind for kind, player in lobby.announced() if player == "Ana"] == [
        "freed", "taken_over", "left", "handed_to_bot",
    ]  # fmt: skip
    assert lobby.player_of(lobby.sit(client, invitation=invitation)) == "Ana"


def test_a_late_guest_who_has_moved_keeps_his_seat_while_he_is_away(running, client):
    lobby = Lobby(client).deal()
    with Client(running, checked=False) as guests:
        tokens = {name: lobby.sit(guests, name=name)["token"] for name in ("Ana", "Bruno", "José")}
        tokens["Host"] = lobby.own["token"]
        guests.call("table.watch", **lobby.table, token=tokens["Ana"])
        chance = random.Random(1)
        while not guests.move(lobby.table["table"], tokens, chance)[1].startswith("Ana "):
            pass
    client.updates.clear()
    client.update_with(lambda update: update["seats"][1]["taken"] and not update["seats"][1]["connected"])
    assert reason(client, "table.sit", **lobby.link, player="Ana") == "seat_taken"


def test_a_displaced_guest_gets_his_seat_back_with_his_token(client):
    lobby = Lobby(client).deal()
    ana = lobby.sit(client, name="Ana")
    client.call("table.leave", **ana)
    client.call("table.leave", **lobby.sit(client, player="Ana"))
    assert client.call("table.sit", **ana)["player"] == "Ana"


def test_in_the_lobby_a_newcomer_gets_the_seat_of_his_name_and_leaves_the_hosts_names_behind(client):
    def names():
        return [each["player"] for each in client.call("table.watch", **lobby.table)["seats"]]

    lobby = Lobby(client)
    lobby.sit(client, name="bruno")
    lobby.sit(client, name="Jose")
    stranger = lobby.sit(client, name="Zed")
    assert names() == ["Host", "Zed", "bruno", "Jose"]
    client.call("table.leave", **stranger)
    assert names() == ["Host", "Ana", "bruno", "Jose"]


def test_after_the_deal_a_newcomer_gets_the_seat_of_his_name_or_must_choose(client):
    lobby = Lobby(client).deal()
    assert lobby.player_of(lobby.sit(client, name="bruno")) == "Bruno"
    assert reason(client, "table.sit", **lobby.link, name="Zed") == "bad_name"
    assert lobby.player_of(lobby.sit(client, player="José")) == "José"


def test_a_newcomer_is_put_in_no_eliminated_seat_while_a_live_one_is_free(client):
    for _ in range(100):  # until the first open seat is the one that falls
        lobby = Lobby(client, packs=["fall"]).deal()
        if not client.call("table.view", **lobby.table)["players"][1]["in_game"]:
            break
    assert reason(client, "table.sit", **lobby.link, name="Ana") == "bad_name"
    assert [lobby.player_of(lobby.sit(client)) for _ in range(3)] == ["Bruno", "José", "Ana"]


def finished(client, table, tokens):
    client.checked = False
    chance = random.Random(1)
    while client.move(table, tokens, chance):
        pass
    client.checked = True


def test_a_rematch_goes_back_to_a_lobby_with_the_same_people_link_and_chat(client):
    lobby = Lobby(client, packs=["sudden-end"], timer=600)
    seats = {"Host": lobby.own} | {name: lobby.sit(client, name=name) for name in ("Ana", "Bruno", "José")}
    lobby.deal()
    finished(client, lobby.table["table"], {name: seat["token"] for name, seat in seats.items()})
    client.call("table.say", **seats["Ana"], text="Again?")
    again = client.call("table.rematch", **seats["Ana"])

    first = client.call("table.watch", **seats["José"] | again)
    assert (first["stage"], first["player"], first["seconds_left"]) == ("lobby", "José", None)
    assert [each["text"] for each in first["chat"]] == ["Again?"]
    client.call("table.leave", **seats["José"] | again)
    late = client.call("table.sit", **lobby.link, name="Zed")
    assert (late["table"], late["player"]) == (again["table"], "Zed")

    client.call("table.start", **seats["Ana"] | again, bot="random")
    dealt = client.call("table.watch", **again)
    assert [each["bot"] for each in dealt["seats"]] == ["random", None, "random", None]
    assert client.call("table.sit", **seats["Bruno"] | again)["player"] == "Bruno"
    assert client.call("table.view", **lobby.table)["over"]


def test_a_rematch_with_no_lobby_runs_no_timer_on_those_who_have_not_come(client):
    table, tokens = client.open_table(packs=["sudden-end"], timer=600)
    finished(client, table, tokens)
    for asker in tokens:  # each ask but the first gives the same table
        again = client.call("table.rematch", table=table, token=tokens[asker])
    first = client.call("table.watch", **again)
    waiting = first["view"]["waiting"]
    assert (first["seconds_left"] is None) == (waiting != "p1")
    assert client.call("table.watch", **again, token=tokens[waiting])["seconds_left"] > 0


@pytest.mark.slow
def test_a_rematch_is_played_with_the_packs_as_the_host_offers_them_now(tmp_path):
    with server(tmp_path / "db", "--trust") as process, Client(process) as client:
        client.call("pack.add", name="mine", files={"a.yaml": f"{PACKS['sudden-end']}\nwords: {{mine: old}}"})
        table, tokens = client.open_table()
        finished(client, table, tokens)
        client.call("pack.add", name="mine", files={"a.yaml": "words: {mine: new}"})
        again = client.call("table.rematch", table=table, token=tokens["p1"])
        assert client.call("catalogue", **again)["words"]["mine"] == "new"
        assert client.call("catalogue", table=table)["words"]["mine"] == "old"


def test_time_outs_are_announced_and_add_up_to_idleness(client):
    table, tokens = client.open_table(packs=[], timer=0.3)
    client.checked = False
    client.call("table.watch", table=table, lang="pt-BR")
    update = client.update_with(lambda update: update["view"]["over"] or any(each["idle"] for each in update["seats"]))
    idle = next(each["player"] for each in update["seats"] if each["idle"])
    told = [each["text"] for update in client.updates for each in update["announcements"]]
    assert f"O tempo de {idle} acabou, e um bot fez a jogada." in told
    other = next(each for each in tokens if each != idle)
    seats = client.call("table.fill", table=table, token=tokens[other], players=[idle])["seats"]
    assert [each["player"] for each in seats if each["bot"]] == [idle]


def test_a_freed_seat_is_on_the_timer_and_leaving_does_not_wind_it_back(client):
    made = client.call("table.create", packs=[], timer=600, pace=10)
    table = {"table": made["table"]}
    waiting = client.call("table.view", **table)["waiting"]
    own = table | {"token": client.call("table.sit", **table, player=waiting)["token"]}
    time.sleep(0.2)
    before = client.call("table.watch", **table)["seconds_left"]
    client.call("table.leave", **own)
    client.call("table.sit", **own)
    assert client.call("table.watch", **table)["seconds_left"] < before
    client.call("table.invite", **table, host_token=made["host_token"], player=waiting)
    assert client.call("table.watch", **table)["seconds_left"] is not None


def test_a_new_name_lifts_no_limit(client):
    ana = Lobby(client).sit(client, name="Anna")
    for _ in range(5):
        client.call("table.say", **ana, text="Hi")
    for number in range(9):
        client.call("table.sit", **ana, name=f"Anna {number}")
    assert reason(client, "table.say", **ana, text="Hi") == "too_many_messages"
    assert reason(client, "table.sit", **ana, name="Anna again") == "too_many_messages"
