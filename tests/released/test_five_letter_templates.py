"""The first release's templates beside lists of other shapes and scripts."""

from generator.content.five_letter_templates import _SIGNS
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.site import read_site
from tests.publish.sites import plant
from tests.words.shaped_lists import shaped_site


def copies(folder, names):
    return {f"templates/{name}": (folder / "templates" / name).read_bytes() for name in names}


def test_copies_that_cannot_play_a_shape_stop_the_build_and_todays_do_not(release, tmp_path):
    site = shaped_site(tmp_path, ["four"])
    for source, reported in ((release, set(_SIGNS)), (BUNDLED, set())):
        plant(copies(source, _SIGNS), site)
        read_site(site, problems := Problems())
        paths = (each.path for each in problems if each.kind == "older-shape")
        assert {path.relative_to(site / "templates").as_posix() for path in paths} == reported


def test_another_script_is_still_typed_with_the_first_game_js(release, tmp_path, player, host):
    site = shaped_site(tmp_path, ["he"])
    plant(copies(release, ["client/game.js"]), site)
    host.deploy(site)
    player.open("en/play/he/").guess("חברים")
    assert player.rows() == ["חברים"]
    assert len(player.colours()) == 1
