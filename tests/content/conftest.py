import shutil

import pytest

from tests.content.small_site import SmallSite, make_small_site


@pytest.fixture(scope="session")
def small_original(tmp_path_factory):
    return make_small_site(tmp_path_factory.mktemp("small"))


@pytest.fixture
def small(small_original, tmp_path):
    """A copy of the small site that a test may change."""
    return SmallSite(shutil.copytree(small_original.root, tmp_path / "small"))
