"""Of an answer's entry, the board gets only an article that is not typed."""

import pytest

from generator.problems import Problems
from generator.publish.render.list_data import packed_list
from generator.site import read_site
from tests.words.small_list import write
from tests.words.themed_list import themed_site


@pytest.mark.parametrize(
    ("written", "entry", "article"),
    [
        ("chien", "le chien (m)", "le"),
        ("arbre", "l’arbre", "l’"),
        ("artiste", "un/une artiste", "un/une"),
        ("lala", "la lala", "la"),
        ("un peu", "un peu (adv)", None),
        ("chien", "petit chien", None),
        ("lent", "lent, lente", None),
    ],
)
def test_the_article(tmp_path, written, entry, article):
    themed_site(tmp_path, "fr", {written.replace(" ", ""): ""}, settings="")
    write(tmp_path / "wordlists/fr/clues.tsv", f"word\tclue\tentry\n{written}\tA clue\t{entry}\n")
    ((_, card),) = packed_list(read_site(tmp_path, Problems()).lists["fr"])["cards"]
    assert card.get("article") == article
