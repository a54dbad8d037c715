"""No page gives away a word of a list that came from the owner's sheet."""

import json
import re
import shutil
from html import unescape

import pytest

from generator.locations import BUNDLED
from generator.problems import Problems
from generator.words.folder.settings import read_list_settings
from tests.browser.harness import build
from tests.words.small_list import change, write
from tests.words.themed_list import THEMED, themed_site

WORDS = ["comet", "orbit", "venus", "lunar", "pluto", "nebula", "quasar"]


def named(words, html):
    """Return the words that some HTML has, in its text or on a row of tiles."""
    text = unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?span[^>]*>", "", html))).lower()
    return set(words) & set(re.findall(r"\w+", text))


def articles(files):
    pages = {name: data.decode() for name, data in files.items() if name.endswith(".html")}
    found = {name: html.partition("<article")[2] for name, html in pages.items()}
    return {name: html.partition("</article>")[0] for name, html in found.items() if html}


def test_the_search_finds_the_answers_of_a_list_that_is_not_secret(tmp_path):
    files = build(themed_site(tmp_path, clues=dict.fromkeys(WORDS, ""), settings=""))[1]
    assert named(WORDS, articles(files)["en/help/index.html"])


@pytest.mark.parametrize("language", ["en", "fr", "nb", "sv"])
def test_the_pages_are_whole_and_name_no_answer(tmp_path, language):
    given = '[examples]\nsample-1 = "comet"\nsample-2 = "orbit"\nsample-answer = "venus"\n'
    root = themed_site(tmp_path, language, dict.fromkeys(WORDS, ""), THEMED + given)
    pages = articles(build(root)[1])
    assert len(pages) == 4
    for html in pages.values():
        assert not named(WORDS, html)
        assert not re.search(r'<(p|li|ul)>\s*</|</h2>\s*(<h2|$)|class="chart', html)
    assert pages[f"{language}/help/index.html"].count('class="example"') == 2
    assert pages[f"{language}/strategy/index.html"].count("<h2") == 5


def test_a_bundled_example_that_is_an_answer_gives_way_to_another(tmp_path):
    examples = read_list_settings(BUNDLED / "wordlists/en", Problems()).examples
    words = {examples[role]: "" for role in ("sample-2", "sample-answer", "double-answer")}
    html = articles(build(themed_site(tmp_path, clues=words))[1])["en/help/index.html"]
    drawn = " ".join(re.findall(r'<div class="row".*?</div>', html, re.S))
    assert html.count('class="example"') == 2
    assert not named(words, drawn)


def test_a_secret_list_beside_another_is_kept_out_of_its_pages(tmp_path, cli):
    root = themed_site(tmp_path, clues=dict.fromkeys(WORDS, ""))
    shutil.copytree(root / "wordlists/en", root / "wordlists/space")
    change(root / "wordlists/en/list.toml", "maintainer", "rules")
    write(root / "wordlists/en/answers.txt", "apple\nlemon\nmango\npeach\n")
    change(root / "content/site.toml", 'lists = ["en"', 'lists = ["en", "space"')
    for name in ("en", "space"):
        cli("words", "lock", "--reset", "--list", name, "--site", root)
    write(root / "content/en/about.md", "# About\n\nHi.\n\nTry {{ figure best-opener space }}.")
    files = build(root)[1]
    parts = json.loads(files["en/play/space/examples.json"])["parts"]
    assert "en example sample-1 sample-2 sample-answer sample-answer" in parts
    assert [name for name in parts if "chart" in name] == []
    assert not named(WORDS, " ".join([*parts.values(), *articles(files).values()]))
    assert "Try" not in articles(files)["en/about/index.html"]
