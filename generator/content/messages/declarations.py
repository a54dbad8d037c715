"""The interface's messages, as `templates/messages/GROUP.toml` declares them."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from generator.content.messages.stages import AREAS, MESSAGE_STAGES, STAGES, Delivery
from generator.content.settings import Settings, named_features
from generator.content.templates import custom_templates
from generator.files.read_cache import NO_CACHE, ReadCache
from generator.files.toml import Table, read_toml
from generator.locations import BUNDLED
from generator.problems import Problems, suggest

PLACEHOLDER = re.compile(r"\{(\w+)\}")

Identity = tuple[str | None, str]
"""What identifies a message in a catalog: its `msgctxt` and its `msgid`."""

_FOLDER = Path("templates", "messages")
_BUNDLED_LANGUAGE = "en"
_DEFAULT_AREA = "articles"
_FIELDS = (
    *("text", "plural", "context", "note", "formerly", "former_count"),
    *("shown_in", "stage", "part_of", "feature"),
)
_IGNORED_FIELDS = {"since", "retired"}  # They mean nothing now, but a site's file may have them.


class UnknownMessageError(KeyError):
    """A template asks for a key that no group declares."""


@dataclass(frozen=True)
class Message:
    """A text of the interface, in the `language` in which it was declared.

    `formerly` are the texts that it has had, which a stored catalog may still have. If they had
    a number written out, where the message now has `{count}`, that number is `former_count`.

    `group` is the name of the file that declares it, and `shown_in` is one of `AREAS`. `stage`
    says how soon to translate it: that of its area, unless the declaration names another.
    `part_of` is the key of a message whose sentence it completes. `is_custom` is true if the
    site declares it. It `is_left_out`, and needs no translation, on a site that leaves out any of
    its `features`.
    """

    key: str
    group: str
    language: str
    text: str
    plural: str | None
    context: str | None
    note: str
    formerly: tuple[str, ...]
    former_count: int | None
    shown_in: str
    stage: str
    part_of: str | None
    features: tuple[str, ...]
    is_custom: bool = False
    is_left_out: bool = False

    @property
    def delivery(self) -> Delivery:
        return AREAS[self.shown_in].delivery

    @property
    def identity(self) -> Identity:
        return self.context, self.text

    @property
    def former_identities(self) -> list[Identity]:
        """The message's identities in catalogs that were written before it was reworded."""
        return [(self.context, text) for text in self.formerly]

    @property
    def reference(self) -> str:
        """The message's name on a catalog's `#:` line."""
        return f"{self.group}.{self.key}"

    @cached_property
    def placeholders(self) -> frozenset[str]:
        """The names in braces. A message with a plural always has `count`."""
        names = PLACEHOLDER.findall(self.text)
        if self.plural:
            names += [*PLACEHOLDER.findall(self.plural), "count"]
        return frozenset(names)


@dataclass(frozen=True)
class _FileDefaults:
    """What the top of a file says about all of the messages in it."""

    shown_in: str
    features: tuple[str, ...]


@dataclass(frozen=True)
class _Declarations:
    """The messages of one folder by key, and each file's `shown_in` by the name of its group."""

    messages: dict[str, Message]
    areas: dict[str, str]


def read_messages(
    root: Path, source_language: str, problems: Problems, read_cache: ReadCache = NO_CACHE
) -> dict[str, Message]:
    """Return the bundled messages by key, with those that the site adds or replaces.

    They are in the order in which to translate them.
    """
    bundled = read_cache.read(_read_bundled, BUNDLED / _FOLDER, problems=problems)
    changed = custom_templates(root).values()
    paths = [path for path in _files(root / _FOLDER) if path in changed]
    custom = _read_files(paths, source_language, bundled, problems).messages
    messages = bundled.messages | {
        key: replace(each, is_custom=True) for key, each in custom.items()
    }
    return {message.key: message for message in sorted(messages.values(), key=_translation_order)}


def site_messages(
    root: Path, settings: Settings, problems: Problems, read_cache: ReadCache = NO_CACHE
) -> dict[str, Message]:
    """Return the messages, with a mark on those of the features that the site leaves out."""
    without = set(settings.without)
    return {
        key: message if without.isdisjoint(message.features) else replace(message, is_left_out=True)
        for key, message in read_messages(
            root, settings.source_language, problems, read_cache
        ).items()
    }


def _translation_order(message: Message) -> tuple[int, int, bool]:
    """Sort by stage and area. An area's main file, such as `dialogs.toml`, comes before others."""
    is_in_main_file = message.group == message.shown_in
    return STAGES[message.stage].number, list(AREAS).index(message.shown_in), not is_in_main_file


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.toml"))


def _read_bundled(folder: Path, problems: Problems) -> _Declarations:
    return _read_files(_files(folder), _BUNDLED_LANGUAGE, _Declarations({}, {}), problems)


def _read_files(
    paths: list[Path], language: str, bundled: _Declarations, problems: Problems
) -> _Declarations:
    messages: dict[str, Message] = {}
    areas: dict[str, str] = {}
    plurals = {message.identity: message.plural for message in bundled.messages.values()}
    for path in paths:
        table = read_toml(path, problems)
        if table is None:
            continue
        # Unless it says otherwise, a site's file is shown where the bundled file of its name is.
        defaults = _file_defaults(table, bundled.areas.get(path.stem, _DEFAULT_AREA))
        areas[path.stem] = defaults.shown_in
        for key in table.values:
            if _is_file_default(table, key):
                continue
            message = _message(table.table(key), key, path.stem, language, defaults)
            if message and key in bundled.messages:
                message = _reworded(bundled.messages[key], message)
            if key in messages:
                cause = f'The key "{key}" is already used in the group "{messages[key].group}".'
                table.error(key, "duplicate-key", cause, "Give one of them another key.")
            elif message and plurals.setdefault(message.identity, message.plural) != message.plural:
                cause = "Another message has the same text but not the same plural."
                table.error(key, "duplicate-key", cause, 'Tell them apart with context = "...".')
            elif message:
                messages[key] = message
    return _Declarations(messages, areas)


def _reworded(bundled: Message, custom: Message) -> Message:
    """Return a site's version of a bundled message, used just where the bundled one was."""
    return replace(
        custom,
        group=bundled.group,
        shown_in=bundled.shown_in,
        stage=bundled.stage,
        part_of=bundled.part_of,
        features=bundled.features,
    )


def _is_file_default(table: Table, key: str) -> bool:
    """Tell a setting at the top of a file from a message that happens to have the same key."""
    return key in ("shown_in", "feature") and not isinstance(table.values[key], dict)


def _file_defaults(table: Table, default_area: str) -> _FileDefaults:
    values = {key: table.values[key] for key in table.values if _is_file_default(table, key)}
    top = replace(table, values=values)
    return _FileDefaults(_area(top, default_area), named_features(top, "feature"))


def _message(
    table: Table, key: str, group: str, language: str, defaults: _FileDefaults
) -> Message | None:
    table.allow_only((*_FIELDS, *_IGNORED_FIELDS.intersection(table.values)))
    text, note = table.required("text", str), table.required("note", str)
    plural, context = table.optional("plural", str), table.optional("context", str)
    if text == "":
        table.error("text", "setting-empty", "This message has no text.", "Write its text.")
    shown_in = _area(table, defaults.shown_in)
    stage = _stage(table, AREAS[shown_in].stage)
    if not text:
        return None
    return Message(
        key=key,
        group=group,
        language=language,
        text=text,
        plural=plural,
        context=context,
        note=note or "",
        formerly=_former_texts(table),
        former_count=table.optional("former_count", int),
        shown_in=shown_in,
        stage=stage,
        part_of=table.optional("part_of", str),
        features=defaults.features + named_features(table, "feature"),
    )


def _area(table: Table, default: str) -> str:
    area = table.optional("shown_in", str) or default
    if area not in AREAS:
        cause = f'The interface has no part called "{area}".'
        table.error("shown_in", "unknown-area", cause, suggest(area, AREAS))
        return default
    return area


def _stage(table: Table, default: str) -> str:
    stage = table.optional("stage", str) or default
    if stage not in MESSAGE_STAGES:
        cause = f'A message cannot be in the stage "{stage}".'
        table.error("stage", "unknown-stage", cause, suggest(stage, MESSAGE_STAGES))
        return default
    return stage


def _former_texts(table: Table) -> tuple[str, ...]:
    """`formerly` is one text, or a list of them."""
    if isinstance(table.values.get("formerly"), list):
        return tuple(table.strings("formerly") or ())
    text = table.optional("formerly", str)
    return (text,) if text else ()
