"""Rendering each kind of page. docs/maintainers.md lists what templates may use."""

from dataclasses import dataclass, field
from functools import cached_property

import jinja2

from generator.content.languages import joined_names
from generator.content.pages.directives import ICONS
from generator.content.templates import THEME, custom_templates
from generator.language_tags import base_language
from generator.publish.render.addresses import Address
from generator.publish.render.articles import (
    RenderedDirectives,
    example_parts,
    missing_credits,
    render_article,
)
from generator.publish.render.assets import Assets
from generator.publish.render.game_config import game_config
from generator.publish.render.jinja import to_json
from generator.publish.render.keyboards import columns
from generator.publish.render.list_data import packed_list
from generator.publish.render.policy import bundled_inline_code, content_policy, inline_code
from generator.site import Site
from generator.words.word_list import WordList

BUILD_ID_PLACEHOLDER = "\0build"
"""A placeholder in a rendered page for the hash of the whole site, which is known last."""

POLICY = "\0policy"
"""A placeholder for a page's Content-Security-Policy. No source file can contain a NUL."""

# On a site that has moved, these pages only send their visitors on to the new address.
_REPLACED_WHEN_MOVED = ("front.html", "game.html", "article.html")


@dataclass(frozen=True)
class PageRenderer:
    """Renders the pages of one site."""

    site: Site
    assets: Assets
    templates: jinja2.Environment
    rendered: RenderedDirectives = field(default_factory=dict)

    def page(self, address: Address) -> str:
        """Return a game page or an article."""
        word_list = self.site.lists[address.list_id(self.site)]
        context: dict[str, object] = {"list_notice": self._list_notice(address.language, word_list)}
        if not address.article:
            return self._render("game.html", address, context | self._game(address, word_list))
        page = self.site.pages[address.language][address.article]
        body = render_article(
            page,
            self.site,
            address.language,
            self.templates,
            self.rendered,
            mark_examples=len(self.site.lists) > 1,
        )
        body += missing_credits(page, self.site, address.language, self.templates)
        written_in = self.site.catalogs[address.language].language_name(page.language)
        context |= {"page": page, "body": body, "written_in": written_in}
        openers = {
            name: address.root + self.assets.address(f"lists/{name}/openers.json")
            for name in self.site.analyses
        }
        context |= {"word_list": word_list, "openers": openers}
        return self._render("article.html", address, context)

    def examples(self, address: Address) -> str:
        """Return the file from which the language's articles take this game's examples."""
        language, list_id = address.language, address.list_id(self.site)
        notice = self._list_notice(language, self.site.lists[list_id])
        context: dict[str, object] = {"list_notice": notice, "root": "../../"}
        return to_json(
            {
                "parts": example_parts(self.site, language, list_id, self.templates, self.rendered),
                "notice": self._render("list-notice.html", address, context) if notice else "",
            }
        )

    def front_page(self) -> str:
        """Return the page that sends a visitor on to a language."""
        return self._render("front.html", self._source, {"root": "./", "path": ""})

    def error_page(self, message: str) -> str:
        """Return the "not-found" or the "offline" page. Either may be served at any address."""
        base = self.site.settings.base_url
        root = base if base.startswith("/") else "/" + base.split("/", 3)[3]
        return self._render(
            "signpost.html", self._source, {"root": root, "path": None, "message": message}
        )

    @property
    def _source(self) -> Address:
        return Address(self.site.settings.main_language)

    def _render(self, template: str, address: Address, extra: dict[str, object]) -> str:
        site, catalog = self.site, self.site.catalogs[address.language]
        context = {
            "site": site,
            "settings": site.settings,
            "language": site.settings.languages[address.language],
            "catalog": catalog,
            "t": catalog.text,
            "description": address.description(site),
            "address": address,
            "path": address.path,
            "root": address.root,
            "alternates": address.alternates(site),
            "assets": self.assets,
            "has_custom_brand": "brand.html" in self._custom_html,
            "policy": POLICY,
            "build": BUILD_ID_PLACEHOLDER,
            "spoken_language": self._spoken_languages[address.language],
            "is_translated": self._is_translated[address.language],
        }
        context |= extra
        context["place"] = {
            "site": site.settings.id,
            "root": context["root"],
            "defaults": {code: each.default_list for code, each in site.settings.languages.items()},
            "lists": list(site.lists),
            "language": address.language,
            "list": address.list_id(site) if template == "game.html" else None,
            "isNamed": address.named_list is not None,
            "isErrorPage": context["path"] is None,
        }
        if site.settings.moved_to and template in _REPLACED_WHEN_MOVED:
            template = "moved.html"
        page = self.templates.get_template(template).render(context)
        inline = inline_code(page) if self._custom_html else bundled_inline_code(page)
        has_theme = THEME in self.assets.files
        policy = content_policy(inline, site.settings.allow_hosts, has_theme=has_theme)
        return page.replace(POLICY, policy)

    @cached_property
    def _custom_html(self) -> set[str]:
        return {name for name in custom_templates(self.site.root) if name.endswith(".html")}

    @cached_property
    def _spoken_languages(self) -> dict[str, str]:
        """For each page language, the language that most of its messages are shown in."""
        spoken = {}
        for code, catalog in self.site.catalogs.items():
            languages = catalog.languages
            spoken[code] = max(sorted(set(languages)), key=languages.count)
        return spoken

    @cached_property
    def _is_translated(self) -> dict[str, bool]:
        return {code: set(each.languages) == {code} for code, each in self.site.catalogs.items()}

    @cached_property
    def _packed_lists(self) -> dict[str, dict[str, object]]:
        """Each list as its game pages carry it. It is the same in every language."""
        return {name: packed_list(word_list) for name, word_list in self.site.lists.items()}

    def _game(self, address: Address, word_list: WordList) -> dict[str, object]:
        return {
            "word_list": word_list,
            "config": game_config(address, self.site, self.assets),
            "packed_list": self._packed_lists[word_list.id],
            "icons": ICONS,
            "is_default_list": word_list.id == Address(address.language).list_id(self.site),
            "columns": columns(word_list.settings.keyboard),
            "is_plain": _has_basic_shape(word_list),
        }

    def _list_notice(self, language: str, word_list: WordList) -> dict[str, object] | None:
        """Return what a page says when the list is in another language than the page."""
        catalog = self.site.catalogs[language]
        in_page_language = [
            other
            for other in self.site.lists.values()
            if base_language(other.settings.language) == base_language(language)
        ]
        if word_list in in_page_language:
            return None
        names = {
            base_language(other.settings.language): catalog.language_of_list(other)
            for other in self.site.lists.values()
        }
        return {
            "played": catalog.language_of_list(word_list),
            "own": in_page_language[0] if in_page_language else None,
            "published": joined_names(list(names.values()), language) if len(names) > 1 else None,
        }


def _has_basic_shape(word_list: WordList) -> bool:
    """Tell whether a list's first guess can do without `styles/shapes.css`."""
    settings = word_list.settings
    is_latin = all(len(tile) == 1 and tile <= "ÿ" for tile in settings.alphabet.letters)
    has_few_rows = len(settings.keyboard) <= 3
    has_cards = any(card.is_on_board for card in word_list.cards.values())
    return settings.has_usual_shape and is_latin and has_few_rows and not has_cards
