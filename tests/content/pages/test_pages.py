"""Directives, links and pictures, for readers of a translation and of a fallback page."""

import re

import pytest

from generator.content.pseudo_locale import disguise


def last_line(small, language, name="help"):
    return small.article(language, name).rpartition("<p>")[2].removesuffix("</p>")


def tiles(html):
    return "".join(
        f"{letter}{state[0]} " for state, letter in re.findall(r'data-state="(\w+)">(\w)<', html)
    )


def test_examples_are_scored_with_the_readers_list(small):
    assert tiles(small.article("nb")) == "sp ap sa sc ya "
    assert tiles(small.article("fr")) == "ep lp ea va ec "
    assert 'aria-label="S elsewhere in the word, A elsewhere' in small.article("en")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("{{ word opener-1 }}", '<b class="word" lang="fr" translate="no">carie</b>'),
        ("{{ word ÉLÈVE }}", '<b class="word" lang="fr" translate="no">eleve</b>'),
        (
            "{{ tile absent }}",
            '<span class="swatch" data-state="absent" aria-hidden="true"></span>',
        ),
        ("{{ label t-play }}", '<span class="label">Démarrer</span>'),
        ("{{ figure list-name }} {{ figure list-name en }}", "français anglais"),
        ("{{ figure answers }} {{ figure guesses }} {{ figure letters }}", "4 4 5"),
        ("{{ figure title }}, {{ figure first-day }}", "Small, 1er janvier 2026"),
        (
            "{{ link words }} {{ link game }}",
            '<a href="../words/">words fr</a> <a href="../">Small</a>',
        ),
    ],
)
def test_inline_directives(small, text, html):
    small.append("fr/help.md", text)
    assert last_line(small, "fr") == html


def test_analysis_figures_and_charts(small):
    small.append("fr/help.md", "{{ chart letters }}\n{{ figure double-share }}")
    assert "<svg" in small.article("fr")
    assert last_line(small, "fr").startswith("75")


def test_the_lists_are_shown_with_their_notices(small):
    small.append("en/words.md", "{{ show lists }}")
    html = small.article("en", "words")
    assert re.findall(r'href="\.\./play/(\w+)/"', html) == ["en", "fr"]
    for text in ("4 possible answers", "A &lt;small&gt; dictionary", "Use &lt;freely&gt;."):
        assert text in html


def test_directives_in_title_and_description(small):
    small.write(
        "fr/help.md", "# {{ figure title }} & {{ word opener-1 }}\n{{ figure tries }} essais"
    )
    page = small.read().pages["fr"]["help"]
    assert (page.title, page.description) == ("Small & CARIE", "6 essais")


def test_a_label_is_escaped(small):
    small.replace("fr/messages.po", "Démarrer", "<b>50 %")
    assert "&lt;b&gt;50 %" in small.article("fr")


def test_a_fallback_page_serves_its_reader(small):
    small.path("fr/help.md").unlink()
    small.append("en/help.md", "{{ figure list-name }} {{ link words }}")
    html = small.article("fr")
    assert small.read().pages["fr"]["help"].language == "en"
    assert tiles(html) == "ep lp ea va ec "
    assert '<div lang="fr"><div class="example">' in html
    assert '<span class="label" lang="fr">Démarrer</span>' in html
    assert last_line(small, "fr") == 'French <a href="../words/" lang="fr">words fr</a>'


def test_a_spelled_out_word_is_checked_for_every_reader(small):
    small.append("en/words.md", "{{ word crane }}")
    assert small.found() == []
    small.path("fr/words.md").unlink()
    assert "en/words.md:3 warning example-word" in small.found()
    assert last_line(small, "fr", "words") == '<b class="word" lang="en" translate="no">crane</b>'


def test_a_role_is_checked_for_every_reader(small):
    settings = small.root / "wordlists" / "fr" / "list.toml"
    settings.write_bytes(settings.read_bytes().replace(b"opener-1", b"first-fr"))
    settings = small.root / "wordlists" / "en" / "list.toml"
    settings.write_bytes(settings.read_bytes().replace(b"opener-1", b"first-en"))
    small.append("en/words.md", "{{ word first-en }}")
    small.path("fr/words.md").unlink()
    assert "en/words.md:3 error unknown-role" in small.found()


def test_extra_pages_follow_the_standard_ones(small):
    small.write("en/about.md", "# About")
    assert list(small.read().pages["nb"]) == ["help", "strategy", "history", "words", "about"]


@pytest.mark.parametrize(
    ("written", "href"),
    [
        *((form, "../help/") for form in ("help.md", "help", "../help/", "./help.md")),
        *((form, "../help/#partage") for form in ("help.md#partage", "help.md#Sharing")),
        *((form, "../") for form in ("game", "../", "/")),
        ("#words-fr", "#words-fr"),
        ("../play/en", "../play/en/"),
        ("/no/help/#sharing", "../../nb/help/#deling"),
        ("https://example.org/?a=1&b=2", "https://example.org/?a=1&amp;b=2"),
        ("mailto:a@example.org", "mailto:a@example.org"),
    ],
)
def test_links(small, written, href):
    small.append("fr/words.md", f"[a]({written})")
    assert last_line(small, "fr", "words") == f'<a href="{href}">a</a>'


def test_anchors_in_a_fallback_page_lead_to_the_translated_section(small):
    small.append("en/words.md", "[a](help.md#sharing)")
    small.path("fr/words.md").unlink()
    assert 'href="../help/#partage"' in small.article("fr", "words")
    small.append("fr/help.md", "## Encore")
    assert 'href="../help/"' in small.article("fr", "words")


def test_an_anchor_in_a_missing_translation_only_warns(small):
    small.append("fr/words.md", "[a](help.md#partage) [b](help.md#sharing)")
    small.path("fr/help.md").unlink()
    assert "fr/words.md:3 warning broken-anchor" in small.found()
    assert (
        last_line(small, "fr", "words")
        == '<a href="../help/">a</a> <a href="../help/#sharing">b</a>'
    )


def test_a_picture_comes_from_the_language_or_else_the_source(small):
    small.write("en/board.png", b"english")
    small.write("fr/board.png", b"french")
    for language in ("fr", "nb"):
        small.append(f"{language}/words.md", "![A board](board.png)")
    pages = small.read().pages
    assert pages["fr"]["words"].files == {"board.png": b"french"}
    assert pages["nb"]["words"].files == {"board.png": b"english"}
    assert last_line(small, "fr", "words") == '<img alt="A board" src="board.png">'


def test_the_pseudo_locale_keeps_placeholders_and_directives(small):
    site = small.read(pseudo=True)
    assert site.catalogs["en-XA"].text("t-hello", name="Ann") == "[Ĝóóóð ɱóóŕñíííñĝ, Ann~]"
    assert site.pages["en-XA"]["help"].title == "[Ĥéļþ~]"
    html = small.article("en-XA", pseudo=True)
    assert tiles(html) == "sp ap sa sc ya "
    assert not re.search("[a-zA-Z]{2}", re.sub("<[^>]*>", " ", html))


@pytest.mark.parametrize("text", ["Copy the result", "Rhythms", "Back to the word of the day"])
def test_the_pseudo_locale_is_two_fifths_longer(text):
    assert len(disguise(text)) == len(text) * 14 // 10 + len("[]")


def test_a_page_that_the_source_lacks_is_the_fallback_for_the_others(small):
    small.write("fr/about.md", "# À propos\n\n## Nous\n\n![a](us.png) [b](help.md#partage)")
    small.write("fr/us.png", b"us")
    small.append("en/words.md", "[a](about.md#nous) {{ link about }}")
    assert small.found() == ["fr/about.md:1 warning no-source-page"]
    for pages in small.read(pseudo=True).pages.values():
        assert (pages["about"].language, pages["about"].files) == ("fr", {"us.png": b"us"})
    assert 'href="../help/#sharing"' in small.article("en", "about")
    assert last_line(small, "en", "words") == (
        '<a href="../about/#nous">a</a> <a href="../about/" lang="fr">À propos</a>'
    )
    small.write("nb/about.md", "# Om")
    assert [pages["about"].language for pages in small.read().pages.values()] == ["fr", "fr", "nb"]


def test_a_translated_file_name_is_pointed_out(small):
    small.path("nb/help.md").rename(small.path("nb/hjelp.md"))
    assert 'Did you mean "help"?' in small.problems()[-1].remedy
