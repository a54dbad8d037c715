"""Sharing on a phone, against a mock of its share sheet."""

import pytest
from playwright.sync_api import expect

SHEET = """(error) => {
  window.shared = [];
  navigator.share = async (data) => {
    shared.push({ ...data, isFromTap: navigator.userActivation.isActive });
    if (error) throw new DOMException("", error);
  };
}"""


def share(new_player, error):
    player = new_player(has_touch=True, is_mobile=True).open()
    player.page.evaluate(SHEET, error)
    player.guess("jumps", player.answer())
    expect(player.control("share")).to_have_text(player.text("share-sheet"))
    player.control("share").tap()
    (shared,) = player.page.evaluate("shared")
    assert shared["isFromTap"]
    assert "2/6" in shared["text"]
    assert shared["text"].endswith(f"🟩🟩🟩🟩🟩\n{player.host.url}en/play/en/")
    return player, shared["text"]


@pytest.mark.parametrize("error", [None, "AbortError"], ids=["accepted", "cancelled"])
def test_a_sheet_that_opens_is_all_that_happens(new_player, error):
    player, _ = share(new_player, error)
    expect(player.dialog).to_have_count(0)
    expect(player.page.get_by_role("alert")).to_be_empty()


def test_a_sheet_that_refuses_gives_the_text_to_copy(new_player):
    player, text = share(new_player, "NotAllowedError")
    expect(player.dialog.locator("textarea")).to_have_value(text)
