"""An owner's theme, icon and services."""

import json
import re

import pytest
from playwright.sync_api import expect

from generator.locations import BUNDLED
from tests.browser.harness import BASE_PATH, build, hosting
from tests.publish.sites import plant

pytestmark = pytest.mark.system

THEME = b"""@import "more/extra.css";
@font-face { font-family: Own; src: url(../static/own.woff2) }
body { background-image: url(../static/paper.svg) }"""

_FONT = "document.fonts.load('1em Own').catch(() => {})"


def test_a_theme_finds_its_files_on_every_page_and_has_the_last_word(player, host, site):
    own = {
        "styles/theme.css": THEME,
        "styles/more/extra.css": b"body { --extra: yes } .menu-actions { display: table }",
        "static/paper.svg": (BUNDLED / "templates/static/icon.svg").read_bytes(),
        "static/own.woff2": b"Only its address matters.",
    }
    plant(own, site / "templates")
    host.deploy(site)
    wanted = {BASE_PATH + path for path in host.files if path.endswith(tuple(own))}
    assert len(wanted) == len(own)
    for path in ("404.html", "fr/help/", "en/", "nb/play/nb/"):
        host.requests.clear()
        expect(player.visit(path).page.locator("body")).to_have_css("--extra", "yes")
        player.page.evaluate(_FONT)
        player.wait_until(lambda: wanted <= set(host.requests))
    player.ready().press("menu")
    expect(player.dialog.locator(".menu-actions")).to_have_css("display", "table")
    player.errors[:] = [each for each in player.errors if not re.search("decode|OTS", each)]


def test_an_allowed_host_is_let_in_and_no_page_promises_no_tracking(player, host, site):
    promise = re.compile("no tracking|pistage|sporing|Nothing is sent")
    assert promise.search(host.files["en/index.html"].decode())
    with hosting(None, {"count.js": b"document.body.dataset.counted = 'yes'"}) as other:
        origin = other.url.removesuffix(BASE_PATH)
        footer = f'{{{{ t("privacy") }}}}<script src="{other.url}count.js"></script>'
        plant({"templates/footer.html": footer.encode()}, site)
        settings = site / "content/site.toml"
        settings.write_text(f'allow_hosts = ["{origin}"]\n{settings.read_text("utf-8")}', "utf-8")
        host.deploy(site)
        for path in ("en/", "en/words/"):
            expect(player.visit(path).page.locator("body")).to_have_attribute("data-counted", "yes")
    expect(player.page.locator("article")).to_contain_text(origin.removeprefix("http://"))
    pages = [name for name in host.files if name.endswith((".html", ".webmanifest"))]
    assert [name for name in pages if promise.search(host.files[name].decode())] == []
    assert set(player.errors) == {f"A request left the site: {other.url}count.js"}
    player.errors.clear()


def test_only_the_bundled_icon_may_be_cropped(built, site):
    def purposes(files):
        return {icon["purpose"] for icon in json.loads(files["en/manifest.webmanifest"])["icons"]}

    icon = (BUNDLED / "templates/static/icon-512.png").read_bytes()
    plant({"templates/static/icon-512.png": icon + b"changed"}, site)
    assert purposes(built[1]) == {"any", "maskable"}
    assert purposes(build(site)[1]) == {"any"}
