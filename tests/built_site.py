"""The one real build of `bang site`. It holds the engine for Pyodide, which is slow to build, so all tests share it."""

import fcntl
import random
import subprocess
import sys

from PIL import Image

PACK = """
pack: {id: mine, requires: ./shared.yaml}
cards:
  lasso: {type: brown, copies: 4, text: Take one life., target: others, do: damage target}
add: {roles.outlaw.image: art/laço.png}
"""


def site_in(folder):
    """Gives the site's own folder. The first process to ask builds it, and any other waits for that."""
    site = folder / "host/play test"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not site.exists():
            _build(folder)
    return site


def _build(folder):
    (folder / "art").mkdir(parents=True, exist_ok=True)
    Image.frombytes("RGB", (150, 100), random.Random(0).randbytes(150 * 100 * 3)).save(folder / "art/laço.png")
    (folder / "shared.yaml").write_text("change: {cards.stagecoach.do: draw you by 3}", encoding="utf-8")
    (folder / "pack.yaml").write_text(PACK, encoding="utf-8")
    command = ["site", "host/play test", "--with", folder / "pack.yaml", "--set", "cards.bang.limit=2"]
    subprocess.run([sys.executable, "-m", "bang_engine", *command], cwd=folder, check=True)
    (folder / "host/favicon.ico").touch()  # a browser asks for it at the host's own front page
