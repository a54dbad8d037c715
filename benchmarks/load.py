"""How soon the game opens on a slow phone, beside the floor page in the same run.

    python -m benchmarks.load [--beside FOLDER] [--loads N] [--site DIR] [--lists ID ...]

A real nginx serves it. `--beside` adds another version: a built site, or a checkout to build.
Times run from navigation until the frame that shows the letter, or the colours. Pages take turns,
and each figure is a median, but for layout shift, which is the worst. A first visit starts with an
empty cache. A repeat visit starts with the service worker stopped, and counts every request that
reaches the host but the look for a new deploy. Exits with 1 if this version misses one of the
bundled site's targets.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from benchmarks.long_history import misses, ten_years
from benchmarks.web_server import WebServer, web_server
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.site import read_site
from generator.words.word_list import WordList
from tests.chromium import launch_chromium

MOST_BYTES = 36_000
MOST_REQUESTS = 4
MOST_TIMES_THE_FLOOR = {"letter": 1.5, "first": 2.0, "repeat": 1.5}

PHONE: dict[str, Any] = {"viewport": {"width": 375, "height": 667}, "is_mobile": True}
NETWORK = {"latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
CPU_SLOWDOWN = 4
SETTLE_MS = 300  # For the last tab to finish closing, and this one opening.

THIS, OTHER = "this", "other"
_HERE = Path(__file__).parent
_TYPIST = (_HERE / "typist.js").read_text("utf-8").replace("export ", "")

_IS_KEPT = """async () => {
  await navigator.serviceWorker.ready;
  while ((await navigator.locks.query()).held.length) await new Promise((r) => setTimeout(r, 50));
}"""
_FORGET_TODAY = """() => {
  const today = new Date().toLocaleDateString("sv");
  Object.keys(localStorage).forEach((key) => key.endsWith(today) && delete localStorage[key]);
}"""

Figures = dict[str, Any]
"""What `typist.js` noted on one load."""


def load(context: BrowserContext, url: str, words: list[str]) -> Figures:
    """Open a page in a new tab on the slow profile, type, and close the tab."""
    with context.new_page() as page:
        devtools = context.new_cdp_session(page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.add_init_script(f"{{ {_TYPIST}\nglobalThis.figures = type({json.dumps(words)}) }}")
        page.wait_for_timeout(SETTLE_MS)
        # With no referrer, the page would redirect to the language of this browser.
        page.goto(url, referer=url, wait_until="commit")
        figures: Figures = page.evaluate("figures")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.evaluate(_FORGET_TODAY)
    return figures


def first_visit(browser: Browser, url: str, words: list[str]) -> Figures:
    with browser.new_context(**PHONE) as context:
        return load(context, url, words)


@dataclass
class Game:
    """One list in one version of the site, and every load of it, by the kind of visit."""

    server: WebServer
    version: str
    word_list: WordList
    loads: dict[str, list[Figures]] = field(default_factory=lambda: defaultdict(list))
    phones: dict[str, BrowserContext] = field(default_factory=dict)
    repeat_requests: int = 0
    lost_keys: int = 0

    def url(self, protocol: str = "h2") -> str:
        page = f"{self.word_list.settings.language}/play/{self.word_list.id}/"
        return f"{self.server.origins[protocol]}/{self.version}/{page}"

    def prepare(self, browser: Browser, site_id: str) -> None:
        """Make the phones that have been here before, and type five guesses during a load."""
        for kind, saves in (("repeat", {}), ("ten years", ten_years(self.word_list, site_id))):
            self.phones[kind] = browser.new_context(**PHONE)
            with self.phones[kind].new_page() as page:
                page.goto(self.url(), referer=self.url())
                page.evaluate(_IS_KEPT)
                page.evaluate("(saves) => void Object.assign(localStorage, saves)", saves)
        words = misses(self.word_list, 5)
        board = first_visit(browser, self.url("http/1.1"), words)["board"]
        self.lost_keys = sum(shown != key for shown, key in zip_longest(board, "".join(words)))

    def visit(self, browser: Browser) -> None:
        """Make one visit of each kind."""
        words = misses(self.word_list, 1)
        for protocol in self.server.origins:
            self.loads[protocol].append(first_visit(browser, self.url(protocol), words))
            assert self.loads[protocol][-1]["protocol"] == protocol
        before = len(self.server.requests())
        for kind, phone in self.phones.items():
            self.loads[kind].append(load(phone, self.url(), words))
        asked = self.server.requests()[before:]
        self.repeat_requests += sum(not path.endswith("/sw.js") for path in asked)

    def report(self, floor: float) -> list[str]:
        """Print a row, and return the targets that are missed."""
        first = [each for protocol in self.server.origins for each in self.loads[protocol]]
        sizes = max((each["sizes"] for each in first), key=sum)
        times = {"letter": median(each["letter"] for each in first)}
        times |= {
            kind: median(each["scored"] for each in all_) for kind, all_ in self.loads.items()
        }
        shift = max(each["shift"] for all_ in self.loads.values() for each in all_)
        cells = [f"{self.word_list.id}, {self.version} version", sum(sizes), len(sizes)]
        cells += [f"{time:.0f} ({time / floor:.2f})" for time in times.values()]
        cells += [self.repeat_requests, f"{shift:.4f}", self.lost_keys]
        print("|", " | ".join(map(str, cells)), "|")

        group = {"letter": "letter"} | dict.fromkeys(self.phones, "repeat")
        is_missed = {
            kind: time > floor * MOST_TIMES_THE_FLOOR[group.get(kind, "first")]
            for kind, time in times.items()
        } | {
            "bytes": sum(sizes) > MOST_BYTES,
            "requests": len(sizes) > MOST_REQUESTS or self.repeat_requests > 0,
            "layout shift": shift > 0,
            "keys": self.lost_keys > 0,
        }
        return [f"{self.word_list.id}: {name}" for name, missed in is_missed.items() if missed]


def publish(source: Path, out: Path) -> None:
    """Copy a built site, or build a site's folder. A checkout is built with its own code."""
    if (source / "sw.js").exists():
        shutil.copytree(source, out)
    elif (source / "content").is_dir():
        command = [sys.executable, "-m", "generator", "build", "--out", str(out)]
        environment = os.environ | {"PYTHONPATH": str(BUNDLED)}  # The current folder comes first.
        subprocess.run(command, cwd=source, env=environment, stdout=subprocess.DEVNULL, check=True)
    else:
        sys.exit(f"{source} is neither a built site nor a site's folder.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="FOLDER")
    parser.add_argument("--loads", type=int, default=7)
    parser.add_argument("--site", type=Path, default=BUNDLED)
    parser.add_argument("--lists", nargs="+")
    options = parser.parse_args()
    site = read_site(options.site, Problems()) or sys.exit("The site has errors.")
    lists = [site.lists[name] for name in options.lists or site.lists]
    versions = {THIS: options.site} | ({OTHER: options.beside} if options.beside else {})
    floors = []
    with web_server(versions) as server, sync_playwright() as playwright:
        for version, source in versions.items():
            publish(source, server.folder_of(version))
        shutil.copy(_HERE / "floor.html", server.folder_of(THIS))
        browser = launch_chromium(playwright, server.trust_flag)
        games = [Game(server, version, each) for version in versions for each in lists]
        for game in games:
            game.prepare(browser, site.settings.id)
        for turn, game in enumerate(games * options.loads):
            origin = list(server.origins.values())[turn % 2]
            floors.append(first_visit(browser, f"{origin}/{THIS}/floor.html", ["a"])["letter"])
            game.visit(browser)
    print(
        "Milliseconds, and in brackets times the floor.\n\n"
        "| Words | Gzipped bytes | Requests | First letter | Scored, HTTP/1.1 | Scored, HTTP/2 "
        "| Repeat visit | With ten years of saves | Repeat requests | Layout shift | Keys lost |"
    )
    print("|---" * 11 + f"|\n| The floor page | | 1 | {median(floors):.0f} " + "| " * 7 + "|")
    missed = [(game.version, game.report(median(floors))) for game in games]
    ours = [name for version, names in missed if version == THIS for name in names]
    sys.exit(f"Missed: {'; '.join(ours)}." if ours else 0)


if __name__ == "__main__":
    main()
