"""An owner's `templates/site.js`."""

from playwright.sync_api import expect

from tests.publish.sites import plant

SCRIPT = b"""document.body.dataset.own = "ran";
window.heard = [];
addEventListener("ordspill:round-ended", ({ detail }) => heard.push(detail));"""


def test_it_runs_on_every_page_and_hears_each_round_end_once(player, host, site):
    plant({"templates/site.js": SCRIPT}, site)
    host.deploy(site)
    for path in ("fr/help/", "404.html", "en/"):
        expect(player.visit(path).page.locator("body")).to_have_attribute("data-own", "ran")

    player.ready().guess(*player.misses(2), player.answer())
    player.press("practice")
    player.guess(*player.misses(6))
    assert player.page.evaluate("heard") == [
        {"list": "en", "kind": "daily", "won": True, "tries": 3},
        {"list": "en", "kind": "practice", "won": False, "tries": 6},
    ]
    player.open().control("share").wait_for()
    assert player.page.evaluate("heard") == []


def test_a_mistake_in_it_does_not_stop_the_game(player, host, site):
    plant({"templates/site.js": b"missing()"}, site)
    host.deploy(site)
    player.open().guess(player.answer())
    expect(player.control("share")).to_be_visible()
    expect(player.page.locator("[data-trouble]:visible")).to_have_count(0)
    assert player.errors.pop() == "missing is not defined"
