import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from markupsafe import escape

from generator.content.pages.figures import FIGURES, ListFigures
from generator.content.pages.page import strategy_anchors
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.publish.render.articles import render_chart
from generator.publish.render.jinja import create_environment
from generator.publish.render.list_data import code_words, list_details, opener_data
from generator.site import read_site
from generator.words.analysis import Analysis
from generator.words.openings import Opening

ANSWERS = ("level", "slate", "spoon", "stale")
LEFT = {
    "crane": 20,
    "damns": 5,
    "level": 12345,
    "slate": 10,
    "spoon": 30,
    "stale": 10,
    "train": 40,
    "vivid": 50,
}
ANALYSIS = Analysis(Opening("stale", 7), Opening("slate", 8), 7, LEFT)


@pytest.fixture(scope="module")
def bundled():
    return read_site(BUNDLED, Problems())


@pytest.fixture
def words(bundled):
    english = bundled.lists["en"]
    settings = replace(english.settings, examples={"opener-1": "level", "opener-2": "slate"})
    return replace(
        english,
        settings=settings,
        answers=ANSWERS,
        accepted=tuple(LEFT),
        vulgar={"damns"},
        everyday_guesses=frozenset({"train", "vivid"}),
    )


@pytest.fixture
def draw(bundled, words):
    def chart(name, word_list=words, catalog=bundled.catalogs["en"]):
        html = render_chart(
            name, ListFigures(word_list, ANALYSIS), catalog, create_environment(BUNDLED)
        )
        return ElementTree.fromstring(html)

    return chart


def shown(text):
    """Return a figure as a reader sees it: only what is marked as the list's is in capitals."""
    marked = '<b class="word" lang="en" translate="no">(.*?)</b>'
    return re.sub(marked, lambda found: found[1].upper(), str(escape(text)))


def table(figure):
    return [[cell.text for cell in row] for row in figure.iter("tr")][1:]


def test_figures(bundled, words):
    assert {
        name: shown(figure(ListFigures(words, ANALYSIS), bundled.catalogs["en"]))
        for name, figure in FIGURES.items()
    } == {
        "common-letters": "E, L, S, A, T, N, O, P, and V",
        "first-letters": "S and L",
        "last-letters": "E, L, and N",
        "double-share": "50%",
        "best-opener": "SLATE",
        "best-opener-left": "1.0",
        "opener-left": "1,234.5",
        "solver-opener": "STALE",
        "solver-average": "1.75",
    }


def test_figures_follow_the_locale(bundled, words):
    names = ("last-letters", "double-share", "opener-left")
    texts = [FIGURES[name](ListFigures(words, ANALYSIS), bundled.catalogs["fr"]) for name in names]
    assert [re.sub(r"\s", " ", shown(text)) for text in texts] == ["E, L et N", "50 %", "1 234,5"]


def test_openers_share_a_rank_when_tied_and_are_all_familiar(draw):
    assert table(draw("openers")) == [
        ["slate", "2", "1.0"],
        ["stale", "2", "1.0"],
        ["spoon", "5", "3.0"],
        ["train", "6", "4.0"],
        ["vivid", "7", "5.0"],
        ["level", "8", "1,234.5"],
    ]


@pytest.mark.parametrize("name", ["letters", "openers"])
def test_the_best_come_first_with_the_longest_bars_and_a_legend_names_the_highlight(
    draw, words, name
):
    figure = draw(name, replace(words, answers=(*ANSWERS, "crane")))
    rows = figure.findall("div/svg/svg")
    lengths = [float(row.find(".//rect").get("width").rstrip("%")) for row in rows]
    marked = [row.get("class") == "chart-marked" for row in rows]
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[0] > lengths[-1]
    assert marked == sorted(marked, reverse=True)
    assert set(marked) == {True, False}
    assert [key.get("class") for key in figure.findall("p/span/svg")] == ["chart-marked", None]


def test_openers_have_their_proper_spelling(bundled, draw, words):
    accented = replace(words, spellings={"slate": ("slaté",), "stale": ("stalé",)})
    assert table(draw("openers", accented))[0][0] == "slaté"
    assert (
        shown(FIGURES["solver-opener"](ListFigures(accented, ANALYSIS), bundled.catalogs["en"]))
        == "STALÉ"
    )


@pytest.mark.parametrize("sheet", ["charts", "coach"])
def test_the_styles_need_no_color_mix_which_safari_15_lacks(sheet):
    assert "color-mix" not in (BUNDLED / f"templates/styles/{sheet}.css").read_text("utf-8")


@pytest.mark.parametrize("language", ["en", "fr", "nb"])
def test_each_topic_of_the_coach_has_its_section_of_the_strategy_page(bundled, language):
    pages = bundled.pages[language]
    anchors = [
        section.anchor for section in pages["strategy"].parsed.sections if section.level == 2
    ]
    topics = ("opening", "exploring", "positions", "doubles", "waste")
    assert strategy_anchors(pages) == dict(zip(topics, anchors, strict=False))


def test_a_strategy_page_of_a_sites_custom_has_no_such_sections(bundled):
    assert strategy_anchors({"strategy": bundled.pages["en"]["help"]}) == {}
    assert strategy_anchors({}) is None


def test_letters_count_once_in_a_word_and_positions_count_apart(draw):
    assert table(draw("letters"))[:4] == [["e", "75%"], ["l", "75%"], ["s", "75%"], ["a", "50%"]]
    assert ["l", "25", "25", "0", "25", "25"] in table(draw("positions"))
    assert [share for _, share in table(draw("doubles"))] == ["25%", "25%", "50%"]


@pytest.mark.parametrize("name", ["letters", "positions", "doubles", "openers"])
def test_the_drawing_shows_every_figure_of_its_table(draw, name):
    figure = draw(name)
    drawn = [[text.text for text in row.iter("text")] for row in figure.findall("div/svg/svg")]
    assert list(map(sorted, drawn)) == list(map(sorted, table(figure)))


def test_letters_stay_text(draw, words):
    assert ["<", "100%"] in table(draw("letters", replace(words, answers=("<b>&ж",))))


def test_the_client_gets_the_openings_and_every_opener(words):
    details = list_details(words, ANALYSIS, [])
    assert details["openings"] == {5: [{"word": "stale", "cost": 7}, {"word": "slate", "cost": 8}]}
    assert (details["vulgar"], details["everydayGuesses"]) == (["damns"], ["train", "vivid"])
    data = opener_data(words, ANALYSIS)
    assert data["coded"] == code_words(tuple(LEFT), frozenset())
    assert data["tenthsLeft"] == [LEFT[word] for word in sorted(LEFT)]
