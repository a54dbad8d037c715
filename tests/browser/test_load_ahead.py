"""What the first guess waits for, and that nothing after it waits for the network."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.harness import BASE_PATH, TODAY, saved_game
from tests.publish.sites import plant

_WAIT_FOR_THE_LAST_FILES = """async () => {
  const { href } = document.querySelector("[rel=modulepreload][href$='/main.js']");
  await (await import(new URL("load-ahead.js", href))).loadAhead([]);
}"""


@pytest.mark.parametrize(
    ("path", "budget"), [("nb/", 30_000), ("fr/", 30_000), ("nb/play/nb/", 33_000)]
)
def test_the_first_guess_takes_four_requests_at_most(player, host, path, budget):
    player.open(path).guess(*player.misses(1))
    assert len(player.colours()) == 1
    names = [request.removeprefix(BASE_PATH) for request in host.requests]
    bodies = [host.files.get(name) or host.files[f"{name}index.html"] for name in names]
    assert len(names) <= 4, names
    assert sum(len(gzip.compress(body, 6)) for body in bodies) <= budget


def test_the_result_and_every_dialog_open_without_the_network(new_player, host):
    """There is no service worker here, as in a private window or on plain http."""
    host.caches_assets = True
    player = new_player(loads_ahead=True)
    with player.page.expect_request_finished(lambda request: request.url.endswith("/worker.js")):
        player.open("nb/")
    player.page.evaluate(_WAIT_FOR_THE_LAST_FILES)
    player.store(saved_game(TODAY.replace(day=1), "crane", ["slate", "crane"]))
    host.requests.clear()

    player.guess(*player.misses(1))
    for action in ("archive", "challenge", "settings", "backup"):
        player.from_menu(action)
        player.page.keyboard.press("Escape")
    player.press("menu")
    player.press("give-up")
    player.control("confirm").wait_for()
    player.page.keyboard.press("Escape")
    player.guess(player.answer())
    player.page.wait_for_selector("[data-meaning]")
    for action, shows in (
        ("sharing", "button"),
        ("coach", "[data-coach-turn]"),
        ("stats", ".coach-chart"),
    ):
        player.press(action)
        player.dialog.locator(shows).first.wait_for()
        player.page.keyboard.press("Escape")
    assert [path for path in host.requests if "/static/" not in path] == []


def test_a_sites_own_module_takes_effect_in_the_one_file(player, host, site):
    own = b"""import { daysBetween } from "./dates.js";
        export const puzzleNumber = (first, date) => `CLUB-${daysBetween(first, date)}`"""
    plant({"templates/client/rules/puzzle-number.js": own}, site)
    host.deploy(site)
    player.open().guess(*player.misses(1))
    expect(player.page.locator("#details")).to_contain_text("CLUB-")
    assert len([path for path in host.requests if path.endswith(".js")]) == 2
    player.guess(player.answer())
    player.press("share")
    assert "CLUB-" in player.clipboard()
