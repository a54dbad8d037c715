"""Building and serving a site, and playing it as a person would."""

import gzip
import json
import re
import time
from contextlib import contextmanager
from datetime import date, datetime
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import ClassVar

from playwright.sync_api import expect

from generator.engine.scoring import STATE_NAMES
from generator.problems import Problems
from generator.publish.render.whole_site import render_site
from generator.site import read_site

BASE_PATH = "/games/ordspill/"
"""Every test plays below a path, so that a link which assumes the root fails."""

TODAY = date(2026, 6, 15)
NOON = datetime.fromisoformat("2026-06-15T12:00:00+00:00")
PHONE = {"width": 375, "height": 667}

PATIENCE_SECONDS = 30
"""A test that waits in vain fails after this long, as Playwright's own actions do."""

# A second after it starts, the game loads all its dialogs, unless the browser is offline. That
# would race with the tests that take files away or count requests.
NOTHING_LOADS_AHEAD = 'Object.defineProperty(navigator, "onLine", { value: false })'

_NO_WORKER = "Service Worker registration blocked by Playwright"
_COLOURS = {name: colour for colour, name in STATE_NAMES.items()}


def build(root, **options):
    """Return the site in a folder as read, and as rendered."""
    problems = Problems()
    site = read_site(root, problems, base_url=BASE_PATH, **options)
    files = site and render_site(site, problems)
    assert files, list(problems)
    return site, files


class Host:
    """A static host on loopback. A test deploys by giving it other `files`."""

    def __init__(self, site, files):
        self.site, self.files = site, files
        self.is_reachable = True
        self.drops_slashes = False
        self.lowers_case = False
        self.refuses_folders = False
        self.caches_assets = False
        self.requests = []
        self.url = None

    def deploy(self, root):
        self.site, self.files = build(root)


@cache
def _gzipped(data):
    return gzip.compress(data, 6)


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    types: ClassVar = {
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".webmanifest": "application/manifest+json",
    }

    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments)

    def do_GET(self):
        if not self.host.is_reachable:
            self.close_connection = True
            return
        self.host.requests.append(self.path)
        path, mark, query = self.path.partition("?")
        name = wanted = path.removeprefix(BASE_PATH)
        wanted = wanted.removesuffix("/") if self.host.drops_slashes else wanted
        wanted = wanted.lower() if self.host.lowers_case else wanted
        if wanted != name:
            self.send_response(301)
            self.send_header("Location", BASE_PATH + wanted + mark + query)
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        if self.host.refuses_folders and path.endswith("/"):
            self.send_error(403)
            return
        files = self.host.files
        if self.host.lowers_case:
            files = {stored.lower(): data for stored, data in files.items()}
        if self.host.drops_slashes and f"{name}/index.html" in files:
            name += "/"
        name += "index.html" if not name or name.endswith("/") else ""
        found = name in files
        name = name if found else "404.html"
        body = _gzipped(files[name])
        self.send_response(200 if found else 404)
        self.send_header("Content-Type", self.types.get(Path(name).suffix, self.guess_type(name)))
        if self.host.caches_assets and wanted.startswith("assets/"):
            self.send_header("Cache-Control", "max-age=31536000, immutable")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        pass  # A browser drops its connections when a test ends.


@contextmanager
def hosting(site, files):
    host = Host(site, files)
    with _Server(("127.0.0.1", 0), partial(_Handler, host)) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{BASE_PATH}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield host
        server.shutdown()


class Player:
    """One tab. `errors` collects its console errors, and any request that leaves the site."""

    def __init__(self, context, host, errors):
        self.context, self.host, self.errors = context, host, errors
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: errors.append(str(error)))
        self.page.on("console", self._note_message)
        self.page.on("request", self._note_request)

    def _note_message(self, message):
        if message.type in ("error", "warning") and _NO_WORKER not in message.text:
            self.errors.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.host.url, "blob:")):
            self.errors.append(f"A request left the site: {request.url}")

    def new_tab(self):
        return Player(self.context, self.host, self.errors)

    def visit(self, path):
        """Open a path as from within the site, or a whole address as a link from outside."""
        if "://" in path:
            self.page.goto(path)
        else:
            self.page.goto(self.host.url + path, referer=self.host.url)
        return self

    def open(self, path="en/"):
        """Open a game, and wait until it can score a guess."""
        return self.visit(path).ready()

    def ready(self):
        self.page.wait_for_selector("main[data-ready]:not([aria-busy])")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def expect_late_work(self):
        """Around the opening of a game, wait also for what it puts off until after its start.

        That is its notices about storage, and its call for a service worker, which can be seen.
        """
        return self.page.expect_console_message(lambda message: _NO_WORKER in message.text)

    def wait_until(self, condition):
        """Wait for something outside the page, while Playwright's listeners and routes run."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, "The condition never came true."
            self.page.wait_for_timeout(20)

    def set_time(self, moment):
        """Set the clock of every tab, as a phone that wakes up finds it."""
        self.context.clock.set_fixed_time(moment)
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")

    @property
    def config(self):
        return json.loads(self.page.text_content("#config"))

    @property
    def word_list(self):
        return self.host.site.lists[self.config["list"]["id"]]

    def answer(self, day=TODAY):
        return self.word_list.schedule.word_on(day)

    def misses(self, count, day=TODAY):
        """Return accepted words that are never the answer, of that day or of practice."""
        word_list = self.word_list
        taken = word_list.schedule.every_word | word_list.vulgar | {self.answer(day)}
        words = [word for word in word_list.accepted if word not in taken]
        return words[:: len(words) // count][:count]

    def text(self, key, **values):
        """Return a message in the page's language."""
        language = self.page.get_attribute("html", "lang")
        return self.host.site.catalogs[language].text(key, **values)

    def type(self, letters):
        for letter in letters:
            if letter.isascii():
                self.page.keyboard.press(letter)
            else:  # Playwright's keyboard is American.
                self.page.dispatch_event("body", "keydown", {"key": letter})

    def guess(self, *words):
        for word in words:
            self.type(word)
            self.page.keyboard.press("Enter")

    def tap(self, *keys):
        for key in keys:
            self.page.click(f'[data-key="{key}"]')

    def control(self, action):
        return self.page.locator(f'[data-action="{action}"]:visible')

    def press(self, action):
        self.control(action).click()
        if action in ("practice", "another"):  # They wait for the features to load.
            self.ready()

    def from_menu(self, action):
        self.press("menu")
        self.dialog.locator(f'[data-action="{action}"]').click()
        expect(self.dialog).to_have_attribute("aria-label", self.text(action))
        return self.dialog

    def paste(self, text):
        """Put a text into the menu's "Paste a link", and open it."""
        self.from_menu("paste").locator("textarea[data-paste]").fill(text)
        self.press("open")

    def button(self, key):
        """Return a button of the uppermost dialog, by the key of its label."""
        return self.dialog.get_by_role("button", name=self.text(key), exact=True)

    def restore(self, backup):
        """Restore a backup's text as a file."""
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup.encode()}
        self.from_menu("backup").locator("[type=file]").set_input_files(file)
        expect(self.dialog.get_by_role("status")).not_to_be_empty()
        return self.dialog

    def switch(self, name, *, on=True):
        self.from_menu("settings").locator(f'[name="{name}"]').set_checked(on)
        # For a frame, a switch that has just locked itself swallows keys, Escape too.
        self.button("close").click()

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    def _tile_rows(self, expression):
        tiles = f"row => [...row.querySelectorAll('[data-tile]')].map({expression})"
        return self.page.eval_on_selector_all("[data-board] .row", f"all => all.map({tiles})")

    def rows(self):
        """Return the letters on the board, without the empty rows."""
        return [text for row in self._tile_rows("t => t.textContent") if (text := "".join(row))]

    def colours(self):
        """Return the scored rows, such as `YY-G-`."""
        rows = self._tile_rows("tile => tile.dataset.state")
        return ["".join(_COLOURS[state] for state in row) for row in rows if row[0]]

    def expect_rows(self, *words):
        letters = "".join(words)
        expect(self.page.locator("[data-tile]")).to_have_text(
            [*letters, *[""] * (30 - len(letters))]
        )

    def statistics(self):
        """Return played, streak and best streak."""
        self.press("stats")
        names = ("played", "streak", "best-streak")
        figures = tuple(
            int(self.dialog.locator(f'[data-stat="{name}"]').inner_text()) for name in names
        )
        self.page.keyboard.press("Escape")
        return figures

    def clipboard(self):
        """Return what was copied, once the page says so."""
        container = self.dialog if self.dialog.count() else self.page
        expect(
            container.get_by_text(re.compile("^" + re.escape(self.text("copied"))))
        ).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def store(self, entries):
        """Put texts into this site's storage, by their keys after its prefix."""
        prefixed = {f"ordspill:{self.host.site.settings.id}:{k}": v for k, v in entries.items()}
        self.page.evaluate("entries => void Object.assign(localStorage, entries)", prefixed)


def saved_game(day, answer, guesses, *, list_id="en", kind="daily"):
    """Return a game as an entry for `Player.store`."""
    is_over = answer in guesses or len(guesses) == 6
    save = {"v": 1, "list": list_id, "date": str(day), "kind": kind, "answer": answer}
    save |= {"guesses": guesses, "hard": False, "finished": str(day) if is_over else None}
    text = json.dumps(save, separators=(",", ":"), ensure_ascii=False)
    return {f"game:{list_id}:{day}": text}
