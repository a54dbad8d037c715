"""The text of every message in one language, with fallbacks for those not translated."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from babel import Locale

from generator.content.languages import Name, language_name, locale_of, written_number
from generator.content.messages.declarations import PLACEHOLDER, Message, UnknownMessageError
from generator.content.messages.stages import Delivery
from generator.language_tags import base_language
from generator.words.word_list import WordList

ExportedText = str | dict[str, str]
"""A message as a script gets it: its text or, if it has plurals, its texts by CLDR category."""


@dataclass(frozen=True)
class Wording:
    """A message's text in one language.

    `forms` has a text for each CLDR plural category, such as "one". It always has "other".
    A text under a number, such as "5", is for that count alone.
    """

    language: str
    forms: Mapping[str, str]

    def with_forms(self, forms: Mapping[str, str]) -> "Wording":
        return Wording(self.language, {**self.forms, **forms})


@dataclass(frozen=True)
class Catalog:
    """The text of every message for one page language, by key.

    `given_names` are the site's names for those of its languages that CLDR lacks.
    """

    language: str
    messages: Mapping[str, Message]
    wordings: Mapping[str, Wording]
    given_names: Mapping[str, str] = field(default_factory=dict)

    @property
    def locale(self) -> Locale:
        return locale_of(self.language)

    @property
    def languages(self) -> list[str]:
        """The language of each message that the site shows."""
        shown = (key for key, message in self.messages.items() if not message.is_left_out)
        return [self.language_of(key) for key in shown]

    def text(self, key: str, /, **values: object) -> str:
        """Return plain text with its placeholders filled in. `count` chooses the plural."""
        wording = self._wording(key)
        count = values.get("count")
        rule = locale_of(wording.language).plural_form
        category = rule(count) if isinstance(count, int | float) else "other"
        form = wording.forms.get(str(count)) or wording.forms.get(category, wording.forms["other"])
        return PLACEHOLDER.sub(
            lambda found: _written(values.get(found[1], found[0]), wording.language), form
        )

    def format(self, value: object) -> str:
        """Return a value as text, and a number as the language writes it."""
        return _written(value, self.language)

    def language_of(self, key: str) -> str:
        """Return the language of a message's text, which is another if it is not translated."""
        return self._wording(key).language

    def for_client(self, delivery: Delivery) -> dict[str, ExportedText]:
        """Return the messages that reach the client in one way, by key."""
        keys = (key for key, message in self.messages.items() if message.delivery == delivery)
        return {key: self._exported(key) for key in keys}

    def export(self, group: str) -> dict[str, ExportedText]:
        """Return the messages of one file, for a template that hands them to its script."""
        keys = (key for key, message in self.messages.items() if message.group == group)
        return {key: self._exported(key) for key in keys}

    def list_name(self, word_list: WordList) -> Name:
        """Return what this language calls a word list, such as "anglais"."""
        return Name(lambda language: _list_name(word_list, language), self.language)

    def language_of_list(self, word_list: WordList) -> Name:
        """Return the name of a list's language. The list itself may be called "Unit 2"."""
        settings = word_list.settings
        if settings.is_imported or word_list.shares_language:
            return language_name(settings.language, self.language, settings.language_name)
        return self.list_name(word_list)

    def language_name(self, code: str) -> Name:
        """Return what this language calls a language."""
        return language_name(code, self.language, self.given_names.get(code))

    def _exported(self, key: str) -> ExportedText:
        forms = self.wordings[key].forms
        other = forms["other"]
        if not self.messages[key].plural:
            return other
        return {name: form for name, form in forms.items() if form != other} | {"other": other}

    def _wording(self, key: str) -> Wording:
        if key not in self.wordings:
            raise UnknownMessageError(key)
        return self.wordings[key]


def _list_name(word_list: WordList, language: str) -> str:
    settings = word_list.settings
    if name := settings.names.get(language) or settings.names.get(base_language(language)):
        return name
    spoken = base_language(settings.language)
    name = settings.language_name or locale_of(language).languages.get(spoken)
    if name and word_list.shares_language and word_list.id != spoken:
        return f"{name} ({word_list.id})"
    return name or word_list.id


def _written(value: object, language: str) -> str:
    if isinstance(value, int | float):
        return written_number(value, language)
    return value.in_language(language) if isinstance(value, Name) else str(value)


def declared_wording(message: Message) -> Wording:
    """Return a message's original text, as declared in `templates/messages/`."""
    singular = {"one": message.text} if message.plural else {}
    return Wording(message.language, singular | {"other": message.plural or message.text})
