"""Uses every ability of a workspace in memory, and prints whatever it touched outside the package and Python.

It is run as a program, since an audit hook cannot be removed. With `--trespass` it shows that the watch works.
"""

import io
import json
import os
import subprocess
import sys
import sysconfig
import threading
import zipfile
from contextlib import suppress
from pathlib import Path

from PIL import Image

import bang_engine
from bang_engine.authoring.starter import starter_files
from bang_engine.authoring.studio.studio import Studio
from bang_engine.authoring.workspace import Workspace
from bang_engine.packs.schemas import DATA
from bang_engine.protocol.methods import methods_of

MINE = """\
pack: {id: mine, requires: ../tools}
cards:
  lasso:
    type: brown
    copies: [2H]
    image: art/lasso.png
    target: others
    do: rope target
"""
TOOLS = """\
pack: {id: tools}
actions:
  rope: {form: "rope {player}", text: Hurts him., do: damage player from nobody}
"""
SCENARIOS = """\
with: [.., dodge-city]
scenarios:
  - name: It hurts
    players: {ann: {role: sheriff, hand: [lasso]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays lasso on bob
      - expect: {bob: {life: 3}}
"""
OWN_FOLDERS = [
    Path(bang_engine.__file__).parent,
    *(DATA / each for each in ("rules", "cards", "schema", "examples/starter")),
    *(sysconfig.get_path(each) for each in ("stdlib", "platstdlib")),
    *(each for each in sys.path if each.endswith("-packages")),
]
FILE_EVENTS = ("open", "os.listdir", "os.scandir", "os.walk", "os.mkdir", "os.remove", "os.rename", "os.chdir")
OTHER_EVENTS = ("subprocess.", "os.fork", "os.exec", "os.posix_spawn", "os.system", "socket.", "sqlite3.", "_thread.")
SILENT_FUNCTIONS = ("stat", "lstat", "access", "readlink")  # `Path.exists` and its like raise no audit event


def watch():
    """Gives the set in which each trespass is noted from now on."""
    trespasses = set()
    own = [Path(spell(each)) for each in OWN_FOLDERS for spell in (os.path.abspath, os.path.realpath)]
    searched_by_imports = {Path(each) for each in sys.path}

    def note(action, target):
        if isinstance(target, int):  # a file that is open already
            return
        path = Path(os.path.normpath(os.fsdecode(target or ".")))
        is_own = any(path.is_relative_to(each) for each in own) or path in searched_by_imports
        is_on_the_way = action in SILENT_FUNCTIONS and any(each.is_relative_to(path) for each in own)
        if not (is_own or is_on_the_way):
            trespasses.add(f"{action} {path}")

    def audit(event, arguments):
        if event in FILE_EVENTS:
            note(event, arguments[0])
        elif event.startswith(OTHER_EVENTS):
            trespasses.add(event)

    def watched(name):
        function = getattr(os, name)

        def call(path, *arguments, **settings):
            note(name, path)
            return function(path, *arguments, **settings)

        return call

    for name in SILENT_FUNCTIONS:
        setattr(os, name, watched(name))
    threading.Thread.start = lambda thread: trespasses.add("thread")  # not every Python raises an event for this
    sys.addaudithook(audit)
    return trespasses


def png(colour):
    content = io.BytesIO()
    Image.new("RGB", (30, 20), colour).save(content, "png")
    return content.getvalue()


def files():
    return {
        "pack.yaml": MINE,
        "art/lasso.png": png("red"),
        "README.md": "A rope.",
        "scenarios/a.yaml": SCENARIOS,
        "../tools/pack.yaml": TOOLS,
    }


def use_workspace():
    workspace = Workspace(files())
    assert workspace.check().rules.packs == ("rules", "base", "tools", "mine")
    assert [each.card for each in workspace.outline()["pack.yaml"] if each.card] == ["lasso"]
    [scenario] = workspace.scenarios()
    run = workspace.run(scenario, is_traced=True)
    assert run.result.passed
    assert "fired" in [finding.reason for findings in run.explain("lasso").values() for finding in findings]
    for name in ("../missing", "/etc", "~", "~root", "../../../../../etc"):
        [fault] = Workspace({"pack.yaml": f'pack: {{requires: "{name}"}}'}).check().diagnostics
        assert fault.message == f"There is no pack `{name}`."

    alone = {"pack.yaml": MINE.replace(", requires: ../tools", "").replace("rope target", "damage target")}
    zipped = Workspace(files() | alone).zipped()
    names = zipfile.ZipFile(io.BytesIO(zipped)).namelist()
    assert names == ["mine/README.md", "mine/art/lasso.png", "mine/pack.yaml", "mine/scenarios/a.yaml"]
    unzipped = Workspace({"mine.zip": zipped}, ["mine.zip"])
    assert unzipped.rules().image("mine/art/lasso.png").startswith("data:image/webp")
    assert [unzipped.run(each).result.passed for each in unzipped.scenarios()] == [True]


def use_editor():
    workspace = Workspace(files())
    pack = workspace.file("pack.yaml")
    rope = 7, 9
    assert pack.faults() == []
    assert "Hurts him." in pack.hover(*rope).meaning.as_markdown()
    assert pack.definition(*rope).file == workspace.file("../tools/pack.yaml").path
    assert [each.file.name for each in pack.references(2, 3)] == ["pack.yaml", "a.yaml", "a.yaml"]
    assert [each.kind for each in pack.colours() if each.line == 7] == ["function", "variable"]
    before, _, after = MINE.partition("pe target")
    offered = pack.completions(before, after)
    assert offered.typed == "ro"
    assert "rope" in [each.name for each in offered.meanings]

    misspelt = Workspace(files() | {"scenarios/a.yaml": SCENARIOS.replace("[lasso]", "[laso]")})
    [fault] = misspelt.file("scenarios/a.yaml").faults()
    assert (fault.span.line, fault.span.length) == (3, len("laso"))


class Worker:
    """Serves the studio from a dictionary, as a worker in a browser could."""

    def __init__(self):
        self.files = {}
        self.page = {}
        self.studies = []
        self.studio = Studio(self)
        self.unused_methods = set(methods_of("studio"))

    def notify(self, update):
        self.page |= json.loads(json.dumps(update))

    def create_pack(self, folder):
        self.files |= starter_files(folder)
        return Workspace(self.files)

    def add_file(self, path, text):
        self.files[str(path)] = text
        return path

    def start_study(self, request):
        self.studies.append(request)

    def stop_study(self):
        self.studies.clear()

    def save(self, changed):
        self.files |= changed
        self.studio.reload(Workspace(self.files, ["../tools", Path()]))
        while self.studio.run_next_scenario():
            pass

    def call(self, method, **params):
        self.unused_methods.discard(method)
        return self.studio.call(method, params)


def use_studio():
    worker = Worker()
    call = worker.call
    call("server.ping")
    call("studio.open", lang="pt-BR")
    call("studio.new", name="Saloon nights")
    assert worker.page["pack"]["id"] == "saloon-nights"
    del worker.files["scenarios/cards.yaml"]
    worker.save(files())
    red = call("pack.image", image="mine/art/lasso.png")["url"]
    worker.save({"art/lasso.png": png("blue")})
    assert call("pack.image", image="mine/art/lasso.png")["url"] not in (red, None)
    assert call("studio.source", file="pack.yaml") == {"text": MINE}

    call("sandbox.try", card="lasso")
    call("sandbox.scenario", index=0)
    call("sandbox.cut", steps=0)
    call("sandbox.restart", players=5)
    call("sandbox.set", change={"bob": {"life": 2}})
    call("sandbox.move", move="ann plays lasso on bob")
    call("sandbox.undo")
    call("sandbox.redo")
    assert call("sandbox.trace", step=0)
    assert call("sandbox.why", card="lasso")
    assert call("sandbox.why_not", move="ann plays lasso on bob")["reason"]
    assert "with: [.., ../../tools, dodge-city]" in call("studio.keep", name="Kept")["text"]
    worker.save({})
    assert [(each["name"], each["faults"]) for each in worker.page["scenarios"]] == [("It hurts", []), ("Kept", [])]

    call("sandbox.give", player="ann", bot="random")
    turn = worker.studio.bot_turn()
    worker.studio.make_bot_move(turn, turn.choose())
    assert worker.page["table"]["steps"][-1]["by"] == "bot"
    call("studio.study", card="lasso")
    assert [each.card for each in worker.studies] == ["lasso"]
    call("studio.stop_study")
    assert worker.unused_methods == set()


def trespass():
    Path("pack.yaml").exists()
    os.listdir()
    with suppress(OSError):
        Path("notes.txt").read_text()
    threading.Thread(target=int).start()
    subprocess.run([sys.executable, "-S", "-c", ""], check=True)


if __name__ == "__main__":
    found = watch()
    if "--trespass" in sys.argv:
        trespass()
    else:
        use_workspace()
        use_editor()
        use_studio()
    print(json.dumps(sorted(found)))
