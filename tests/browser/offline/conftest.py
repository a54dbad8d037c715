"""Players whose browser allows service workers, and further deploys of the site."""

import pytest

from tests.browser.harness import build
from tests.conftest import copy_site
from tests.words.small_list import change


@pytest.fixture
def player(new_player):
    return new_player(service_workers="allow")


@pytest.fixture(scope="session")
def smaller(tmp_path_factory):
    """A deploy with no French pages and no Norwegian list."""
    root = copy_site(tmp_path_factory.mktemp("smaller"))
    change(root / "content/site.toml", '["en", "fr", "nb"]', '["en", "fr"]')
    change(root / "content/site.toml", 'fr = { list = "fr" }', "")
    return build(root)


@pytest.fixture(scope="session")
def newer(tmp_path_factory):
    """A deploy that shares no page, and no module's or style's address, with the first."""
    root = copy_site(tmp_path_factory.mktemp("newer"))
    (root / "templates/styles").mkdir(parents=True)
    (root / "templates/styles/theme.css").write_text(":root { --edition: newer }")
    return build(root)
