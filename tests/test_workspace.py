"""A workspace in memory does all that one on the disk does, and touches nothing."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest

from bang_engine.authoring.workspace import Workspace
from bang_engine.language import limits
from bang_engine.packs.finder import Desk
from helpers import ROOT

AUTHORING = ROOT / "interpreter/bang_engine/authoring"
# These pass an import contract, since they come with every `Path`.
METHODS_ON_DISK = {
    "absolute", "cwd", "exists", "expanduser", "glob", "home", "is_dir", "is_file", "is_symlink", "iterdir", "lstat",
    "mkdir", "open", "read_bytes", "read_text", "readlink", "rename", "resolve", "rglob", "rmdir", "samefile", "stat",
    "touch", "unlink", "walk", "write_bytes", "write_text",
}  # fmt: skip
CARD = "cards: {lasso: {type: brown, copies: [2H], do: draw you}}"


def trespasses(folder, *flags):
    command = [sys.executable, ROOT / "tests/in_memory.py", *flags]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_every_ability_works_with_no_disk_thread_or_process(tmp_path):
    assert trespasses(tmp_path) == []


def test_the_watch_notices_each_kind_of_trespass(tmp_path):
    expected = {"stat pack.yaml", "os.listdir .", "open notes.txt", "thread", "subprocess.Popen"}
    assert expected <= set(trespasses(tmp_path, "--trespass"))


def calls_on_disk(source):
    """Gives each call that goes to the disk, unless it only reads the package's own data."""
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            called = ast.unparse(node.func)
            owner, _, name = called.rpartition(".")
            is_own_data = name in ("read_bytes", "read_text") and owner.startswith(("(DATA /", "Path(__file__)"))
            if name in METHODS_ON_DISK and not is_own_data:
                found.append(called)
        elif isinstance(node, ast.alias) and node.name in ("DISK", "Disk"):
            found.append(node.name)
    return found


@pytest.mark.parametrize("source", ["(folder / name).exists()", "open(name)", "from ..packs.storage import DISK"])
def test_the_search_for_calls_on_the_disk_finds_them(source):
    assert len(calls_on_disk(f"(DATA / 'a').read_text()\n{source}")) == 1


def test_no_path_is_asked_about_the_disk():
    found = {path: calls_on_disk(path.read_text(encoding="utf-8")) for path in AUTHORING.rglob("*.py")}
    assert len(found) > 30
    assert {path.name: calls for path, calls in found.items() if calls} == {}


@pytest.mark.parametrize(
    "files",
    [
        {"mine/z.yaml": CARD, "mine/a/b.yml": "words: {hi: Hi}", "mine/.git/c.yaml": "?", "mine/~d.yaml": "?"},
        {"mine/pack.yaml": CARD.replace("draw", "drw"), "mine/more.yaml": b"\xe9: 1"},
        {"mine/pack.yaml": "pack: {requires: [../other.yaml, ../gone]}", "other.yaml": CARD},
        {"mine/pack.yaml": "pack: {requires: high-noon}", "mine/high-noon/pack.yaml": CARD},
        {"mine/pack.yaml": CARD.replace("do:", "image: Art/A.png, do:"), "mine/art/a.png": b"no picture"},
        {"mine/pack.yaml": CARD.replace("do:", "image: ../a.png, do:"), "a.png": b""},
        {"mine/pack.yaml": "#" * (limits.FILE_BYTES + 1)},
        {f"mine/{number}.yaml": "" for number in range(limits.PACK_FILES + 1)},
        {"mine/pack.yaml": "pack: {requires: ../a.zip}", "a.zip": b"no zip"},
        {"mine/notes.txt": "nothing"},
    ],
)
def test_memory_loads_as_the_disk_does(files, tmp_path, monkeypatch):
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    monkeypatch.chdir(tmp_path)

    def outcome(workspace):
        check = workspace.check()
        sources = [each.name for each in workspace.own_pack().sources] if check.rules else []
        return sources + [str(each) for each in check.diagnostics]

    on_disk = outcome(Workspace(Desk(), [Path("mine")]))
    assert on_disk
    assert outcome(Workspace(files, [Path("mine")])) == on_disk
