"""Watches the memory of a real server on loopback, and then plays many tables at once against it. Linux only."""

from __future__ import annotations

import argparse
import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from websockets.asyncio.client import connect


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


async def measure(url: str, pid: int, tables: int, finished: int) -> None:
    # Memory comes first, since a leak would hide in what the crowd of tables leaves free.
    for done in range(20, finished + 1, 20):
        await asyncio.gather(*(play_table(url, [], as_bots=True) for _ in range(20)))
        if done % 500 == 0:
            kilobytes = int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])
            print(f"{done} tables finished: {kilobytes / 1024:.0f} MB", flush=True)
    for at_once in (1, tables):
        replies, started = [], time.perf_counter()
        await asyncio.gather(*(play_table(url, replies) for _ in range(at_once)))
        rate, cuts = len(replies) / (time.perf_counter() - started), statistics.quantiles(replies, n=100)
        print(f"{at_once} at once, all finished: {rate:.0f} moves a second;", end=" ")
        print(f"replies in {cuts[49] * 1000:.1f} ms (median) and {cuts[98] * 1000:.1f} ms (99th percentile)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--finished", type=int, default=2000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--port", "0", "--db", f"{folder}/tables.sqlite", "--max-rate", "100000"]
        with subprocess.Popen([sys.executable, "-m", "bang_engine", "serve", *flags], stdout=subprocess.PIPE) as server:
            try:
                address = re.search(r"http://(\S+)", server.stdout.readline().decode())[1]
                asyncio.run(measure(f"ws://{address}ws", server.pid, arguments.tables, arguments.finished))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
