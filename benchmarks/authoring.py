"""Times the studio from a save to the new table in Chromium, and `bang lsp` from a keystroke to its faults."""

from __future__ import annotations

import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browsing import Visitor, chromium
from common import SETS
from editing import editor
from serving import studio

ROUNDS = 9
CARDS = (
    ("type: brown", "targets: others where distance to it < 2", "do: if not give_up beer by target then damage target"),
    ("type: blue", "after: damage you", "if: life of you > 0 and count of hand of you < 3", "do: draw you by amount"),
    ("type: brown", "target: others", "cost: discard 1 from hand of you", "do: |", "  shoot target", "  heal you"),
    ("type: blue", "modify: distance to you", "if: life of you is 1", "add: 1"),
)


def pack(effect: str) -> str:
    cards = {f"card-{at}": (f"text: Number {at}.", *CARDS[at % 4]) for at in range(49)}
    cards["tried"] = "type: brown", f"do: {effect}"
    return "cards:\n" + "\n".join("\n    ".join((f"  {key}:", "copies: [2H]", *each)) for key, each in cards.items())


def tell(title: str, times: list[float]) -> None:
    print(f"{title}: {statistics.median(times):.2f} s, and at most {max(times):.2f} s")


def saving(folder: Path, *flags: str) -> list[float]:
    (file := folder / "pack.yaml").write_text(pack("draw you by 1"))
    with studio(folder, ".", *flags) as running, chromium() as browser:
        page, times = Visitor(browser, running.url).page, []
        page.locator(".hand .playable", has_text="Tried").click()
        page.locator(".answer.primary").first.click()
        for count in range(2, ROUNDS + 2):
            page.wait_for_timeout(500)
            started = time.perf_counter()
            file.write_text(pack(f"draw you by {count}"))
            page.wait_for_function(f"() => document.querySelector('.steps').innerText.includes('draws {count} cards')")
            times.append(time.perf_counter() - started)
    return times


def typing(file: Path) -> list[float]:
    with editor() as client:
        client.type(file, pack("nothing"))
        client.next_faults(file)
        times = []
        for count in range(ROUNDS):
            started = time.perf_counter()
            client.type(file, pack(f"drw you by {count}"))
            assert client.next_faults(file)
            times.append(time.perf_counter() - started)
    return times


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        tell("the studio, 50 cards", saving(Path(scratch)))
        tell("the studio, 50 cards and all sets", saving(Path(scratch), *(f"--with={each}" for each in SETS)))
        tell("the language server, 50 cards", typing(Path(scratch, "pack.yaml")))
