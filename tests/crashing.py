"""Kills a server in mid-play, again and again: python tests/crashing.py [KILLS]"""

import json
import random
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from websockets.exceptions import ConnectionClosed

from serving import Client, server


def survive(database, kills, tables=3):
    """Gives the number of acknowledged moves, each of which is then found in its finished game."""
    chance, acknowledged, seats, running = random.Random(0), {}, {}, []

    def play(client, refill):
        while running or refill:
            while refill and len(running) < tables:
                table, tokens = client.open_table(5, packs=["dodge-city"])
                seats[table] = tokens
                running.append(table)
            table = chance.choice(running)
            if move := client.move(table, seats[table], chance):
                assert (table, move[0]) not in acknowledged
                acknowledged[table, move[0]] = move[1]
            else:
                running.remove(table)

    for _ in range(kills):
        with server(database, "--max-rate", 100_000) as process, Client(process, checked=False) as client:
            client.call("table.view", table=running[0]) if running else client.call("catalogue", packs=["dodge-city"])
            threading.Timer(chance.uniform(0.1, 0.6), process.kill).start()
            with suppress(ConnectionClosed, OSError):
                play(client, refill=True)
    with server(database, "--max-rate", 100_000) as process, Client(process, checked=False) as client:
        play(client, refill=False)
        moves = {table: json.loads(client.call("table.save", table=table)["save"])["moves"] for table in seats}
    assert all(moves[table][number] == move for (table, number), move in acknowledged.items())
    return len(acknowledged), len(seats)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        kills = int(sys.argv[1]) if sys.argv[1:] else 50
        moves, games = survive(Path(folder, "tables.sqlite"), kills)
        print(f"{kills} kills; {moves:,} acknowledged moves in {games} finished games; none lost")
