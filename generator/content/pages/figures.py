"""The figures that `{{ figure NAME }}` works out from a list's words, such as its best opener."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from heapq import nsmallest

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from markupsafe import Markup

from generator.content.messages.catalog import Catalog
from generator.engine.tiles import plain, tiles_of
from generator.words.analysis import (
    Analysis,
    commonest,
    count_doubles,
    letters_anywhere,
    letters_by_place,
)
from generator.words.word_list import WordList

_BEST_OPENERS = 5
COMMON_LETTERS = 9


def advised_openers(word_list: WordList) -> list[str]:
    examples = sorted(word_list.settings.examples.items())
    return [word for role, word in examples if role.startswith("opener-")]


def best_openers(word_list: WordList, analysis: Analysis) -> list[str]:
    """Return the familiar words of the usual length that leave the fewest answers."""
    familiar = word_list.of_length(word_list.usual_length).familiar
    return nsmallest(_BEST_OPENERS, familiar, key=analysis.tenths_left.__getitem__)


def spelled(word: str, word_list: WordList) -> str:
    """Return a word with its accents. Of several spellings, that is the first."""
    proper = word_list.spellings.get(word)
    return plain(proper[0]).replace("ß", "ẞ") if proper else word_list.shown(word)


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
    return format_decimal(analysis.tenths_left[word] / 10, "#,##0.0", locale=catalog.locale)


def _word(word: str, word_list: WordList) -> Markup:
    return _marked_up(spelled(word, word_list), word_list)


def _marked_up(text: str, word_list: WordList) -> Markup:
    html = Markup('<b class="word" lang="{}" translate="no">{}</b>')
    return html.format(word_list.settings.language, text)


def _top_letters(counts: Counter[str], how_many: int, words: WordList, catalog: Catalog) -> Markup:
    face = words.settings.alphabet.face
    letters = [_marked_up(face(letter), words) for letter in commonest(counts)[:how_many]]
    return Markup(format_list(letters, locale=catalog.locale))


def _double_share(word_list: WordList, _: Analysis, catalog: Catalog) -> str:
    return written_share(count_doubles(word_list.answers).anywhere, len(word_list.answers), catalog)


def _opener_left(word_list: WordList, analysis: Analysis, catalog: Catalog) -> str:
    openers = advised_openers(word_list) or best_openers(word_list, analysis)
    return written_answers_left(openers[0], analysis, catalog)


def _solver_average(word_list: WordList, analysis: Analysis, catalog: Catalog) -> str:
    return format_decimal(analysis.total / len(word_list.answers), "0.00", locale=catalog.locale)


FIGURES: Mapping[str, Callable[[WordList, Analysis, Catalog], str]] = {
    "common-letters": lambda w, _, c: _top_letters(
        letters_anywhere(w.answers), COMMON_LETTERS, w, c
    ),
    "first-letters": lambda w, _, c: _top_letters(letters_by_place(w.answers)[0], 4, w, c),
    "last-letters": lambda w, _, c: _top_letters(
        Counter(tiles_of(a)[-1] for a in w.answers), 5, w, c
    ),
    "double-share": _double_share,
    "best-opener": lambda w, a, _: _word(best_openers(w, a)[0], w),
    "best-opener-left": lambda w, a, c: written_answers_left(best_openers(w, a)[0], a, c),
    "opener-left": _opener_left,
    "solver-opener": lambda w, a, _: _word(a.opening.word, w),
    "solver-average": _solver_average,
}

FIGURE_NAMES = tuple(FIGURES)
