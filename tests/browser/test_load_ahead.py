"""What the first guess waits for, and that nothing after it waits for the network."""

import gzip

import pytest

from tests.browser.harness import BASE_PATH, TODAY, saved_game

pytestmark = pytest.mark.system


@pytest.mark.parametrize("path", ["nb/", "fr/", "nb/play/nb/"])
def test_the_first_guess_takes_four_requests_at_most(player, host, path):
    player.open(path).guess(*player.misses(1))
    assert len(player.colours()) == 1
    names = [request.removeprefix(BASE_PATH) for request in host.requests]
    names = [name for name in names if "upkeep" not in name]  # A timer asks for that.
    assert len(names) <= 4, names
    names = [name for name in names if not name.endswith("/icon.svg")]  # Nothing waits for that.
    bodies = [host.files.get(name) or host.files[f"{name}index.html"] for name in names]
    assert sum(len(gzip.compress(body, 6)) for body in bodies) <= 36_000


def test_the_result_and_every_dialog_open_without_the_network(new_player, host):
    """There is no service worker here, as in a private window or on plain http."""
    host.caches_assets = True
    player = new_player(loads_ahead=True)
    finished = player.page.expect_request_finished
    with finished(lambda each: "coach" in each.url), finished(lambda each: "meanings-" in each.url):
        player.open("nb/")
    player.page.wait_for_load_state("networkidle")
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
