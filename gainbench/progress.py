"""A progress bar on standard error, for work that turns out to be long."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock
from time import monotonic

lazy from rich.console import Console
lazy from rich.markup import escape
lazy from rich.progress import Progress

_PATIENCE_SECONDS = 1.5


@contextmanager
def progress_bar(title: str, total: int, show: bool | None = None) -> Iterator[Callable[[int], None]]:
    """Yields a function that reports work done. By default the bar shows in a terminal or a notebook."""
    if show is None:
        show = sys.stderr.isatty() or "ipykernel" in sys.modules
    started, done, lock = monotonic(), 0, Lock()
    update: Callable[[], None] | None = None

    def advance(amount: int) -> None:
        nonlocal done, update
        with lock:
            done += amount
            if update is None and show and monotonic() - started > _PATIENCE_SECONDS:
                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
                line = bar.add_task(escape(title), total=total, completed=done)
                update = lambda: bar.update(line, completed=done)  # noqa: E731
            if update:
                update()

    with ExitStack() as stack:
        yield advance
