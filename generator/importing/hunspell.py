"""Reading a Hunspell dictionary, with entries in `.dic` and affixes in `.aff`, to list its words.

A spelling checker tests one given word. None of them lists all the words of a dictionary up to
some length, which is what a word game needs.

An entry is a word with flags, and each flag names a set of prefix or suffix rules that apply to it.
The manual page hunspell(5) describes the files. Rules for suggestions are skipped, and so are those
for compounds: a dictionary lists nearly every compound that is short and common enough for a game.
"""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

Flags = frozenset[str]

SPECIAL_FLAGS = (
    *("NEEDAFFIX", "ONLYINCOMPOUND", "FORBIDDENWORD", "CIRCUMFIX"),
    *("NOSUGGEST", "WARN", "SUBSTANDARD"),
)
"""The settings that give one flag a special meaning."""

_OLDER_NAMES = {"PSEUDOROOT": "NEEDAFFIX"}
_PYTHON_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_FIELD = re.compile(r"[^ \t\r]+")
_BEFORE_TAGS = re.compile(r"\t| +(?=\w\w:)")
_SLASH = re.compile(r"(?<=[^\\])/")
_CONDITION_PART = re.compile(r"\[(\^?)([^\]]+)\]|(.)")
_MOST_DIGITS = 100


class HunspellError(ValueError):
    """A line of either file cannot be understood. The message is a whole sentence."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass(frozen=True, slots=True)
class DicEntry:
    """A line of a `.dic` file, such as `cœur/S.() po:nom is:mas`.

    `flags` is the text after the slash, which only `Affixes.flags` can split into single flags.
    """

    word: str
    flags: str
    tags: frozenset[str]


@dataclass(frozen=True, slots=True)
class Affix:
    """A rule that replaces `strip` by `add`, at the start or end of words that meet a condition.

    `flags` are those of the new word. If the rule `combines`, the word may also take an affix at
    its other end.
    """

    strip: str
    add: str
    condition: re.Pattern[str]
    flags: Flags = frozenset()
    combines: bool = True


@dataclass(frozen=True)
class Affixes:
    """An `.aff` file.

    `special_flags` gives the flag for each of the `SPECIAL_FLAGS` that the file sets. An entry may
    name its flags or tags by their number in `flag_aliases` or `tag_aliases`. `output` has the
    replacements that turn a form into its spelling.
    """

    encoding: str = "utf-8"
    flag_type: str = ""
    flag_aliases: Sequence[str] = ()
    tag_aliases: Sequence[str] = ()
    special_flags: Mapping[str, str] = field(default_factory=dict)
    prefixes: Mapping[str, Sequence[Affix]] = field(default_factory=dict)
    suffixes: Mapping[str, Sequence[Affix]] = field(default_factory=dict)
    output: Sequence[tuple[str, str]] = ()
    strips_whole_words: bool = False

    @property
    def flag_encoding(self) -> str:
        """The encoding that every flag must be in."""
        return "utf-8" if self.flag_type == "utf-8" else self.encoding

    def flags(self, text: str) -> Flags:
        """Return the flags that are written after the slash of an entry or an affix."""
        return frozenset(self.split_flags(_unaliased(text, self.flag_aliases)))

    def split_flags(self, text: str) -> list[str]:
        """Return each flag of a text that is not an alias."""
        if self.flag_type == "num":
            return [number.lstrip("0") or "0" for number in text.split(",") if number]
        if self.flag_type == "utf-8":
            return list(text)
        # Other flags are one or two bytes each, whatever the file's encoding.
        raw = text.encode(self.encoding, "surrogateescape").decode("latin-1")
        return re.findall("..", raw) if self.flag_type == "long" else list(raw)

    def tags(self, entry: DicEntry) -> frozenset[str]:
        """Return what an entry says of its word's grammar, such as `po:noun`."""
        written = (_unaliased(tag, self.tag_aliases) for tag in entry.tags)
        return frozenset(" ".join(written).split())

    def spelled(self, form: str) -> str:
        """Return a form as it is shown to people. A Dutch dictionary has ĳ for ij, for example."""
        for inner, shown in self.output:
            form = form.replace(inner, shown)
        return form


def _unaliased(text: str, aliases: Sequence[str]) -> str:
    is_alias = bool(aliases) and text.isdecimal() and 0 < int(text) <= len(aliases)
    return aliases[int(text) - 1] if is_alias else text


def _check_number(line: int, text: str) -> None:
    """Refuse a text if it is a number that is too long for `int`."""
    if len(text) > _MOST_DIGITS and text.isdecimal():
        raise HunspellError(line, f"A number of {len(text):,} digits is too large.")


def _check_flags(line: int, text: str, encoding: str) -> None:
    """Refuse flags that are not in the encoding, or too long a number for an alias."""
    _check_number(line, text)
    try:
        text.encode(encoding, "surrogateescape")
    except UnicodeEncodeError as error:
        cause = f'The flag "{text[error.start]}" is not in {encoding}, the .aff file\'s encoding.'
        raise HunspellError(line, cause) from None


def encoding_of(aff: bytes) -> str:
    """Return the encoding of both files, which the `.aff` file names."""
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(\S+)", aff)
    if found is None:
        return "utf-8" if aff.startswith(codecs.BOM_UTF8) else "latin-1"
    name = found[1].decode("ascii", "replace")
    try:
        encoding = codecs.lookup(_PYTHON_ENCODINGS.get(name.lower(), name)).name
        "SET".encode(encoding)  # Python also has codecs that are not for text, such as hex.
    except (LookupError, ValueError):
        line = aff.count(b"\n", 0, found.start()) + 1
        raise HunspellError(line, f'The encoding "{name}" is not known.') from None
    return encoding


def decode(data: bytes, encoding: str) -> str:
    """Return a file's text. Flags may be bytes that are not characters, and those are kept."""
    return data.removeprefix(codecs.BOM_UTF8).decode(encoding, "surrogateescape")


def parse_entries(dic: str, flag_encoding: str = "utf-8") -> list[DicEntry]:
    """Read a `.dic` file. Its first line is a count, and an indented line is a comment."""
    entries, no_tags = list[DicEntry](), frozenset[str]()
    for number, line in enumerate(dic.split("\n"), 1):
        if not line or line[0] in "\t #\r" or (not entries and line.strip().isdecimal()):
            continue
        head, *tags = _BEFORE_TAGS.split(line.rstrip(" \t\r"))
        word, *flags = _SLASH.split(head, 1)
        entry = DicEntry(
            word.replace("\\/", "/"),
            flags[0].partition(" ")[0] if flags else "",
            frozenset(" ".join(tags).split()) if tags else no_tags,
        )
        _check_flags(number, entry.flags, flag_encoding)
        for tag in entry.tags:
            _check_number(number, tag)
        entries.append(entry)
    return entries


def parse_affixes(aff: str, encoding: str = "utf-8") -> Affixes:
    """Read an `.aff` file, or raise `HunspellError`."""
    lines: dict[str, list[tuple[int, list[str]]]] = defaultdict(list)
    for number, line in enumerate(aff.split("\n"), 1):
        if len(fields := _FIELD.findall(line)) > 1:
            lines[_OLDER_NAMES.get(fields[0], fields[0])].append((number, fields[1:]))

    def setting(name: str) -> str:
        return lines[name][0][1][0] if lines[name] else ""

    def table(name: str) -> list[list[str]]:
        return [fields for _, fields in lines[name][1:]]  # The first line only counts the others.

    affixes = Affixes(
        encoding=encoding,
        flag_type=setting("FLAG").lower() or _unnamed_flag_type(lines["PFX"] + lines["SFX"]),
        flag_aliases=[fields[0] for fields in table("AF")],
        tag_aliases=[" ".join(fields) for fields in table("AM")],
        output=[
            # Korean has a row for each syllable, which changes nothing in composed text.
            *((row[0], row[1]) for row in table("OCONV") if row[1:] and row[0] != row[1]),
            *((ignored, "") for ignored in setting("IGNORE")),
        ],
        strips_whole_words=bool(re.search(r"(?m)^FULLSTRIP\b", aff)),
    )
    if affixes.flag_type not in ("", "long", "num", "utf-8"):
        raise HunspellError(lines["FLAG"][0][0], f'"{setting("FLAG")}" is not a type of flag.')
    for name in ("AF", *SPECIAL_FLAGS):
        for number, fields in lines[name]:
            _check_flags(number, fields[0], affixes.flag_encoding)
    return replace(
        affixes,
        special_flags={
            name: flags[0]
            for name in SPECIAL_FLAGS
            if (flags := affixes.split_flags(setting(name)))
        },
        prefixes=_by_flag(_rules(lines["PFX"], affixes, "^{}")),
        suffixes=_by_flag(_rules(lines["SFX"], affixes, "{}$")),
    )


def _unnamed_flag_type(rules: list[tuple[int, list[str]]]) -> str:
    """Return "long" for an excerpt of a file that has two-letter flags, but lacks its FLAG line."""
    return "long" if rules and all(len(fields[0]) == 2 for _, fields in rules) else ""


def _by_flag(rules: Iterator[tuple[str, Affix]]) -> dict[str, list[Affix]]:
    grouped: dict[str, list[Affix]] = {}
    for flag, affix in rules:
        grouped.setdefault(flag, []).append(affix)
    return grouped


def _rules(
    lines: list[tuple[int, list[str]]], affixes: Affixes, anchor_template: str
) -> Iterator[tuple[str, Affix]]:
    """Yield each rule with its flag. A heading such as `SFX S Y 2` comes before a flag's rules."""
    combines, rules_left = True, 0
    conditions: dict[str, re.Pattern[str]] = {}
    flag_sets: dict[str, Flags] = {}
    for number, fields in lines:
        _check_flags(number, fields[0], affixes.flag_encoding)
        flags = affixes.split_flags(fields[0])
        if len(fields) < 3 or not flags:
            raise HunspellError(number, "This affix rule is incomplete.")
        if rules_left <= 0 and fields[1] in ("Y", "N") and fields[2].isdecimal():
            _check_number(number, fields[2])
            combines, rules_left = fields[1] == "Y", int(fields[2])
            continue
        rules_left -= 1
        add, _, continuation = fields[2].partition("/")
        condition = fields[3] if fields[3:] else "."
        if condition not in conditions:
            conditions[condition] = re.compile(anchor_template.format(_pattern(condition)))
        if continuation not in flag_sets:
            _check_flags(number, continuation, affixes.flag_encoding)
            flag_sets[continuation] = affixes.flags(continuation)
        strip, add = ("" if text == "0" else text for text in (fields[1], add))
        yield flags[0], Affix(strip, add, conditions[condition], flag_sets[continuation], combines)


def _pattern(condition: str) -> str:
    """Return a condition as a regular expression. Only dots and brackets are special in it."""
    return "".join(
        f"[{negation}{re.escape(choices)}]" if choices else "." if one == "." else re.escape(one)
        for negation, choices, one in _CONDITION_PART.findall(condition)
    )


_RulesByGrowth = dict[str, list[tuple[float, Affix]]]
"""Each flag's rules with their growth, smallest first.

A rule's growth is the least that it adds to a word's length, counting a suffix that may follow it.
It is negative if the word can get shorter.
"""


class _Form(NamedTuple):
    """An entry's word with at most one prefix and two suffixes."""

    text: str
    prefix: Affix | None = None
    suffixes: tuple[Affix, ...] = ()

    @property
    def flags(self) -> Flags:
        """The flags that its affixes give it."""
        first = self.prefix.flags if self.prefix else frozenset()
        return first.union(*(suffix.flags for suffix in self.suffixes))


class Inflector:
    """Lists the forms that the rules of one `.aff` file make of an entry, up to a length.

    A Hungarian or Turkish entry has thousands of forms. So each rule's least effect on a word's
    length is worked out first, and a rule is never tried where all that it leads to is too long.
    """

    def __init__(self, affixes: Affixes) -> None:
        self._affixes = affixes
        self._prefixes = self._sorted_by_growth(affixes.prefixes, {})
        self._prefixes_allowing_suffixes = {
            flag: [prefix for prefix in rules if not prefix.flags.isdisjoint(affixes.suffixes)]
            for flag, rules in affixes.prefixes.items()
        }
        self._last_suffixes = self._sorted_by_growth(affixes.suffixes, {})
        self._suffixes = self._sorted_by_growth(affixes.suffixes, self._last_suffixes)
        self._most_stripped = -_least_growth(self._prefixes)
        self._most_lost = self._most_stripped - _least_growth(self._suffixes)
        self._needs_affix, self._compounds_only, self._forbidden, self._circumfix = (
            affixes.special_flags.get(name, "")
            for name in ("NEEDAFFIX", "ONLYINCOMPOUND", "FORBIDDENWORD", "CIRCUMFIX")
        )

    def can_fit(self, entry: DicEntry, longest: float) -> bool:
        """Tell, quickly, whether some form of an entry might be short enough."""
        return len(entry.word) - self._most_lost <= longest

    def words(self, entry: DicEntry, longest: float = inf) -> Iterator[str]:
        """Yield the forms of an entry that are words by themselves. A few may be too long."""
        flags = self._affixes.flags(entry.flags)
        refused = (self._compounds_only, self._forbidden)
        forms = self._forms(entry.word, flags, longest) if flags.isdisjoint(refused) else ()
        return (form.text for form in forms if form.flags.isdisjoint(refused))

    def _forms(self, word: str, flags: Flags, longest: float) -> Iterator[_Form]:
        """Yield a word and its complete forms, including those that only compounds may have."""
        for form in self._suffixed(word, flags, longest):
            if self._is_complete(form, flags):
                yield form
            if self._prefixes and all(suffix.combines for suffix in form.suffixes):
                for flag in self._prefixes.keys() & (flags | form.flags):
                    yield from self._prefixed(form, flag, flags, longest)
        # A prefix may allow suffixes that the word does not take without it.
        for flag in self._prefixes.keys() & flags:
            for prefix in self._prefixes_allowing_suffixes[flag]:
                if continuation := self._suffixes.keys() & (prefix.flags - flags):
                    for form in self._suffixed(word, frozenset(continuation), longest):
                        yield from self._with_prefix(form, prefix, flags)

    def _suffixed(self, word: str, flags: Flags, longest: float) -> Iterator[_Form]:
        longest += self._most_stripped
        yield _Form(word)
        for text, first in self._add_suffix(word, flags, self._suffixes, longest):
            yield _Form(text, None, (first,))
            for longer, second in self._add_suffix(text, first.flags, self._last_suffixes, longest):
                yield _Form(longer, None, (first, second))

    def _add_suffix(
        self, word: str, flags: Flags, rules: _RulesByGrowth, longest: float
    ) -> Iterator[tuple[str, Affix]]:
        room = longest - len(word) if flags else 0
        for flag in flags:
            for growth, suffix in rules.get(flag, ()):
                if growth > room:
                    break
                if word.endswith(suffix.strip) and self._applies(suffix, word):
                    yield word.removesuffix(suffix.strip) + suffix.add, suffix

    def _prefixed(self, form: _Form, flag: str, flags: Flags, longest: float) -> Iterator[_Form]:
        room = longest - len(form.text)
        for growth, prefix in self._prefixes[flag]:
            if growth > room:
                break
            yield from self._with_prefix(form, prefix, flags)

    def _with_prefix(self, form: _Form, prefix: Affix, flags: Flags) -> Iterator[_Form]:
        fits = form.text.startswith(prefix.strip) and self._applies(prefix, form.text)
        if fits and (prefix.combines or not form.suffixes):
            longer = _Form(prefix.add + form.text.removeprefix(prefix.strip), prefix, form.suffixes)
            if self._is_complete(longer, flags):
                yield longer

    def _applies(self, affix: Affix, word: str) -> bool:
        leaves_something = word != affix.strip or self._affixes.strips_whole_words
        return leaves_something and affix.condition.search(word) is not None

    def _is_complete(self, form: _Form, flags: Flags) -> bool:
        """Tell whether a form has all the affixes that its word and its other affixes ask for."""
        outer = [affix for affix in (form.prefix, *form.suffixes[-1:]) if affix]
        if not outer:
            return self._needs_affix not in flags
        if all(self._needs_affix in affix.flags for affix in outer):
            return False
        # A circumfix is a prefix and a suffix that may only be used together.
        opens = form.prefix is not None and self._circumfix in form.prefix.flags
        closes = any(self._circumfix in suffix.flags for suffix in form.suffixes)
        return opens == closes or not form.suffixes

    def _sorted_by_growth(
        self, rules: Mapping[str, Sequence[Affix]], following: _RulesByGrowth
    ) -> _RulesByGrowth:
        def growth(affix: Affix) -> float:
            later = (following[flag][0][0] for flag in affix.flags if flag in following)
            change = len(affix.add) - len(affix.strip)
            return change + min([0, *later])

        return {
            flag: sorted(((growth(affix), affix) for affix in affixes), key=lambda pair: pair[0])
            for flag, affixes in rules.items()
        }


def _least_growth(rules: _RulesByGrowth) -> float:
    """Return the smallest growth of any rule, or 0 if none shortens a word."""
    return min([0, *(ranked[0][0] for ranked in rules.values())])
