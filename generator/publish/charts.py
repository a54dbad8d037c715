"""The evidence on the strategy pages: figures in the text, charts, and the client's data."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict
from functools import cache
from heapq import nsmallest
from typing import Any, NamedTuple

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from jinja2 import Environment
from markupsafe import Markup

from generator.content.catalog import Catalog
from generator.words.analysis import Analysis
from generator.words.analysis_letters import (
    commonest,
    count_doubles,
    letters_anywhere,
    letters_by_place,
)
from generator.words.model import WordList

_BEST_OPENERS = 5
_COMMON_LETTERS = 9
_SHADES = 5


class Row(NamedTuple):
    """A line of a chart: its label, its figures as text, and how each is drawn.

    `sizes` holds a bar's length as a percentage, or a shade for each cell of a heat map.
    """

    label: str
    texts: list[str]
    sizes: list[int]
    marked: bool = False


def render_chart(
    name: str, word_list: WordList, analysis: Analysis, catalog: Catalog, templates: Environment
) -> Markup:
    """Return one of `CHARTS` as HTML."""
    if name == "opener-form":
        template, values = "opener-form", {"list_id": word_list.id}
    else:
        template, values = "figure", _DRAWINGS[name](word_list, analysis, catalog)
    return Markup(
        templates.get_template(f"charts/{template}.html").render(
            values, name=name, catalog=catalog, list_language=word_list.settings.language
        )
    )


def client_data(word_list: WordList, analysis: Analysis) -> dict[str, Any]:
    """Return what the coach needs to know about a list, beside its words."""
    return {
        "opening": asdict(analysis.opening),
        "hardOpening": asdict(analysis.hard_opening),
        "vulgar": sorted(word_list.vulgar),
    }


def opener_data(word_list: WordList, analysis: Analysis) -> dict[str, Any]:
    """Return what the opener form needs: every word, and the answers that it leaves."""
    return {
        "letters": word_list.settings.alphabet.letters,
        "folding": dict(word_list.settings.alphabet.folding),
        "words": " ".join(analysis.tenths_left),
        "tenthsLeft": list(analysis.tenths_left.values()),
    }


def _letters(word_list: WordList, _: Analysis, catalog: Catalog) -> dict[str, Any]:
    counts, total = letters_anywhere(word_list.answers), len(word_list.answers)
    most = max(counts.values())
    rows = [
        Row(
            letter,
            [_share(counts[letter], total, catalog)],
            [100 * counts[letter] // most],
            i < _COMMON_LETTERS,
        )
        for i, letter in enumerate(commonest(counts))
    ]
    return {"rows": rows, "columns": [catalog.text("chart-letter"), catalog.text("chart-share")]}


def _positions(word_list: WordList, _: Analysis, catalog: Catalog) -> dict[str, Any]:
    places, total = letters_by_place(word_list.answers), len(word_list.answers)
    rows = []
    for letter in word_list.settings.alphabet.letters:
        percents = [_percent(place[letter], total) for place in places]
        # The shades change at 1, 4, 9 and 16 per cent, so that the rarer letters differ too.
        shades = [min(int(percent**0.5), _SHADES - 1) for percent in percents]
        rows.append(Row(letter, [str(percent) for percent in percents], shades))
    headings = [catalog.text("chart-place", place=index + 1) for index in range(len(places))]
    return {"rows": rows, "columns": [catalog.text("chart-letter"), *headings]}


def _doubles(word_list: WordList, _: Analysis, catalog: Catalog) -> dict[str, Any]:
    doubles, total = count_doubles(word_list.answers), len(word_list.answers)
    # Rounded so that the parts add up to `double-share`, and all three to 100.
    together, either = _percent(doubles.together, total), _percent(doubles.anywhere, total)
    rows = [
        Row(
            catalog.text(f"chart-doubles-{kind}"),
            [_share(size, 100, catalog)],
            [size],
            kind != "none",
        )
        for kind, size in {
            "together": together,
            "apart": either - together,
            "none": 100 - either,
        }.items()
    ]
    return {"rows": rows, "columns": [catalog.text("chart-kind"), catalog.text("chart-share")]}


def _openers(word_list: WordList, analysis: Analysis, catalog: Catalog) -> dict[str, Any]:
    left, ranking = analysis.tenths_left, sorted(analysis.tenths_left.values())
    advised = _advised_openers(word_list)
    words = sorted({*_best_openers(word_list, analysis), *advised}, key=lambda w: (left[w], w))
    rows = [
        Row(
            word,
            [
                format_decimal(bisect_left(ranking, left[word]) + 1, locale=catalog.locale),
                _left(word, analysis, catalog),
            ],
            [100 * left[word] // max(left[words[-1]], 1)],
            word in advised,
        )
        for word in words
    ]
    keys = ("chart-opener", "chart-rank", "chart-left")
    return {"rows": rows, "columns": [catalog.text(key) for key in keys]}


def _advised_openers(word_list: WordList) -> list[str]:
    examples = sorted(word_list.settings.examples.items())
    return [word for role, word in examples if role.startswith("opener-")]


def _best_openers(word_list: WordList, analysis: Analysis) -> list[str]:
    left, vulgar = analysis.tenths_left, word_list.vulgar
    best = nsmallest(_BEST_OPENERS + len(vulgar), left, key=left.__getitem__)
    return [word for word in best if word not in vulgar][:_BEST_OPENERS]


def _percent(count: int, total: int) -> int:
    return (100 * count + total // 2) // total


def _share(count: int, total: int, catalog: Catalog) -> str:
    return _written_percent(_percent(count, total), catalog.locale)


@cache
def _written_percent(percent: int, locale: Locale) -> str:
    return format_percent(percent / 100, locale=locale)


def _left(word: str, analysis: Analysis, catalog: Catalog) -> str:
    return format_decimal(analysis.tenths_left[word] / 10, "#,##0.0", locale=catalog.locale)


def _word(text: str, word_list: WordList) -> Markup:
    html = Markup('<b class="word" lang="{}" translate="no">{}</b>')
    return html.format(word_list.settings.language, text)


def _top_letters(counts: Counter[str], how_many: int, words: WordList, catalog: Catalog) -> Markup:
    letters = [_word(letter, words) for letter in commonest(counts)[:how_many]]
    return Markup(format_list(letters, locale=catalog.locale))


def _double_share(word_list: WordList, _: Analysis, catalog: Catalog) -> str:
    return _share(count_doubles(word_list.answers).anywhere, len(word_list.answers), catalog)


def _opener_left(word_list: WordList, analysis: Analysis, catalog: Catalog) -> str:
    openers = _advised_openers(word_list) or _best_openers(word_list, analysis)
    return _left(openers[0], analysis, catalog)


def _solver_average(word_list: WordList, analysis: Analysis, catalog: Catalog) -> str:
    return format_decimal(analysis.total / len(word_list.answers), "0.00", locale=catalog.locale)


_DRAWINGS = {"letters": _letters, "positions": _positions, "doubles": _doubles, "openers": _openers}

CHARTS: Collection[str] = (*_DRAWINGS, "opener-form")

FIGURES: Mapping[str, Callable[[WordList, Analysis, Catalog], str]] = {
    "common-letters": lambda w, _, c: _top_letters(
        letters_anywhere(w.answers), _COMMON_LETTERS, w, c
    ),
    "first-letters": lambda w, _, c: _top_letters(letters_by_place(w.answers)[0], 4, w, c),
    "last-letters": lambda w, _, c: _top_letters(letters_by_place(w.answers)[-1], 5, w, c),
    "double-share": _double_share,
    "best-opener": lambda w, a, _: _word(_best_openers(w, a)[0], w),
    "best-opener-left": lambda w, a, c: _left(_best_openers(w, a)[0], a, c),
    "opener-left": _opener_left,
    "solver-opener": lambda w, a, _: _word(a.opening.word, w),
    "solver-average": _solver_average,
}
