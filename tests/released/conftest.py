"""The first release's files, unpacked."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest

from tests.publish.sites import plant

ARCHIVE = Path(__file__).with_name("release-1.tar.xz")


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """The folder that README.md describes. Tests only read it."""
    folder = tmp_path_factory.mktemp("release-1")
    with tarfile.open(ARCHIVE) as archive:
        plant({member.name: archive.extractfile(member).read() for member in archive}, folder)
    return folder


@pytest.fixture(scope="session")
def interface(release):
    return json.loads((release / "interface.json").read_bytes())


@pytest.fixture
def released_site(release, tmp_path):
    """A copy of the release's site that a test may change."""
    return shutil.copytree(release / "site", tmp_path / "club")
