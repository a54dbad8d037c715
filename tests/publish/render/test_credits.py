"""No edit to a site's pages or templates publishes the words or the code without their credits."""

import re

import pytest

from generator.publish.render.credits import with_licence_links
from tests.browser.harness import build
from tests.publish.sites import plant
from tests.words.small_list import change

BY_SA = "https://creativecommons.org/licenses/by-sa/4.0/"
MIT = "Copyright (c) 2026 The Ordspill developers\n\nPermission is hereby granted"


def assert_credited(files, name):
    page = files[name].decode()
    assert page.count("Lexique 3.83</a>") == 1
    assert f'Ferrand et al. · <a class="licence" href="{BY_SA}">CC BY-SA 4.0</a>' in page
    assert MIT in page
    assert 'href="../../credits.txt"' in page


def test_the_words_page_gives_each_lists_own_licence_and_the_codes(built):
    files = built[1]
    assert_credited(files, "en/words/index.html")
    text = re.sub("<.*?>", "", files["en/words/index.html"].decode())
    assert re.findall("Licence of this list: (.*)", text) == [
        "SCOWL licence",
        "MPL-2.0, CC BY-SA 4.0",
        "CC BY-SA 4.0",
    ]


def test_a_words_page_without_the_lists_gets_them_unless_another_page_has_them(site):
    for language in ("en", "fr"):
        change(site / f"content/{language}/words.md", "{{ show lists }}", "")
    files = build(site)[1]
    for language in ("en", "fr", "nb"):
        assert_credited(files, f"{language}/words/index.html")
    assert b"<h2>Sources et licences</h2>" in files["fr/words/index.html"]

    plant({"content/en/thanks.md": b"# Thanks\n\n{{ show lists }}\n"}, site)
    files = build(site)[1]
    assert_credited(files, "en/thanks/index.html")
    assert b"Lexique" not in files["en/words/index.html"]


def test_the_file_has_every_notice_whatever_the_templates_say(site):
    plant({"templates/directives/lists.html": b"", "templates/article.html": b""}, site)
    change(site / "wordlists/nb/list.toml", '{word}"\nlicence = "CC BY-SA 4.0"', '{word}"')
    text = build(site)[1]["credits.txt"].decode("utf-8-sig")
    notices = [path.read_text("utf-8").strip() for path in site.glob("wordlists/*/licences/*")]
    assert len(notices) == 7
    assert [notice for notice in notices if notice not in text] == []
    assert MIT in text
    assert f"http://www.lexique.org/\nLicence: CC BY-SA 4.0\n{BY_SA}\n" in text
    assert "=\n\nLicence: CC BY 4.0, CC BY-SA 4.0\n" in text, "unstated, it is the sources'"


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("CC-BY-SA-4.0", BY_SA),
        ("cc by nc sa 3.0", "https://creativecommons.org/licenses/by-nc-sa/3.0/"),
        ("CC0", "https://creativecommons.org/publicdomain/zero/1.0/"),
        ("MPL-2.0", "https://www.mozilla.org/MPL/2.0/"),
        ("GPLv3", "https://www.gnu.org/licenses/gpl-3.0.html"),
        ("LGPL-2.1", "https://www.gnu.org/licenses/lgpl-2.1.html"),
    ],
)
def test_a_known_licence_is_linked_and_the_rest_stays_text(name, address):
    html = with_licence_links(f"<ours> or {name} & more")
    assert html == f'&lt;ours&gt; or <a class="licence" href="{address}">{name}</a> &amp; more'
