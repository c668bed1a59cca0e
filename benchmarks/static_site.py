"""Times a folder of `bang site` in Chromium, from a plain file server: python benchmarks/static_site.py FOLDER."""

from __future__ import annotations

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browsing import CHROMIUM, FLAGS, Visitor
from serving import file_server

ROUNDS = 3
WATCH_FRAMES = """() => {
    let last = performance.now();
    window.longest = 0;
    const frame = (now) => {
        [window.longest, last] = [Math.max(window.longest, now - last), now];
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""


def first_move(page: Page, url: str) -> tuple[float, float]:
    """Seconds to the form, and to the first card played or question asked, if he deals at once."""
    started = time.perf_counter()
    page.goto(url)
    page.wait_for_function("() => document.querySelector('[type=submit]:enabled')")  # a locator looks too seldom
    ready = time.perf_counter() - started
    page.select_option("[name=pace]", "instant")
    page.click("[type=submit]")
    page.wait_for_function(
        "() => document.querySelector('.question') || / (plays|discards) /.test(document.body.innerText)"
    )
    return ready, time.perf_counter() - started


def main() -> None:
    folder, cold, warm = Path(sys.argv[1]), [], []
    print(f"{sum(each.stat().st_size for each in folder.rglob('*') if each.is_file()) / 1e6:.1f} MB")
    with file_server(folder) as host, sync_playwright() as playwright:
        for _ in range(ROUNDS):
            with tempfile.TemporaryDirectory() as profile:
                context = playwright.chromium.launch_persistent_context(profile, executable_path=CHROMIUM, args=FLAGS)
                for times in (cold, warm):
                    times.append(first_move(page := context.new_page(), host.url))
                    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                    page.close()
                context.close()
        for title, times in (("cold", cold), ("warm", warm)):
            form, move = map(statistics.median, zip(*times, strict=True))
            print(f"{title}: {form:.1f} s to the form, and {move:.1f} s to the first move")
        visitor = Visitor(playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS), host.url)
        first_move(visitor.page, host.url)
        visitor.page.evaluate(WATCH_FRAMES)
        visitor.play_to_the_end(random.Random(1))
        print(f"the longest frame in a whole game: {visitor.page.evaluate('window.longest'):.0f} ms")


if __name__ == "__main__":
    main()
