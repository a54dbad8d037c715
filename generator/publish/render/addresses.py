"""The site's pages and their addresses, as paths below the base URL."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.site import Site


@dataclass(frozen=True)
class Address:
    """A page in a language: an article, the game with a named list, or else the default game."""

    language: str
    article: str | None = None
    named_list: str | None = None

    @property
    def path(self) -> str:
        if self.article:
            return f"{self.language}/{self.article}/"
        if self.named_list:
            return f"{self.language}/play/{self.named_list}/"
        return f"{self.language}/"

    @property
    def root(self) -> str:
        """The relative path from this page up to the site's front page."""
        return "../" * self.path.count("/")

    @property
    def manifest(self) -> str:
        """The path of the web app manifest.

        Each game page has one, so an installed app opens the list that it was installed from.
        """
        return f"{replace(self, article=None).path}manifest.webmanifest"

    def list_id(self, site: Site) -> str:
        return self.named_list or site.settings.languages[self.language].default_list

    def examples_file(self, site: Site) -> str | None:
        """Return the path of the file with this game's examples, unless the articles have them.

        An article that is opened with `?list=ID` takes its examples, figures and charts from there.
        """
        is_default = self.list_id(site) == Address(self.language).list_id(site)
        return None if is_default else f"{self.path}examples.json"

    def description(self, site: Site) -> str:
        """Return the key of the message that describes this page's game.

        "description" says five letters in six tries. "description-any" suits any other list.
        """
        is_usual = site.lists[self.list_id(site)].settings.has_usual_shape
        return "description" if is_usual else "description-any"

    def alternates(self, site: Site) -> dict[str, str]:
        """Return this page's path in every language, and as "x-default" for all other languages."""
        paths = {code: replace(self, language=code).path for code in site.settings.languages}
        is_front = not (self.article or self.named_list)
        return paths | {"x-default": "" if is_front else paths[site.settings.main_language]}

    def canonical(self, site: Site) -> "Address":
        """Return the address for search engines. `/en/play/en/` is a duplicate of `/en/`."""
        is_default = self.named_list == Address(self.language).list_id(site)
        return replace(self, named_list=None) if is_default else self

    def canonical_alternates(self, site: Site) -> dict[str, str]:
        """Return the alternates for search engines: canonical pages that all name each other."""
        page = self.canonical(site)
        if not page.named_list:
            return page.alternates(site)
        versions = (replace(page, language=code) for code in site.settings.languages)
        paths = {each.language: each.path for each in versions if each.canonical(site) == each}
        fallback = paths.get(site.settings.source_language, next(iter(paths.values())))
        return paths | {"x-default": fallback}


def addresses(site: Site) -> Iterator[Address]:
    """Yield every page that has a language."""
    for language in site.settings.languages:
        yield Address(language)
        yield from (Address(language, named_list=list_id) for list_id in site.lists)
        yield from (Address(language, article=name) for name in site.pages[language])
