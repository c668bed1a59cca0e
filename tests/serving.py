"""A real server in its own process, and a client that checks all traffic against the schemas."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from functools import cache

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource
from websockets.sync.client import connect

from bang_engine.frontends.rpc.connection import Connection
from bang_engine.protocol.refusals import Refusal
from helpers import ROOT


@cache
def validator(reference):
    schemas = {path.name: json.loads(path.read_text(encoding="utf-8")) for path in (ROOT / "schema").glob("*.json")}
    registry = Registry().with_resources((name, Resource.from_contents(each)) for name, each in schemas.items())
    return Draft202012Validator({"$ref": reference}, registry=registry.crawl())


@contextmanager
def serving(*arguments, **settings):
    """Gives the process, with the `link` that it printed, that link's `url` and `key`, and its `ws`."""
    command = [sys.executable, "-u", "-m", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **settings) as process:
        try:
            process.link = re.search(r"http://[^\s)]+", process.stdout.readline())[0]
            process.url, _, process.key = process.link.partition("#key=")
            process.ws = f"{process.url.replace('http', 'ws')}ws"
            yield process
        finally:
            process.kill()


def server(database, *flags, **settings):
    return serving("bang_engine", "serve", "--port", 0, "--db", database, *flags, **settings)


def studio(folder, *flags):
    return serving("bang_engine", "studio", "--no-browser", "--port", 0, *flags, cwd=folder)


def file_server(folder):
    return serving("http.server", "--bind", "127.0.0.1", "--directory", folder, 0, stderr=subprocess.DEVNULL)


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.reason = error["data"]["reason"]


def reason(client, method, **params):
    """Why the server refuses that."""
    with pytest.raises(Refused) as refused:
        client.call(method, **params)
    return refused.value.reason


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def rows(database, query, *values):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(query, values).fetchall()


class Client:
    def __init__(self, process, checked=True, schema="protocol", **settings):
        self.schema = f"{schema}.schema.json"
        self.checked, self._exits = checked, ExitStack()
        self.socket = self._exits.enter_context(
            connect(process.ws, proxy=None, max_size=None, max_queue=None, **settings)
        )
        self.updates, self.traffic = [], []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._exits.close()

    def receive(self):
        self.traffic.append(self.socket.recv(timeout=60))
        message = json.loads(self.traffic[-1])
        for each in (message if isinstance(message, list) else [message]) if self.checked else ():
            validator(self.schema).validate(each)
        if "method" in message:
            self.updates.append(message["params"])
        return message

    def raw(self, data):
        self.socket.send(data)
        while "method" in (message := self.receive()):
            pass
        return message

    def update_with(self, wanted):
        while not (found := [each for each in self.updates if wanted(each)]):
            self.receive()
        return found[0]

    def call(self, method, **params):
        reply = self.raw(json.dumps(request(method, **params)))
        if "error" in reply:
            raise Refused(reply["error"])
        if self.checked:
            validator(f"{self.schema}#/$defs/{method}.result").validate(reply["result"])
        return reply["result"]

    def open_table(self, players=4, **params):
        """A table with every seat taken, and the seats' tokens."""
        made = self.call("table.create", players=players, **params)
        return made["table"], {
            name: self.call("table.sit", table=made["table"], player=name)["token"] for name in made["players"]
        }

    def move(self, table, tokens, chance):
        """Makes one random move, and gives its number and sentence once it is acknowledged; None at the end."""
        if (player := self.call("table.view", table=table)["waiting"]) is None:
            return None
        decision = self.call("table.view", table=table, token=tokens[player])["decision"]
        move = chance.choice(decision["options"])["sentence"]
        self.call("table.choose", table=table, token=tokens[player], decision=decision["number"], move=move)
        return decision["number"], move


class Caller:
    """A client of a service in this process, where a test can count and hold up the work."""

    def __init__(self, service, trusted=True):
        self.received = []
        self.connection = Connection(service, lambda text: self.received.append(json.loads(text)), trusted)

    async def call(self, method, **params):
        await self.connection.receive(json.dumps(request(method, **params)).encode())
        reply = next(each for each in reversed(self.received) if "id" in each)
        if "error" in reply:
            raise Refusal(reply["error"]["data"]["reason"], reply["error"]["message"])
        return reply["result"]

    async def seat_of_the_first_player(self, **settings):
        table = (await self.call("table.create", seed=1, **settings))["table"]
        player = (await self.call("table.view", table=table))["waiting"]
        return {"table": table, "token": (await self.call("table.sit", table=table, player=player))["token"]}

    async def move(self, seat):
        decision = (await self.call("table.view", **seat))["decision"]
        await self.call("table.choose", **seat, decision=decision["number"], move=decision["default"])
