"""Measures how long a sound table waits for its moves while something else goes wrong on the same server.

Usage: python benchmarks/neighbours.py [--beside CHECKOUT]
"""

from __future__ import annotations

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect

from server_load import ROOT, serving

SECONDS = 6
LOOP = """
rules:
  wound: {after: heal, do: damage player from nobody}
  mend: {after: damage, do: heal victim}
  start: {after: end_turn you, do: damage you from nobody}
"""


class Caller:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket

    async def send(self, message: object) -> dict:
        await self.socket.send(json.dumps(message))
        return json.loads(await self.socket.recv())

    async def call(self, method: str, **params: object) -> dict:
        reply = await self.send({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        return reply.get("result", {})

    async def open_table(self, packs: list[str]) -> tuple[str, dict[str, str]]:
        made = await self.call("table.create", players=7, packs=packs)
        seats = [await self.call("table.sit", table=made["table"]) for _ in made["players"]]
        return made["table"], {each["player"]: each["token"] for each in seats}

    async def move(self, table: str, tokens: dict[str, str]) -> float | None:
        """Makes a random move, and gives the longest wait for one of its three requests. Gives None at the end."""
        times = [time.perf_counter()]
        player = (await self.call("table.view", table=table))["waiting"]
        if player is None:
            return None
        seat = {"table": table, "token": tokens[player]}
        times.append(time.perf_counter())
        decision = (await self.call("table.view", **seat))["decision"]
        times.append(time.perf_counter())
        move = random.choice(decision["options"])["sentence"]
        await self.call("table.choose", **seat, decision=decision["number"], move=move)
        times.append(time.perf_counter())
        return max(times[step + 1] - times[step] for step in range(3))


@asynccontextmanager
async def calling(url: str) -> AsyncIterator[Caller]:
    async with connect(url, proxy=None, max_size=None, ping_interval=None, close_timeout=0) as socket:
        yield Caller(socket)


Trouble = Callable[[Caller, asyncio.Event], Awaitable[None]]


async def nothing(caller: Caller, has_begun: asyncio.Event) -> None:
    has_begun.set()
    await asyncio.sleep(SECONDS)


async def looping_cards(caller: Caller, has_begun: asyncio.Event) -> None:
    await caller.call("table.create", packs=["loop"])  # putting the packs together is not the trouble measured here
    has_begun.set()
    while True:
        table, tokens = await caller.open_table(["loop"])
        for _ in range(10):
            await caller.move(table, tokens)


async def long_batches(caller: Caller, has_begun: asyncio.Event) -> None:
    table, tokens = await caller.open_table([])
    for _ in range(150):
        await caller.move(table, tokens)
    has_begun.set()
    request = {"jsonrpc": "2.0", "method": "table.events", "params": {"table": table}}
    while True:
        await caller.send([request] * 49 + [request | {"id": 1}])


async def waits_beside(url: str, trouble: Trouble) -> list[float]:
    waits = []
    async with calling(url) as player, calling(url) as troublemaker:
        table, tokens = await player.open_table([])
        has_begun = asyncio.Event()
        troubling = asyncio.ensure_future(trouble(troublemaker, has_begun))
        await has_begun.wait()
        end = time.perf_counter() + SECONDS
        while time.perf_counter() < end:
            wait = await player.move(table, tokens)
            if wait is None:
                table, tokens = await player.open_table([])
            else:
                waits.append(wait)
        troubling.cancel()
    return waits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="PATH", help="another checkout, to measure in turn")
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "loop.yaml")
        pack.write_text(LOOP, encoding="utf-8")
        for checkout in filter(None, (ROOT, parser.parse_args().beside)):
            print(checkout, flush=True)
            for trouble in (nothing, long_batches, looping_cards):
                with serving(checkout, f"--with={pack}") as (url, _):
                    try:
                        waits = asyncio.run(asyncio.wait_for(waits_beside(url, trouble), 10 * SECONDS))
                    except TimeoutError:
                        print(f"  {trouble.__name__}: no answer in {10 * SECONDS} s")
                        continue
                median, longest = 1000 * statistics.median(waits), 1000 * max(waits)
                print(f"  {trouble.__name__}: {len(waits)} moves; median {median:.0f} ms, longest {longest:.0f} ms")


if __name__ == "__main__":
    main()
