"""The releases' files, unpacked, and what today's command builds from their sites."""

import shutil
import tarfile
from functools import cache

import pytest

from tests.browser.harness import BASE_PATH, hosting
from tests.publish.sites import plant, tree
from tests.released.archives import ARCHIVES, PROJECT


@pytest.fixture(scope="session")
def releases(tmp_path_factory):
    """The folder of each release, by its number. Tests only read them."""
    folders = {number: tmp_path_factory.mktemp(f"release-{number}") for number in ARCHIVES}
    for number, folder in folders.items():
        with tarfile.open(ARCHIVES[number]) as archive:
            plant({member.name: archive.extractfile(member).read() for member in archive}, folder)
    return folders


@pytest.fixture(scope="session")
def upgraded(releases, tmp_path_factory):
    """Makes a copy of a release's site, after the upgrade steps that CHANGELOG.md asks for."""

    def copy(number, name):
        site = shutil.copytree(releases[number] / name, tmp_path_factory.mktemp("upgraded") / name)
        if (number, name) == (1, "site"):
            (site / "templates/client/sharing.js").unlink()
        return site

    return copy


@pytest.fixture(scope="session")
def build(cli, tmp_path_factory):
    """Builds a site's folder, with no warning allowed, and returns the files."""

    def run(site):
        out = tmp_path_factory.mktemp("built")
        result = cli("build", "--strict", "--site", site, "--base-url", BASE_PATH, "--out", out)
        assert (result.exit_code, result.stderr) == (0, "")
        return tree(out)

    return run


@pytest.fixture(scope="session")
def todays_site(upgraded):
    """Returns the folder of a release's site, or of today's `bundled` one. Tests only read it."""
    return cache(lambda number, name: PROJECT if name == "bundled" else upgraded(number, name))


@pytest.fixture(scope="session")
def todays_build(build, todays_site):
    """Returns the files that such a folder gives. Each is built once."""
    build_once = cache(build)
    return lambda number, name: build_once(todays_site(number, name))


@pytest.fixture
def host():
    """A host with no files as yet."""
    with hosting(None, {}) as host:
        yield host
