"""The npm package is packed and installed outside the checkout, and plays one seed in each of its three ways."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest

from bang_engine import Bots, Game, load
from helpers import ROOT
from serving import server

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not (ROOT / "node_modules").exists(), reason="needs `npm ci`")]

EXAMPLE = (ROOT / "examples/play.ts").read_text(encoding="utf-8")
LASSO = "cards: {lasso: {type: brown, copies: [2H, 9S], text: Take one life., target: others, do: damage target}}"
TYPO = 'import { embed } from "bang-engine"; (await embed({ keep: "a" })).call("table.sit", { tabel: "" });'
# `npm pack` calls Python to build the engine into the folder that is its last argument. With no PATH, the real call
# gets as far as its search for Node. Then the site's engine, which the same function has built, takes its place.
BUILDER = """
PATH= {python} "$@" 2>&1 | grep -q "Install Node.js" || exit 1
cp -R {engine} "$3"
cp {licences} "$3"
"""


class Project:
    """A user's folder, where `bang` and `tsc` are on the PATH."""

    def __init__(self, folder):
        self.folder = folder
        self._programs = folder / "bin"
        self._programs.mkdir(parents=True)
        search_path = [str(self._programs), str(ROOT / "node_modules/.bin"), os.environ["PATH"]]
        self._environment = os.environ | {"PATH": os.pathsep.join(search_path), "XDG_DATA_HOME": str(folder)}
        self.add_program("bang", f'exec {shlex.quote(sys.executable)} -m bang_engine "$@"')
        self.write("package.json", '{"type": "module"}')

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def add_program(self, name, script):
        program = self._programs / name
        program.write_text(f"#!/bin/sh\nset -e\n{script}\n", encoding="utf-8")
        program.chmod(0o755)
        return program

    def run(self, *command, cwd=None, may_fail=False, **variables):
        """Gives what the command printed."""
        environment = self._environment | variables
        done = subprocess.run(command, cwd=cwd or self.folder, env=environment, capture_output=True, encoding="utf-8")
        assert may_fail or done.returncode == 0, done.stdout + done.stderr
        return done.stdout


def copy_of_the_package(folder):
    """Packing writes beside the source, so it is done in a copy."""
    shutil.copytree(ROOT / "js", folder / "js", ignore=shutil.ignore_patterns("vscode"))
    shutil.copy(ROOT / "tsconfig.json", folder)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    return folder / "js"


def install_package(project, source, site):
    [archive] = site.rglob("engine.bin")
    script = BUILDER.format(
        python=shlex.quote(sys.executable),
        engine=shlex.quote(str(archive.parent)),
        licences=shlex.quote(str(site / "LICENSES.txt")),
    )
    builder = project.add_program("build-engine", script)
    project.run("npm", "pack", "--silent", "--pack-destination", project.folder, cwd=source, PYTHON=str(builder))
    [tarball] = project.folder.glob("*.tgz")
    project.run("npm", "install", "--silent", "--no-audit", tarball, "@types/node@20")


def log_of_the_example_in_python(pack):
    game = Game(load(pack), 5, seed=7)
    bots = Bots(game, "smart", seed=7)
    while asked := game.decision:
        if asked.player == "p1":
            game.choose(asked.options[asked.number % len(asked.options)])
        else:
            game.choose(bots.choose(game))
    return "".join(f"{event['text']}\n" for event in game.events("p1") if event["text"])


def check_licences(project):
    licences = (project.folder / "node_modules/bang-engine/engine/LICENSES.txt").read_text(encoding="utf-8")
    for name in ("Pyodide", "CPython", "numpy", "PyYAML"):
        assert any(line.startswith(name) for line in licences.splitlines()), name


def check_types(project):
    project.write("typo.ts", TYPO)
    for_a_bundler = ("--module", "esnext", "--moduleResolution", "bundler", "--target", "es2022")
    report = project.run("tsc", "--strict", "--noEmit", *for_a_bundler, "typo.ts", may_fail=True)
    [error] = [line for line in report.splitlines() if "error" in line]
    assert "'tabel' does not exist" in error


def check_games(project, pack):
    expected = log_of_the_example_in_python(pack)
    assert "The game is over" in expected

    project.write("play.ts", EXAMPLE)
    # The site's engine would deal the site's packs too, unless the table names its own.
    project.write("embedded.ts", EXAMPLE.replace("seed: 7", 'seed: 7, packs: ["lasso"]'))
    project.run("tsc", "--strict", "--module", "nodenext", "--target", "es2022", "play.ts", "embedded.ts")

    assert project.run("node", "embedded.js", "embed") == expected
    assert project.run("node", "play.js", "spawn") == expected
    with server(project.folder / "tables.sqlite", "--trust") as running:
        assert project.run("node", "play.js", running.url) == expected


def test_the_tarball_has_its_licences_and_types_and_plays_the_game_that_python_plays(site, write, tmp_path):
    """It is one test, so that no other process of pytest packs and installs it again."""
    project = Project(tmp_path / "project")
    install_package(project, copy_of_the_package(tmp_path / "checkout"), site)
    check_licences(project)
    check_types(project)
    check_games(project, write(LASSO, "lasso.yaml"))
