"""The site as an installed app."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Player
from tests.browser.offline.worker import kept
from tests.chromium import installed_chromium, launch_chromium

pytestmark = pytest.mark.system

_IMAGE_SIZE = """async (src) => {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return `${image.naturalWidth}x${image.naturalHeight}`;
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    """The whole of Chromium, since the headless shell cannot install an app."""
    with launch_chromium(playwright) as browser:
        yield browser


@pytest.mark.parametrize(("page", "start"), [("fr/help/", "fr/"), ("en/play/nb/", "en/play/nb/")])
def test_the_app_can_be_installed_below_a_path(player, host, page, start):
    devtools = player.context.new_cdp_session(kept(player.visit(page)).page)
    found = devtools.send("Page.getAppManifest")
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]

    assert found["errors"] == []
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    assert (found["manifest"]["scope"], found["manifest"]["startUrl"]) == (
        host.url,
        host.url + start,
    )
    icons = json.loads(found["data"])["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        assert (
            player.page.evaluate(_IMAGE_SIZE, urljoin(found["url"], icon["src"])) == icon["sizes"]
        )


def expect_the_import_until_there_is_a_history(player):
    notice = player.ready().page.locator("#notice")
    expect(notice).to_contain_text(player.text("no-history"))
    player.press("restore")
    expect(player.dialog.locator("input[type=file]")).to_be_attached()
    player.page.keyboard.press("Escape")

    player.guess(*player.misses(1))
    player.reload()
    expect(notice).to_be_hidden()


def test_an_app_in_its_own_window_offers_the_import(browser, host, tmp_path):
    flags = [f"--app={host.url}en/"]
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=installed_chromium(), args=flags) as context:
        player = Player(context, host, [])
        expect(kept(player.open()).page.locator("#notice")).to_be_hidden()
        player.page = context.pages[0]
        expect_the_import_until_there_is_a_history(player)


def test_an_app_on_the_home_screen_of_ios_offers_the_import(new_player):
    player = new_player()
    player.context.add_init_script("navigator.standalone = true")
    expect_the_import_until_there_is_a_history(player.open())
