"""A released site's unchanged pages give way to today's. What its owner wrote stays."""

import re

import pytest

from tests.publish.sites import plant
from tests.released.archives import ARCHIVES

SLURS = b"Slurs are not accepted at all"


@pytest.mark.parametrize("number", ARCHIVES)
def test_an_unchanged_page_is_shown_as_it_is_today(todays_build, number):
    def headings(files, page):
        return re.findall(rb'<h2 id="(.*?)"', files[f"{page}/index.html"])

    for page in ("en/help", "fr/help", "nb/strategy", "en/words"):
        today = headings(todays_build(number, "bundled"), page)
        assert headings(todays_build(number, "site"), page) == today != []


def test_nothing_untrue_is_said_of_a_list_that_is_imported_later(cli, upgraded, tmp_path):
    site, out = upgraded(1, "site"), tmp_path / "out"
    assert SLURS in (site / "content/en/words.md").read_bytes()
    plant({"birds.txt": b"crane\negret\nheron\n"}, tmp_path)
    source = ("--language", "en", "--answers", tmp_path / "birds.txt")
    assert cli("words", "import", "--site", site, "--list", "birds", *source).exit_code == 0
    assert cli("build", "--site", site, "--out", out).exit_code == 0
    assert SLURS not in (out / "en/words/index.html").read_bytes()


def test_a_changed_page_stays_with_its_translations_and_no_link_breaks(cli, upgraded, tmp_path):
    site, out = upgraded(1, "site"), tmp_path / "out"
    old_heading = re.findall("(?m)^## (.*)", (site / "content/en/help.md").read_text("utf-8"))[-1]
    link = f"help.md#{old_heading.lower().replace(' ', '-')}"
    plant({"content/en/words.md": f"# Words\n\nWe [chose]({link}) them.\n".encode()}, site)
    result = cli("build", "--site", site, "--out", out)
    assert result.exit_code == 0, result.output
    assert b"chose</a> them" in (out / "en/words/index.html").read_bytes()
    assert "fr/words.md" in cli("check", "--site", site).output
