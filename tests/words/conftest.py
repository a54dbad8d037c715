import pytest

from tests.words.small_list import make_list


@pytest.fixture
def folder(tmp_path):
    """The folder of a small, locked list."""
    return make_list(tmp_path)
