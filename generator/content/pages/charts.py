"""The rows of each chart that `{{ chart NAME }}` shows. `templates/charts/` draws them."""

from bisect import bisect_left
from typing import Any, NamedTuple

from babel.numbers import format_decimal

from generator.content.languages import locale_of
from generator.content.messages.catalog import Catalog
from generator.content.pages.figures import (
    COMMON_LETTERS,
    advised_openers,
    best_openers,
    spelled,
    whole_percent,
    written_answers_left,
    written_share,
)
from generator.engine.tiles import WORD_LENGTH, length_of
from generator.words.analysis import (
    Analysis,
    commonest,
    count_doubles,
    letters_anywhere,
    letters_by_place,
)
from generator.words.word_list import WordList

_SHADES = 5


class Row(NamedTuple):
    """A line of a chart: its label, its figures as text, and how each is drawn.

    `sizes` holds a bar's length as a percentage, or a shade for each cell of a heat map.
    Where a chart compares choices, a longer bar is a better one, and the best are `marked`.
    """

    label: str
    texts: list[str]
    sizes: list[int]
    marked: bool = False


def _letters(word_list: WordList, _: Analysis, catalog: Catalog) -> dict[str, Any]:
    counts, total = letters_anywhere(word_list.answers), len(word_list.answers)
    most = max(counts.values())
    rows = [
        Row(
            word_list.settings.alphabet.face(letter),
            [written_share(counts[letter], total, catalog)],
            [100 * counts[letter] // most],
            i < COMMON_LETTERS,
        )
        for i, letter in enumerate(commonest(counts))
    ]
    columns = [catalog.text("chart-letter"), catalog.text("chart-share")]
    return {"rows": rows, "columns": columns, "legend": ("chart-commonest", "chart-rarer")}


def _positions(word_list: WordList, _: Analysis, catalog: Catalog) -> dict[str, Any]:
    places, total = letters_by_place(word_list.answers), len(word_list.answers)
    rows = []
    for letter in word_list.settings.alphabet.letters:
        percents = [whole_percent(place[letter], total) for place in places]
        # The shades change at 1, 4, 9 and 16 per cent, so that the rarer letters differ too.
        shades = [min(int(percent**0.5), _SHADES - 1) for percent in percents]
        face = word_list.settings.alphabet.face(letter)
        rows.append(Row(face, [str(percent) for percent in percents], shades))
    headings = [catalog.text("chart-place", place=index + 1) for index in range(len(places))]
    # The width of a cell and the middle of each, in per cent. The letter stands before them.
    cell = (85 if len(places) <= WORD_LENGTH else 90) / len(places)
    middles = [round(99.5 - cell * (index + 0.5), 1) for index in range(len(places))]
    if locale_of(word_list.settings.language).text_direction == "ltr":
        middles.reverse()
    columns = [catalog.text("chart-letter"), *headings]
    return {"rows": rows, "columns": columns, "cell": cell, "middles": middles}


def _doubles(word_list: WordList, _: Analysis, catalog: Catalog) -> dict[str, Any]:
    doubles, total = count_doubles(word_list.answers), len(word_list.answers)
    # Rounded so that the parts add up to `double-share`, and all three to 100.
    together, either = (
        whole_percent(doubles.together, total),
        whole_percent(doubles.anywhere, total),
    )
    rows = [
        Row(
            catalog.text(f"chart-doubles-{kind}"),
            [written_share(size, 100, catalog)],
            [size],
        )
        for kind, size in {
            "together": together,
            "apart": either - together,
            "none" if list(word_list.parts) == [WORD_LENGTH] else "different": 100 - either,
        }.items()
    ]
    return {"rows": rows, "columns": [catalog.text("chart-kind"), catalog.text("chart-share")]}


def _openers(word_list: WordList, analysis: Analysis, catalog: Catalog) -> dict[str, Any]:
    left, length = analysis.tenths_left, word_list.usual_length
    ranking = sorted(map(left.__getitem__, word_list.of_length(length).accepted))
    advised = (word for word in advised_openers(word_list) if length_of(word) == length)
    best = best_openers(word_list, analysis)
    words = sorted({*best, *advised}, key=lambda w: (left[w], w))
    rows = [
        Row(
            spelled(word, word_list),
            [
                format_decimal(bisect_left(ranking, left[word]) + 1, locale=catalog.locale),
                written_answers_left(word, analysis, catalog),
            ],
            [100 * max(left[words[0]], 1) // max(left[word], 1)],
            word in best,
        )
        for word in words
    ]
    keys = ("chart-opener", "chart-rank", "chart-left")
    return {
        "rows": rows,
        "columns": [catalog.text(key) for key in keys],
        "legend": ("chart-best-openers", "chart-other-openers"),
        "explanation": "chart-openers-help",
    }


CHART_ROWS = {
    "letters": _letters,
    "positions": _positions,
    "doubles": _doubles,
    "openers": _openers,
}

CHART_NAMES = (*CHART_ROWS, "opener-form")
