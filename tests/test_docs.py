"""Every example in the docs runs."""

import json
import re
import shlex
import subprocess
import sys

import pytest
import yaml

from bang_engine import load
from bang_engine.frontends.reference import page
from helpers import ROOT, results
from serving import validator

PAGES = sorted((ROOT / "docs").glob("*.md"))
COOKBOOK = ROOT / "docs/cookbook.md"


def blocks(path):
    """Each fenced block's language and text, with the prose before it."""
    start = r"(?:\A|(?<=^```\n))"  # without it, the prose after the last block is searched from each of its letters
    return re.findall(start + r"(.*?)^```(\w*)\n(.*?)^```\n", path.read_text(encoding="utf-8"), re.S | re.M)


def pages_with(language):
    return [path for path in PAGES if path.name != "tutorial.md" and any(each[1] == language for each in blocks(path))]


def test_the_reference_is_up_to_date():
    assert (ROOT / "docs/reference.md").read_text(encoding="utf-8") == page()


@pytest.mark.parametrize("path", sorted(set(pages_with("yaml")) - {COOKBOOK}), ids=lambda each: each.name)
def test_a_pages_yaml_is_one_pack_and_its_scenarios_pass(path, write, tmp_path):
    write("pack: {id: page}", "pack.yaml")
    for number, (_, language, text) in enumerate(blocks(path)):
        if language == "yaml":
            is_scenario = "scenarios" in yaml.safe_load(text)
            write(f"with: [..]\n{text}" if is_scenario else text, f"{'scenarios/' * is_scenario}{number}.yaml")
    assert load(tmp_path).warnings == ()
    assert [str(fault) for each in results(tmp_path) for fault in each.faults] == []


@pytest.mark.slow
@pytest.mark.parametrize("path", pages_with("python"), ids=lambda each: each.name)
def test_a_pages_python_runs(path, tmp_path):
    for _, language, text in blocks(path):
        if language == "python":
            done = subprocess.run([sys.executable, "-c", text], cwd=tmp_path, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr


MISSPELT = {
    "playrs": 'game.view()["playrs"]',
    "cuont": 'game.view()["players"][0]["zones"]["hand"]["cuont"]',
    "winners": '[event["winners"] for event in game.events() if event["kind"] == "move"]',
    "flavour": 'game.rules.catalogue()["cards"]["beer"]["flavour"]',
    "veiwer": 'Seat(game).view()["veiwer"]',
    "txet": 'Seat(game).decision.default.as_json()["txet"]',
}


@pytest.mark.slow
def test_the_manuals_python_passes_mypy_and_a_misspelt_key_does_not(write, tmp_path):
    """It runs outside the checkout and without our settings, as a user's would."""
    examples = {f"example_{path.name}": path.read_text(encoding="utf-8") for path in ROOT.glob("examples/*.py")}
    for path in (ROOT / "README.md", *PAGES):
        for number, (_, language, text) in enumerate(blocks(path)):
            if language == "python":
                examples[f"page_{path.stem}_{number}.py"] = text
    assert len(examples) > 10
    for name, text in examples.items():
        write(text, name)
    write("\n".join(["from bang_engine import Game, Seat", "game: Game", *MISSPELT.values()]), "misspelt.py")

    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "misspelt.py", *examples]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    errors = [line for line in done.stdout.splitlines() if ": error:" in line]
    assert [line for line in errors if not line.startswith("misspelt.py")] == []
    assert re.findall(r'has no key "(\w+)"', "\n".join(errors)) == list(MISSPELT), done.stdout + done.stderr


def test_the_docs_json_fits_its_schema():
    [view] = [json.loads(text) for _, language, text in blocks(ROOT / "docs/embedding.md") if language == "json"]
    validator("view.schema.json").validate(view)


def test_the_tutorial_works_as_written(call_bang, write):
    commands = 0
    for prose, language, text in blocks(ROOT / "docs/tutorial.md"):
        if language == "yaml":
            write(text, re.findall(r"`(\S+\.yaml)`", prose)[-1])
        for command, shown in re.findall(r"^\$ bang (.*)\n((?:[^$].*\n)*)", text, re.M):
            done, commands = call_bang(*shlex.split(command)), commands + 1
            assert done.returncode == 0, done.stdout + done.stderr
            assert shown in done.stdout
    assert commands == 7


def test_the_readmes_card_is_the_real_one():
    [shown] = [yaml.safe_load(text) for _, language, text in blocks(ROOT / "README.md") if language == "yaml"]
    assert shown.items() <= yaml.safe_load((ROOT / "cards/base/brown.yaml").read_text())["cards"].items()


@pytest.mark.parametrize(
    "path",
    [*ROOT.glob("*.md"), *PAGES, *ROOT.glob("cards/*/README.md")],
    ids=lambda each: f"{each.parent.name}/{each.name}",
)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!http)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []
