from generator.problems import Problems
from generator.publish.render.articles import KeptDrawings
from generator.publish.render.whole_site import render_site
from generator.site import read_site
from tests.words.small_list import change, write


def test_after_any_save_the_preview_is_that_of_a_fresh_build(site):
    kept, seen = KeptDrawings(), []

    def build():
        read = read_site(site, Problems())
        seen.append(render_site(read, Problems(), kept=kept))
        assert seen[-1] == render_site(read, Problems())
        return read

    first = build()
    assert {key.directive for key in kept.for_build(first)} == {"chart", "example", "figure"}
    build()
    change(site / "content/nb/strategy.md", "# Strategi", "# Taktikk")
    build()
    change(site / "content/fr/messages.po", 'msgstr "Lettre"', 'msgstr "Signe"')
    build()
    (site / "templates/directives").mkdir(parents=True)
    write(site / "templates/directives/example.html", "An example")
    build()
    change(site / "templates/directives/example.html", "An example", "Another")
    build()
    assert len({files["fr/strategy/index.html"] for files in seen}) == 5
