"""Putting ⟦brackets⟧ round every message and page title that stands in from another language."""

from dataclasses import replace

from generator.content.languages import PublishedOnly
from generator.content.messages.catalog import Catalog, Wording
from generator.site import Site


def with_marks(site: Site) -> Site:
    """Return the site with the brackets. `templates/from-disk/marks.js` colours what they hold."""
    pages = {
        language: {
            name: page if page.language == language else replace(page, title=_marked(page.title))
            for name, page in pages.items()
        }
        for language, pages in site.pages.items()
    }
    languages = (*site.catalogs, site.settings.source_language)
    catalogs = {language: _marked_catalog(site.catalogs[language]) for language in languages}
    return replace(site, catalogs=PublishedOnly(catalogs, site.settings.languages), pages=pages)


def _marked_catalog(catalog: Catalog) -> Catalog:
    marked = {
        key: Wording(each.language, {name: _marked(form) for name, form in each.forms.items()})
        for key, each in catalog.wordings.items()
        if each.language != catalog.language
    }
    return replace(catalog, wordings={**catalog.wordings, **marked})


def _marked(text: str) -> str:
    return f"⟦{text}⟧"
