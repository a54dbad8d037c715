"""Fixtures for every suite."""

import re
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import settings

from generator.cli.main import main
from generator.locations import BUNDLED

pytest_plugins = ["tests.browser.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def copy_site(folder):
    """Copy the bundled site's three languages and lists into a folder, and return it."""
    for name in ("content", "wordlists"):
        for code in ("en", "fr", "nb"):
            shutil.copytree(BUNDLED / name / code, folder / name / code)
    shutil.copy(BUNDLED / "content/site.toml", folder / "content")
    return folder


def run_command(*arguments):
    """Run `ordspill` in this process. A traceback fails the test."""
    return CliRunner().invoke(main, [str(item) for item in arguments], catch_exceptions=False)


def translate_stage(catalog, number):
    """Fill in every msgstr of one stage with its own source text."""
    entries = catalog.read_text("utf-8").split("\n\n")
    for index, entry in enumerate(entries):
        if f"#. Stage {number}," in entry:
            text = re.findall(r'(?m)^msgid(?:_plural)? (".*"(?:\n".*")*)$', entry)[-1]
            entries[index] = re.sub(r'(?m)^(msgstr\S*) ""$', lambda m, t=text: f"{m[1]} {t}", entry)
    catalog.write_text("\n\n".join(entries), "utf-8")


@pytest.fixture
def site(tmp_path):
    """A copy of the bundled site that a test may change."""
    return copy_site(tmp_path / "site")


@pytest.fixture(scope="session")
def cli():
    return run_command
