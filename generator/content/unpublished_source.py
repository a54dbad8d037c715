"""A table by language, for a site that does not publish its source language."""

from collections.abc import Collection, Mapping
from typing import TypeVar

T = TypeVar("T")


class PublishedOnly(dict[str, T]):
    """Lists only the published languages, but gives any other's value when asked for it by code.

    Templates loop over the languages to link to them, and look one up to label text that stands in.
    """

    def __init__(self, every: Mapping[str, T], published: Collection[str]) -> None:
        super().__init__({code: value for code, value in every.items() if code in published})
        self._every = every

    def __missing__(self, code: str) -> T:
        return self._every[code]
