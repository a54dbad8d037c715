"""Listing the forms that affixes make of a dictionary's entries, up to a length.

A Hungarian or Turkish entry has thousands of forms. So each rule's least effect on a word's length
is worked out first, and a rule is never tried where all that it leads to would be too long.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple

from generator.importing.hunspell.files import Affix, Affixes, Entry, Flags

_Ranked = dict[str, list[tuple[float, Affix]]]
"""Each flag's rules, with the least that each adds to a word's length. The least comes first."""


class _Form(NamedTuple):
    """An entry's word with at most one prefix and two suffixes."""

    text: str
    prefix: Affix | None = None
    suffixes: tuple[Affix, ...] = ()

    @property
    def flags(self) -> Flags:
        """The flags that its affixes give it."""
        first = self.prefix.flags if self.prefix else frozenset()
        return first.union(*(suffix.flags for suffix in self.suffixes))


class Inflector:
    """Applies the rules of one `.aff` file.

    `size` measures a text. It counts tiles where one may have several characters.
    """

    def __init__(self, affixes: Affixes, size: Callable[[str], int] = len) -> None:
        self._affixes, self._size = affixes, size
        self._prefixes = self._ranked(affixes.prefixes, {})
        self._last_suffixes = self._ranked(affixes.suffixes, {})
        self._suffixes = self._ranked(affixes.suffixes, self._last_suffixes)
        self._most_stripped = -_least(self._prefixes)
        self._most_lost = self._most_stripped - _least(self._suffixes)
        self._needs_affix, self._compounds_only, self._forbidden, self._circumfix = (
            affixes.marks.get(name, "")
            for name in ("NEEDAFFIX", "ONLYINCOMPOUND", "FORBIDDENWORD", "CIRCUMFIX")
        )

    def can_fit(self, entry: Entry, longest: float) -> bool:
        """Tell, quickly, whether some form of an entry might be short enough."""
        return self._size(entry.word) - self._most_lost <= longest

    def words(self, entry: Entry, longest: float = inf) -> Iterator[str]:
        """Yield the forms of an entry that are words by themselves. A few may be too long."""
        flags = self._affixes.flags(entry.flags)
        refused = (self._compounds_only, self._forbidden)
        forms = self._forms(entry.word, flags, longest) if flags.isdisjoint(refused) else ()
        return (form.text for form in forms if form.flags.isdisjoint(refused))

    def _forms(self, word: str, flags: Flags, longest: float) -> Iterator[_Form]:
        """Yield a word and its complete forms, including those that only compounds may have."""
        for form in self._suffixed(word, flags, longest):
            if self._is_complete(form, flags):
                yield form
            if self._prefixes and all(suffix.combines for suffix in form.suffixes):
                for flag in self._prefixes.keys() & (flags | form.flags):
                    yield from self._prefixed(form, flag, flags, longest)
        # A prefix may allow suffixes that the word does not take without it.
        for flag in self._prefixes.keys() & flags:
            for _, prefix in self._prefixes[flag]:
                if further := self._suffixes.keys() & (prefix.flags - flags):
                    for form in self._suffixed(word, frozenset(further), longest):
                        yield from self._with_prefix(form, prefix, flags)

    def _suffixed(self, word: str, flags: Flags, longest: float) -> Iterator[_Form]:
        longest += self._most_stripped
        yield _Form(word)
        for text, first in self._add_suffix(word, flags, self._suffixes, longest):
            yield _Form(text, None, (first,))
            for longer, second in self._add_suffix(text, first.flags, self._last_suffixes, longest):
                yield _Form(longer, None, (first, second))

    def _add_suffix(
        self, word: str, flags: Flags, rules: _Ranked, longest: float
    ) -> Iterator[tuple[str, Affix]]:
        room = longest - self._size(word) if flags else 0
        for flag in flags:
            for growth, suffix in rules.get(flag, ()):
                if growth > room:
                    break
                if word.endswith(suffix.strip) and self._applies(suffix, word):
                    yield word.removesuffix(suffix.strip) + suffix.add, suffix

    def _prefixed(self, form: _Form, flag: str, flags: Flags, longest: float) -> Iterator[_Form]:
        room = longest - self._size(form.text)
        for growth, prefix in self._prefixes[flag]:
            if growth > room:
                break
            yield from self._with_prefix(form, prefix, flags)

    def _with_prefix(self, form: _Form, prefix: Affix, flags: Flags) -> Iterator[_Form]:
        fits = form.text.startswith(prefix.strip) and self._applies(prefix, form.text)
        if fits and (prefix.combines or not form.suffixes):
            longer = _Form(prefix.add + form.text.removeprefix(prefix.strip), prefix, form.suffixes)
            if self._is_complete(longer, flags):
                yield longer

    def _applies(self, affix: Affix, word: str) -> bool:
        leaves_something = word != affix.strip or self._affixes.strips_whole_words
        return leaves_something and affix.condition.search(word) is not None

    def _is_complete(self, form: _Form, flags: Flags) -> bool:
        """Tell whether a form has all the affixes that its word and its other affixes ask for."""
        outer = [affix for affix in (form.prefix, *form.suffixes[-1:]) if affix]
        if not outer:
            return self._needs_affix not in flags
        if all(self._needs_affix in affix.flags for affix in outer):
            return False
        opens = form.prefix is not None and self._circumfix in form.prefix.flags
        closes = any(self._circumfix in suffix.flags for suffix in form.suffixes)
        return opens == closes or not form.suffixes

    def _ranked(self, rules: Mapping[str, Sequence[Affix]], following: _Ranked) -> _Ranked:
        # Where tiles have several characters, an affix may complete the tile beside it.
        joined = 0 if self._size is len else 1

        def growth(affix: Affix) -> float:
            later = (following[flag][0][0] for flag in affix.flags if flag in following)
            own = self._size(affix.add) - self._size(affix.strip) - joined
            return own + min([0, *later])

        return {
            flag: sorted(((growth(affix), affix) for affix in affixes), key=lambda pair: pair[0])
            for flag, affixes in rules.items()
        }


def _least(rules: _Ranked) -> float:
    return min([0, *(ranked[0][0] for ranked in rules.values())])
