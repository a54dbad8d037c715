"""`ordspill serve` reuses charts and examples between builds, and must never show a stale one."""

from generator.problems import Problems
from generator.publish.render.articles import DirectiveCache
from generator.publish.render.whole_site import render_site
from generator.site import read_site
from tests.words.small_list import change, write


def test_after_any_save_the_preview_is_that_of_a_fresh_build(site):
    cache = DirectiveCache()

    def rebuilt_page(path):
        read = read_site(site, Problems())
        files = render_site(read, Problems(), directive_cache=cache)
        assert files == render_site(read, Problems())
        return files[f"{path}/index.html"].decode()

    assert ">Lettre</th>" in rebuilt_page("fr/strategy")

    # The help page links to the strategy page by its title.
    change(site / "content/nb/strategy.md", "# Strategi", "# Taktikk")
    assert '<a href="../strategy/">Taktikk' in rebuilt_page("nb/help")

    change(site / "content/fr/messages.po", 'msgstr "Lettre"', 'msgstr "Signe"')
    assert ">Signe</th>" in rebuilt_page("fr/strategy")

    template = site / "templates/directives/example.html"
    template.parent.mkdir(parents=True)
    write(template, "First version")
    assert "First version" in rebuilt_page("fr/strategy")
    write(template, "The second version")
    assert "The second version" in rebuilt_page("fr/strategy")
