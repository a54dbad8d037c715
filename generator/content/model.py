"""A site's settings, as read from `content/site.toml`."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Literal


@dataclass(frozen=True)
class Language:
    """A page language. `code` is a BCP 47 tag; `name` is what its own speakers call it."""

    code: str
    name: str
    direction: Literal["ltr", "rtl"]
    default_list: str


@dataclass(frozen=True)
class Settings:
    """The settings of a site.

    `base_url` ends in a slash, and is a whole address or only a path. `colours` maps "light"
    and "dark" to the design tokens that the site changes.
    """

    id: str
    title: str
    base_url: str
    source_language: str
    languages: Mapping[str, Language]
    lists: tuple[str, ...]
    seed: str
    first_day: date
    colours: Mapping[str, Mapping[str, str]]
