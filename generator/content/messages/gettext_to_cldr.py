"""Matching gettext's numbered plural forms to the named ones (CLDR's) that browsers use."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from gettext import c2py

from generator.content.languages import locale_of

_HEADER = re.compile(r"nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+);?")
_COUNTS = range(200)
_MILLION = 1_000_000
_TWO_FORMS: dict[tuple[int, ...], str] = {(1,): "n != 1", (0, 1): "n > 1"}


@dataclass(frozen=True)
class PluralRule:
    """A catalog's `Plural-Forms` header.

    `size` is the number of forms. `form_of` gives the form to use for each CLDR category.
    """

    header: str
    size: int
    form_of: Mapping[str, int]


@cache
def parse_rule(header: str, language: str) -> PluralRule | None:
    """Return the rule that a `Plural-Forms` header states, or None if it makes no sense."""
    found = _HEADER.fullmatch(header)
    if not found:
        return None
    size = int(found[1])
    try:
        choose = c2py(found[2])
        form_of = {name: choose(count) for name, count in _sample_counts(language).items()}
    except (ValueError, ArithmeticError):
        return None
    if not all(0 <= form < size for form in form_of.values()):
        return None
    return PluralRule(header, size, {"other": size - 1} | form_of)


@cache
def usual_rule(language: str) -> PluralRule:
    """Return the rule for a new catalog.

    CLDR gives French a separate form for millions. It is left out, as nobody would fill it in.
    """
    category = locale_of(language).plural_form
    groups: dict[str, list[int]] = {}
    for count in _COUNTS:
        groups.setdefault(category(count), []).append(count)
    if len(groups) == 1:
        header = "nplurals=1; plural=0;"
    elif len(groups) == 2 and (test := _TWO_FORMS.get(tuple(groups.get("one", ())))):
        header = f"nplurals=2; plural=({test});"
    else:
        from babel.messages.plurals import get_plural

        header = get_plural(locale_of(language)).plural_forms
    return parse_rule(header, language) or usual_rule("en")


@cache
def _sample_counts(language: str) -> dict[str, int]:
    """Return a typical whole number for each of the language's CLDR categories."""
    category = locale_of(language).plural_form
    samples: dict[str, int] = {}
    for count in (*_COUNTS[1:], 0, _MILLION):
        samples.setdefault(category(count), count)
    return samples
