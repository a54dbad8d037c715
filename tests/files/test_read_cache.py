import os

from generator.files.read_cache import ReadCache
from generator.problems import Problems
from generator.site import read_site
from tests.words.small_list import change


def test_only_what_changed_is_read_again_and_the_result_is_that_of_a_fresh_read(site):
    read_cache = ReadCache(keeps=True)

    def read_both_ways():
        problems, fresh_problems = Problems(), Problems()
        remembered = read_site(site, problems, read_cache=read_cache)
        assert remembered == read_site(site, fresh_problems)
        assert list(problems) == list(fresh_problems)
        return remembered, [problem.kind for problem in problems]

    change(site / "wordlists/fr/guesses.txt", "\nbelle\n", "\nbelle\nbelle\n")
    first, _ = read_both_ways()

    catalog = site / "content/nb/messages.po"
    before = catalog.stat()
    change(catalog, "Slett bokstav", "Fjern bokstav")
    os.utime(catalog, ns=(before.st_atime_ns, before.st_mtime_ns))
    change(site / "content/fr/help.md", "# Comment jouer", "# Règles")
    change(site / "wordlists/en/list.toml", '"slate"', '"stale"')
    second, kinds = read_both_ways()
    assert second.lists["fr"] is first.lists["fr"]
    assert second.catalogs["nb"].text("backspace") == "Fjern bokstav"
    assert kinds == ["duplicate-word"]

    for old, new in [("morgenkaffe", "other"), ("# The game's", "\n\n# The game's")]:
        change(site / "content/site.toml", old, new)
        assert read_both_ways()[0] is None
