"""The schema, the service and the manual agree, and a client is answered in its own language."""

import ast
import asyncio
import inspect
import json
import re
import threading
from contextlib import closing

import pytest

from bang_engine.frontends.rpc.messages import CODES
from bang_engine.frontends.rpc.threads import ThreadExecutor
from bang_engine.hosting.executor import InlineExecutor
from bang_engine.hosting.library import Library
from bang_engine.hosting.methods import FUNCTIONS
from bang_engine.hosting.service import Service
from bang_engine.hosting.storage.notices import MoveFault, setback_notice, stored_notice
from bang_engine.hosting.storage.store import Store
from bang_engine.protocol.client import Client
from bang_engine.protocol.limits import Limits
from bang_engine.wording import Wording
from bang_engine.wording.sections import entries_of
from helpers import ROOT
from serving import Caller, request, rows

PACKAGE = ROOT / "interpreter/bang_engine"
DEFINITIONS = json.loads((ROOT / "schema/protocol.schema.json").read_text(encoding="utf-8"))["$defs"]
SECTIONS = ("refusals", "announcements", "table-problems")


def nodes_in(*folders):
    for folder in folders:
        for file in (PACKAGE / folder).rglob("*.py"):
            yield from ast.walk(ast.parse(file.read_text(encoding="utf-8")))


# The lists agree


@pytest.mark.parametrize("ending", [".params", ".result"])
def test_the_schema_defines_just_the_methods_that_the_service_has(ending):
    assert {name.removesuffix(ending) for name in DEFINITIONS if name.endswith(ending)} == set(FUNCTIONS)


def test_a_request_may_name_just_the_methods_that_the_service_has():
    assert set(DEFINITIONS["request"]["properties"]["method"]["enum"]) == set(FUNCTIONS)


@pytest.mark.parametrize("method", FUNCTIONS)
def test_a_function_takes_the_parameters_of_its_schema(method):
    schema = DEFINITIONS[f"{method}.params"]
    _context, _client, *parameters = inspect.signature(FUNCTIONS[method]).parameters.values()
    assert {each.name for each in parameters} == set(schema["properties"])
    assert {each.name for each in parameters if each.default is each.empty} == set(schema.get("required", ()))


def test_the_manual_lists_every_method():
    manual = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
    table = manual[manual.index("| Method |") :].partition("\n\n")[0]
    first_column = " ".join(row.split("|")[1] for row in table.splitlines())
    assert set(re.findall("`(.+?)`", first_column)) == set(FUNCTIONS)


def test_every_reason_has_a_code_and_every_code_a_use():
    calls = [node for node in nodes_in("hosting", "frontends/rpc") if isinstance(node, ast.Call)]
    assert {call.args[0].value for call in calls if ast.unparse(call.func) == "Refusal"} == set(CODES)


def test_every_key_has_a_sentence_and_every_sentence_a_use():
    texts = [node.value for node in nodes_in("hosting", "frontends/rpc") if isinstance(node, ast.Constant)]
    used = {text for text in texts if re.fullmatch(rf"({'|'.join(SECTIONS)})\.[\w-]+", str(text))}
    assert used == {f"{section}.{key}" for section in SECTIONS for key in entries_of("en", section)}


# With no transport


@pytest.fixture(scope="module")
def library():
    return Library()


@pytest.fixture
def serve(library, tmp_path):
    """Runs a coroutine function with a new service. All share one database."""

    def run(play, executor=None):
        executor = executor or InlineExecutor()
        with closing(Store(tmp_path / "db", executor)) as store:
            return asyncio.run(play(Service(library, store, Limits(), executor)))

    return run


def test_on_the_spot_a_table_is_hosted_with_no_thread_and_no_json(serve, monkeypatch):
    async def play(service):
        client = Client(received.append, trusted=True)
        made = await service.call(client, "table.create", {"players": 4, "seed": 1})
        table = {"table": made["table"]}
        await service.call(client, "table.watch", table)
        await service.call(client, "table.fill", table | {"host_token": made["host_token"], "bot": "random"})
        async with asyncio.timeout(60):
            while not received[-1].params["events"]:
                await asyncio.sleep(0)
        assert received[-1].params["problem"] is None

    received = []
    monkeypatch.setattr(threading.Thread, "start", lambda thread: pytest.fail("A thread was started."))
    serve(play)
    assert {notification.method for notification in received} == {"table.update"}


def test_with_threads_an_update_is_encoded_outside_the_event_loop_and_sent_within_it(serve):
    async def play(service):
        client = Client(lambda encoder: seen.append((encoder, threading.current_thread())), encode=encode)
        table = {"table": (await service.call(client, "table.create", {}))["table"]}
        await service.call(client, "table.watch", table)
        await service.call(client, "table.sit", table)

    def encode(notification):
        return threading.current_thread()

    seen = []
    serve(play, ThreadExecutor())
    [(encoder, sender)] = seen
    assert sender is threading.current_thread()
    assert encoder is not sender


# Languages


async def error_of(caller, method, **params):
    await caller.connection.receive(json.dumps(request(method, **params)).encode())
    return caller.received[-1]["error"]


def test_a_portuguese_watcher_is_refused_in_portuguese_with_the_same_codes(serve):
    async def refusals(service, lang):
        caller = Caller(service)
        seat = await caller.seat_of_the_first_player(players=["Ana", "Bia", "Caio", "Davi"])
        other = seat | {"token": (await caller.call("table.sit", table=seat["table"]))["token"]}
        player = (await caller.call("table.watch", **seat, lang=lang))["player"]
        return player, [
            await error_of(caller, "table.choose", **seat, decision=0, move="xyzzy"),
            await error_of(caller, "table.choose", **seat, decision=7, move="1"),
            await error_of(caller, "table.choose", **other, decision=0, move="1"),
        ]

    player, portuguese = serve(lambda service: refusals(service, "pt-BR"))
    _, english = serve(lambda service: refusals(service, "en"))
    illegal, stale, out_of_turn = (error.pop("message") for error in portuguese)
    assert "As opções são" in illegal
    assert stale == "A decisão em aberto é a de número 0, e não a 7."
    assert out_of_turn == f"Quem decide agora é {player}."
    illegal, stale, out_of_turn = (error.pop("message") for error in english)
    assert "The options are" in illegal
    assert stale == "The open decision is number 0, not 7."
    assert out_of_turn == f"The open decision is {player}'s."
    assert portuguese == english
    assert [error["code"] for error in english] == [6, 5, 4]


def test_each_connection_keeps_the_language_that_it_last_asked_for(serve):
    english = "There is no such table on this server."
    portuguese = "Essa mesa não existe neste servidor."

    async def message_for(caller, **params):
        return (await error_of(caller, "table.view", table="none", **params))["message"]

    async def play(service):
        caller = Caller(service)
        assert await message_for(caller) == english
        assert await message_for(caller, lang="pt") == portuguese
        assert await message_for(caller) == portuguese
        assert await message_for(caller, lang=None) == portuguese
        assert await message_for(Caller(service)) == english
        await caller.connection.receive(b" " * 70_000)
        assert caller.received[-1]["error"]["message"] == "Uma mensagem pode ter no máximo 65.536 bytes."
        assert "is not of type 'string'" in await message_for(caller, lang=["en"])
        assert await message_for(caller) == portuguese
        assert await message_for(caller, lang="no such language") == english

    serve(play)


def test_each_watcher_reads_announcements_and_a_stored_notice_in_his_own_language(serve, tmp_path):
    async def begin(service):
        caller = Caller(service)
        seat = await caller.seat_of_the_first_player(players=4)
        await caller.move(seat)
        return seat

    async def watch_and_move(service):
        caller = Caller(service)
        updates = [await caller.call("table.watch", **seat, lang=lang) for lang in ("en", "pt-BR")]
        await caller.move(seat)
        return updates

    seat = serve(begin)
    rows(tmp_path / "db", "UPDATE moves SET sentence = 'p1 plays nothing-at-all'")
    for _ in ("as the damage is found", "from the stored notice"):
        english, portuguese = serve(watch_and_move)
        assert english["problem"].startswith("Move 1 no longer fits, so the game went back to it. That move is kept")
        assert portuguese["problem"].startswith("A jogada 1 já não é válida, então o jogo voltou até ela. Essa jogada")
        assert rows(tmp_path / "db", "SELECT notice FROM set_aside") == [(english["problem"],)]
    assert english["announcements"][0]["text"].startswith("Somebody has sat down as")
    assert portuguese["announcements"][0]["text"].startswith("Alguém ocupou o lugar de")


@pytest.mark.parametrize("fault", MoveFault)
@pytest.mark.parametrize(("is_move_kept", "later_moves"), [(False, 0), (False, 2), (True, 0), (True, 3)])
def test_every_notice_is_found_again_from_its_english(fault, is_move_kept, later_moves):
    notice = setback_notice(fault, 12, is_move_kept, later_moves)
    assert Wording("pt-BR").say(stored_notice(str(notice))) == Wording("pt-BR").say(notice) != str(notice)


@pytest.mark.parametrize("text", ["", "Move 3 was {odd}.", pytest.param("9" * 5000, id="huge number")])
def test_any_other_stored_notice_is_shown_as_it_is(text):
    assert Wording("pt-BR").say(stored_notice(text)) == text
