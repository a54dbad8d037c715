"""The installed package works far from the checkout, and a site of one's own needs no fork."""

import os
import shutil
import subprocess
import sys
from email import message_from_bytes

import pytest

from generator.locations import BUNDLED, ready_folders
from tests.publish.sites import plant, tree

pytestmark = pytest.mark.system

PIP = (sys.executable, "-m", "pip", "--quiet", "--no-cache-dir")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")

# The modules that only extras bring. The tests' own environment has them, so they are shadowed.
EXTRAS = ("deno", "faker", "msgpack", "openpyxl", "simplemma", "wordfreq", "xlrd", "xlsxwriter")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(requirement, folder):
    """Install into the folder, and return a way to run the `ordspill` command that is there."""
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", folder, requirement)
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return lambda *words, cwd: run(folder / "bin/ordspill", *words, cwd=cwd, env=environment)


def copy_project(folder):
    """Copy what a package is made from, which need not be committed yet."""
    for name in ("content", "generator", "templates", "wordlists"):
        shutil.copytree(BUNDLED / name, folder / name)
    for path in BUNDLED.iterdir():
        if path.is_file() and path.name != ".git":
            shutil.copy(path, folder)
    return folder


def test_from_a_git_url_it_builds_the_whole_site_in_an_empty_folder(cli, tmp_path):
    project = copy_project(tmp_path / "project")
    no_settings = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    git = ("git", "-C", project, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for words in (["init"], ["add", "."], ["commit", "--message", "All"]):
        run(*git, *words, env={"PATH": os.environ["PATH"]} | no_settings)
    ordspill = install(f"git+{project.as_uri()}", tmp_path / "installed")
    empty = tmp_path / "empty"
    empty.mkdir()

    assert str(tmp_path / "installed") in ordspill("build", cwd=empty)
    cli("build", "--out", tmp_path / "from-checkout")
    assert tree(empty / "build/site") == tree(tmp_path / "from-checkout")


def test_from_a_wheel_it_builds_a_site_of_ones_own_and_one_in_each_ready_language(tmp_path):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, BUNDLED)
    ordspill = install(next(tmp_path.glob("*.whl")), tmp_path / "installed")
    plant({f"{name}.py": b"raise ImportError" for name in EXTRAS}, tmp_path / "installed")
    for code in ready_folders("wordlists"):
        ordspill("init", code, "--language", code, cwd=tmp_path)
        ordspill("check", "--strict", "--ready", code, cwd=tmp_path / code)
    assert not (tmp_path / "installed/generator/derive").exists()
    check_licences(next(tmp_path.glob("installed/*.dist-info")))
    ordspill("init", "mine", "--id", "mine", "--seed", "tea", cwd=tmp_path)
    site = tmp_path / "mine"
    settings = (site / "content/site.toml").read_bytes().replace(b'"Ordspill"', b'"Fem & co"')
    catalog = (site / "content/nb/messages.po").read_bytes().split(b"\n\n")
    older_catalog = [entry for entry in catalog if b"Slett bokstav" not in entry]
    assert len(older_catalog) < len(catalog)
    footer = (BUNDLED / "templates/footer.html").read_bytes()
    own = {
        "content/site.toml": settings + b'[colours.light]\naccent = "#123456"\n',
        "content/nb/messages.po": b"\n\n".join(older_catalog),
        "content/en/club.md": b"# The club\n\nWe meet on Fridays.\n",
        "templates/footer.html": footer + b"<p>Run by the club</p>",
    }
    plant(own, site)

    ordspill("build", cwd=site)
    built = {name: data.decode(errors="ignore") for name, data in tree(site / "build/site").items()}
    assert "Fem &amp; co" in built["en/index.html"]
    assert "#123456" in built["en/index.html"]
    assert "We meet on Fridays." in built["en/club/index.html"]
    assert "club/" in built["en/help/index.html"]
    assert "Run by the club" in built["fr/help/index.html"]
    assert "Slett bokstav" in built["nb/index.html"]


def check_licences(info):
    metadata = message_from_bytes((info / "METADATA").read_bytes())
    assert {"MIT", "MPL-2.0", "CC-BY-SA-4.0"} < set(metadata["License-Expression"].split(" AND "))
    files = [*BUNDLED.glob("wordlists/*/licences/*"), *BUNDLED.glob("generator/**/licences/*")]
    notices = {path.relative_to(BUNDLED).as_posix() for path in files}
    assert set(tree(info / "licenses")) == {"LICENSE", *notices}
