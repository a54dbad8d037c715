"""`ordspill build`, as a maintainer meets it."""

import os
import shutil
import subprocess
import sys

import pytest

from generator.locations import BUNDLED
from tests.publish.sites import plant, tree


def test_it_names_the_site_and_notes_the_missing_sitemap(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("build")
    assert result.exit_code == 0
    assert result.stdout.startswith("Building the bundled site")
    assert "There is no sitemap" in result.stdout
    assert "sitemap" not in result.stderr
    assert (tmp_path / "build/site/nb/help/index.html").is_file()


def test_a_whole_address_gives_a_sitemap_and_pseudo_a_language(cli, site, tmp_path):
    out = tmp_path / "out"
    plant({"CNAME": b"example.org"}, out)
    address = "https://example.org/sub"
    result = cli("build", "--site", site, "--out", out, "--base-url", address, "--pseudo")
    assert result.stdout.startswith(f"Building the site in {site}.")
    assert "\nKept what no build wrote: CNAME.\n" in result.stdout
    assert "There is no sitemap" not in result.stdout
    assert f"{address}/fr/help/" in (out / "sitemap.xml").read_text()
    assert (out / "en-XA/index.html").is_file()


def test_a_bad_base_url_is_wrong_usage(cli, tmp_path):
    result = cli("build", "--out", tmp_path / "out", "--base-url", "ftp://example.org/?x")
    assert result.exit_code == 2
    assert "--base-url" in result.stderr


@pytest.mark.parametrize(
    ("out", "reason"),
    [
        ("site", "mixed with its own source files"),
        (".", "mixed with its own source files"),
        ("link-to-site", "mixed with its own source files"),
        ("site/content/out", "mixed with its own source files"),
        ("site/templates", "mixed with its own source files"),
        ("papers", "files that are not from a build, such as index.html"),
        ("papers/index.html", "not a folder"),
        ("loop", "not a folder"),
    ],
)
def test_an_output_folder_of_other_files_is_refused(cli, site, tmp_path, out, reason):
    plant({"papers/index.html": b"mine"}, tmp_path)
    (tmp_path / "link-to-site").symlink_to(site)
    (tmp_path / "loop").symlink_to("loop")
    before = tree(tmp_path)
    result = cli("build", "--site", site, "--out", tmp_path / out)
    assert result.exit_code == 1
    assert reason in result.stderr
    assert tree(tmp_path) == before


def test_an_error_or_a_strict_warning_leaves_the_previous_site(cli, site, tmp_path):
    out = tmp_path / "out"
    build = ("build", "--site", site, "--out", out)
    cli(*build)
    before = tree(out)

    (site / "content/fr/history.md").unlink()
    assert cli(*build, "--strict").exit_code == 1
    assert tree(out) == before

    plant({"content/site.toml": b"# Settings\ntitle = \n"}, site)
    result = cli(*build)
    assert result.exit_code == 1
    assert f"{site}/content/site.toml:2: error: " in result.stderr
    assert tree(out) == before


def test_a_long_build_shows_progress(cli, site, tmp_path):
    plant({f"content/en/page-{n}.md": b"# Page\n\nText.\n" for n in range(170)}, site)
    result = cli("build", "--site", site, "--out", tmp_path / "out")
    assert result.exit_code == 0
    assert "100%|" in result.stderr


def test_another_time_path_locale_and_hash_seed_give_the_same_bytes(cli, tmp_path):
    here, elsewhere = tmp_path / "here", tmp_path / "else where"
    options = ["--base-url", "https://example.org/sub/"]
    cli("build", "--out", here, *options)
    for name in ("content", "templates", "wordlists"):
        shutil.copytree(BUNDLED / name, elsewhere / name)
    for path in elsewhere.rglob("*"):
        os.utime(path, (10**9, 10**9))
    # A clock reads another date in one of these zones at any hour, and another second anyhow.
    for seed, zone, locale in [("1", "WEST+12", "C"), ("2", "EAST-14", "tr_TR.UTF-8")]:
        settings = {"PYTHONHASHSEED": seed, "TZ": zone, "LC_ALL": locale, "LANGUAGE": locale}
        ascii_only = {"PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
        command = [sys.executable, "-m", "generator", "build", *options]
        subprocess.run(command, cwd=elsewhere, env=os.environ | settings | ascii_only, check=True)
        assert tree(elsewhere / "build/site") == tree(here)


@pytest.mark.parametrize("path", ["", "games/"])
def test_below_a_sub_path_it_says_how_to_announce_the_sitemap(cli, tmp_path, path):
    result = cli("build", "--out", tmp_path, "--base-url", f"https://example.org/{path}")
    line = f"\nSitemap: https://example.org/{path}sitemap.xml\n"
    assert line in (tmp_path / "robots.txt").read_text()
    assert (line in result.stdout) == bool(path)
