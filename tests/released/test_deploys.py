"""A player who still has a release in the browser when today's build is deployed."""

from datetime import timedelta

import pytest

from tests.browser.harness import NOON
from tests.browser.offline.worker import settled, until
from tests.publish.sites import tree
from tests.released.archives import ARCHIVES
from tests.released.game_page import expect_statistics, expect_tiles, leave, tiles, win_with

pytestmark = [pytest.mark.system, pytest.mark.parametrize("number", ARCHIVES)]

_IS_CACHED = """async (text) => {
  for (const cacheName of await caches.keys()) {
    const found = await caches.match(location.href, { cacheName });
    if (await found?.text() === text) return true;
  }
}"""


def play_two_days(player):
    """Win yesterday's game, and begin today's. Return its board."""
    win_with(player.open("en/"), "louse")
    player.context.clock.set_fixed_time(NOON)
    player.reload().guess("jumps")
    until(lambda: tiles(player)[0] == "j absent")
    return tiles(player)


def finish(player, board):
    expect_tiles(player, board)
    win_with(player, "briny")
    expect_statistics(player, {"played": "2", "streak": "2"})


def load_offline(player):
    """Let the worker take the host's deploy, then cut the network and load the game again."""
    page = player.host.files["en/index.html"]
    settled(player)
    until(lambda: player.page.evaluate(_IS_CACHED, page.decode()))
    settled(player).host.is_reachable = False
    assert player.page.reload().body() == page
    player.ready()


def test_the_old_service_worker_hands_over_with_the_games_intact(
    releases, todays_build, new_player, host, number
):
    host.files = tree(releases[number] / "built")
    player = new_player(NOON - timedelta(1), service_workers="allow")
    board = play_two_days(player)
    load_offline(player)

    host.files, host.is_reachable = todays_build(number, "bundled"), True
    load_offline(player)
    finish(player, board)


def test_the_release_can_go_on_with_games_that_todays_client_saved(
    releases, todays_build, new_player, host, number
):
    """A tab that was left open still runs the release, and so does a site that is rolled back."""
    host.files = todays_build(number, "bundled")
    player = new_player(NOON - timedelta(1))
    board = play_two_days(player)

    leave(player)
    host.files = tree(releases[number] / "built")
    finish(player.open("en/"), board)
