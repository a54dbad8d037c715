"""What pages work out from a list's words: `{{ figure NAME }}`, and the rows of `{{ chart NAME }}`.

`templates/charts/` draws the charts.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from heapq import nsmallest
from typing import Any, NamedTuple

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_percent
from markupsafe import Markup

from generator.content.languages import written_number
from generator.content.messages.catalog import Catalog
from generator.engine.tiles import WORD_LENGTH, length_of, without_separators
from generator.words.analysis import Analysis
from generator.words.letter_counts import (
    commonest,
    count_doubles,
    last_letters,
    letters_anywhere,
    letters_by_position,
)
from generator.words.word_list import WordList

_BEST_OPENERS = 5
COMMON_LETTERS = 9

_SHADES = 5


def advised_openers(word_list: WordList) -> list[str]:
    examples = sorted(word_list.settings.examples.items())
    return [word for role, word in examples if role.startswith("opener-")]


def spelled(word: str, word_list: WordList) -> str:
    """Return a word with its accents. Of several spellings, that is the first."""
    proper = word_list.spellings.get(word)
    return without_separators(proper[0]).replace("ß", "ẞ") if proper else word_list.shown(word)


def written_lengths(word_list: WordList, catalog: Catalog) -> str:
    """Return how many letters the answers have, such as 5 or 4–8."""
    ends = sorted({min(word_list.parts), max(word_list.parts)})
    return "–".join(map(catalog.format, ends))


def whole_percent(count: int, total: int) -> int:
    return (100 * count + total // 2) // total


def written_share(count: int, total: int, catalog: Catalog) -> str:
    return _written_percent(whole_percent(count, total), catalog.locale)


@cache
def _written_percent(percent: int, locale: Locale) -> str:
    return format_percent(percent / 100, locale=locale)


def written_answers_left(word: str, analysis: Analysis, catalog: Catalog) -> str:
    return written_number(analysis.tenths_left[word] / 10, catalog.language, "#,##0.0")


@dataclass(frozen=True)
class ListFigures:
    """A list and its analysis, with results that every language's figures and charts share."""

    word_list: WordList
    analysis: Analysis

    @cached_property
    def best_openers(self) -> list[str]:
        """The familiar words of the usual length that leave the fewest answers."""
        familiar = self.word_list.of_length(self.word_list.usual_length).familiar
        return nsmallest(_BEST_OPENERS, familiar, key=self.analysis.tenths_left.__getitem__)

    @cached_property
    def _ranking(self) -> list[int]:
        accepted = self.word_list.of_length(self.word_list.usual_length).accepted
        return sorted(self.analysis.tenths_left[word] for word in accepted)

    def rank_of(self, opener: str) -> int:
        """Return an opener's rank, from 1. Words that leave equally many answers share a rank."""
        return bisect_left(self._ranking, self.analysis.tenths_left[opener]) + 1


def _word(word: str, word_list: WordList) -> Markup:
    return word_html(spelled(word, word_list), word_list)


def word_html(text: str, word_list: WordList) -> Markup:
    """Return a list's word or letter as a page shows it in a sentence."""
    html = Markup('<b class="word" lang="{}" translate="no">{}</b>')
    return html.format(word_list.settings.language, text)


def _top_letters(counts: Counter[str], how_many: int, words: WordList, catalog: Catalog) -> Markup:
    face = words.settings.alphabet.face
    letters = [word_html(face(letter), words) for letter in commonest(counts)[:how_many]]
    return Markup(format_list(letters, locale=catalog.locale))


def _common_letters(figures: ListFigures, catalog: Catalog) -> str:
    counts = letters_anywhere(figures.word_list.answers)
    return _top_letters(counts, COMMON_LETTERS, figures.word_list, catalog)


def _first_letters(figures: ListFigures, catalog: Catalog) -> str:
    counts = letters_by_position(figures.word_list.answers)[0]
    return _top_letters(counts, 4, figures.word_list, catalog)


def _last_letters(figures: ListFigures, catalog: Catalog) -> str:
    counts = last_letters(figures.word_list.answers)
    return _top_letters(counts, 5, figures.word_list, catalog)


def _double_share(figures: ListFigures, catalog: Catalog) -> str:
    answers = figures.word_list.answers
    return written_share(count_doubles(answers).anywhere, len(answers), catalog)


def _best_opener(figures: ListFigures, _catalog: Catalog) -> str:
    return _word(figures.best_openers[0], figures.word_list)


def _best_opener_left(figures: ListFigures, catalog: Catalog) -> str:
    return written_answers_left(figures.best_openers[0], figures.analysis, catalog)


def _opener_left(figures: ListFigures, catalog: Catalog) -> str:
    openers = advised_openers(figures.word_list) or figures.best_openers
    return written_answers_left(openers[0], figures.analysis, catalog)


def _solver_opener(figures: ListFigures, _catalog: Catalog) -> str:
    return _word(figures.analysis.opening.word, figures.word_list)


def _solver_average(figures: ListFigures, catalog: Catalog) -> str:
    average = figures.analysis.total / len(figures.word_list.answers)
    return written_number(average, catalog.language, "0.00")


FIGURES: Mapping[str, Callable[[ListFigures, Catalog], str]] = {
    "common-letters": _common_letters,
    "first-letters": _first_letters,
    "last-letters": _last_letters,
    "double-share": _double_share,
    "best-opener": _best_opener,
    "best-opener-left": _best_opener_left,
    "opener-left": _opener_left,
    "solver-opener": _solver_opener,
    "solver-average": _solver_average,
}


class Row(NamedTuple):
    """A line of a chart: its label, its figures as text, and how each is drawn.

    `sizes` has a bar's length as a percentage, or a shade for each cell of a heat map.
    Where a chart compares choices, a longer bar is a better one, and the best are `marked`.
    """

    label: str
    texts: tuple[str, ...]
    sizes: tuple[int, ...]
    marked: bool = False


def _letters(figures: ListFigures, catalog: Catalog) -> dict[str, Any]:
    word_list = figures.word_list
    counts, total = letters_anywhere(word_list.answers), len(word_list.answers)
    most = max(counts.values())
    rows = [
        Row(
            word_list.settings.alphabet.face(letter),
            (written_share(counts[letter], total, catalog),),
            (100 * counts[letter] // most,),
            i < COMMON_LETTERS,
        )
        for i, letter in enumerate(commonest(counts))
    ]
    columns = [catalog.text("chart-letter"), catalog.text("chart-share")]
    return {"rows": tuple(rows), "columns": columns, "legend": ("chart-commonest", "chart-rarer")}


def _positions(figures: ListFigures, catalog: Catalog) -> dict[str, Any]:
    word_list = figures.word_list
    counts_by_position, total = letters_by_position(word_list.answers), len(word_list.answers)
    rows = []
    for letter in word_list.settings.alphabet.letters:
        percents = [whole_percent(counts[letter], total) for counts in counts_by_position]
        # The shades change at 1, 4, 9 and 16 per cent, so that the rarer letters differ too.
        shades = tuple(min(int(percent**0.5), _SHADES - 1) for percent in percents)
        face = word_list.settings.alphabet.face(letter)
        rows.append(Row(face, tuple(map(str, percents)), shades))
    length = len(counts_by_position)
    headings = [catalog.text("chart-place", place=index + 1) for index in range(length)]
    # The width of a cell, and the middle of each from right to left, in per cent of the chart's
    # width. What the cells leave free is for the letter at the start of the row.
    cell = (85 if length <= WORD_LENGTH else 90) / length
    middles = [round(99.5 - cell * (index + 0.5), 1) for index in range(length)]
    if word_list.settings.alphabet.direction == "ltr":
        middles.reverse()
    columns = [catalog.text("chart-letter"), *headings]
    return {"rows": tuple(rows), "columns": columns, "cell": cell, "middles": tuple(middles)}


def _doubles(figures: ListFigures, catalog: Catalog) -> dict[str, Any]:
    word_list = figures.word_list
    doubles, total = count_doubles(word_list.answers), len(word_list.answers)
    # Rounded so that the parts add up to `double-share`, and all three to 100.
    together, either = (
        whole_percent(doubles.together, total),
        whole_percent(doubles.anywhere, total),
    )
    rows = [
        Row(
            catalog.text(f"chart-doubles-{kind}"),
            (written_share(size, 100, catalog),),
            (size,),
        )
        for kind, size in {
            "together": together,
            "apart": either - together,
            "different": 100 - either,
        }.items()
    ]
    columns = [catalog.text("chart-kind"), catalog.text("chart-share")]
    return {"rows": tuple(rows), "columns": columns}


def _openers(figures: ListFigures, catalog: Catalog) -> dict[str, Any]:
    word_list, analysis = figures.word_list, figures.analysis
    left, length = analysis.tenths_left, word_list.usual_length
    advised = (word for word in advised_openers(word_list) if length_of(word) == length)
    best = figures.best_openers
    words = sorted({*best, *advised}, key=lambda word: (left[word], word))
    rows = [
        Row(
            spelled(word, word_list),
            (catalog.format(figures.rank_of(word)), written_answers_left(word, analysis, catalog)),
            (100 * max(left[words[0]], 1) // max(left[word], 1),),
            word in best,
        )
        for word in words
    ]
    keys = ("chart-opener", "chart-rank", "chart-left")
    return {
        "rows": tuple(rows),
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
