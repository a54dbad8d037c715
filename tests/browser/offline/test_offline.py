"""After one visit, a language's pages and its game need no network."""

import gzip
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.harness import BASE_PATH, NOON, TODAY
from tests.browser.offline.worker import cache_name, caches, kept, until, wake

pytestmark = pytest.mark.system


@pytest.mark.parametrize("first_page", ["fr/", "fr/history/", ""])
def test_one_visit_is_enough_to_read_and_play_on_a_later_date(new_player, host, first_page):
    player = new_player(service_workers="allow", locale="fr-FR").visit(first_page)
    player.page.wait_for_url("**/fr/**")
    kept(player)
    host.is_reachable = False
    player.context.clock.set_fixed_time(NOON + timedelta(days=400))

    for name, page in host.site.pages["fr"].items():
        expect(player.visit(f"fr/{name}/").page.locator("article h1")).to_have_text(page.title)
    for address in ("", "fr/index.html?from=a-friend", "fr/play/fr/"):
        assert player.open(address).config["list"]["id"] == "fr"
    player.guess(player.answer(TODAY + timedelta(days=400)))
    assert player.colours() == ["GGGGG"]


def test_the_dialogs_the_coach_and_the_opener_form_need_no_network(player, host):
    kept(player.open("nb/"))
    host.is_reachable = False

    player.reload().guess(*player.misses(1), player.answer())
    assert player.statistics() == (1, 1, 1)
    for action in ("archive", "challenge", "settings", "backup"):
        player.from_menu(action)
        player.page.keyboard.press("Escape")
    player.press("coach")
    expect(player.page.locator("[data-coach-turn]")).to_have_count(2)

    form = player.visit("nb/strategy/").page.locator("[data-opener-form]")
    form.locator("input").fill("slate")
    form.locator("input").press("Enter")
    expect(form.locator("output .word")).to_have_text("slate")


def test_the_meaning_needs_no_network_and_only_its_readers_keep_a_translation(player, host):
    kept(player.open("en/"))
    assert [path.split("/", 5)[5] for path in host.requests if "meanings" in path] == [
        "lists/en/meanings.json"
    ]
    kept(player.open("nb/"))
    host.is_reachable = False
    player.reload().guess(player.answer())
    expect(player.page.locator("[data-meaning] span")).to_have_count(2)


def test_what_was_never_opened_is_not_downloaded_and_gives_the_offline_page(player, host):
    kept(player.open("en/"))
    assert not [path for path in host.requests if "/fr/" in path or "/nb/" in path]
    host.is_reachable = False

    for address in ("fr/", "nb/help/", "en/play/nb/"):
        player.visit(address)
        for catalog in host.site.catalogs.values():
            expect(player.page.locator("main")).to_contain_text(catalog.text("offline"))
    player.page.click("a[hreflang=en]")
    assert player.ready().config["language"] == "en"


def test_being_ready_for_offline_play_takes_few_files_and_bytes(player, host):
    kept(player.open("fr/"))
    names = {path.removeprefix(BASE_PATH) for path in host.requests}
    bodies = [host.files.get(name) or host.files[f"{name}index.html"] for name in names]
    assert "fr/strategy/" in names
    assert len(names) <= 45
    assert sum(len(gzip.compress(body, 6)) for body in bodies) <= 230_000


def test_a_repeat_visit_asks_the_host_for_nothing_but_the_worker(player, host):
    devtools = player.context.new_cdp_session(kept(player.open()).page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    host.requests.clear()

    player.reload().guess(player.answer())
    assert player.statistics() == (1, 1, 1)
    until(lambda: host.requests)
    assert set(host.requests) == {f"{BASE_PATH}sw.js"}


@pytest.mark.parametrize("is_reloaded", [True, False], ids=["at a load", "on waking"])
def test_a_cache_that_the_browser_has_emptied_fills_again(player, host, is_reloaded):
    before = caches(kept(player.visit("en/help/")))
    player.page.evaluate("name => caches.delete(name)", cache_name(host))

    if is_reloaded:
        player.page.reload()
    else:
        wake(player)
    assert caches(kept(player)) == before


def test_a_first_copy_that_fails_is_tried_again(player, host):
    whole = host.files
    host.files = {name: data for name, data in whole.items() if name != "en/words/index.html"}
    player.visit("en/help/")
    until(lambda: f"{BASE_PATH}en/words/index.html" in host.requests)  # The second and last try.
    until(lambda: not player.page.evaluate("navigator.serviceWorker.getRegistration()"))
    assert caches(player) == {}

    host.files = whole
    # A look that comes before the browser has wound up the failed one is merged with it.
    until(lambda: wake(player) or cache_name(host) in caches(player))
    assert f"{host.url}en/words/" in caches(kept(player))[cache_name(host)]


def test_offline_the_front_page_and_the_offline_page_lead_to_a_stored_game(player, host):
    kept(player.open("nb/play/nb/#practice")).guess("huset")
    host.is_reachable = False
    player.press("menu")
    player.dialog.get_by_role("link", name="Français").click()
    expect(player.page.locator("h2").first).to_have_text("Vous êtes hors ligne")
    expect(player.page.locator(".button:visible")).to_have_text(["Spill"])
    player.page.locator(".button:visible").click()
    assert player.ready().rows() == ["huset"]

    player.store({"pref:own-place": '{"language":"fr","list":"nb","hash":"","isChosen":true}'})
    config = player.new_tab().open("").config
    assert (config["language"], config["list"]["id"]) == ("nb", "nb")
