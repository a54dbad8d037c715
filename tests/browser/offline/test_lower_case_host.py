"""A host that drops final slashes and puts every path in lower case, with a language like pt-BR."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.offline.worker import kept
from tests.words.small_list import change

pytestmark = pytest.mark.system


def test_a_game_is_played_there_and_then_offline(player, host, site):
    shutil.copytree(site / "content/fr", site / "content/pt-BR")
    change(site / "content/pt-BR/messages.po", "Language: fr", "Language: pt_BR")
    change(site / "content/site.toml", "[languages]", '[languages]\npt-BR = { list = "fr" }')
    host.deploy(site)
    host.drops_slashes = host.lowers_case = True
    assert "pt-BR/play/nb/index.html" in host.files

    def read_help_and_return():
        player.page.locator(".masthead a.icon-button").click()
        expect(player.page.locator("article .word").first).to_have_text("kakke")
        player.page.locator(".masthead .button").click()
        assert player.ready().rows() == ["huset"]

    player.open("pt-BR/play/nb/").guess("huset")
    assert player.page.url == f"{host.url}pt-br/play/nb/"
    kept(player)
    player.visit("pt-br/help?list=nb").page.locator(".masthead .button").click()
    assert player.ready().rows() == ["huset"]
    read_help_and_return()

    host.is_reachable = False
    player.visit("pt-br/help?list=nb")
    expect(player.page.locator("article .word").first).to_have_text("kakke")
    for path in ("", "pt-BR/play/nb/", "pt-br/play/nb"):
        assert player.open(path).rows() == ["huset"]
    read_help_and_return()
    player.guess(player.answer())
    assert player.statistics() == (1, 1, 1)
    player.press("coach")
    expect(player.dialog.locator("[data-coach-summary]")).to_be_visible()
