"""A site in one language says only what is true of its own list."""

import re
import shutil
from html import unescape

import pytest

from generator.locations import BUNDLED
from tests.browser.harness import build
from tests.words.small_list import change
from tests.words.themed_list import themed_site

PAGES = ("help", "strategy", "history", "words")


def article(files, path):
    html = files[f"{path}/index.html"].decode().partition("<main")[2].partition("</main>")[0]
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


@pytest.fixture(scope="module")
def swedish(tmp_path_factory):
    words = dict.fromkeys(["sol", "komet", "stjarna"], "")
    return build(themed_site(tmp_path_factory.mktemp("sv"), "sv", words, 'chosen_by = "rules"'))[1]


def test_the_source_language_is_neither_published_nor_linked_to(swedish):
    assert [name for name in swedish if re.search(r"(^|/)(en|fr|nb)/", name)] == []
    for name, data in swedish.items():
        if name.endswith((".html", "sw.js")):
            assert not re.search(rb'hreflang="en"|["/]en/', data), name


def test_the_english_fallback_is_under_a_label(swedish):
    page = swedish["sv/help/index.html"].decode()
    assert '<html lang="sv"' in page
    assert '<article lang="en" dir="ltr">' in page
    assert "English" in article(swedish, "sv/help").partition("How to play")[0]


def test_nothing_is_claimed_for_an_imported_list_but_that_a_program_picked_it(swedish):
    text = " ".join(article(swedish, f"sv/{name}") for name in PAGES)
    untrue = r"slur|language model|French|Norwegian|dictionary form|\bany letters|below,"
    assert re.findall(untrue, text, re.I) == []
    assert "A program picked these answers" in text


def test_the_bundled_site_keeps_its_claims(built):
    assert "in their dictionary form" in article(built[1], "en/help")
    text = article(built[1], "en/words")
    assert "Slurs are not accepted" in text
    assert "A language model wrote some or all of these meanings" in text


def test_no_page_singles_out_a_list():
    pages = BUNDLED.glob("content/*/*.md")
    named = re.compile(r"{{ (?:if|unless) (?!with )\S+ \S+ }}")
    assert [page for page in pages if named.search(page.read_text("utf-8"))] == []


@pytest.mark.parametrize("language", ["en", "fr", "nb"])
def test_a_list_of_one_word_has_whole_pages(tmp_path, language):
    site, files = build(themed_site(tmp_path, language, {"mars": "Red"}))
    assert site.meanings == {language: {}}
    for name in PAGES:
        html = files[f"{language}/{name}/index.html"].decode().partition("<article")[2]
        assert not re.search(r"\{\{|\0|<(p|li|ul)>\s*</|</h2>\s*(<h2|</article)", html)


def test_a_themed_list_explains_its_guesses(tmp_path):
    root = themed_site(tmp_path, settings="any_letters = true")
    change(
        root / "content/en/help.md", "## Sharing", "{{ if only-any-letters }} All.\n\n## Sharing"
    )
    files = build(root)[1]
    assert "any letters count as a guess" in article(files, "en/help")
    assert "All. Sharing" in article(files, "en/help")
    assert "Any letters are accepted" in article(files, "en/words")
    assert b"data-opener-form" not in files["en/strategy/index.html"]


def test_two_lists_in_one_language_have_different_names(tmp_path, cli):
    root = themed_site(tmp_path)
    shutil.copytree(root / "wordlists/en", root / "wordlists/space")
    cli("words", "lock", "--reset", "--list", "space", "--site", root)
    change(root / "content/site.toml", 'lists = ["en"', 'lists = ["en", "space"')
    site = build(root)[0]
    names = [site.catalogs["en"].list_name(each) for each in site.lists.values()]
    assert names == ["English", "English (space)"]


def test_the_strategy_page_says_when_its_openers_fit_only_some_rounds(tmp_path, built):
    said = b"The rounds differ in length."
    assert said in build(themed_site(tmp_path, settings=""))[1]["en/strategy/index.html"]
    assert said not in built[1]["en/strategy/index.html"]


def test_translating_can_begin_in_a_language_that_has_no_folder_yet(tmp_path, cli):
    root = themed_site(tmp_path, "fi")
    assert "translations add fi" in cli("check", "--site", root).output
    assert cli("translations", "add", "fi", "--site", root).exit_code == 0
    change(root / "content/fi/messages.po", '"Clue:"\nmsgstr ""', '"Clue:"\nmsgstr "Vihje:"')
    assert "Vihje:" in build(root)[1]["fi/index.html"].decode()


def test_lists_in_one_foreign_language_are_said_to_be_in_it_once(tmp_path, cli):
    root = themed_site(tmp_path, "es")
    shutil.copytree(root / "wordlists/es", root / "wordlists/unit2")
    cli("words", "lock", "--reset", "--list", "unit2", "--site", root)
    change(root / "content/site.toml", 'lists = ["es"', 'lists = ["es", "unit2"')
    change(root / "content/site.toml", 'es = { list = "es"', 'en = { list = "unit2"')
    text = article(build(root)[1], "en/help")
    assert "The words and the keyboard are in Spanish. " in text
    assert "exist only" not in text
