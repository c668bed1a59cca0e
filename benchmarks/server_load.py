"""Measures a real server on loopback: its moves a second, its memory, and the wait for a bot. Linux only."""

from __future__ import annotations

import argparse
import asyncio
import json
import os
import random
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from websockets.asyncio.client import connect

from common import BANG, NEW_PACK, SETS

ROOT = Path(__file__).resolve().parent.parent


async def play_table(url: str, replies: list[float], as_bots: bool = False) -> None:
    """One connection that holds and watches all five seats; or that watches five bots."""
    async with connect(url, proxy=None, max_size=None, ping_interval=None, open_timeout=None) as socket:
        views = []

        async def receive() -> dict:
            message = json.loads(await socket.recv())
            if "method" in message:
                views.append(message["params"]["view"])
            return message

        async def call(method: str, **params: object) -> dict:
            await socket.send(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
            while "id" not in (message := await receive()):
                pass
            return message["result"]

        made = await call("table.create", players=5)
        table, tokens = made["table"], {}
        if as_bots:
            await call("table.fill", table=table, host_token=made["host_token"], bot="random")
            while not (await call("table.view", table=table))["over"]:
                await asyncio.sleep(0.2)
            return
        for name in made["players"]:
            tokens[name] = (await call("table.sit", table=table, player=name))["token"]
            views.append((await call("table.watch", table=table, token=tokens[name]))["view"])
        answered = -1
        while True:
            if not views:
                await receive()
            view = views.pop(0)
            if view["over"]:
                return
            if (decision := view["decision"]) and decision["number"] > answered:
                answered, started = decision["number"], time.perf_counter()
                move = random.choice(decision["options"])["sentence"]
                await call("table.choose", table=table, token=tokens[view["viewer"]], decision=answered, move=move)
                replies.append(time.perf_counter() - started)


async def memory(url: str, pid: int, finished: int) -> None:
    for done in range(20, finished + 1, 20):
        await asyncio.gather(*(play_table(url, [], as_bots=True) for _ in range(20)))
        if done % 500 == 0:
            kilobytes = int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])
            print(f"{done} tables finished: {kilobytes / 1024:.0f} MB", flush=True)


async def crowd(url: str, tables: int, seconds: float) -> None:
    """Each table that ends is followed by another. The clock starts once all have made some moves."""

    async def keep_playing() -> None:
        while True:
            await play_table(url, replies)

    replies: list[float] = []
    tasks = [asyncio.create_task(keep_playing()) for _ in range(tables)]
    while len(replies) < 5 * tables:
        await asyncio.sleep(0.1)
    replies.clear()
    await asyncio.sleep(seconds)
    rate, cuts = len(replies) / seconds, statistics.quantiles(replies, n=100)
    print(f"  {tables} at once: {rate:.0f} moves a second;", end=" ")
    print(f"replies in {cuts[49] * 1000:.1f} ms (median) and {cuts[98] * 1000:.1f} ms (99th percentile)", flush=True)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def first_move(url: str) -> float:
    """From asking for a table with all that the server offers, until a bot has played a card."""
    async with connect(url, proxy=None, max_size=None) as socket:

        async def call(method: str, **params: object) -> dict:
            await socket.send(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
            while "id" not in (message := json.loads(await socket.recv())):
                pass
            return message["result"]

        started, made = time.perf_counter(), await call("table.create", players=7)
        await call("table.fill", table=made["table"], host_token=made["host_token"])
        while not any(each["kind"] == "play" for each in await call("table.events", table=made["table"])):
            await asyncio.sleep(0.1)
        return time.perf_counter() - started


@contextmanager
def serving(checkout: Path, *flags: str) -> Iterator[tuple[str, int]]:
    """With a new database and an empty cache."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*BANG, "serve", "--port", "0", "--db", f"{folder}/tables.sqlite", "--max-rate", "100000", *flags]
        environment = os.environ | {"PYTHONPATH": str(checkout / "interpreter"), "XDG_CACHE_HOME": folder}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
            try:
                yield "ws://{}ws".format(re.search(r"http://(\S+)", server.stdout.readline())[1]), server.pid
            finally:
                server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("speed", "memory", "waiting"))
    parser.add_argument("--beside", type=Path, metavar="PATH", help="another checkout, to measure in turn")
    parser.add_argument("--seconds", type=float, default=20)
    given = parser.parse_args()
    for checkout in filter(None, (ROOT, given.beside)):
        print(checkout, flush=True)
        packs = [*SETS, NEW_PACK] * (given.part == "waiting")
        with serving(checkout, *(f"--with={each}" for each in packs)) as (url, pid):
            if given.part == "waiting":
                print(f"  The first bot plays after {asyncio.run(first_move(url)):.1f} s")
            elif given.part == "memory":
                asyncio.run(memory(url, pid, 2000))
            for tables in (1, 200) if given.part == "speed" else ():
                asyncio.run(crowd(url, tables, given.seconds / (4 if tables == 1 else 1)))


if __name__ == "__main__":
    main()
