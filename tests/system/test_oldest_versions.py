"""Debian's own Python, with the lowest allowed version of each dependency, gives the same site."""

import os
import re
import subprocess
import sys
import tomllib

import pytest

from generator.locations import BUNDLED
from tests.content.pages.markup.as_typed import CASES
from tests.publish.sites import tree
from tests.system.hosting import program

pytestmark = pytest.mark.system

BASE_URL = "https://example.org/ordspill/"


def run(*command):
    environment = os.environ | {"PYTHONPATH": str(BUNDLED)}
    result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def lowest_versions():
    project = tomllib.loads((BUNDLED / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for requirement in project["dependencies"]:
        found = re.match(r"([\w.-]+)>=([\d.]+)", requirement)
        assert found, f"{requirement} must name its lowest version, with >=."
        yield f"{found[1]}=={found[2]}"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """An environment that gets its packages from wherever pip is set to look."""
    folder = tmp_path_factory.mktemp("oldest")
    run(program("/usr/bin/python3"), "-m", "venv", "--without-pip", folder)
    python = folder / "bin/python"
    pip = (sys.executable, "-m", "pip", "--python", python)
    run(*pip, "install", "--quiet", "--no-compile", *lowest_versions())
    return python


def start_edit_and_build(ordspill, folder):
    """Do what a maintainer does, with languages that need other plural rules and dates."""
    site = ("--site", folder)
    ordspill("init", folder, "--id", "club")
    for language in ("pt-BR", "pl", "ar"):
        ordspill("translations", "add", language, *site)
    for number, (typed, _) in enumerate(CASES):
        page = folder / f"content/en/typed-{number}.md"
        page.write_text(f"# As typed\n\n{typed}\n", encoding="utf-8")
    ordspill("build", *site, "--base-url", BASE_URL, "--out", folder / "out")
    return tree(folder)


def test_the_same_files_are_written(python, cli, tmp_path):
    def newest(*words):
        result = cli(*words)
        assert result.exit_code == 0, result.output

    def oldest(*words):
        run(python, "-m", "generator", *words)

    expected = start_edit_and_build(newest, tmp_path / "newest")
    found = start_edit_and_build(oldest, tmp_path / "oldest")
    assert [n for n in sorted({*expected, *found}) if expected.get(n) != found.get(n)] == []
    assert any(b"<del>old</del>" in data for data in found.values())


def test_words_can_be_edited_and_the_preview_can_be_loaded(python, site):
    run(python, "-m", "generator", "words", "remove", "abbey", "--list", "en", "--site", site)
    assert "abbey" not in (site / "wordlists/en/answers.txt").read_text().split()
    run(python, "-m", "generator", "check", "--site", site)
    run(python, "-c", "import generator.cli.serve, generator.publish.preview")
