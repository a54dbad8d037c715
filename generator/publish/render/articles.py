"""The body of a page for one language's readers, with its directives rendered."""

from dataclasses import dataclass
from typing import NamedTuple

from jinja2 import Environment
from markupsafe import Markup, escape

from generator.content.folders import GAME
from generator.content.languages import numbers_like
from generator.content.messages.catalog import Catalog
from generator.content.pages.directives import (
    ICONS,
    SETTING_FIGURES,
    DirectiveContext,
    find_mistake,
    is_review_link,
)
from generator.content.pages.figures import CHART_ROWS, FIGURES, ListFigures, word_html
from generator.content.pages.markup.parsed import BLOCK_DIRECTIVES, Destination, Directive, Slot
from generator.content.pages.page import Page
from generator.engine.scoring import STATE_NAMES, score
from generator.publish.render.credits import (
    CREDITS_FILE,
    code_notice,
    list_licence,
    with_licence_links,
)
from generator.publish.render.jinja import template_files
from generator.publish.render.keyboards import width_of
from generator.site import Site


class DirectiveKey(NamedTuple):
    """All that tells two directives apart. Those with equal keys give the same HTML."""

    reader_language: str
    list_id: str
    directive: str
    full_name: str


RenderedDirectives = dict[DirectiveKey, str]
"""The HTML of the directives rendered so far in one build, as many pages may have the same."""

# These directives are slow to render, and do not depend on the text or title of any page.
_REUSED_BETWEEN_BUILDS = ("chart", "example", "figure")


class DirectiveCache:
    """Lets `ordspill serve` reuse charts, examples and figures when only a page has changed."""

    def __init__(self) -> None:
        self._inputs: object = None
        self._rendered: RenderedDirectives = {}

    def for_build(self, site: Site) -> RenderedDirectives:
        """Return the directives that are still up to date. The build adds to this dictionary."""
        templates = template_files(site.root)
        inputs = (
            site.settings,
            site.lists,
            site.analyses,
            site.catalogs,
            site.catalogs[site.settings.source_language],  # Not compared above if unpublished.
            {name: path.read_bytes() for name, path in templates.items() if name.endswith(".html")},
        )
        earlier = self._rendered if inputs == self._inputs else {}
        self._inputs = inputs
        self._rendered = {
            key: html for key, html in earlier.items() if key.directive in _REUSED_BETWEEN_BUILDS
        }
        return self._rendered


def render_article(
    page: Page,
    site: Site,
    language: str,
    templates: Environment,
    rendered: RenderedDirectives,
    *,
    mark_examples: bool = False,
) -> Markup:
    """Return the page's HTML, main heading included, for the URL `/LANGUAGE/PAGE/`.

    With `mark_examples`, each part that follows the word list gets a `data-example` attribute.
    """

    def filled(part: Page, html: str) -> Markup:
        article = Article(part, site, context_for(part, site, language), templates, rendered)
        fill = article.fill_and_mark if mark_examples else article.fill
        return Markup(part.parsed.fill(html, fill))

    body, done = Markup(), 0
    for position, part in page.fallbacks:
        fallback = templates.get_template("stand-in.html").render(
            body=filled(part, part.parsed.html),
            written_in=site.settings.languages[part.language],
            catalog=site.catalogs[language],
        )
        body += filled(page, page.parsed.html[done:position]) + Markup(fallback)
        done = position
    return body + filled(page, page.parsed.html[done:])


def example_parts(
    site: Site, language: str, list_id: str, templates: Environment, rendered: RenderedDirectives
) -> dict[str, str]:
    """Return the HTML for each `data-example` of the pages, if the list has the words for it."""
    parts = {}
    for page in (part for whole in site.pages[language].values() for part in whole.parts):
        default = context_for(page, site, language)
        played = context_for(page, site, language, list_id)
        article = Article(page, site, played, templates, rendered)
        for slot in page.parsed.slots:
            if not isinstance(slot, Directive) or not default.follows_list(slot):
                continue
            if article.name_of(slot) in parts or find_mistake(slot, played):
                continue
            if played.can_show(slot):
                parts[article.name_of(slot)] = str(article.fill(slot))
    return parts


def missing_credits(page: Page, site: Site, language: str, templates: Environment) -> Markup:
    """Return the credits for the end of the words page, if no page has `{{ show lists }}`."""
    if page.name != "words" or any(map(_shows_lists, site.pages[language].values())):
        return Markup()
    return Article(page, site, context_for(page, site, language), templates, {}).credits_section()


def _shows_lists(page: Page) -> bool:
    slots = (slot for part in page.parts for slot in part.parsed.slots)
    return any(isinstance(slot, Directive) and slot.name == "show" for slot in slots)


def context_for(
    page: Page, site: Site, language: str, played: str | None = None
) -> DirectiveContext:
    """Return what the page's directives are filled in from, for one language's readers."""
    names = site.pages[language]
    return DirectiveContext(
        site.settings, site.lists, site.catalogs, names, page.language, language, played
    )


@dataclass(frozen=True)
class Article:
    """Renders a page's slots. Each directive has a method of its name, and has been checked."""

    page: Page
    site: Site
    context: DirectiveContext
    templates: Environment
    rendered: RenderedDirectives

    def fill(self, slot: Slot) -> str:
        if isinstance(slot, Destination):
            return escape(self.page.urls[slot])
        language = self.context.reader_language
        list_id = self.context.list_of(language).id
        key = DirectiveKey(language, list_id, slot.name, self.name_of(slot))
        if key not in self.rendered:
            self.rendered[key] = getattr(self, slot.name)(slot)
        return self.rendered[key]

    def fill_and_mark(self, slot: Slot) -> str:
        if isinstance(slot, Destination) or not self.context.follows_list(slot):
            return self.fill(slot)
        tag = "div" if slot.name in BLOCK_DIRECTIVES else "span"
        return f'<{tag} data-example="{escape(self.name_of(slot))}">{self.fill(slot)}</{tag}>'

    def name_of(self, directive: Directive) -> str:
        """Return a name that is the same for directives that come out the same."""
        return " ".join((self.page.language, directive.name, *directive.arguments))

    def word(self, directive: Directive) -> str:
        word_list, (word,) = self.context.example_words(directive)
        return word_html(word_list.shown(word), word_list)

    def tile(self, directive: Directive) -> str:
        state = directive.arguments[0]
        html = Markup('<span class="swatch" data-state="{}" aria-hidden="true"></span>')
        return html.format(state)

    def colour(self, directive: Directive) -> str:
        """Name the colour in both palettes. The style sheet shows the active one."""
        state, catalog = directive.arguments[0], self.site.catalogs[self.page.language]
        usual = catalog.text(f"colour-{state}")
        if state == "absent":
            return escape(usual)
        html = Markup(
            '<span class="usual-colour">{}</span><span class="other-colour" hidden>{}</span>'
        )
        return html.format(usual, catalog.text(f"colour-{state}-shapes"))

    def icon(self, directive: Directive) -> str:
        html = Markup(
            '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
        )
        return html.format(ICONS[directive.arguments[0]])

    def label(self, directive: Directive) -> str:
        language = self._lang(self._catalog.language_of(directive.arguments[0]))
        return Markup('<span class="label"{}>{}</span>').format(
            language, self.context.text(directive)
        )

    def figure(self, directive: Directive) -> str:
        name = directive.arguments[0]
        if name in SETTING_FIGURES:
            return escape(self.context.text(directive))
        word_list = self.context.figure_list(directive)
        catalog = self.site.catalogs[self.page.language]
        return escape(FIGURES[name](self.site.figures[word_list.id], catalog))

    def link(self, directive: Directive) -> str:
        name = directive.arguments[0]
        if name == GAME:
            return Markup('<a href="../">{}</a>').format(self.site.settings.title)
        if is_review_link(directive):
            word_list = self.context.list_of(self.context.reader_language)
            language = self._lang(self._catalog.language_of(name))
            html = Markup('<a href="../play/{}/#review"{}>{}</a>')
            return html.format(word_list.id, language, self._catalog.text(name))
        target = self.site.pages[self.context.reader_language][name]
        html = Markup('<a href="../{}/"{}>{}</a>')
        return html.format(name, self._lang(target.language), target.title)

    def example(self, directive: Directive) -> str:
        word_list, (*guesses, answer) = self.context.example_words(directive)
        alphabet = word_list.settings.alphabet
        rows = [
            [
                (letter, STATE_NAMES[colour])
                for letter, colour in zip(alphabet.drawn(guess), score(guess, answer), strict=True)
            ]
            for guess in guesses
        ]
        return self._block("example", rows=rows, word_list=word_list, width_of=width_of)

    def show(self, _directive: Directive) -> str:
        return self._credits()

    def _credits(self) -> str:
        """Render the lists, and then the credits that a custom lists.html might leave out."""
        lists = self._block(
            "lists",
            lists=self.site.lists.values(),
            list_licence=list_licence,
            with_links=with_licence_links,
        )
        return lists + self._block("credits", notice=code_notice(), file=CREDITS_FILE)

    def credits_section(self) -> Markup:
        heading = Markup("<h2{}>{}</h2>").format(
            self._lang(self._catalog.language_of("credits")), self._catalog.text("credits")
        )
        return heading + self._credits()

    def chart(self, directive: Directive) -> str:
        word_list = self.context.list_of(self.context.reader_language)
        figures = self.site.figures[word_list.id]
        name = directive.arguments[0]
        return self._for_reader(render_chart(name, figures, self._catalog, self.templates))

    @property
    def _catalog(self) -> Catalog:
        return self.site.catalogs[self.context.reader_language]

    def _block(self, name: str, **values: object) -> str:
        template = self.templates.get_template(f"directives/{name}.html")
        return self._for_reader(Markup(template.render(catalog=self._catalog, **values)))

    def _for_reader(self, block: Markup) -> str:
        """Mark a block as being in the reader's language, where the page is not."""
        language = self._lang(self.context.reader_language)
        return Markup("<div{}>{}</div>").format(language, block) if language else block

    def _lang(self, language: str) -> Markup:
        return Markup() if language == self.page.language else Markup(' lang="{}"').format(language)


def render_chart(
    name: str, figures: ListFigures, catalog: Catalog, templates: Environment
) -> Markup:
    """Return one of `CHART_NAMES` as HTML."""
    word_list = figures.word_list
    if name == "opener-form":
        template = templates.get_template("charts/opener-form.html")
        values = {
            "list_id": word_list.id,
            "list_name": catalog.list_name(word_list),
            "numbers_like": numbers_like(catalog.language),
        }
    else:
        template = templates.get_template("charts/figure.html")
        values = CHART_ROWS[name](figures, catalog)
    language = word_list.settings.language
    return Markup(template.render(values, name=name, catalog=catalog, list_language=language))
