"""Checking the `{{ ... }}` directives in pages, and working out the text that replaces them."""

import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise

from generator.content.folders import GAME
from generator.content.languages import long_date
from generator.content.messages.catalog import Catalog
from generator.content.pages.fallback_examples import list_for_roles
from generator.content.pages.figures import CHART_NAMES, FIGURES, written_lengths
from generator.content.pages.markup.parsed import CONDITIONS, DIRECTIVES, Directive
from generator.content.settings import FEATURES, Settings
from generator.engine.calendar import EVERY_WEEKDAY
from generator.engine.scoring import STATE_NAMES
from generator.engine.tiles import TRY_COUNTS, length_of
from generator.locations import BUNDLED
from generator.problems import Problems, suggest
from generator.words.examples import GROUPS, ROLES
from generator.words.schedule.lock import LOCK_FILE, read_document
from generator.words.word_list import WordList

# The figures that need no analysis of the list. They are plain text, so a title may have them.
SETTING_FIGURES: Mapping[str, Callable[[WordList, Settings, Catalog], object]] = {
    "list-name": lambda words, _settings, catalog: catalog.list_name(words),
    "answers": lambda words, _settings, _catalog: len(words.answers),
    "guesses": lambda words, _settings, _catalog: len(words.accepted),
    "tries": lambda words, _settings, _catalog: words.settings.tries,
    "letters": lambda words, _settings, catalog: written_lengths(words, catalog),
    "hosts": lambda _words, settings, _catalog: ", ".join(settings.host_names),
    "title": lambda _words, settings, _catalog: settings.title,
    "first-day": lambda words, _settings, catalog: long_date(
        words.schedule.begins, catalog.language
    ),
}

# The conditions that ask about site.toml. left_out.py answers them.
_OF_SETTINGS = ("with", "other-hosts")

# The fewest and the most arguments of each directive, and an example.
_USAGE = {
    "word": (1, 1, "opener-1"),
    "example": (2, TRY_COUNTS[-1] + 1, "double-guess double-answer"),
    "tile": (1, 1, "correct"),
    "colour": (1, 1, "correct"),
    "icon": (1, 1, "enter"),
    "label": (1, 1, "share"),
    "figure": (1, 2, "answers"),
    "link": (1, 1, "help"),
    "chart": (1, 1, "letters"),
    "show": (1, 1, "lists"),
    "if": (1, 2, "clues"),
    "unless": (1, 2, "clues"),
}

ICONS = {
    "enter": "M19 6v5a3 3 0 0 1-3 3H5m4-4-4 4 4 4",
    "backspace": "M9 5h12v14H9l-6-7zM12 9.5l5 5m0-5-5 5",
    "practice": "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3"
    "M8.3 8.3h.5v.5h-.5zM11.7 11.7h.5v.5h-.5zM15.2 15.2h.5v.5h-.5z",
    "stats": "M6 20v-7M12 20V4M18 20V9",
    "menu": "M4 7h16M4 12h16M4 17h16",
}
"""The outline of each control's icon, for the game page and for `{{ icon NAME }}`."""

REVIEW_LINK = "review-other"
"""What `{{ link }}` calls the coach's form for a round from another game, and its label's key."""

Mistake = tuple[str, str, str]
"""A problem's kind, cause and remedy."""


@dataclass(frozen=True)
class DirectiveContext:
    """What a page's directives are filled in from.

    `text_language` is the language that the page is written in, and `reader_language` the one that
    it is shown under. They differ when the page has not been translated. `played` is the list that
    the reader plays, where that is not their language's default.
    """

    settings: Settings
    lists: Mapping[str, WordList]
    catalogs: Mapping[str, Catalog]
    page_names: Collection[str]
    text_language: str
    reader_language: str
    played: str | None = None

    def list_of(self, language: str) -> WordList:
        """Return the list that a language plays by default, or the one that the reader plays."""
        if self.played and language == self.reader_language:
            return self.lists[self.played]
        return self.lists[self.settings.languages[language].default_list]

    def has_feature(self, name: str) -> bool:
        """Tell whether the reader gets a feature, which the site or their list may be without."""
        lacked = self.list_of(self.reader_language).lacked_features
        return name not in (*self.settings.without, *lacked)

    def figure_list(self, directive: Directive) -> WordList:
        """Return the list that a figure names, else the reader's."""
        named = directive.arguments[1:]
        return self.lists[named[0]] if named else self.list_of(self.reader_language)

    def example_list(self, roles: Collection[str]) -> WordList:
        """Return the reader's list, or a bundled one if the reader's has no words for the roles."""
        return list_for_roles(roles, self.list_of(self.reader_language), self.text_language)

    def can_show(self, directive: Directive) -> bool:
        """Tell whether the list has the words for a directive, and it would give no answer away.

        A secret list gets no chart or computed figure. Even the counts of letters by position are
        enough to spell out the answers of a short list.
        """
        name, arguments = directive.name, directive.arguments
        if name in ("word", "example"):
            examples = self.example_list(arguments).settings.examples
            return examples.keys() >= set(ROLES).intersection(arguments)
        if is_review_link(directive):
            return self.has_feature("coach")
        if name == "figure" and arguments and arguments[0] in FIGURES:
            is_known = self.lists.keys() >= set(arguments[1:])
            return not (is_known and self.figure_list(directive).is_secret)
        is_chart = name == "chart" and set(arguments) <= set(CHART_NAMES)
        return not (is_chart and self.list_of(self.reader_language).is_secret)

    def example_words(self, directive: Directive) -> tuple[WordList, list[str]]:
        """Return the word list and the words for a `word` or `example` directive.

        The list is normally the reader's. If an untranslated page names a word that the reader's
        list lacks, the list of the text's language is used.
        """
        word_list = self.example_list(directive.arguments)
        if not all(_word(name, word_list) for name in directive.arguments):
            word_list = self.list_of(self.text_language)
        return word_list, [_word(name, word_list) or name for name in directive.arguments]

    def follows_list(self, directive: Directive) -> bool:
        """Tell whether a directive shows something else to the players of each list."""
        if directive.name in ("word", "example"):
            roles = self.example_list(directive.arguments).settings.examples
            return any(name in roles for name in directive.arguments)
        # Without calendars, every list begins on the site's first day.
        has_calendars = any(each.schedule.calendar for each in self.lists.values())
        of_site = ("title", "hosts") if has_calendars else ("title", "hosts", "first-day")
        is_about_site = directive.arguments[0] in of_site
        is_figure = directive.name == "figure" and not is_about_site and not directive.arguments[1:]
        return is_figure or directive.name == "chart" or is_review_link(directive)

    def text(self, directive: Directive) -> str:
        """Return a word, a label or one of the `SETTING_FIGURES` as plain text."""
        name = directive.arguments[0]
        if directive.name == "word":
            word_list, (word,) = self.example_words(directive)
            return word_list.settings.alphabet.upper(word_list.shown(word))
        if directive.name == "label":
            return self.catalogs[self.reader_language].text(name)
        catalog = self.catalogs[self.text_language]
        figure = SETTING_FIGURES[name](self.figure_list(directive), self.settings, catalog)
        return catalog.format(figure)


def is_review_link(directive: Directive) -> bool:
    return (directive.name, directive.arguments) == ("link", (REVIEW_LINK,))


def find_mistake(directive: Directive, context: DirectiveContext) -> Mistake | None:
    """Return what is wrong with a directive for this reader."""
    name, arguments = directive.name, directive.arguments
    if name not in DIRECTIVES:
        cause = f'There is no directive "{name}"; their names are not translated.'
        return "unknown-directive", cause, suggest(name, DIRECTIVES)
    fewest, most, example = _USAGE[name]
    if not fewest <= len(arguments) <= most:
        cause = f"{directive} has too {'few' if len(arguments) < fewest else 'many'} words."
        return "directive-arguments", cause, f"Write it like {{{{ {name} {example} }}}}."
    if name in ("word", "example"):
        return _word_mistake(directive, context)
    messages = context.catalogs[context.reader_language].messages
    choices: Collection[str] = {
        "tile": STATE_NAMES.values(),
        "colour": STATE_NAMES.values(),
        "icon": ICONS,
        "label": messages,
        "figure": (*SETTING_FIGURES, *FIGURES),
        "link": (*context.page_names, GAME, REVIEW_LINK),
        "chart": CHART_NAMES,
        "show": ("lists",),
        "if": (*CONDITION_NAMES, *_OF_SETTINGS),
        "unless": (*CONDITION_NAMES, *_OF_SETTINGS),
    }[name]
    if arguments[0] not in choices:
        cause = f'"{name}" knows no "{arguments[0]}".'
        return f"unknown-{name}", cause, _unknown_name_remedy(arguments[0], choices)
    if name in CONDITIONS and arguments[0] == "with" and arguments[-1] not in FEATURES:
        cause = f"{directive} names no feature that a site can leave out."
        return "unknown-feature", cause, f'After "with", write one of: {", ".join(FEATURES)}.'
    if name in CONDITIONS and arguments[0] == "other-hosts" and arguments[1:]:
        cause = f"{directive} has too many words."
        return "directive-arguments", cause, f"Write it like {{{{ {name} other-hosts }}}}."
    if name == "label" and messages[arguments[0]].placeholders:
        cause = f'The message "{arguments[0]}" has placeholders, so it is no fixed label.'
        return "label-placeholder", cause, "Say it in your own words."
    if name == "figure" and arguments[1:] and arguments[1] not in context.settings.lists:
        cause = f'The site publishes no word list "{arguments[1]}".'
        return "unknown-list", cause, suggest(arguments[1], context.settings.lists)
    return None


def _unknown_name_remedy(name: str, choices: Collection[str]) -> str:
    """Return the remedy for an unknown name. It never lists the hundreds of message keys."""
    if len(choices) <= len(STATE_NAMES):
        return f"Use one of: {', '.join(sorted(choices))}."
    remedy = suggest(name, choices)
    return remedy if len(remedy) < 300 else "Copy the directive from the source page."


def _word(name: str, word_list: WordList) -> str | None:
    """Return the word that `name` means: a role under [examples], or a word that may be shown."""
    if name in word_list.settings.examples:
        return word_list.settings.examples[name]
    word = word_list.settings.alphabet.fold(name) or ""
    return None if word_list.block_rules.why_blocked(word) else word


def _word_mistake(directive: Directive, context: DirectiveContext) -> Mistake | None:
    played = context.played or context.settings.languages[context.reader_language].default_list
    if played not in context.lists:
        return None  # The list could not be read, which is reported elsewhere.
    word_list = context.example_list(directive.arguments)
    for name in directive.arguments:
        if _word(name, word_list):
            continue
        roles = word_list.settings.examples
        whose = f'The word list "{word_list.id}", which "{context.reader_language}" plays,'
        if not name.isalpha():
            return "unknown-role", f'{whose} has no example "{name}".', suggest(name, roles)
        remedy = f"Choose another word, or a role, which suits every list: {', '.join(roles)}."
        why_blocked = word_list.block_rules.why_blocked(
            word_list.settings.alphabet.fold(name) or ""
        )
        fault = (
            f'marks "{name}" as vulgar' if why_blocked == "vulgar" else f'does not accept "{name}"'
        )
        return "example-word", f"{whose} {fault}.", remedy
    if len({length_of(_word(name, word_list) or "") for name in directive.arguments}) > 1:
        cause = f'In the list "{word_list.id}", the words of {directive} are not equally long.'
        return "example-length", cause, "Choose guesses that are as long as the answer."
    return None


def _is_bundled(word_list: WordList) -> bool:
    """Tell whether a list came with the package.

    An older copy does not say who chose its words, and is recognised by the answers in its lock.
    """
    if chosen_by := word_list.settings.chosen_by:
        return chosen_by == "model"
    return word_list.schedule.initial == _first_bundled_answers(word_list.id)


@cache
def _first_bundled_answers(list_id: str) -> frozenset[str]:
    lock = read_document(BUNDLED / "wordlists" / list_id / LOCK_FILE, Problems(), "")
    return frozenset(lock["initial"] if lock else ())


def _has_accents(word_list: WordList) -> bool:
    """Tell whether some answer is spelled with a letter or mark that its tiles do not have."""
    lower = word_list.settings.alphabet.lower
    return any(
        unicodedata.category(each)[0] in "LM" and each not in word + word_list.shown(word)
        for word in word_list.answers
        for each in lower("".join(word_list.spellings.get(word, ())))
    )


def _has_days_off(word_list: WordList) -> bool:
    """Tell whether a calendar leaves out some date between its first day and its last."""
    calendar = word_list.schedule.calendar
    if calendar and calendar.only_dated:
        days = word_list.schedule.timetable.days
        return any((later - day).days > 1 for day, later in pairwise(sorted(days)))
    return bool(calendar and (calendar.days_off or calendar.weekdays != EVERY_WEEKDAY))


def _has_last_day(word_list: WordList) -> bool:
    calendar = word_list.schedule.calendar
    return bool(calendar and (calendar.last_day or calendar.only_dated))


_OF_LISTS: Mapping[str, Callable[[Collection[WordList]], bool]] = {
    "several-lists": lambda lists: len(lists) > 1,
    "secret-lists": lambda lists: any(each.is_secret for each in lists),
    "accents": lambda lists: any(map(_has_accents, lists)),
    "bundled": lambda lists: any(map(_is_bundled, lists)),
    "only-bundled": lambda lists: bool(lists) and all(map(_is_bundled, lists)),
}


_OF_ONE_LIST: Mapping[str, Callable[[WordList], bool]] = {
    "clues": lambda word_list: bool(word_list.clues),
    "boards": lambda word_list: word_list.has_boards,
    "calendar": lambda word_list: word_list.schedule.calendar is not None,
    "days-off": _has_days_off,
    "last-day": _has_last_day,
    "phrases": lambda word_list: any(card.phrase for card in word_list.cards.values()),
    "secret": lambda word_list: word_list.is_secret,
    "several-lengths": lambda word_list: len(word_list.parts) > 1,
    "any-letters": lambda word_list: not word_list.settings.any_letters.isdisjoint(word_list.parts),
    "only-any-letters": lambda word_list: word_list.settings.any_letters.issuperset(
        word_list.parts
    ),
}


CONDITION_NAMES = (*_OF_LISTS, *_OF_ONE_LIST, *ROLES)
"""What `{{ if NAME }}` and `{{ unless NAME }}` can ask about a site's word lists."""


def is_met(condition: Directive, lists: Mapping[str, WordList], played: WordList) -> bool:
    """Tell whether the text under a condition is to be shown to those who play a list.

    A list's ID after the name asks about that list alone. The site need not have it.
    """
    name, *named = condition.arguments
    chosen = [lists[id_] for id_ in named if id_ in lists] if named else None
    if name in _OF_LISTS:
        is_true = _OF_LISTS[name](lists.values() if chosen is None else chosen)
    else:
        test = _OF_ONE_LIST.get(name) or partial(_has_example, name)
        is_true = any(map(test, [played] if chosen is None else chosen))
    return is_true == (condition.name == "if")


def _has_example(role: str, word_list: WordList) -> bool:
    """Tell whether a list has a word for a role, and for the roles that are shown with it."""
    group = next(group for group in GROUPS if role in group.roles)
    return word_list.settings.examples.keys() >= {*group.needs, *group.roles}
