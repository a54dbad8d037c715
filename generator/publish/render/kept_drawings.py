"""Keeping the charts, examples and figures from one save to the next, in the preview."""

from generator.publish.render.article_body import Drawn
from generator.publish.render.jinja_setup import template_files
from generator.site import Site

# These directives depend on no page's text.
_KEPT = ("chart", "example", "figure")


class KeptDrawings:
    """What the last build drew, and all that it was drawn from."""

    def __init__(self) -> None:
        self._sources: object = None
        self._drawn: Drawn = {}

    def for_build(self, site: Site) -> Drawn:
        """Return the drawings that still hold. The build adds its own to them."""
        templates = template_files(site.root)
        sources = (
            (site.settings, site.lists, site.analyses),
            (site.catalogs, site.catalogs[site.settings.source_language]),
            {name: path.read_bytes() for name, path in templates.items() if name.endswith(".html")},
        )
        earlier = self._drawn if sources == self._sources else {}
        self._sources = sources
        self._drawn = {key: html for key, html in earlier.items() if key.directive in _KEPT}
        return self._drawn
