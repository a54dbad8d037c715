"""Fixtures for every suite."""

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
    """Copy the bundled content and word lists into a folder, and return it."""
    for name in ("content", "wordlists"):
        shutil.copytree(BUNDLED / name, folder / name)
    return folder


def run_command(*arguments):
    """Run `ordspill` in this process. A traceback fails the test."""
    return CliRunner().invoke(main, [str(item) for item in arguments], catch_exceptions=False)


@pytest.fixture
def site(tmp_path):
    """A copy of the bundled site that a test may change."""
    return copy_site(tmp_path / "site")


@pytest.fixture(scope="session")
def cli():
    return run_command
