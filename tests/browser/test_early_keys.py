"""Keys that are typed while the game loads go to the round and row that the board shows."""

from contextlib import contextmanager
from datetime import timedelta

import pytest

from tests.browser.harness import NOON, TODAY
from tests.browser.test_modes import challenge_link


@contextmanager
def still_loading(player):
    held = []
    player.page.route("**/main.js", lambda route: held.append(route), times=1)
    player.page.reload(wait_until="commit")
    player.page.wait_for_function("() => globalThis.earlyInput")
    yield
    player.wait_until(lambda: held)
    held[0].continue_()
    player.ready()


@pytest.mark.parametrize(("path", "earlier"), [("", []), ("", ["vexed"]), ("#practice", ["vexed"])])
def test_they_are_shown_and_kept(player, path, earlier):
    player.open(f"en/{path}").guess(*earlier)
    with still_loading(player):
        player.type("jumx")
        player.page.keyboard.press("Backspace")
        player.guess("ps")
        player.type("a")
        assert player.rows() == [*earlier, "jumps", "a"]
    assert player.rows() == [*earlier, "jumps", "a"]
    assert len(player.colours()) == len(earlier) + 1


@pytest.mark.parametrize(("keys", "rest"), [("j mps", "u"), (" umps", "j")])
def test_a_gap_is_kept(player, keys, rest):
    tiles = player.open().page.locator("[data-board] .row").first.locator("[data-tile]")
    with still_loading(player):
        player.guess(keys)
        assert tiles.all_text_contents() == [key.strip() for key in keys]
    player.guess(rest)
    assert (player.rows(), len(player.colours())) == (["jumps"], 1)


def test_they_never_become_yesterdays_last_guess(player):
    misses = player.open().misses(5)
    player.guess(*misses)
    player.set_time(NOON + timedelta(1))
    with still_loading(player):
        player.guess("jumps")
    assert player.rows() == ["jumps"]
    player.press("yesterday")
    player.guess(player.answer(TODAY))
    assert player.rows() == [*misses, player.answer(TODAY)]


def test_they_neither_join_nor_enter_letters_that_were_not_shown(player):
    player.open().type("grape")
    with still_loading(player):
        player.page.keyboard.press("Enter")
    assert (player.rows(), player.colours()) == (["grape"], [])
    with still_loading(player):
        player.guess("slate")
    assert (player.rows(), len(player.colours())) == (["slate"], 1)


def test_they_are_dropped_if_the_round_has_guesses_that_were_not_shown(player):
    player.open(challenge_link(player.open(), "zebra")).guess("vexed")
    with still_loading(player):
        player.guess("jumps")
    assert player.rows() == ["vexed"]


def test_keys_typed_while_practice_loads_go_to_practice_and_not_to_the_daily_round(player):
    requests = []
    player.page.route("**/features.js", lambda route: requests.append(route))
    player.open().control("practice").click()
    (miss,) = player.misses(1)
    player.guess(miss)
    player.wait_until(lambda: requests)
    requests[0].continue_()
    player.expect_rows(miss)
    player.press("daily")
    player.expect_rows()
