"""The file of `--dictionary`: a Hunspell pair, or a list of words with or without frequencies."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.importing import hunspell
from generator.importing.apostrophes import is_word_in
from generator.importing.cells import Reading, decode_text, read_bytes
from generator.importing.columns import read_word_table
from generator.problems import RefusalError, first_few

_SYSTEM_FOLDERS = ("/usr/share/hunspell", "/usr/share/myspell", "~/Library/Spelling")

# Once one length has more forms than this, no more of it are listed. No list could accept so many.
_MOST_FORMS = 150_000

# A dictionary is refused if it has more lines than the first limit, or if one entry makes as many
# forms as the second. All its entries together may make that many, plus the third for each entry.
_MOST_ENTRIES = 1_000_000
_MOST_FORMS_AT_ONCE = 300_000
_FORMS_PER_ENTRY = 200

# How many more characters than tiles a word's affixes may have, where tiles can be long.
_EXTRA_IN_AFFIXES = 2

_DISCOURAGED = ("NOSUGGEST", "WARN", "SUBSTANDARD")
_NAME_OR_ABBREVIATION = re.compile(r"po:(abr|abbr|noun_prs|prn|nompr|npr|patr|proper)")


@dataclass
class Dictionary:
    """Words as the dictionary spells them, names and abbreviations included.

    `forms` has all the words of about the wanted lengths, except for the `crowded` lengths, which
    have too many. `headwords` are the forms that are entries themselves. The dictionary advises
    against the `discouraged` ones, as rude, rare or easily mistyped, and labels the `tagged` ones
    as names or abbreviations. `stems` gives the entries that a form is made from.
    """

    forms: set[str] = field(default_factory=set)
    headwords: set[str] = field(default_factory=set)
    discouraged: set[str] = field(default_factory=set)
    tagged: set[str] = field(default_factory=set)
    stems: dict[str, list[str]] = field(default_factory=dict)
    crowded: set[int] = field(default_factory=set)
    frequencies: dict[str, float] = field(default_factory=dict)


def find_dictionary(path: Path) -> Path:
    """Return the file to read: the `.dic` of a pair, or an installed one for a bare name."""
    candidates = [path]
    if path.parent == Path() and not path.exists():
        candidates += [Path(folder).expanduser() / path for folder in _SYSTEM_FOLDERS]
    for candidate in candidates:
        if not candidate.suffix and candidate.is_file():
            continue  # A word list with no suffix, such as /usr/share/dict/words.
        needs_dic = candidate.suffix.lower() in ("", ".aff")
        entries = _sibling(candidate, ".dic") if needs_dic else candidate
        if entries.is_file():
            return entries
    if path.suffix.lower() == ".aff":
        raise RefusalError(f"{path} has only a dictionary's rules. Put its .dic file beside it.")
    return path


def read_dictionary(
    path: Path, lengths: Collection[int], reading: Reading, long_tiles: Sequence[str] = ()
) -> Dictionary:
    """Return the words that have one of the lengths, and some that may have it once folded.

    `long_tiles` are the alphabet's tiles of several characters.
    """
    if path.suffix.lower() == ".dic" and _sibling(path, ".aff").is_file():
        return _read_hunspell(path, lengths, reading, long_tiles)
    if re.match(rb"(\xef\xbb\xbf)?\d+\s*\n(.*\n){0,200}?\S+/\S", read_bytes(path)[:20_000]):
        raise RefusalError(
            f"{path} is half of a Hunspell dictionary. Put the other half beside it, named "
            f"{path.stem}.aff, and name this one {path.stem}.dic."
        )
    frequencies = read_frequencies(path, reading)
    fewest_tiles = _tile_counter(long_tiles)
    words = {word for word in frequencies if fewest_tiles(word) <= max(lengths)}
    has_counts = len(set(frequencies.values())) > 1
    return Dictionary(words, set(words), frequencies=frequencies if has_counts else {})


def read_frequencies(path: Path, reading: Reading, *, is_ranked: bool = False) -> dict[str, float]:
    """Return each word of a list with a number that is higher for commoner words, or with 0.

    A file that `is_ranked` needs no numbers: then its commonest word comes first.
    """
    table = read_word_table(path, reading, ("frequency", "rank"))
    is_one_word = partial(is_word_in, reading.language)
    rows = [(line, cells) for line, cells in table.rows if is_one_word(cells["word"])]
    not_words = [
        (line, cells["word"]) for line, cells in table.rows if not is_one_word(cells["word"])
    ]
    _report_rows(not_words, "Rows left out, as they are not one word of letters", reading)
    texts = [cells.get("frequency") or cells.get("rank") or "" for _, cells in rows]
    numbers = _numbers(texts)
    if len(numbers) > 3 and 0 < numbers[-1] == sum(numbers[:-1]):
        line, cells = rows.pop()
        _report_rows([(line, cells["word"])], "Left out as the sum of the other rows", reading)
        numbers.pop()
    if any(numbers):
        blank = [(line, x["word"]) for (line, x), n in zip(rows, numbers, strict=True) if not n]
        _report_rows(blank, "Words counted as rare, as they have no number", reading)
    is_rank = bool(rows) and "rank" in rows[0][1] and "frequency" not in rows[0][1]
    # A rank becomes a frequency of 1 / rank. Row numbers count as ranks, unless the words are in
    # alphabetical order.
    if is_rank or (not table.header and _is_row_numbering(numbers)):
        is_alphabetical = not is_rank and (found := [x["word"] for _, x in rows]) == sorted(found)
        numbers = [1 / number if number and not is_alphabetical else 0 for number in numbers]
    if is_ranked and not any(numbers):
        numbers = [1 / rank for rank in range(1, len(rows) + 1)]
    # Capitals mean nothing in a list that has them on nearly every word.
    is_capitals = sum(not cells["word"][0].isupper() for _, cells in rows) < len(rows) / 20
    lower = Alphabet("", {}, reading.language).lower
    frequencies = defaultdict[str, float](float)
    for (_, cells), number in zip(rows, numbers, strict=True):
        frequencies[lower(cells["word"]) if is_capitals else cells["word"]] += number
    return frequencies


def _report_rows(rows: list[tuple[int, str]], what: str, reading: Reading) -> None:
    if rows:
        named = [f"{text[:30]!r} in row {line}" for line, text in rows]
        reading.say(f"{what}: {first_few(named, most=5)}.")


def _is_row_numbering(numbers: list[float]) -> bool:
    return numbers[:1] == [1] and numbers == sorted(set(numbers)) and numbers[-1] < 2 * len(numbers)


def _numbers(texts: list[str]) -> list[float]:
    """Read a column of numbers. The whole column tells whether 1,234 has a decimal comma."""
    texts = [re.sub(r"[\s'’%]", "", text) for text in texts]
    # A mark is the decimal one if it ever follows a lone 0 or nothing, or is not before three
    # digits.
    decimal = "".join(
        mark
        for mark in ".,"
        if any(re.search(rf"^0?[{mark}]|[{mark}](\d\d?|\d{{4,}})([eE]|$)", text) for text in texts)
    )
    to_python_notation = str.maketrans({mark: "." if mark in decimal else "" for mark in ".,"})
    valid = re.compile(r"\d*\.?\d+([eE][-+]?\d\d?)?")
    texts = [text.translate(to_python_notation) for text in texts]
    return [float(text) if valid.fullmatch(text) else 0 for text in texts]


def _sibling(path: Path, suffix: str) -> Path:
    """Return the file of the same name with another suffix, which may be in capitals."""
    choices = [path.parent / (path.stem + each) for each in (suffix, suffix.upper())]
    return next(filter(Path.is_file, choices), choices[0])


def _tile_counter(long_tiles: Sequence[str]) -> Callable[[str], int]:
    """Return a function for the fewest tiles that a word may have: its marks may fold away."""
    longest_first = sorted(long_tiles, key=len, reverse=True)
    long_tile = re.compile("|".join(map(re.escape, longest_first)), re.IGNORECASE)

    def fewest_tiles(word: str) -> int:
        word = long_tile.sub("x", word) if long_tiles else word
        return len(word) if word.isalpha() else sum(map(str.isalpha, word))

    return fewest_tiles


def _read_pair(path: Path, reading: Reading) -> tuple[hunspell.Affixes, list[hunspell.DicEntry]]:
    rules_path = _sibling(path, ".aff")
    rules, entries = read_bytes(rules_path), read_bytes(path)
    if max(entries.count(b"\n"), rules.count(b"\n")) > _MOST_ENTRIES:
        raise RefusalError(
            f"{path} or its .aff file has over {_MOST_ENTRIES:,} lines. Import a part of it."
        )
    if not rules.strip() and b"/" in entries:
        raise RefusalError(f"{rules_path} is empty, so its rules are lost. Get the file again.")
    with _refusing_bad_lines(rules_path):
        encoding = hunspell.encoding_of(_decode(rules, rules_path, "latin-1", reading).encode())
        affixes = hunspell.parse_affixes(_decode(rules, rules_path, encoding, reading), encoding)
    with _refusing_bad_lines(path):
        text = _decode(entries, path, encoding, reading)
        return affixes, hunspell.parse_entries(text, affixes.flag_encoding)


@contextmanager
def _refusing_bad_lines(path: Path) -> Iterator[None]:
    try:
        yield
    except hunspell.HunspellError as error:
        remedy = "Mend the line, or get the dictionary again."
        raise RefusalError(f"{path}:{error.line}: {error} {remedy}") from None


def _decode(data: bytes, path: Path, declared: str, reading: Reading) -> str:
    """Decode one file of a pair. An editor may have saved it in another encoding than it names."""
    as_utf8 = hunspell.decode(data, "utf-8")
    # The file counts as UTF-8 if it has as many valid non-ASCII characters as invalid bytes. A few
    # invalid ones are normal, since flags may be any bytes.
    invalid_bytes = len(re.findall("[\udc80-\udcff]", as_utf8))
    is_utf8 = invalid_bytes <= len(re.findall("[\xa0-\ud7ff]", as_utf8[:1_000_000]))
    if reading.encoding or b"\0" in data or (declared == "utf-8" and not is_utf8):
        return decode_text(data, path, reading)
    text = hunspell.decode(data, declared) if invalid_bytes else as_utf8
    return unicodedata.normalize("NFC", re.sub("\r+\n?", "\n", text))


def _read_hunspell(
    path: Path, lengths: Collection[int], reading: Reading, long_tiles: Sequence[str]
) -> Dictionary:
    affixes, entries = _read_pair(path, reading)
    reading.say(f"Listing the forms of its {len(entries):,} entries…")
    inflector, found = hunspell.Inflector(affixes), Dictionary()
    discouraging = {
        affixes.special_flags[name] for name in _DISCOURAGED if name in affixes.special_flags
    }
    longest, counts = max(lengths), Counter[int]()
    forbidden, unmarked = set[str](), set[str]()
    forms_allowed = _MOST_FORMS_AT_ONCE + _FORMS_PER_ENTRY * len(entries)
    fewest_tiles = _tile_counter(long_tiles)
    for entry in entries:
        # The inflector counts characters, of which a word may have more than it has tiles.
        extra = len(entry.word) - fewest_tiles(entry.word) + _EXTRA_IN_AFFIXES if long_tiles else 0
        if not inflector.can_fit(entry, max(lengths) + extra):
            continue
        flags, headword = affixes.flags(entry.flags), affixes.spelled(entry.word)
        if affixes.special_flags.get("FORBIDDENWORD") in flags:
            forbidden.add(headword)
        made = list(islice(inflector.words(entry, longest + extra), _MOST_FORMS_AT_ONCE))
        forms_allowed -= len(made)
        if len(made) == _MOST_FORMS_AT_ONCE or forms_allowed < 0:
            raise RefusalError(
                f"{_sibling(path, '.aff')} makes too many forms to list, of words such as "
                f'"{headword[:30]}". Give a smaller --length, or a plain list of words as '
                "--dictionary."
            )
        forms = {
            form
            for form in map(affixes.spelled, made)
            if (fewest_tiles(form) <= longest or form == headword)
            and is_word_in(reading.language, form)
        }
        counts.update(map(fewest_tiles, forms - found.forms))
        found.forms |= forms
        (unmarked if flags.isdisjoint(discouraging) else found.discouraged).update(forms)
        for form in forms - {headword}:
            found.stems.setdefault(form, []).append(headword)
        if headword in forms:
            found.headwords.add(headword)
            if entry.tags and any(map(_NAME_OR_ABBREVIATION.match, affixes.tags(entry))):
                found.tagged.add(headword)
        while counts[longest] > _MOST_FORMS:
            longest -= 1
    found.crowded = {length for length in lengths if length > longest}
    # A discouraged form is cleared if an ordinary entry also makes it, unless it is a headword.
    found.discouraged -= unmarked - found.headwords
    found.forms -= forbidden
    found.headwords -= forbidden
    return found
