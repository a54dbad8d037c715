"""What is not translated falls back to the source, and no sentence mixes two languages."""

import re

import pytest

from tests.browser.harness import build

NEW = "## New\n\nSee [this](words.md) and {{ figure list-name }}.\n\n"


def headings(html):
    return re.findall(r"<h\d[^>]*>(.*?)</h", html)


def fallbacks(html):
    return re.findall(r'<section class="stand-in" lang="en" dir="ltr">(.*?)</section>', html, re.S)


@pytest.mark.parametrize("has_copy", [True, False])
def test_a_section_added_to_the_source_is_shown_in_order_as_a_fallback(small, has_copy):
    if not has_copy:
        small.path("fr/translated-from/help.md").unlink()
    small.replace("en/help.md", "## Sharing", NEW + "## Sharing")
    html = small.article("fr")
    assert headings(html) == ["Aide", "Couleurs", "New", "Partage"]
    (section,) = fallbacks(html)
    assert '<p class="notice" lang="fr"' in section
    assert 'See <a href="../words/">this</a> and French.' in section
    assert "Partage" not in section


def test_a_page_that_is_only_begun_has_one_label_above_the_rest(small):
    small.write("fr/help.md", "# Aide\n\nBonjour\n")
    (section,) = fallbacks(small.article("fr"))
    assert (headings(section), section.count('class="notice"')) == (["Colours", "Sharing"], 1)
    assert '<span class="label" lang="fr">Démarrer</span>' in section


def test_a_new_section_that_is_translated_but_not_marked_as_done_is_not_shown_twice(small):
    small.append("en/help.md", NEW)
    small.append("fr/help.md", NEW.replace("New", "Nouveau"))
    assert headings(small.article("fr")) == ["Aide", "Couleurs", "Partage", "Nouveau"]
    assert [found for found in small.found() if "fr/" in found] == ["fr/help.md:13 warning stale"]


def test_links_and_pictures_reach_a_fallback_section(small):
    small.write("en/board.png", b"picture")
    small.append("en/help.md", "## New\n\n![A board](board.png)")
    small.append("fr/words.md", "[ici](help.md#new)")
    assert 'href="../help/#new"' in small.article("fr", "words")
    assert '<h2 id="new">' in small.article("fr")
    assert small.read().pages["fr"]["help"].files == {"board.png": b"picture"}


def test_a_heading_inside_a_quotation_leaves_no_tag_open(small):
    small.append("en/help.md", "> Note\n>\n> ## Inside\n>\n> More")
    (section,) = fallbacks(small.article("fr"))
    assert (section.count("<blockquote>"), section.count("</blockquote>")) == (1, 1)


def test_no_id_is_used_twice(small):
    small.append("en/help.md", "## Partage\n\nAnother thing.")
    assert small.article("fr").count('id="partage"') == 1


def test_names_in_a_fallback_message_are_in_its_language(site, cli):
    cli("translations", "add", "fi", "--site", site)
    (site / "content/fi/words.md").write_text("# Sanat\n", "utf-8")
    catalog = site / "content/fi/messages.po"
    entry = 'msgid "Words in {list}"\nmsgstr "'
    text = catalog.read_text("utf-8").replace(entry, entry + "Sanat: {list}")
    catalog.write_text(text, "utf-8")
    pages = {name: data.decode() for name, data in build(site)[1].items() if ".html" in name}
    for name, sentences in {
        "fi/index.html": [
            "The words and the keyboard are in English.",
            "They exist only in English, French, and Norwegian.",
        ],
        "fi/play/fr/index.html": ["Sanat: ranska"],
        "fi/help/index.html": ["This page has not been translated yet, so it is shown in English."],
        "fi/words/index.html": ["so it is shown in English.", "Play in French", "1,398 possible"],
    }.items():
        assert [each for each in sentences if each not in pages[name]] == []


def test_the_parts_of_a_sentence_are_shown_only_when_all_are_translated(small):
    small.replace("fr/messages.po", 'msgstr "lost"', 'msgstr "perdue"')
    assert small.read().catalogs["fr"].text("clash-lost") == "perdue"
    small.replace("fr/messages.po", 'msgstr "unfinished"', 'msgstr ""')
    catalog = small.read().catalogs["fr"]
    assert (catalog.text("clash-lost"), catalog.language_of("clash-here")) == ("lost", "en")
