"""What players stored and sent with the first release opens whole, and the other way round."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from generator.locations import BUNDLED
from tests.browser.harness import NOON, TODAY
from tests.browser.offline.worker import build_of, kept, settled, shown_build
from tests.publish.sites import tree

SAMPLE = json.loads((BUNDLED / "tests/client/format-1.json").read_bytes())
YESTERDAY = TODAY - timedelta(1)


@pytest.fixture
def deploys(host, release):
    """The files of the first release and of today's code. The host has neither as yet."""
    return {"released": tree(release / "built"), "current": host.files}


def test_stored_games_and_settings_open(player):
    entries = {key.removeprefix("ordspill:test:"): text for key, text in SAMPLE["storage"].items()}
    player.open().store(entries)
    assert player.reload().rows() == ["slate", "jumpy"]
    assert player.statistics() == (3, 2, 2)
    expect(player.page.locator("#details")).to_contain_text("Hard mode")
    assert set(entries.values()) <= set(player.storage().values())


@pytest.mark.parametrize("link", SAMPLE["challenges"], ids=lambda link: link["list"])
def test_a_challenge_link_opens(player, link):
    player.open(f"nb/play/{link['list']}/#challenge={link['code']}").guess(link["answer"])
    assert player.colours() == ["GGGGG"]
    expect(player.page.locator("#rival .tile")).to_have_text([*"".join(link["guesses"])])


@pytest.mark.parametrize(("maker", "reader"), [("released", "current"), ("current", "released")])
def test_saves_a_backup_and_a_link_pass_between_the_versions(
    new_player, host, deploys, maker, reader
):
    """An old tab or an installed app may still run the release, so both ways must work."""
    host.files = deploys[maker]
    player = new_player(NOON - timedelta(1)).open()
    player.guess("vexed", player.answer(YESTERDAY))
    player.press("sharing")
    player.button("copy-link").click()
    link = player.clipboard().split()[-1]
    player.set_time(NOON)
    player.reload().guess("jumps")
    player.from_menu("backup")
    player.button("export-copy").click()
    backup = player.clipboard()

    host.files = deploys[reader]
    assert (player.reload().rows(), player.statistics()) == (["jumps"], (1, 1, 1))
    friend = new_player().open(link)
    friend.guess(friend.answer(YESTERDAY))
    expect(friend.page.locator("#rival .tile")).to_have_count(10)
    phone = new_player().open()
    phone.from_menu("backup").locator("textarea").fill(backup)
    phone.button("import-text").click()
    phone.expect_rows("jumps")
    assert phone.reload().statistics() == (1, 1, 1)


def test_the_released_service_worker_hands_over_with_the_game_intact(new_player, host, deploys):
    host.files = deploys["released"]
    player = kept(new_player(service_workers="allow").open())
    player.guess("jumps")
    assert shown_build(player.reload()) == build_of(deploys["released"])

    host.files = deploys["current"]
    kept(settled(player))
    host.is_reachable = False
    assert shown_build(player.reload()) == build_of(deploys["current"])
    assert player.rows() == ["jumps"]
    player.guess(player.answer())
    assert player.statistics() == (1, 1, 1)
