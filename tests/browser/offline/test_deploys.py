"""A new deploy while an old one is cached."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from generator.problems import Problems
from generator.publish.render.whole_site import render_site
from tests.browser.harness import BASE_PATH, NOON
from tests.browser.offline.worker import (
    build_of,
    cache_name,
    cache_names,
    caches,
    kept,
    settled,
    shown_build,
    until,
    wake,
)
from tests.words.small_list import change

pytestmark = pytest.mark.system

TOMORROW = NOON + timedelta(days=1)

_NOTE_NEWS = (
    """navigator.serviceWorker.addEventListener("message", () => globalThis.isTold = true)"""
)


def wake_to(player, deploy):
    """Deploy, and wake the tab. A look that was still under way would swallow the new one."""
    settled(player)
    player.host.site, player.host.files = deploy
    wake(player)


def tell(player, deploy):
    """Deploy, and wake a game that is to stay as it is. Return once it has heard the news."""
    player.page.evaluate(_NOTE_NEWS)
    wake_to(player, deploy)
    until(lambda: player.page.evaluate("globalThis.isTold"))


def expect_build(player, files):
    expect(player.page.locator("html")).to_have_attribute("data-build", build_of(files))
    return player.ready()


def asset_folders(paths):
    """Return the folders of the modules and styles. Each file of data has one of its own."""
    found = (re.search(r"assets/(\w+)/(?!lists/|messages/)", path) for path in paths)
    return {each[1] for each in found if each}


@pytest.mark.parametrize("look", [wake, lambda player: player.page.reload()], ids=["wake", "load"])
def test_an_untouched_game_switches_once_and_with_no_mixed_files(player, host, newer, look):
    kept(player.open())
    loads = []
    player.page.on("request", lambda request: loads.append(request.url))

    host.site, host.files = newer
    look(player)
    expect_build(player, host.files)
    until(lambda: cache_names(player) == {cache_name(host)})

    pages = [index for index, url in enumerate(loads) if url == f"{host.url}en/"]
    assert len(pages) == (1 if look is wake else 2)
    assert asset_folders(loads[pages[-1] :]) == asset_folders(host.files)


def test_a_guess_is_never_interrupted_and_the_next_day_switches(player, built, newer):
    kept(player.open()).type("sla")
    tell(player, newer)
    player.expect_rows("sla")

    for _ in range(3):
        player.page.keyboard.press("Backspace")
    player.page.evaluate("new Promise((done) => setTimeout(done, 600))")  # After the game's look.
    player.guess(player.answer())
    assert shown_build(player) == build_of(built[1])

    player.set_time(TOMORROW)
    expect_build(player, newer[1])
    assert player.statistics() == (1, 1, 1)


def test_the_old_cache_serves_its_tab_until_that_closes(player, host, built, newer):
    kept(player.open()).guess(*player.misses(1))
    old, new = cache_name(host), cache_name(host, newer[1])
    tell(player, newer)

    second = settled(player.new_tab().visit("en/help/"))
    assert shown_build(second) == build_of(newer[1])
    assert cache_names(second) == {old, new}
    player.guess(player.answer())
    player.press("coach")
    expect(player.page.locator("[data-coach-turn]")).to_have_count(2)
    assert shown_build(player) == build_of(built[1])

    player.page.close()
    until(lambda: wake(second) or cache_names(second) == {new})


def test_a_rollback_takes_up_the_old_cache_and_a_wavering_host_causes_no_loop(
    player, host, built, newer
):
    kept(player.open())
    reader = kept(player.new_tab().visit("fr/help/"))
    before = caches(player)
    wake_to(player, newer)
    kept(expect_build(player, newer[1]))

    tell(player, built)
    assert shown_build(settled(player)) == build_of(newer[1]), "One switch a day."
    reader.page.close()
    host.is_reachable = False
    assert shown_build(player.reload()) == build_of(built[1])
    # Reading a cache just as it is deleted would bring it back, so wait for the names first.
    until(lambda: wake(player) or cache_names(player) == before.keys())
    assert caches(player) == before


def downloads(host):
    """Return what the host was asked for, without the hashes."""
    return {re.sub(r"assets/\w+/", "", path.removeprefix(BASE_PATH)) for path in host.requests}


def test_a_deploy_downloads_only_what_has_changed(player, host, site):
    host.deploy(site)
    kept(player.visit("en/help/"))
    kept(player.open("fr/")).guess(*player.misses(1))

    def deploy():
        host.deploy(site)
        host.requests.clear()
        kept(settled(player))
        return downloads(host) - {"sw.js"}

    change(site / "content/fr/messages.po", 'msgstr "Série"', 'msgstr "Série, en cours"')
    # The game page contains that file's address.
    assert deploy() == {"messages/fr/later.json", "fr/"}
    host.is_reachable = False
    assert shown_build(player.visit("en/help/?list=en")) == build_of(host.files)
    player.open("fr/").press("stats")
    expect(player.dialog).to_contain_text("Série, en cours")

    host.is_reachable = True
    (site / "templates/styles").mkdir(parents=True)
    (site / "templates/styles/coach.css").write_text(".coach { color: red }")
    assert {name for name in deploy() if name.endswith((".js", ".css"))} == {"styles/features.css"}


def test_a_deploy_that_is_not_whole_changes_nothing(player, host, built, newer):
    before = caches(kept(player.open()))
    old, new = built[1], newer[1]
    styles = next(name for name in new if name.endswith("styles/features.css"))
    for broken in (
        {name: data for name, data in new.items() if name != styles},
        new | {"en/help/index.html": old["en/help/index.html"]},
        new | {"offline.html": old["offline.html"]},
    ):
        host.files = broken
        host.requests.clear()
        assert caches(settled(player)) == before
        assert asset_folders(host.requests) == asset_folders(new), "It was tried."
    assert shown_build(player.reload()) == build_of(old)

    host.files = new
    settled(player.new_tab().visit("en/help/"))
    expect_build(player, new)


def test_every_cached_language_and_list_is_refreshed(player, host, newer):
    for address in ("en/play/nb/", "fr/help/"):
        kept(player.visit(address))
    wake_to(player, newer)
    kept(player)
    host.is_reachable = False

    for address in ("en/", "en/play/nb/", "fr/"):
        player.open(address).guess(*player.misses(1))
        assert (shown_build(player), len(player.colours())) == (build_of(host.files), 1)


def test_a_language_and_a_list_that_a_deploy_removes_go_once_their_tabs_do(player, host, smaller):
    kept(player.visit("fr/help/"))
    kept(player.open("en/play/nb/"))
    answer = player.answer()
    host.site, host.files = smaller
    settled(player)

    player.guess(answer)
    assert player.statistics() == (1, 1, 1)
    assert shown_build(player.open("en/")) == build_of(host.files)
    until(lambda: wake(player) or cache_names(player) == {cache_name(host)})
    assert not [url for url in caches(player)[cache_name(host)] if "/fr/" in url or "/nb/" in url]
    assert player.page.goto(f"{host.url}fr/help/").status == 404
    player.errors[:] = [error for error in player.errors if "404" not in error]


def test_other_sites_caches_are_untouched(player, host, newer):
    parent = host.url.removesuffix("ordspill/")
    scopes = (parent, f"{host.url}child/", f"{parent}ordspill-2/")
    foreign = ["workbox-precache", "ordspill", *(f"ordspill {scope} 0123" for scope in scopes)]
    kept(player.visit("en/help/")).page.evaluate(
        """([names, page]) => Promise.all(names.map(async (name) => {
          await (await caches.open(name)).put(page, new Response("Foreign"));
        }))""",
        [foreign, f"{host.url}fr/"],
    )

    host.site, host.files = newer
    settled(player).page.reload()
    until(lambda: wake(player) or cache_names(player) == {*foreign, cache_name(host)})
    after = caches(player)
    assert [after[name] for name in foreign] == [[f"{host.url}fr/"]] * len(foreign)
    assert player.open("fr/").config["language"] == "fr"


def test_the_worker_of_a_site_further_up_does_not_get_in_the_way(player, host, newer):
    host.files = host.files | {"/games/sw.js": b"onactivate = () => clients.claim()"}
    player.visit("offline.html").page.evaluate("void navigator.serviceWorker.register('../sw.js')")
    until(lambda: player.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    kept(player.open())

    wake_to(player, newer)
    expect_build(player, host.files)


def test_a_preview_replaces_a_cached_site_and_then_leaves_reloading_to_the_server(
    player, host, built, newer
):
    kept(player.visit("en/help/"))
    wake_to(player, (built[0], render_site(built[0], Problems(), preview=True)))
    expect(player.page.locator("html")).to_have_attribute("data-build", build_of(host.files))
    loads = []
    player.page.wait_for_load_state()
    player.page.on("load", loads.append)

    # After a save, the page arrives before its worker does.
    host.files = host.files | newer[1] | {"sw.js": host.files["sw.js"]}
    player.page.reload()
    assert (shown_build(settled(player)), len(loads)) == (build_of(newer[1]), 1)


def test_with_no_worker_a_late_file_that_is_gone_offers_a_reload(new_player, host, newer):
    player = new_player().open()
    miss = player.misses(1)
    player.guess(*miss)
    host.site, host.files = newer

    player.press("stats")
    expect(player.page.locator("#notice")).to_contain_text(player.text("cannot-load"))
    player.press("reload")
    expect_build(player, host.files).expect_rows(*miss)
    player.errors.clear()
    assert player.statistics() == (0, 0, 0)
