"""A game that cannot start says why, and one on an awkward host or an older browser still plays."""

import pytest
from playwright.sync_api import expect

from tests.browser.offline.worker import kept
from tests.publish.sites import plant

pytestmark = pytest.mark.system


@pytest.fixture
def troubled(player):
    """A player whose console is expected to complain."""
    yield player
    player.errors.clear()


def expect_notice(player, key, container=None):
    notices = (container or player.page).locator("[data-trouble]:visible")
    expect(notices).to_have_text([player.host.site.catalogs["en"].text(key)])


def test_a_host_that_drops_final_slashes_serves_a_whole_visit_and_then_offline(new_player, host):
    host.drops_slashes = True
    player = new_player(service_workers="allow").open("nb/play/nb")
    player.guess("huset")
    player.page.locator(".masthead a.icon-button").click()
    expect(player.page.locator("article .word").first).to_have_text("kakke")
    player.page.locator(".masthead .button").click()
    kept(player.ready())

    host.is_reachable = False
    for path in ("nb/play/nb", "", "nb/play/nb/index.html"):
        assert player.open(path).rows() == ["huset"]
    expect(player.visit("nb/help").page.locator("h1")).to_have_text("Slik spiller du")
    player.page.locator(".masthead .button").click()
    player.ready().guess(player.answer())
    assert player.statistics() == (1, 1, 1)


def test_opened_from_disk(troubled, host, tmp_path):
    plant(host.files, tmp_path)
    expect_notice(troubled.visit((tmp_path / "en/index.html").as_uri()), "from-disk")


def test_in_a_sandboxed_frame(troubled, host):
    host.files = host.files | {
        "school.html": b'<iframe sandbox="allow-scripts" src="en/"></iframe>'
    }
    frame = troubled.visit("school.html").page.frame_locator("iframe")
    expect_notice(troubled, "in-sandbox", frame)


def test_a_connection_that_is_lost(troubled):
    troubled.page.route("**/main.js", lambda route: route.abort())
    expect_notice(troubled.visit("en/"), "not-loaded")


def test_a_connection_that_hangs_until_it_no_longer_does(new_player):
    player, held = new_player(None), []
    player.context.clock.install()
    player.page.route("**/main.js", lambda route: held.append(route))
    player.page.goto(player.host.url + "en/", wait_until="commit")
    player.page.wait_for_function("() => globalThis.earlyInput")
    player.context.clock.run_for(16_000)
    expect_notice(player, "not-loaded")
    held[0].continue_()
    expect(player.ready().page.locator("[data-trouble]:visible")).to_have_count(0)


@pytest.mark.parametrize("missing", ["Array.prototype.at", "window.HTMLDialogElement"])
def test_a_browser_that_is_too_old(troubled, missing):
    troubled.page.add_init_script(f"delete {missing}")
    expect_notice(troubled.visit("en/"), "old-browser")


def test_a_finished_challenge_has_both_boards_side_by_side(new_player):
    player = new_player().open()
    player.guess(*player.misses(5), player.answer())
    player.press("sharing")
    player.button("copy-link").click()
    player.open(player.clipboard().split()[-1]).page.locator(
        "#friends-board .tile"
    ).first.wait_for()
    own, theirs = (board.bounding_box() for board in player.page.locator(".board").all())
    assert 0 <= own["x"] < own["x"] + own["width"] < theirs["x"] < 375 - theirs["width"]
    assert player.page.locator("#friends-board .tile").first.bounding_box()["height"] >= 28
