"""What the tests of the review share."""

from functools import cache
from pathlib import Path

import yaml

from bang_engine import load
from bang_engine.lab.review.subject import Subject
from bang_engine.packs.finder import pack_at
from bang_engine.scenarios.files import OneRuleSet
from bang_engine.scenarios.runner import run
from bang_engine.scenarios.starting import scenario_of
from helpers import ROOT

FLAWS = ROOT / "tests/data/flaws"


@cache
def subject_at(path, *others):
    rules = load(path, *others)
    return Subject(rules, pack_at(rules.book.packs, Path(path)).id)


def subject_of(folder, text, *others):
    """Writes a pack called `mine`. The text is all of it but its header."""
    path = folder / "mine.yaml"
    path.write_text("pack: {id: mine}\n" + (text if isinstance(text, str) else yaml.safe_dump(text)), encoding="utf-8")
    return subject_at(path, *others)


def evidence_passes(subject, finding):
    """Runs its scenario as `bang test` would."""
    return run(scenario_of(finding.scenario), OneRuleSet(subject.rules)).passed
