"""A site may have kept its own copy of any template of the first release.

They are tried here in mixtures with today's. What that release could do must still work, though
a newer feature that lives in a replaced file may be missing.
"""

import tarfile
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.publish.sites import plant
from tests.released.conftest import ARCHIVE

with tarfile.open(ARCHIVE) as archive:
    NAMES = [
        name.removeprefix("templates/")
        for name in archive.getnames()
        if name.startswith("templates/")
        and not name.startswith(("templates/preview/", "templates/status/", "templates/static/"))
    ]

# Each file is old in a different four of nine mixtures. So for any two files, some mixture has the
# old copy of the one beside today's copy of the other.
OLD_IN = dict(zip(NAMES, combinations(range(9), 4), strict=False))
CASES = {f"mixture {run}": [name for name in NAMES if run in OLD_IN[name]] for run in range(9)}
CASES |= {name: [name] for name in ("game.html", "client/main.js", "client/game.js")}
CASES["all of them"] = NAMES

pytestmark = pytest.mark.system


@pytest.mark.parametrize("names", CASES.values(), ids=CASES)
def test_a_whole_visit(new_player, host, release, released_site, names):
    player = new_player(loads_ahead=True)
    plant({n: (release / "templates" / n).read_bytes() for n in names}, released_site / "templates")
    host.deploy(released_site)

    player.visit("").ready().guess("xqzzz")
    expect(player.page.get_by_role("alert")).to_contain_text("not in the word list")
    player.tap(*["Backspace"] * 5, *"jumps", "Enter")
    player.reload().guess(player.answer())
    player.press("share")
    assert "2/6" in player.clipboard()
    player.press("coach")
    expect(player.dialog.locator("[data-coach-turn]")).to_have_count(2)
    assert "undefined" not in player.dialog.inner_text()
    player.page.keyboard.press("Escape")
    assert player.statistics() == (1, 1, 1)

    player.press("sharing")
    player.button("copy-link").click()
    link = player.clipboard().split()[-1]
    player.page.keyboard.press("Escape")
    player.switch("palette")
    player.from_menu("backup")
    player.button("export-copy").click()
    player.dialog.locator("textarea").fill(player.clipboard())
    player.button("import-text").click()
    expect(player.dialog).to_contain_text(player.text("imported-nothing"))
    player.page.keyboard.press("Escape")
    player.from_menu("archive").locator('[data-date="2026-06-01"]').click()
    player.expect_rows()
    player.press("practice")
    player.guess("vexed")
    player.expect_rows("vexed")
    player.open(link).page.locator("#rival .tile").first.wait_for()

    player.visit("fr/strategy/").page.locator("[name=opener]:visible").fill("tarie")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("output:visible")).to_contain_text("tarie")
    player.page.locator(".masthead .button").click()
    player.ready()
