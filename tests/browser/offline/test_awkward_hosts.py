"""Hosts that refuse a folder's address, or have a "not found" cached for a year."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.offline.worker import cache_name, caches, kept, until

pytestmark = pytest.mark.system


def is_kept(player, path):
    return player.host.url + path in caches(player).get(cache_name(player.host), ())


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_a_host_with_no_folders_plays_from_end_to_end(new_player, host, workers):
    host.refuses_folders = True
    player = new_player(service_workers=workers).visit("index.html")
    player.page.wait_for_url("**/en/index.html")
    player.ready().page.get_by_role("link", name="How to play").click()
    player.page.wait_for_url("**/en/help/index.html")
    player.page.get_by_role("link", name="Play", exact=True).click()
    player.ready().press("menu")
    player.dialog.get_by_role("link", name="French").click()
    player.page.wait_for_url("**/en/play/fr/index.html")
    player.ready().guess(player.answer())
    player.press("share")
    shared = player.clipboard().split()[-1]
    assert shared == f"{host.url}en/play/fr/index.html"
    player.press("sharing")
    player.button("copy-link").click()
    friend = new_player().open(player.clipboard().split()[-1])
    assert friend.page.url.startswith(f"{shared}#challenge=")
    friend.page.close()

    manifest = player.page.locator("[rel=manifest]")
    expect(manifest).to_have_attribute("href", f"{host.url}en/play/fr/index.webmanifest")
    assert json.loads(host.files["en/play/fr/index.webmanifest"])["start_url"] == "index.html"

    if workers == "allow":
        until(lambda: is_kept(player, "en/play/fr/"))
        host.is_reachable = False
        player.visit("index.html").page.wait_for_url(shared)
        assert player.ready().colours() == ["GGGGG"]
        player.visit("nb/index.html").page.locator("a[hreflang=en]").click()
        player.page.wait_for_url(shared)
        assert player.ready().colours() == ["GGGGG"]


def test_the_worker_asks_again_for_a_file_that_was_once_not_found(player, host):
    host.caches_assets = True
    path = next(name for name in host.files if name.endswith("coach-worker.js"))
    whole, host.files = host.files, {name: host.files[name] for name in host.files.keys() - {path}}
    status = "address => fetch(address).then((reply) => reply.text().then(() => reply.status))"
    player.visit("404.html")
    assert player.page.evaluate(status, host.url + path) == 404
    host.files = whole
    assert player.page.evaluate(status, host.url + path) == 404
    player.errors.clear()

    assert is_kept(kept(player.open()), path)
