"""How long each task holds a page, from Chromium's own trace."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser

LONG_MS = 50


class Task(NamedTuple):
    """Milliseconds of work, and on the clock. On a busy machine a task also waits for a core."""

    work: float
    clock: float


@contextmanager
def page_tasks(browser: Browser) -> Iterator[list[Task]]:
    """Yield a list, which at the end holds every task of the open pages' main threads."""
    tasks: list[Task] = []
    browser.start_tracing(categories=["toplevel"])
    yield tasks
    events = json.loads(browser.stop_tracing())["traceEvents"]
    pages = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks += (
        Task(event.get("tdur", event["dur"]) / 1000, event["dur"] / 1000)
        for event in events
        if "dur" in event
        if (event["pid"], event["tid"]) in pages
    )
    assert tasks, "The trace names no task. Has Chromium's format changed?"
