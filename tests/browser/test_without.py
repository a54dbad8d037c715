"""A site that leaves features out."""

import re

import pytest
from playwright.sync_api import expect

from generator.content.settings import FEATURES
from tests.browser.harness import build
from tests.conftest import copy_site


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    root = copy_site(tmp_path_factory.mktemp("bare"))
    settings = root / "content" / "site.toml"
    settings.write_text(f"without = {list(FEATURES)}\n{settings.read_text('utf-8')}", "utf-8")
    return build(root)


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "coach|practice|challenge"),
        ("fr", "coach|entraînement|défi\\b"),
        ("nb", "trener|trening|utfordring"),
    ],
)
def test_no_page_speaks_of_them(bare, language, names):
    for page in ("help", "strategy", "words"):
        article = bare[1][f"{language}/{page}/index.html"].decode().partition("<article")[2]
        assert "</h2>" in article
        assert re.findall(names, article, re.IGNORECASE) == []


def test_they_have_no_button_and_their_addresses_open_the_daily_game(player, host, bare):
    host.site, host.files = bare
    for address in ("#practice", "#day=2026-06-01", "#challenge=abc"):
        player.open(f"en/{address}")
        expect(player.page).to_have_url(f"{host.url}en/")
        expect(player.page.locator("h1")).to_have_text(player.text("kind-daily"))
        expect(player.page.locator("#notice")).to_be_visible(visible="challenge" in address)

    player.guess(player.answer())
    player.press("sharing")
    expect(player.dialog.locator("section")).to_have_count(2)
    player.page.keyboard.press("Escape")
    player.press("stats")
    expect(player.dialog.locator(".year")).to_be_visible()
    expect(player.dialog.locator(".coach-progress")).to_have_count(0)
    for feature in FEATURES:
        expect(player.page.locator(f'[data-action="{feature}"]')).to_have_count(0)
