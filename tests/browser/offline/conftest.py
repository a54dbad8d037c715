"""Players whose browser allows service workers, and further deploys of the site."""

import pytest

from tests.browser.harness import build
from tests.conftest import copy_site


def _replace(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def player(new_player):
    return new_player(service_workers="allow")


@pytest.fixture(scope="session")
def smaller(tmp_path_factory):
    """A deploy with no French pages and no Norwegian list."""
    root = copy_site(tmp_path_factory.mktemp("smaller"))
    _replace(root / "content/site.toml", '["en", "fr", "nb"]', '["en", "fr"]')
    _replace(root / "content/site.toml", 'fr = { list = "fr" }', "")
    return build(root)


@pytest.fixture(scope="session")
def newer(tmp_path_factory):
    """A deploy that shares no page and no asset's address with the first."""
    root = copy_site(tmp_path_factory.mktemp("newer"))
    (root / "templates/styles").mkdir(parents=True)
    (root / "templates/styles/theme.css").write_text(":root { --edition: newer }")
    return build(root)
