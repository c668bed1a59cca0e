"""Shows progress bars on standard error, if that is a terminal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from .output import complain

_FINE_STEPS = 1000


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function that takes how many of the total are done."""
    from rich.console import Console  # Rich is slow to import, and many commands need no bar
    from rich.progress import Progress

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda done: None
        return
    with Progress(console=console, transient=True) as bar:
        task = bar.add_task(title, total=total)
        yield lambda done: bar.update(task, completed=done)


@contextmanager
def share_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Gives a function that takes the share of the work that is done, from 0 to 1."""
    with progress_bar(title, _FINE_STEPS) as show_done:
        yield lambda share: show_done(int(share * _FINE_STEPS))


@contextmanager
def share_bar_if_needed(title: str, announcement: str = "") -> Iterator[Callable[[float], None]]:
    """Works like `share_bar`, but shows the announcement and the bar only once there is progress to show."""
    show_on_bar: Callable[[float], None] | None = None

    def show_share(share: float) -> None:
        nonlocal show_on_bar
        if show_on_bar is None:
            if announcement:
                complain(announcement)
            show_on_bar = stack.enter_context(share_bar(title))
        show_on_bar(share)

    with ExitStack() as stack:
        yield show_share
