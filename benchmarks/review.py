"""Reviews the packs with planted flaws and the sound ones, and prints what was found and the CPU time that it took.

    python benchmarks/review.py [PACK]...

A pack that has a `flaws.json` is scored against it. `--tenfold` reviews ten renamed copies of each pack as one pack.
"""

import argparse
import gc
import json
import os
import re
import tempfile
import time
from pathlib import Path

import yaml

from bang_engine import load
from bang_engine.lab.review.reviewing import Review, own_ids, review
from bang_engine.lab.review.subject import Subject
from bang_engine.lab.review.wording import ReviewWords
from bang_engine.packs.finder import built_in, pack_at

ROOT = Path(__file__).parent.parent
USUAL_PACKS = [*sorted((ROOT / "tests/data/flaws").iterdir()), ROOT / "examples/dusty-trails"]
COPIES = 10


def tenfold(pack: Path, folder: Path) -> Path:
    """Writes a pack in which each card and character of that one stands ten times, under numbered ids."""
    text = (pack / "pack.yaml").read_text(encoding="utf-8")
    whole = yaml.safe_load(text)
    sections = ("cards", "characters")
    ids = "|".join(key for section in sections for key in whole[section])
    for copy in range(2, COPIES + 1):
        renamed = yaml.safe_load(re.sub(rf"(?<![\w-])({ids})(?=:|$)", rf"\1-n{copy}", text, flags=re.M))
        for section in sections:
            whole[section] |= renamed[section]
    file = folder / f"{pack.name}.yaml"
    file.write_text(yaml.safe_dump(whole), encoding="utf-8")
    return file


def show(done: Review, planted: list[dict[str, object]], seconds: float) -> None:
    subject, say = done.subject, ReviewWords(done.subject.rules, "en").say
    found = [{"kind": each.kind.value, "ids": sorted(own_ids(subject, each.ids))} for each in done.findings]
    planted = [{"kind": flaw["kind"], "ids": sorted(own_ids(subject, flaw["ids"]))} for flaw in planted]
    hits = sum(flaw in found for flaw in planted)
    print(f"{subject.pack}: {len(subject.items)} items, {seconds:.0f} s, {hits} of {len(planted)} planted flaws")
    for flaw in planted:
        if flaw not in found:
            print(f"  not found: {flaw}")
    for flaw, finding in zip(found, done.findings, strict=True):
        if flaw not in planted:
            print(f"  other: {finding.kind}: {say(finding.sentences[0])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", default=USUAL_PACKS)
    parser.add_argument("--tenfold", action="store_true")
    arguments = parser.parse_args()
    gc.set_threshold(50_000, 1, 1)  # as the command does
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder  # so that the time includes what the bots must learn
        for name in arguments.packs:
            path = built_in().get(str(name)) or Path(name)
            flaws = path / "flaws.json"
            planted = json.loads(flaws.read_bytes()) if flaws.is_file() else []
            if arguments.tenfold:
                path = tenfold(path, Path(folder))
            start = time.process_time()
            rules = load(path)
            done = review(Subject(rules, pack_at(rules.book.packs, path).id))
            show(done, planted, time.process_time() - start)


if __name__ == "__main__":
    main()
