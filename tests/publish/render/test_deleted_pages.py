"""Any page may be deleted, and nothing then links to it."""

import re

import pytest

from generator.problems import Problems
from generator.publish.render.whole_site import render_site
from generator.site import read_site


def built(root, deleted):
    for name in deleted:
        for path in root.glob(f"content/*/{name}.md"):
            path.unlink()
    problems = Problems()
    files = render_site(read_site(root, problems), problems)
    assert list(problems) == []
    return {name: data.decode() for name, data in files.items() if name.endswith((".html", ".txt"))}


@pytest.mark.parametrize(
    "deleted", [("help",), ("strategy", "words"), ("help", "strategy", "history", "words")]
)
def test_nothing_links_to_them_and_the_credits_stay(site, deleted):
    files = built(site, deleted)
    for name, text in files.items():
        assert not re.search(rf'href="[^":]*\b({"|".join(deleted)})/', text), name
        assert name.split("/")[-2:][0] not in deleted
    assert "Kevin Atkinson" in files["credits.txt"]
    assert ('href="../credits.txt"' in files["fr/index.html"]) == ("words" in deleted)
    if "help" not in deleted:
        assert re.search(
            r"by a link, or make a backup\.</p>",
            files["en/help/index.html"],
        )


def test_a_translation_of_a_deleted_page_is_not_published(site):
    (site / "content/en/history.md").unlink()
    problems = Problems()
    pages = read_site(site, problems).pages
    assert ["history" in each for each in pages.values()] == [False] * 3
    assert [each.kind for each in problems] == ["deleted-page"] * 2


def test_a_page_in_the_only_published_language_needs_no_source(cli, tmp_path):
    cli("init", tmp_path / "jeu", "--language", "fr")
    (tmp_path / "jeu/content/fr/about.md").write_text("# À propos\n", "utf-8")
    assert "fr/about/index.html" in built(tmp_path / "jeu", ())
