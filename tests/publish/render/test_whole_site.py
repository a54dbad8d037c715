"""The site as rendered in memory."""

import json
import posixpath
import re
import shutil
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from generator.locations import BUNDLED
from generator.problems import Problems
from generator.publish.render.whole_site import render_site
from generator.site import read_site
from generator.words.scrambling import unscrambled
from tests.publish.sites import plant
from tests.words.small_list import change, write
from tests.words.themed_list import THEMED, themed_site

BASE = "https://example.org/games/words/"


def render(root, base_url=BASE):
    problems = Problems()
    files = render_site(read_site(root, problems, base_url=base_url), problems)
    return files, list(problems)


@pytest.fixture(scope="module")
def files():
    files, problems = render(BUNDLED)
    assert problems == []
    return files


def tags(page):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append({"tag": tag, **dict(attributes)})
    parser.feed(page.decode())
    return found


def pages(files):
    return {name: tags(data) for name, data in files.items() if name.endswith(".html")}


def file_at(address, page):
    address = address.partition("#")[0]
    if address.startswith((BASE, "/games/words/")):
        path = "./" + address.partition("/games/words/")[2]
    else:
        path = posixpath.join(posixpath.dirname(page), address)
    return posixpath.normpath(path + "index.html" if path.endswith("/") else path)


def test_every_link_and_asset_is_in_the_site_and_nothing_is_styled_inline(files):
    for name, elements in pages(files).items():
        assert {"tag": "meta", "charset": "utf-8"} in elements
        assert any("default-src 'none'" in element.get("content", "") for element in elements)
        for element in elements:
            address = element.get("href") or element.get("src") or "#"
            is_outside = element["tag"] == "a" and "://" in address
            assert address[0] == "#" or is_outside or file_at(address, name) in files, (
                name,
                address,
            )
            assert "style" not in element
        assert b"\0" not in files[name]


def test_search_engines_get_canonical_and_reciprocal_links_and_a_sitemap(files):
    alternates, doubles = {}, {}
    for name, elements in pages(files).items():
        if name.endswith("index.html"):
            address = BASE + name.removesuffix("index.html")
            (canonical,) = (e["href"] for e in elements if e.get("rel") == "canonical")
            (image,) = (e["content"] for e in elements if e.get("property") == "og:image")
            assert image.removeprefix(BASE) in files
            links = (element for element in elements if element.get("rel") == "alternate")
            if canonical == address:
                alternates[address] = {link["hreflang"]: link["href"] for link in links}
            else:
                doubles[address.removeprefix(BASE)] = canonical.removeprefix(BASE)
    assert doubles == {"en/play/en/": "en/", "fr/play/fr/": "fr/", "nb/play/en/": "nb/"}
    assert list(alternates[f"{BASE}fr/help/"]) == ["en", "fr", "nb", "x-default"]
    assert list(alternates[f"{BASE}en/play/fr/"]) == ["en", "nb", "x-default"]
    for address, links in alternates.items():
        assert address in links.values()
        assert all(alternates[other] == links for other in links.values())
    sitemap = ElementTree.fromstring(files["sitemap.xml"])
    assert {element.text for element in sitemap.iterfind(".//{*}loc")} == set(alternates)
    assert {link.get("href") for link in sitemap.iterfind(".//{*}link")} == set(alternates)


def test_no_file_lists_the_answers_in_calendar_order(files):
    for word_list in read_site(BUNDLED, Problems()).lists.values():
        order = re.compile(r"\W+".join(list(word_list.schedule.timetable.days.values())[:3]))
        assert not any(order.search(data.decode(errors="ignore")) for data in files.values())
    assert json.loads(files["schedule.lock.json"])["version"] == 4


def test_one_line_makes_norwegian_the_default_and_the_pages_follow(files, site):
    change(site / "content/site.toml", 'nb = { list = "en" }', 'nb = { list = "nb" }')
    own, problems = render(site)
    assert problems == []
    for page, english, norwegian in [
        ("", "lists/en/details", "lists/nb/details"),
        ("help/", ">sassy<", ">kakke<"),
        ("strategy/", ">slate<", ">laste<"),
    ]:
        before, after = (each[f"nb/{page}index.html"].decode() for each in (files, own))
        assert (english in before, 'id="list-notice"' in before) == (True, True)
        assert (english in after, 'id="list-notice"' in after, norwegian in after) == (
            False,
            False,
            True,
        )


def test_one_line_leaves_the_norwegian_list_out_and_the_notice_says_so(site):
    change(site / "content/site.toml", ', "nb"]', "]")
    files, _ = render(site)
    assert not any("lists/nb" in name or "play/nb" in name for name in files)
    for page in ("nb/index.html", "nb/help/index.html"):
        assert "bare på engelsk og fransk" in files[page].decode()


def test_a_missing_translation_is_the_source_page_under_a_notice_in_the_readers_language(site):
    (site / "content/fr/help.md").unlink()
    files, problems = render(site)
    page = files["fr/help/index.html"].decode()
    assert [problem.severity for problem in problems] == ["warning"]
    assert '<article lang="en"' in page
    assert "affichée en anglais" in page
    assert ">eleve<" in page


def test_a_picture_is_published_beside_its_page(site):
    picture = (BUNDLED / "templates/static/icon-192.png").read_bytes()
    (site / "content/en/logo.png").write_bytes(picture)
    write(site / "content/en/about.md", "# About\n\n![Our logo](logo.png)\n")
    files, _ = render(site)
    (image,) = (
        element for element in tags(files["fr/about/index.html"]) if element["tag"] == "img"
    )
    assert files[file_at(image["src"], "fr/about/index.html")] == picture


def test_a_sites_custom_colour_gets_readable_text_and_new_asset_names(files, site):
    change(
        site / "content/site.toml",
        '# [colours.light]\n# accent = "#9a3b1c"',
        '[colours.light]\naccent = "#fd0"',
    )
    own, _ = render(site)
    page = own["en/index.html"].decode()
    assert "--accent: var(--light, #fd0) var(--dark, #f3a477)" in page
    assert "--on-accent: var(--light, #000)" in page
    assert not any(name.endswith(".css") for name in own.keys() & files.keys())


def test_unchanged_copies_of_the_templates_give_the_same_site(files, site):
    """That is also what a checkout has, when it is built from its own folder."""
    shutil.copytree(BUNDLED / "templates", site / "templates")
    assert render(site)[0] == files


def moved_assets(before, after):
    return {name.split("/", 2)[2] for name in after.keys() - before.keys()}


def test_a_change_gives_a_new_address_to_its_own_file_alone(files, site):
    change(site / "content/fr/messages.po", 'msgstr "Série"', 'msgstr "Série, en cours"')
    mended, _ = render(site)
    assert moved_assets(files, mended) == {"messages/fr/later.json"}

    write(site / "wordlists/nb/meanings/nb.tsv", "word\tmeaning\nsilke\tet fint stoff\n")
    assert moved_assets(mended, render(site)[0]) == {"lists/nb/meanings.json"}


@pytest.mark.parametrize("settings", ["", THEMED], ids=["readable", "scrambled"])
def test_a_clue_cannot_end_the_script_that_contains_it(tmp_path, settings):
    clue = "</script><!--<SCRIPT> a < b bo+;,5.*`b}qq"  # Scrambled, the last part is a tag.
    page = render(themed_site(tmp_path, "en", {"comet": clue}, settings))[0]["en/index.html"]
    data = re.search(r'id="word-list">(.*?)</script>', page.decode())[1]
    assert unscrambled(json.loads(data))["cards"][0][1]["clue"] == clue
    assert not re.search("<!--|<script", data, re.IGNORECASE)


def test_a_sites_custom_style_sheet_is_used_as_written(site):
    plant({"templates/styles/keyboard.css": b".key { color: red } /* mine */"}, site)
    assert b".key { color: red } /* mine */" in render(site)[0]["en/index.html"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("footer.html", "<p>\n{% if %}", "This template fails"),
        ("footer.html", "<p>\n{{ titel }}", "'titel' is undefined"),
        ("footer.html", "<p>\n{{ t('privasy') }}", 'no message "privasy"'),
        ("footer.html", "<p>\n{% include 'gone.html' %}", 'no template "gone.html"'),
        ("base.html", "<p>\n{{ assets.script('place') }}", "no attribute 'script'"),
        ("footer.html", "<p>\n{{ 1 / 0 }}", "division by zero"),
        ("footer.html", "<p>\nblåbær".encode("cp1252"), "UTF-8"),
        ("styles/theme.css", "p {}\n/* blåbær */".encode("cp1252"), "UTF-8"),
    ],
)
def test_a_mistake_in_a_sites_custom_template_is_reported_at_its_line(site, name, text, cause):
    path = site / "templates" / name
    path.parent.mkdir(parents=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    files, (problem,) = render(site)
    assert (files, problem.path, problem.line) == (None, path, 2)
    assert cause in problem.cause
