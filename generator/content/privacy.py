"""What a site with `allow_hosts` says of privacy. The build cannot know what those hosts do."""

from dataclasses import replace

from generator.content.messages.catalog import Catalog
from generator.content.pages.markup.parsed import Directive, PageFile
from generator.problems import Problems

# Each message that promises no tracking, and the one that is shown in its place.
_CLAIMS = {
    "privacy": "privacy-other-hosts",
    "description": "description-other-hosts",
    "description-any": "description-other-hosts",
}


def with_true_claims(catalog: Catalog) -> Catalog:
    """Swap the texts under their usual keys, so that a site's custom footer changes too.

    A message that the site has reworded is the owner's responsibility, and is left as it is.
    """
    swapped = {
        key: catalog.wordings[other]
        for key, other in _CLAIMS.items()
        if not catalog.messages[key].is_custom
    }
    return replace(catalog, wordings={**catalog.wordings, **swapped})


def check_words_page(page: PageFile, problems: Problems) -> None:
    """Warn of a words page that says the same with other hosts as without."""
    slots = page.parsed.slots if page.parsed else ()
    names = {name for slot in slots if isinstance(slot, Directive) for name in slot.arguments}
    if page.parsed and names.isdisjoint(("other-hosts", "hosts")):
        cause = (
            'This page does not tell of "allow_hosts", so what it says of privacy may be untrue.'
        )
        remedy = "Say what those services get, and name them with {{ figure hosts }}."
        problems.warning(page.path, 1, "privacy-claim", cause, remedy)
