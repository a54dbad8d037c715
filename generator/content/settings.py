"""`content/site.toml`: reading and checking the settings."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from urllib.parse import quote, urlsplit

from generator.content.languages import (
    Language,
    PublishedOnly,
    code_remedy,
    describe_language,
    is_in_cldr,
    language_code,
)
from generator.files.toml import Table, read_toml
from generator.locations import SETTINGS_FILE
from generator.problems import Problems, suggest
from generator.words.folder.settings import read_list_settings
from generator.words.schedule.lock import ScheduleSettings

FEATURES = ("practice", "archive", "coach", "challenge", "friends", "boards")
"""What `without` can leave out. In the client, each is also the name of its mode and its action."""

_KEYS = (
    *("title", "base_url", "id", "seed", "first_day"),
    *("source_language", "lists", "languages", "colours", "without", "allow_hosts", "moved_to"),
)
_THEMES = ("light", "dark")
_COLOUR_TOKENS = (
    *("background", "surface", "text", "muted", "line", "accent"),
    *("correct", "present", "absent"),
)
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_ID = re.compile(r"[\w.-]+")
_HOST = re.compile(r"(?:[\w.-]+|\[[0-9a-fA-F:]+\])(?::\d{1,5})?")
# An origin as a Content-Security-Policy takes it. Without a scheme, it is taken to be https.
_ORIGIN = re.compile(r"(?:(https?|wss?)://)?((?:\*\.)?[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::\d{1,5})?)/?")


@dataclass(frozen=True)
class Settings:
    """The settings of a site.

    `base_url` ends in a slash, and is a whole address or only a path. `colours` maps "light"
    and "dark" to the design tokens that the site changes. The source language need not be one of
    the published `languages`. `allow_hosts` are origins, such as `https://example.org`.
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
    without: tuple[str, ...]
    allow_hosts: tuple[str, ...]
    moved_to: str | None

    @property
    def host_names(self) -> list[str]:
        """The allowed hosts, as a reader is told of them."""
        return list(dict.fromkeys(origin.partition("://")[2] for origin in self.allow_hosts))

    @property
    def main_language(self) -> str:
        """The front page's language: the source language if it is published, else the first."""
        is_published = self.source_language in self.languages
        return self.source_language if is_published else next(iter(self.languages))

    def for_schedules(self, root: Path) -> ScheduleSettings:
        """Return the settings that every list's lock must agree with, for the site in `root`."""
        return ScheduleSettings(self.seed, self.first_day, root / SETTINGS_FILE)


def read_settings(root: Path, problems: Problems) -> Settings | None:
    """Return the site's settings, or report what is wrong with them."""
    errors = problems.errors
    settings = read_settings_despite_errors(root, problems)
    return settings if problems.errors == errors else None


def read_settings_despite_errors(root: Path, problems: Problems) -> Settings | None:
    """Return the settings even if some are wrong, so that the other files can be checked too."""
    remedy = "Restore it, name the site's folder with --site, or start one with `ordspill init`."
    table = read_toml(root / SETTINGS_FILE, problems, remedy)
    if table is None:
        return None
    table.lift_misplaced(_KEYS, _is_indonesian)
    table.allow_only(_KEYS)
    seed, first_day = _text(table, "seed"), _first_day(table)
    lists = _lists(table, root / "wordlists")
    languages = _languages(table)
    source = _source_language(table, languages)
    return Settings(
        id=_id(table),
        title=_text(table, "title"),
        base_url=_base_url(table),
        source_language=source,
        languages=with_source(languages, source),
        lists=lists,
        seed=seed,
        first_day=first_day,
        colours=_colours(table.table("colours")),
        without=_without(table, [root / "wordlists" / name for name in lists]),
        allow_hosts=_origins(table),
        moved_to=_moved_to(table),
    )


def _first_day(table: Table) -> date:
    """Return the first day, or `date.min` after an error."""
    day = table.required("first_day", date)
    if day == date.min:
        table.error("first_day", "first-day", f"{day} is too early.", "Check the year.")
    return day or date.min


def _is_indonesian(section: Table, key: str) -> bool:
    """Tell whether a key is the language code "id" under [languages], and not the setting `id`."""
    return (*section.where, key) == ("languages", "id") and isinstance(section.values[key], dict)


def with_source(published: Mapping[str, Language], source: str) -> Mapping[str, Language]:
    """Return the published languages, in a table where the source language can be looked up."""
    if source in published or not published:
        return published
    unpublished = describe_language(source, next(iter(published.values())).default_list)
    return PublishedOnly({**published, source: unpublished}, published)


def with_unpublished(root: Path, settings: Settings, codes: Iterable[str]) -> Settings:
    """Add the languages and the lists that have a folder named by one of the codes.

    This is how translators and maintainers reach those that a site does not publish.
    """
    codes = [code for code in codes if language_code(code) == code]
    found = (code for code in codes if (root / "wordlists" / code).is_dir())
    lists = tuple(dict.fromkeys((*settings.lists, *found)))
    languages, source = dict(settings.languages), settings.source_language
    for code in codes:
        if languages and code not in (*languages, source) and (root / "content" / code).is_dir():
            usual = settings.languages[source].default_list
            languages[code] = describe_language(code, code if code in lists else usual)
    return replace(settings, languages=with_source(languages, source), lists=lists)


def parse_base_url(text: str) -> str:
    """Return a full address or a path, ending in a slash, or raise ValueError with the reason."""
    parts = urlsplit(text.strip() or "/")
    if parts.scheme in ("http", "https") and _HOST.fullmatch(parts.netloc):
        origin = f"{parts.scheme}://{parts.netloc.lower()}"
    elif parts.path.startswith("/") and not parts.scheme and not parts.netloc:
        origin = ""
    else:
        raise ValueError(f'"{text}" is neither an address like https://example.org/ nor a /path/.')
    steps = [step for step in parts.path.split("/") if step]
    if parts.query or parts.fragment or {".", ".."} & set(steps):
        raise ValueError(f'"{text}" has a "?", "#" or ".." part, which a base URL cannot have.')
    return origin + "/" + "".join(quote(step, safe="%@+,=") + "/" for step in steps)


def _moved_to(table: Table) -> str | None:
    written = table.optional("moved_to", str)
    if written is None:
        return None
    remedy = 'Give the new site\'s whole address, such as "https://example.org/words/".'
    try:
        address = parse_base_url(written)
    except ValueError as error:
        table.error("moved_to", "moved-to", str(error), remedy)
        return None
    if address.startswith("/"):
        table.error("moved_to", "moved-to", f'"{written}" names no domain.', remedy)
    return address


def named_features(table: Table, key: str) -> tuple[str, ...]:
    """Return the features that a key names: one, or a list of them."""
    named = _one_or_more(table, key)
    for name in named:
        if name not in FEATURES:
            cause = f'"{name}" is not a feature that a site can leave out.'
            remedy = f"Choose among {', '.join(FEATURES)}. To leave out a page, delete its file."
            table.error(key, "unknown-feature", cause, remedy)
    return tuple(name for name in FEATURES if name in named)


def _without(table: Table, list_folders: list[Path]) -> tuple[str, ...]:
    """Return the features that the owner leaves out, and the coach if no list can have it."""
    named = named_features(table, "without")
    # A mistake in a list's settings is reported when the list itself is read.
    lists = (read_list_settings(folder, Problems()) for folder in list_folders)
    if any(each is None or not each.is_secret for each in lists):
        return named
    return tuple(name for name in FEATURES if name in (*named, "coach"))


def _origins(table: Table) -> tuple[str, ...]:
    origins = []
    for written in _one_or_more(table, "allow_hosts"):
        if found := _ORIGIN.fullmatch(written.strip().lower()):
            origins.append(f"{found[1] or 'https'}://{found[2]}")
        else:
            cause = f'"{written}" is not the address of a host.'
            remedy = 'Write it as "https://stats.example.org", with nothing after the name.'
            table.error("allow_hosts", "allow-hosts", cause, remedy)
    return tuple(dict.fromkeys(origins))


def _one_or_more(table: Table, key: str) -> list[str]:
    written = table.values.get(key)
    if isinstance(written, str):
        return [written]
    return [] if written is None else list(table.strings(key) or ())


def _text(table: Table, key: str) -> str:
    text = table.required(key, str)
    if text is not None and not text.strip():
        cause = f'The setting "{key}" is empty.'
        table.error(key, "setting-empty", cause, "Write its value between the quotes.")
    return text or ""


def _id(table: Table) -> str:
    name = _text(table, "id")
    if name.strip() and not _ID.fullmatch(name):
        remedy = "Use only letters, digits and hyphens."
        table.error("id", "site-id", f'"{name}" cannot be the id of a site.', remedy)
    return name


def _base_url(table: Table) -> str:
    try:
        return parse_base_url(table.optional("base_url", str) or "/")
    except ValueError as error:
        remedy = 'Write it as "https://example.org/game/".'
        table.error("base_url", "base-url", str(error), remedy)
        return "/"


def _lists(table: Table, folder: Path) -> tuple[str, ...]:
    present = {path.name for path in folder.glob("*") if path.is_dir()}
    named = dict.fromkeys(table.strings("lists") or ())
    for name in named.keys() - present:
        cause = f'There is no word list "{name}" in wordlists/.'
        remedy = suggest(name, present) if present else "Restore that folder."
        table.error("lists", "unknown-list", cause, remedy)
    return tuple(name for name in named if name in present)


def _languages(top: Table) -> dict[str, Language]:
    table = top.table("languages")
    if not table.values:
        remedy = 'Add [languages], and under it a line such as en = { list = "en" }.'
        top.error("languages", "setting-missing", "The site has no page language.", remedy)
    languages: dict[str, Language] = {}
    for written in table.values:
        code = language_code(written)
        if code is None:
            cause = f'"{written}" is not a known language.'
            table.error(written, "unknown-language", cause, code_remedy(written))
        elif code in languages:
            cause = f'"{written}" names the language "{code}" a second time.'
            table.error(written, "duplicate-language", cause, "Remove one of the two.")
        else:
            languages[code] = _language(code, written, table, top.values.get("lists"))
    return languages


def _language(code: str, written: str, languages: Table, published: object) -> Language:
    if not isinstance(languages.values[written], dict):
        cause = f'The language "{written}" does not say which word list it plays.'
        languages.error(written, "setting-type", cause, f'Write {written} = {{ list = "en" }}.')
        return describe_language(code, "")
    table = languages.table(written)
    table.allow_only(("list", "name"))
    default = _text(table, "list")
    if default and isinstance(published, list) and default not in published:
        cause = f'The word list "{default}" is not among those that "lists" publishes.'
        remedy = suggest(default, map(str, published)) if published else 'Add it to "lists".'
        table.error("list", "unpublished-list", cause, remedy)
    name = table.optional("name", str)
    if not name and not is_in_cldr(code):
        cause = f'It is not known what the speakers of "{written}" call their language.'
        remedy = f'If the code is right, write {written} = {{ list = "{default}", name = "…" }}.'
        languages.error(written, "unknown-language", cause, remedy)
    return describe_language(code, default, name)


def _source_language(table: Table, languages: dict[str, Language]) -> str:
    written = _text(table, "source_language")
    code = language_code(written)
    if code and (code in languages or (table.path.parent / code).is_dir()):
        return code
    if written and languages:
        cause = f'The source language "{written}" is not under [languages], and has no folder.'
        table.error("source_language", "source-language", cause, suggest(written, languages))
    return next(iter(languages), "en")


def _colours(table: Table) -> dict[str, dict[str, str]]:
    table.allow_only(_THEMES)
    colours = {}
    for name in _THEMES:
        theme = table.table(name)
        theme.allow_only(_COLOUR_TOKENS)
        colours[name] = theme.texts()
        for token, colour in colours[name].items():
            if not _COLOUR.fullmatch(colour):
                remedy = 'Write it in hexadecimal, such as "#9a3b1c".'
                theme.error(token, "colour", f'"{colour}" is not a colour.', remedy)
    return colours
