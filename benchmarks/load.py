"""How soon the game opens on a slow phone, beside the floor page in the same run.

    python -m benchmarks.load [--loads N]

Chromium starts with an empty cache, on the profile below. Times run from navigation until the
frame that shows the letter, or the colours. Pages take turns, and each figure is a median, but
for layout shift, which is the worst. A repeat visit starts with the service worker
stopped, and counts every request that reaches the host but the look for a new deploy.
Exits with 1 if a target is missed.
"""

import argparse
import json
import sys
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from generator.locations import BUNDLED
from generator.publish.render.shrink.short_names import small_script
from generator.words.word_list import WordList
from tests.browser.harness import Host, build, hosting
from tests.chromium import launch_chromium

MOST_BYTES = {"en": 35_000, "fr": 35_000, "nb": 40_000}
MOST_TIMES_THE_FLOOR = 1.5

PHONE: dict[str, Any] = {"viewport": {"width": 375, "height": 667}, "is_mobile": True}
NETWORK = {"latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
CPU_SLOWDOWN = 4
SETTLE_MS = 400  # For the last tab to finish closing, and this one opening.

_HERE = Path(__file__).parent
_TYPIST = small_script((_HERE / "typist.js").read_text("utf-8"))


@dataclass(frozen=True)
class Visits:
    """A first visit and a repeat visit: what `typist.js` noted, and what the host saw."""

    first: dict[str, Any]
    repeat: dict[str, Any]
    repeat_requests: int


def load(context: BrowserContext, url: str, words: list[str]) -> dict[str, Any]:
    """Open a page in a new tab on the slow profile, and type."""
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.add_init_script(f"{{ {_TYPIST}\nglobalThis.figures = type({json.dumps(words)}) }}")
    page.wait_for_timeout(SETTLE_MS)
    page.goto(url, wait_until="commit")
    figures: dict[str, Any] = page.evaluate("figures")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return figures


def game_url(host: Host, word_list: WordList) -> str:
    return f"{host.url}{word_list.settings.language}/play/{word_list.id}/"


def misses(word_list: WordList, count: int) -> list[str]:
    """Return accepted words that win on no date."""
    answers = word_list.schedule.every_word
    return [word for word in word_list.accepted if word not in answers][:count]


def visit_twice(browser: Browser, host: Host, word_list: WordList) -> Visits:
    url, words = game_url(host, word_list), misses(word_list, 1)
    with browser.new_context(**PHONE) as context:
        first = load(context, url, words)
        context.pages[0].evaluate("navigator.serviceWorker.ready.then(() => localStorage.clear())")
        context.pages[0].close()
        host.requests.clear()
        repeat = load(context, url, words)
    return Visits(first, repeat, sum(not path.endswith("/sw.js") for path in host.requests))


def lost_keys(browser: Browser, host: Host, word_list: WordList) -> int:
    """Type five guesses while the game loads, and count the tiles that end up wrong."""
    words = misses(word_list, 5)
    with browser.new_context(**PHONE) as context:
        board = load(context, game_url(host, word_list), words)["board"]
    return sum(shown != typed for shown, typed in zip_longest(board, "".join(words)))


def report(list_id: str, visits: list[Visits], lost: int, floor: float) -> bool:
    """Print a list's row, and return whether it meets the targets."""
    sizes = max((visit.first["sizes"] for visit in visits), key=sum)
    letter, scored = (median(v.first[name] for v in visits) for name in ("letter", "scored"))
    repeat = median(visit.repeat["scored"] for visit in visits)
    shift = max(each["shift"] for visit in visits for each in (visit.first, visit.repeat))
    requests = max(visit.repeat_requests for visit in visits)
    print(
        f"| {list_id} | {sum(sizes)} | {len(sizes)} | {letter:.0f} | {letter / floor:.2f} "
        f"| {scored:.0f} | {shift:.4f} | {lost} | {repeat:.0f} | {requests} |"
    )
    is_quick = sum(sizes) <= MOST_BYTES[list_id] and letter <= floor * MOST_TIMES_THE_FLOOR
    return is_quick and not (shift or lost or requests)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", type=int, default=11)
    loads = parser.parse_args().loads
    site, files = build(BUNDLED)
    files["floor.html"] = (_HERE / "floor.html").read_bytes()
    floors: list[float] = []
    visits: dict[str, list[Visits]] = {list_id: [] for list_id in site.lists}
    with hosting(site, files) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for _ in range(loads):
            with browser.new_context(**PHONE) as context:
                floors.append(load(context, f"{host.url}floor.html", ["a"])["letter"])
            for list_id, word_list in site.lists.items():
                visits[list_id].append(visit_twice(browser, host, word_list))
        lost = {name: lost_keys(browser, host, each) for name, each in site.lists.items()}
    print(
        "| List | Gzipped bytes | Requests | First letter, ms | Against the floor | Scored, ms "
        "| Layout shift | Keys lost | Repeat: scored, ms | Repeat: requests |"
    )
    print("|---" * 10 + "|")
    print(f"| The floor page | | 1 | {median(floors):.0f} | 1.00 | | | | | |")
    met = [report(list_id, each, lost[list_id], median(floors)) for list_id, each in visits.items()]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
