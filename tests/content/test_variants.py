"""Regional variants, which inherit from their parent language."""

from datetime import date

import pytest

from generator.content.languages import long_date, parent_language


def publish(small, variant, instead_of):
    small.replace("site.toml", f"{instead_of} = {{ list", f"{variant} = {{ list")


@pytest.mark.parametrize(
    ("variant", "parent", "play", "title"),
    [("en-GB", "en", "Play a round", "Help"), ("fr-CA", "fr", "Démarrer", "Aide")],
)
def test_a_variant_needs_no_translating(cli, small, variant, parent, play, title):
    publish(small, variant, parent)
    assert small.found() == []
    site = small.read()
    assert site.catalogs[variant].text("t-play") == play
    assert set(site.catalogs[variant].languages) == {variant}
    page = site.pages[variant]["help"]
    assert (page.title, page.language) == (title, variant)
    assert list(site.pages) == list(site.catalogs) == list(site.settings.languages)
    assert cli("status", "--site", small.root).exit_code == 0


def test_a_variant_changes_only_what_it_translates(small):
    publish(small, "fr-CA", "fr")
    small.write("fr-CA/messages.po", 'msgid "Play a round"\nmsgstr "Partir"\n')
    small.write("fr-CA/history.md", "# Histoire d’ici\n")
    assert small.found() == []
    site = small.read()
    catalog, pages = site.catalogs["fr-CA"], site.pages["fr-CA"]
    assert (catalog.text("t-play"), catalog.text("t-days", count=2)) == ("Partir", "2 matins")
    assert (pages["history"].title, pages["help"].title) == ("Histoire d’ici", "Aide")


def test_a_variants_catalog_does_not_hide_the_sites_rewording_of_its_parent(cli, small):
    publish(small, "fr-CA", "fr")
    assert cli("translations", "update", "--site", small.root).exit_code == 0
    small.replace("fr/messages.po", 'msgstr "No. ', 'msgstr "Mot ')
    small.replace("fr-CA/messages.po", 'msgstr "Menu"', 'msgstr "Choix"')
    assert small.found() == []
    catalog = small.read().catalogs["fr-CA"]
    assert catalog.text("puzzle-number", number=1) == "Mot 1"
    assert catalog.text("menu") == "Choix"


def test_a_gap_in_the_parent_is_still_reported(small):
    publish(small, "fr-CA", "fr")
    small.path("fr/history.md").unlink()
    assert small.found() == ["fr/history.md:1 warning missing-page"]
    assert small.read().pages["fr-CA"]["history"].language == "en"


def test_another_script_inherits_nothing():
    codes = ("pt-BR", "es-419", "zh-TW", "sr-Latn", "fr")
    assert [parent_language(code) for code in codes] == ["pt", "es", None, None, None]


def test_only_french_has_an_ordinal_for_the_first_of_a_month():
    first = date(2027, 1, 1)
    written = [long_date(first, code) for code in ("fr", "fr-CA", "en-GB")]
    assert written == ["1er janvier 2027", "1er janvier 2027", "1 January 2027"]
    assert long_date(first.replace(day=11), "fr") == "11 janvier 2027"


@pytest.mark.parametrize(
    ("variant", "written"), [("en-GB", "1 January 2027"), ("fr-CA", "1er janvier 2027")]
)
def test_a_site_starts_in_a_variant_with_its_dates_and_no_warning(cli, tmp_path, variant, written):
    root, out = tmp_path / "game", tmp_path / "out"
    options = ("--language", "en", "--pages-in", variant, "--first-day", "2027-01-01")
    started = cli("init", root, *options)
    assert (started.exit_code, "until you translate" in started.output) == (0, False)
    built = cli("build", "--site", root, "--out", out)
    assert (built.exit_code, "warning:" in built.output) == (0, False)
    assert written in (out / variant / "words/index.html").read_text("utf-8")
