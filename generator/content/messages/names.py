"""Names that go into messages, such as a language's, and that follow each message's language."""

from collections.abc import Callable, Sequence
from typing import Self

from babel.lists import format_list

from generator.content.languages import base_language, locale_of


class Name(str):
    """A name in the page's language, which can be given in any other.

    A message that is not translated asks for it in its own language. So a German page says
    "The words are in English", and never "The words are in Englisch".
    """

    in_language: Callable[[str], str]

    def __new__(cls, in_language: Callable[[str], str], language: str) -> Self:
        name = super().__new__(cls, in_language(language))
        name.in_language = in_language
        return name


def language_name(code: str, reader: str) -> Name:
    """Return what the reader's language calls a language."""
    return Name(lambda other: locale_of(other).languages.get(base_language(code), code), reader)


def joined_names(names: Sequence[Name], reader: str) -> Name:
    """Return names as in "English, French and Norwegian"."""

    def in_language(code: str) -> str:
        return format_list([name.in_language(code) for name in names], locale=locale_of(code))

    return Name(in_language, reader)
