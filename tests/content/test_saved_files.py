"""Files and language codes as people really save and write them give the same site."""

import unicodedata

import pytest

from generator.content.languages import language_code
from generator.content.settings import parse_base_url

SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "utf-16": lambda text: text.encode("utf-16"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "blank lines on top": lambda text: f"\n \n{text}",
    "no final newline": str.rstrip,
    "trailing spaces": lambda text: text.replace("\n", " \n"),
}
FILES = ("site.toml", "nb/help.md", "nb/messages.po", "nb/translated-from/help.md")


def outcome(small):
    site = small.read()
    return site.settings, site.catalogs["nb"].wordings, small.article("nb").split()


@pytest.mark.parametrize("way", SAVED)
def test_the_same_site_as_from_clean_files(small, way):
    clean = outcome(small)
    for name in FILES:
        small.write(name, SAVED[way](small.text(name)))
    assert outcome(small) == clean
    assert small.found() == []


def test_utf8_under_a_latin1_header_is_not_garbled(small):
    small.replace("fr/messages.po", "UTF-8", "ISO-8859-1")
    assert small.read().catalogs["fr"].text("t-play") == "Démarrer"


def test_files_that_editors_leave_behind_are_ignored(small):
    for name in (".DS_Store", ".#help.md", "help.md~", "~$help.docx", "messages.mo", "README.md"):
        small.write(f"fr/{name}", b"\xff")
    assert small.found() == []


@pytest.mark.parametrize(
    ("written", "code"),
    [
        *(("no", "nb"), ("nb-NO", "nb"), ("no_NO", "nb"), ("FR", "fr"), ("fr_FR.UTF-8", "fr")),
        *(("nn", "nn"), ("pt_br", "pt-BR"), ("fr-CA", "fr-CA"), ("zh-hant", "zh-Hant")),
        *(("crk", "crk"), ("CRK_ca", "crk"), ("lad-latn", "lad-Latn"), ("eng", None)),
        *(("xx", None), ("", None), ("root", None), ("../en", None), ("French", None)),
    ],
)
def test_language_codes(written, code):
    assert language_code(written) == code


@pytest.mark.parametrize("written", ["no", "nb-NO", "no_NO"])
def test_another_code_in_settings_folder_and_header(small, written):
    clean = outcome(small)
    small.replace("site.toml", "nb =", f"{written} =")
    small.replace("site.toml", 'source_language = "en"', 'source_language = "EN"')
    small.replace("nb/messages.po", "Language: nb", f"Language: {written}")
    small.path("nb").rename(small.path(written))
    assert outcome(small) == clean
    assert small.found() == []


@pytest.mark.parametrize(
    ("written", "url"),
    [
        ("", "/"),
        ("/a/b", "/a/b/"),
        ("https://Example.org", "https://example.org/"),
        ("http://localhost:8000/ø l/", "http://localhost:8000/%C3%B8%20l/"),
    ],
)
def test_base_urls(written, url):
    assert parse_base_url(written) == parse_base_url(url) == url


@pytest.mark.parametrize(
    "written", ["a.org", "ftp://a.org", "//a.org", "https://", "/a?b", "/a/../b", "https://a@b.org"]
)
def test_bad_base_urls(written):
    with pytest.raises(ValueError, match=r"address|base URL"):
        parse_base_url(written)
