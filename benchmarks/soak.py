"""Plays random games against the invariants, over every table size, and lists the abilities that never fired."""

from __future__ import annotations

import argparse
import gc
import itertools
import os
import sys
from pathlib import Path

from bang_engine import RuleError, load
from bang_engine.lab.running import Plan, run
from bang_engine.lab.simulation import Setting
from common import SETS

LEDGERS = Path(__file__).parent.parent / "tests/data/ledgers.yaml"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*")
    parser.add_argument("--games", type=int, default=20_000, help="for each mix")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--sets", action="store_true", help="all sets, then all but legends, each alone and each pair")
    arguments = parser.parse_args()
    mixes = [(arguments.packs, arguments.games)]
    if arguments.sets:
        mixes = [([*SETS, str(LEDGERS)], 10_000), ([each for each in SETS if each != "legends"], 10_000)]
        mixes += [(mix, 1_000) for size in (1, 2) for mix in itertools.combinations(SETS, size)]
    gc.set_threshold(50_000)
    known, fired, faults = set(), set(), 0
    for packs, games in mixes:
        rules, title = load(*packs).audited, " ".join(Path(each).stem for each in packs) or "base"
        try:
            [tally] = run(Plan([Setting(rules)], rules.table_sizes, games, arguments.seed, arguments.jobs)).tallies
        except RuleError as error:
            print(f"{title}: {error}", flush=True)
            faults += 1
            continue
        known |= {each.name for each in rules.book.abilities if not each.is_own}
        fired |= {rules.book.abilities[index].name for index in tally.fired}
        faults += tally.unfinished
        print(f"{title}: {games:,} games, no error, {tally.unfinished} unfinished", flush=True)
    print(f"{len(known)} abilities; never fired: {', '.join(sorted(known - fired)) or 'none'}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
