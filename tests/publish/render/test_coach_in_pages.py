"""Only those who get the coach read of it, download it or translate it."""

import shutil

import pytest

from generator.locations import BUNDLED
from tests.browser.harness import build
from tests.publish.render.test_secret_lists import articles
from tests.words.small_list import change
from tests.words.themed_list import themed_site


@pytest.mark.parametrize(
    ("language", "coach"), [("en", "coach"), ("fr", "coach"), ("nb", "trener")]
)
def test_no_page_of_a_secret_list_speaks_of_the_coach(tmp_path, language, coach):
    pages = articles(build(themed_site(tmp_path, language))[1])
    assert len(pages) == 4
    assert [name for name, html in pages.items() if coach in html.lower()] == []


def test_the_help_says_that_a_round_with_a_clue_has_no_coach(tmp_path):
    html = articles(build(themed_site(tmp_path, settings=""))[1])["en/help/index.html"]
    assert "has no coach" in html


def test_beside_a_list_with_a_coach_each_language_is_told_of_its_own_list(tmp_path, cli):
    root = themed_site(tmp_path)
    shutil.copytree(BUNDLED / "content/fr", root / "content/fr")
    shutil.copytree(root / "wordlists/en", root / "wordlists/open")
    change(root / "wordlists/open/list.toml", "maintainer", "rules")
    change(root / "content/site.toml", 'lists = ["en"', 'lists = ["en", "open"')
    cli("words", "lock", "--reset", "--list", "open", "--site", root)
    change(root / "content/site.toml", "[languages]", '[languages]\nfr = { list = "open" }')
    change(root / "content/fr/help.md", "## Partager", "{{ if secret-lists }} Chut.\n\n## Partager")
    pages = articles(build(root)[1])
    assert "coach" not in pages["en/help/index.html"].lower()
    assert "Le coach" in pages["fr/help/index.html"]
    assert "Chut." in pages["fr/help/index.html"]


def test_a_sheets_site_has_no_figures_and_no_coach_to_download_or_translate(tmp_path, cli):
    root, sheet = tmp_path / "class", tmp_path / "words.txt"
    sheet.write_text("comet\norbit\n")
    assert cli("init", root, "--language", "en", "--answers", sheet).exit_code == 0
    assert not (root / "wordlists/en/analysis.json").exists()
    assert "No problems" in cli("check", "--site", root).output
    files = build(root)[1]
    assert [name for name in files if "coach" in name or "openers" in name] == []

    assert cli("translations", "add", "sv", "--site", root).exit_code == 0
    catalog = (root / "content/sv/messages.po").read_text("utf-8")
    assert ('msgid "Give up"' in catalog, 'msgid "Your coach"' in catalog) == (True, False)
    assert "Stage 3" not in cli("status", "sv", "--site", root).output


def test_the_strategy_page_leads_to_the_review_of_a_round_only_with_the_coach(site):
    assert 'href="../play/fr/#review"' in articles(build(site)[1])["fr/strategy/index.html"]
    settings = site / "content/site.toml"
    settings.write_text('without = ["coach"]\n' + settings.read_text("utf-8"), "utf-8")
    for html in articles(build(site)[1]).values():
        assert "#review" not in html
        assert "another game" not in html
