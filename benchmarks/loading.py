"""Times loading packs of 200 and 2,000 cards, and play with 2,000 definitions that have no copy."""

from __future__ import annotations

import json
import statistics
import tempfile
import time
from pathlib import Path

from bang_engine import load
from bang_engine.lab.running import Plan, run
from bang_engine.lab.simulation import Setting

KINDS = (
    {"type": "brown", "target": "others where distance to it <= 2", "do": "shoot target\ndraw you by N"},
    {"type": "blue", "after": "damage you", "if": "amount > N", "do": "draw you"},
    {"type": "weapon", "reach": 2, "modify": "hand_limit of you", "add": "N"},
    {"type": "brown", "during": "shoot you", "do": "misses -= N"},
)


def pack(folder: str, cards: int, copies: int) -> Path:
    texts = (
        json.dumps(KINDS[number % len(KINDS)] | {"copies": copies}).replace("N", str(number)) for number in range(cards)
    )
    path = Path(folder, f"{cards}-{copies}.yaml")
    path.write_text("cards:\n" + "".join(f"  card-{number}: {text}\n" for number, text in enumerate(texts)))
    return path


def seconds_to_load(path: Path) -> float:
    started = time.perf_counter()
    load(path)
    return time.perf_counter() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        base = load()
        small, large = (min(seconds_to_load(pack(folder, cards, 1)) for _ in range(3)) for cards in (200, 2000))
        print(f"200 cards load in {small:.2f} s and 2,000 in {large:.2f} s: {large / small:.1f} times as long")
        idle = load(pack(folder, 2000, 0))
    rounds = [[run(Plan([Setting(rules)], (5,), 100, seed)).seconds for rules in (base, idle)] for seed in range(20)]
    ratio = statistics.median(later / earlier for earlier, later in rounds)
    print(f"With 2,000 cards that have no copy, games take {ratio:.2f} times as long")


if __name__ == "__main__":
    main()
