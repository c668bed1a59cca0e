"""Several chat rooms in one asyncio program, each with a game for one person, Ann, against bots.

Usage: python examples/chat.py FOLDER [SECONDS]. Type `ROOM: TEXT`, as in `saloon: hello` and then `saloon: bang on Bo`.
Every move is saved in FOLDER, so you can kill the program and start it again.
"""

import asyncio
import sys
from pathlib import Path

from bang_engine import Bots, Decision, Game, Option, load

if not sys.argv[1:]:
    sys.exit(__doc__)
PERSON, RULES = "Ann", load()
FOLDER, SECONDS = Path(sys.argv[1]), float(sys.argv[2]) if sys.argv[2:] else 60


def send(room: str, text: str | None) -> None:
    if text:
        print(f"[{room}] {text}", flush=True)


async def answer(room: str, game: Game, decision: Decision, inbox: asyncio.Queue[str]) -> Option:
    send(room, decision.prompt.text + "".join(f" ({at}) {each.text}" for at, each in enumerate(decision.options, 1)))
    try:
        async with asyncio.timeout(SECONDS):
            while not (reading := game.read(PERSON, await inbox.get())).option:
                send(room, reading.problem)
            return reading.option
    except TimeoutError:
        send(room, f"Time is up: {decision.default.text}.")
        return decision.default


def keep(file: Path, game: Game) -> None:
    draft = file.with_suffix(".part")  # a kill in the middle of writing must not spoil the last save
    draft.write_text(game.save(), encoding="utf-8")
    draft.replace(file)


async def play(room: str, inbox: asyncio.Queue[str]) -> None:
    file = FOLDER / f"{room}.json"
    if is_resumed := file.exists():
        game = await asyncio.to_thread(Game.restore, file.read_bytes())
        send(room, f"The game goes on from move {len(game.history)}.")
    else:
        game = Game(RULES, [PERSON, "Bo", "Cy", "Di"])
    told = len(game.events(PERSON)) if is_resumed else 0
    bots = await asyncio.to_thread(Bots, game)  # they may first have to learn new cards
    while True:
        await asyncio.to_thread(keep, file, game.copy())
        for event in game.events(PERSON, since=told):
            told += 1
            send(room, event["text"])
        if (decision := game.decision) is None:
            return file.unlink()
        is_his = decision.player == PERSON
        game.choose(
            await (answer(room, game, decision, inbox) if is_his else asyncio.to_thread(bots.choose, game.copy()))
        )


async def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    inboxes: dict[str, asyncio.Queue[str]] = {}
    async with asyncio.TaskGroup() as tables:

        def open_room(room: str) -> None:
            inboxes[room] = asyncio.Queue()
            tables.create_task(play(room, inboxes[room])).add_done_callback(lambda task: inboxes.pop(room))

        for file in FOLDER.glob("*.json"):
            open_room(file.stem)
        while line := await asyncio.to_thread(sys.stdin.readline):
            room, _, text = (part.strip() for part in line.partition(":"))
            if room in inboxes:
                inboxes[room].put_nowait(text)
            elif room.isalnum():  # it becomes a file's name
                open_room(room)


asyncio.run(main())
