"""The committed bundle, and making it anew."""

import json
import re
import shutil

import pytest

from generator.locations import BUNDLED
from generator.problems import Problems
from generator.publish.bundle import BUNDLE, make_bundle
from generator.publish.render.policy import bundled_inline_code, inline_code
from tests.cli.serving import fetch, serving
from tests.publish.sites import tree
from tests.words.small_list import change


def test_the_committed_bundle_is_what_the_sources_give(tmp_path):
    problems = Problems()
    make_bundle(tmp_path / "bundle", problems)
    assert list(problems) == []
    is_fresh = tree(tmp_path / "bundle") == tree(BUNDLE)
    assert is_fresh, "Run `python run.py bundle`."


@pytest.mark.system
def test_in_a_clone_the_preview_follows_a_change_to_the_client(tmp_path, monkeypatch):
    for name in ("content", "generator", "templates", "wordlists"):
        shutil.copytree(BUNDLED / name, tmp_path / name)
    shutil.copy(BUNDLED / "LICENSE", tmp_path)
    monkeypatch.chdir(tmp_path)
    head = tmp_path / "templates/client/entries/head.js"
    with serving(tmp_path) as server:
        change(head, "syncThemeColour();", "syncThemeColour(;")
        server.wait_for(r"client/entries/head\.js:\d\d: error")
        change(head, "syncThemeColour(;", 'html.dataset.mine = "saved";')
        while b'.mine="saved"' not in fetch(f"{server.url}en/").body:
            server.wait_for("Rebuilt")


def test_every_style_sheet_reaches_some_page(built):
    published = b"".join(built[1].values())
    unused = [path.name for path in BUNDLE.glob("styles/*") if path.read_bytes() not in published]
    assert unused == []


def test_every_message_that_the_client_names_is_sent_to_it(built):
    catalog = built[0].catalogs["en"]
    sent = {*catalog.for_client("config"), *catalog.for_client("later")}
    sources = "".join(path.read_text("utf-8") for path in BUNDLED.glob("templates/client/**/*.js"))
    named = set(re.findall(r'\b(?:t|phrase|withDate|showNotice|linkButton)\("([\w-]+)"', sources))
    assert len(named) > 100
    assert named - sent == set()


def test_every_npm_package_is_locked_by_checksum_and_by_no_host():
    text = (BUNDLED / "deno.lock").read_text("utf-8")
    scripts = [*BUNDLED.glob("generator/**/*.js"), *BUNDLED.glob("tests/**/*.js")]
    loaded = {
        name for path in scripts for name in re.findall(r'"(npm:.+?)"', path.read_text("utf-8"))
    }
    lock = json.loads(text)
    assert loaded == set(lock["specifiers"])
    assert all("integrity" in package for package in lock["npm"].values())
    assert "://" not in text


def test_a_parser_finds_the_same_inline_code_in_the_bundled_pages(built):
    for path in ("index.html", "404.html", "nb/play/nb/index.html", "fr/strategy/index.html"):
        page = built[1][path].decode()
        assert bundled_inline_code(page) == inline_code(page) != []
