"""A translated page needs the messages that it shows."""

import shutil

from generator.problems import Problems
from generator.site import read_site
from tests.conftest import translate_stage


def test_two_stages_are_enough_for_the_help_and_another_page_names_what_it_needs(cli, site):
    cli("translations", "add", "fi", "--site", site)
    for stage in (1, 2):
        translate_stage(site / "content/fi/messages.po", stage)
    for page in ("help.md", "strategy.md"):
        shutil.copy(site / "content/en" / page, site / "content/fi")
    problems = Problems()
    catalog = read_site(site, problems).catalogs["fi"]
    assert {catalog.language_of(key) for key in ("colour-correct", "example-absent")} == {"fi"}
    (warning,) = [each for each in problems if each.kind == "page-messages"]
    assert warning.path.name == "strategy.md"
    assert "The share of answers that contain each letter" in warning.cause
