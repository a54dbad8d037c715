"""The examples, figures and charts of a language's pages, for a list that is not its default.

They are one file for each language and list, however many pages there are. A page that is opened
with `?list=ID` takes its parts from there: see `client/inline/list-examples.js`.
"""

from jinja2 import Environment

from generator.content.pages.directives import find_mistake
from generator.content.pages.markup.parsed import Directive
from generator.publish.render.addresses import Address
from generator.publish.render.article_body import Article, Drawn, context_for
from generator.site import Site


def examples_file(address: Address, site: Site) -> str | None:
    """Return the path of the file that goes with a game page, or None if it has none."""
    is_default = address.list_id(site) == Address(address.language).list_id(site)
    return None if is_default else f"{address.path}examples.json"


def example_parts(
    address: Address, site: Site, templates: Environment, drawn: Drawn
) -> dict[str, str]:
    """Return the HTML for each `data-example` of the pages, if the list has the words for it."""
    language, list_id, parts = address.language, address.list_id(site), {}
    for page in (part for whole in site.pages[language].values() for part in whole.parts):
        usual, played = (
            context_for(page, site, language),
            context_for(page, site, language, list_id),
        )
        article = Article(page, site, played, templates, drawn)
        for slot in page.parsed.slots:
            if not isinstance(slot, Directive) or not usual.follows_list(slot):
                continue
            if article.name_of(slot) not in parts and not find_mistake(slot, played):
                parts[article.name_of(slot)] = str(article.fill(slot))
    return parts
