"""A host that begins to redirect, while a player's browser has the site in its cache."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.harness import BASE_PATH, TODAY, Player, saved_game
from tests.browser.offline.worker import kept, wake
from tests.browser.test_access import violations
from tests.browser.test_moving import games


@pytest.fixture
def old(host):
    """Another origin for the same site. `answer(path)` may give it a status and a Location.

    Neither host sends CORS headers.
    """
    old = SimpleNamespace(site=host.site, files=host.files, answer=lambda _path: None)
    origin = host.url.removesuffix(BASE_PATH)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if answer := old.answer(self.path):
                status, headers, body = answer[0], {"Location": answer[1]}, b""
            else:
                try:
                    reply = urlopen(origin + self.path)
                except HTTPError as error:
                    reply = error
                with reply:
                    status, headers, body = reply.status, reply.headers, reply.read()
            self.send_response_only(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        def do_HEAD(self):
            self.do_GET()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        old.url = f"http://127.0.0.1:{server.server_port}{BASE_PATH}"
        old.move = lambda path: (301, origin + path)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield old
        server.shutdown()


@pytest.fixture
def returning(new_player, old):
    """A player with two games at the old address. The console shows the refused requests."""
    context = new_player(service_workers="allow", loads_ahead=True).context
    player = kept(Player(context, old, []).open())
    player.store(saved_game(TODAY.replace(day=1), "crane", ["slate", "crane"]))
    player.guess(*player.misses(1))
    return player


def test_the_games_follow_a_redirect_when_the_player_says_so(returning, old, host):
    player, before, rows = returning, games(returning), returning.rows()
    old.answer = old.move
    notice = player.open().page.locator("#notice")
    expect(notice).to_contain_text("The game may have moved.")
    assert player.page.url == old.url + "en/"
    player.page.goto(old.url + "en/#day=2099-01-01")  # A second notice must not hide the offer.
    expect(notice).to_contain_text(player.text("closed-day"))
    notice.get_by_role("button", name="Take your games along").click()
    with player.context.expect_page() as look:
        player.dialog.get_by_role("link", name="Look in a new tab").click()
    look.value.wait_for_selector("main[data-ready]")
    assert look.value.url.startswith(host.url + "en/")
    assert look.value.evaluate("Object.keys(localStorage).filter(k => k.includes(':game:'))") == []
    look.value.close()
    assert violations(player.page) == []

    player.press("follow-redirect")
    player.press("confirm")
    expect(player.dialog).to_contain_text("2 games restored.")
    assert (player.page.url, games(player), player.rows()) == (host.url + "en/", before, rows)

    # The old bookmark still has the games, and the new site does not ask about them again.
    assert games(player.open("en/#day=2026-06-01")) == before
    notice.get_by_role("button", name="Take your games along").click()
    player.press("follow-redirect")
    player.page.wait_for_url(host.url + "en/#day=2026-06-01")
    expect(player.ready().dialog).to_have_count(0)


@pytest.mark.system
def test_only_a_redirect_away_from_the_page_is_taken_for_a_move(returning, old):
    page, notice = returning.page, returning.page.locator("#notice")

    def check_with(answer):
        old.answer = lambda path: (503, "") if path.endswith("sw.js") else answer(path)
        with page.expect_request(lambda request: request.method == "HEAD"):
            wake(returning)
        page.wait_for_timeout(500)

    def hang_up(_path):
        raise ConnectionAbortedError

    for answer in (
        lambda _path: (503, ""),
        hang_up,
        lambda path: (302, path + "index.html") if path.endswith("/") else None,
    ):
        check_with(answer)
        expect(notice).to_be_hidden()
    check_with(lambda path: (302, BASE_PATH + "fr/") if path.endswith("/en/") else None)
    expect(notice).to_contain_text("leads somewhere else")
