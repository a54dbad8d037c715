"""Working out a new list in memory, from the files that an import names."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from generator.editing.calendar_choices import CalendarChoices
from generator.engine.calendar import Calendar
from generator.engine.folding import Alphabet
from generator.engine.tiles import LENGTHS, WORD_LENGTH, by_length, length_of
from generator.importing.apostrophes import is_one_word
from generator.importing.block_lists import NO_BLOCK_LIST, block_list
from generator.importing.cells import Reading
from generator.importing.columns import read_word_table
from generator.importing.dictionary import Dictionary, read_dictionary, read_frequencies
from generator.importing.fair_answers import OFFENSIVE, Rules, Verdicts
from generator.importing.given_answers import (
    AnswerReader,
    AnswerSheet,
    GivenAnswers,
    read_answer_sheet,
)
from generator.importing.letters import (
    Letters,
    borrow_letters,
    choose_letters,
    fold_loosely,
    given_letters,
)
from generator.locations import BUNDLED
from generator.problems import Problems, RefusalError
from generator.words.blocking import BlockRules
from generator.words.examples import find_examples, find_examples_without
from generator.words.folder.curation import (
    CURATION_FILE,
    Note,
    read_curation,
    slurs_in,
)
from generator.words.folder.read import ListFiles
from generator.words.folder.settings import DICTIONARY_NOTICE
from generator.words.folder.word_files import MOST_ACCEPTED, size_fault
from generator.words.word_list import Card, ListSettings, Source

# The bytes that guesses.txt may take, which leaves room for later edits.
_ROOM_FOR_GUESSES = 1_800_000


@dataclass(frozen=True)
class Request:
    """What to import. `borrowed` is the list whose guesses are to be accepted.

    The list begins on `first_day`, unless the `calendar` has another, or every row of the sheet
    has a date. `alphabet` has the tiles, if the owner chooses them. `confirm_unfiltered` is called
    before answers are chosen with no frequencies to go by, and raises an error to prevent that.
    """

    dictionary: Path | None = None
    answers: Path | None = None
    length: int | None = None
    borrowed: ListFiles | None = None
    frequencies: Path | None = None
    block: Path | None = None
    first_day: date = date.min
    calendar: CalendarChoices = field(default_factory=CalendarChoices)
    alphabet: str | None = None
    confirm_unfiltered: Callable[[], None] = lambda: None


@dataclass
class NewList:
    """A list that is not yet written. Words are folded, with their spellings, commonest first."""

    settings: ListSettings
    calendar: Calendar
    answers: dict[str, list[str]] = field(default_factory=dict)
    guesses: dict[str, list[str]] = field(default_factory=dict)
    familiar: dict[str, list[str]] = field(default_factory=dict)
    vulgar: set[str] = field(default_factory=set)
    slurs: set[str] = field(default_factory=set)
    notes: dict[str, Note] = field(default_factory=dict)
    cards: dict[str, Card] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)
    pins: dict[date, str] = field(default_factory=dict)
    uncredited: Path | None = None

    def is_slur(self, word: str) -> bool:
        """Tell whether a word is a slur, which may not even be a guess."""
        return BlockRules(self.answers, slurs=self.slurs).why_blocked(word) == "slur"


class UnreadableError(Exception):
    """A file cannot be imported. The reading's problems say why."""


def work_out_list(request: Request, reading: Reading) -> NewList:
    """Return the list, and tell the user what was kept and dropped on the way."""
    table = None
    if request.answers:
        reading.say(f"Reading {request.answers}…")
        table = read_answer_sheet(request.answers, reading, keeps_all=not request.length)
    given = table.words if table else []
    stop_at_errors(reading.problems)
    letters = _letters(request, reading, given, ())
    lengths = _wanted_lengths(request, letters.alphabet, given)
    dictionary = (
        _dictionary(request, reading, lengths, letters.alphabet.long_tiles) if lengths else None
    )
    if dictionary:
        ordinary = [word for word in dictionary.forms if word[1:] == word[1:].lower()]
        letters = _letters(request, reading, given, ordinary)
    alphabet = letters.alphabet
    if not letters.is_usual:
        reading.say("This language's keyboard is not known. Look at the one made up in list.toml.")
    link = request.borrowed.settings.dictionary if request.borrowed else None
    settings = ListSettings(reading.language, {}, alphabet, letters.keyboard, link, {}, ())
    new = NewList(settings, Calendar(request.first_day))
    new.slurs = _known_slurs(request, alphabet)
    blocked = _owners_block_list(request, reading, alphabet)
    if table:
        lengths = _take_answers(new, table, request, reading, blocked)
    else:
        new.calendar = request.calendar.applied(new.calendar)
    covered = set()
    if request.borrowed:
        covered |= _borrow(new, request.borrowed, lengths, blocked)
    if dictionary:
        reading.say("Looking up how common the words are, and which are names or offensive…")
        rules = Rules(dictionary, alphabet, blocked)
        if dictionary.forms and not table and not rules.knows_frequencies:
            request.confirm_unfiltered()
        covered |= _take_dictionary(new, dictionary, lengths, reading, rules)
        new.uncredited = request.dictionary
    return _finished(new, lengths, covered, "maintainer" if table else "rules")


def stop_at_errors(problems: Problems) -> None:
    """Raise `UnreadableError` if one of the problems is an error."""
    if problems.errors:
        raise UnreadableError


def _letters(
    request: Request, reading: Reading, given: list[str], others: Collection[str]
) -> Letters:
    if request.alphabet is not None:
        return given_letters(reading.language, request.alphabet, [*given, *others])
    if request.borrowed is None:
        return choose_letters(reading.language, list(filter(is_one_word, given)), others)
    settings = request.borrowed.settings
    return borrow_letters(reading.language, settings.alphabet, settings.keyboard)


def _wanted_lengths(request: Request, alphabet: Alphabet, given: list[str]) -> set[int]:
    if request.length or not request.answers:
        return {request.length or WORD_LENGTH}
    return set(map(length_of, filter(None, map(alphabet.fold, given)))).intersection(LENGTHS)


def _dictionary(
    request: Request, reading: Reading, lengths: set[int], long_tiles: Sequence[str]
) -> Dictionary | None:
    if request.dictionary is None:
        return None
    reading.say(f"Reading {request.dictionary}…")
    dictionary = read_dictionary(request.dictionary, lengths, reading, long_tiles)
    if request.frequencies:
        dictionary.frequencies = read_frequencies(request.frequencies, reading, is_ranked=True)
    stop_at_errors(reading.problems)
    return dictionary


def _known_slurs(request: Request, alphabet: Alphabet) -> set[str]:
    """Return the slurs that the borrowed list bans, and those known in the same language."""
    slurs = set(block_list(alphabet).slurs)
    if other := request.borrowed:
        slurs |= slurs_in(
            read_curation(other.folder / CURATION_FILE, alphabet, Problems()).decisions
        )
        slurs -= set(other.block_rules.allowed(slurs))
    return slurs


def _owners_block_list(request: Request, reading: Reading, alphabet: Alphabet) -> set[str]:
    rows = read_word_table(request.block, reading, ()).rows if request.block else []
    stop_at_errors(reading.problems)
    return {word for _, cells in rows if (word := fold_loosely(cells["word"], alphabet))}


def _take_answers(
    new: NewList, sheet: AnswerSheet, request: Request, reading: Reading, blocked: set[str]
) -> set[int]:
    """Make every word of the sheet an answer, and return their lengths."""
    other = reading.meanings_in if reading.meanings_in != reading.language else None
    choices = replace(reading.choices, only_length=request.length, meanings_in=other)
    path, new.settings = sheet.path, replace(new.settings, sheet=choices)
    allowed = range(request.length, request.length + 1) if request.length else LENGTHS
    alphabet = replace(new.settings.alphabet, lengths=allowed)
    first_day = _first_day_of_dates(sheet, request)
    given = AnswerReader(sheet, alphabet, reading, first_day).read()
    _leave_out_slurs(new, given, path, reading.problems)
    given.require_words(path, reading.problems)
    if (lines := given.lines_lacking_a_date) and not request.calendar.first_day:
        cause = "With a row that has no date, it is unclear when the game begins."
        remedy = "Give every row a date, or give --first-day."
        reading.problems.error(path, lines[0], "import-first-day", cause, remedy)
    stop_at_errors(reading.problems)
    new.answers, new.pins = given.spellings, given.pins
    new.cards, new.meanings = given.cards, given.meanings
    dates = given.pins if sheet.is_all_dated else ()
    new.calendar = request.calendar.for_sheet(new.calendar, list(given.lines), dates)
    for day, word in given.pins.items():
        if day < (request.calendar.first_day or request.first_day):
            cause = f"{day} has passed, so this word is only played in the archive."
            reading.problems.warning(path, given.lines[word], "import-date", cause, "Check it.")
    for word in warn_of_offensive(given, alphabet, path, reading, blocked):
        new.notes[word] = Note("doubt", f"It {OFFENSIVE}.")
    clues = [card for card in new.cards.values() if card.clue]
    counts = {"a clue": clues, "a meaning": new.meanings, "a date": {*new.pins.values()}}
    has = "".join(f", {len(found):,} with {name}" for name, found in counts.items() if found)
    first, last = (list(new.answers.values())[end][0] for end in (0, -1))
    reading.say(f'Words kept: {len(new.answers):,}, from "{first}" to "{last}"{has}.')
    reading.say(f"Rows left out: {given.left_out:,}.")
    return set(by_length(new.answers))


def _first_day_of_dates(sheet: AnswerSheet, request: Request) -> date:
    """Return the earliest date that a row may have. A countdown may be under way already."""
    days = filter(None, map(sheet.day_of, sheet.rows))
    is_calendar = sheet.is_all_dated and any(day >= request.first_day for day in days)
    return request.calendar.first_day or (date.min if is_calendar else request.first_day)


def _leave_out_slurs(new: NewList, given: GivenAnswers, path: Path, problems: Problems) -> None:
    for word in list(filter(new.is_slur, given.lines)):
        written = given.spellings[word][0]
        cause = f'"{written}" is banned as a slur, and is left out.'
        remedy = f"If you mean another sense, run `ordspill words add {written} --not-a-slur`."
        problems.warning(path, given.leave_out(word), "slur-answer", cause, remedy)


def warn_of_offensive(
    given: GivenAnswers,
    alphabet: Alphabet,
    path: Path,
    reading: Reading,
    blocked: Iterable[str] = (),
) -> list[str]:
    """Return the words on a block list. All are kept, since it also has many innocent ones."""
    listed, found = {*blocked, *block_list(alphabet).offensive}, []
    if not listed:
        reading.say(f"Note: {NO_BLOCK_LIST}")
    for word, spellings in given.spellings.items():
        if word in listed:
            found.append(word)
            cause = f'"{spellings[0]}" is on a list of words that may offend. It is imported.'
            remedy = "Remove it if it does not suit your players."
            reading.problems.warning(path, given.lines[word], "barred-answer", cause, remedy)
    return found


def _borrow(new: NewList, other: ListFiles, lengths: set[int], blocked: set[str]) -> set[int]:
    """Copy another list's guesses and credits. Return the lengths that it has real words for."""
    spellings = other.guesses.spellings | other.answers.spellings
    everyday = {*other.answers.lines, *other.familiar.lines}
    vulgar = {*other.vulgar.lines, *blocked}
    for word in other.accepted():
        if length_of(word) in lengths and not new.is_slur(word):
            new.guesses[word] = list(spellings.get(word, ()))
            if word in vulgar:
                new.vulgar.add(word)
            elif word in everyday:
                new.familiar[word] = []
    if new.guesses:
        theirs = other.settings
        new.settings = replace(new.settings, sources=theirs.sources, licence=theirs.licence)
        new.uncredited = other.folder / DICTIONARY_NOTICE if theirs.lacks_credit else None
    return set(by_length(new.guesses)) - other.settings.any_letters


def _take_dictionary(
    new: NewList, dictionary: Dictionary, lengths: set[int], reading: Reading, rules: Rules
) -> set[int]:
    """Accept the dictionary's words and judge them. Return the lengths that it has all of."""
    alphabet, chooses = new.settings.alphabet, not new.answers
    words = _ordinary_words(dictionary, alphabet, lengths, rules, reading)
    new.slurs.update(word for word in words if all(map(rules.offence.is_slur, words[word])))
    words = {word: spellings for word, spellings in words.items() if not new.is_slur(word)}
    covered = _lengths_that_fit(words, dictionary, len(new.guesses), reading)
    verdicts = rules.judge([spelling for spellings in words.values() for spelling in spellings])
    for word, spellings in words.items():
        new.guesses[word] = list(dict.fromkeys([*new.guesses.get(word, ()), *spellings]))
        if any(verdicts.dropped.get(each) == OFFENSIVE for each in spellings):
            new.vulgar.add(word)
    fair = _fold_all(verdicts.answers, alphabet)
    fair = {word: spellings for word, spellings in fair.items() if word not in new.vulgar}
    if chooses:
        new.answers, new.familiar = fair, {}
        _note_verdicts(new, words, verdicts, dictionary)
        _report_verdicts(new, words, verdicts, rules, reading)
    elif rules.knows_frequencies:
        new.familiar |= fair
    if rules.usage and not dictionary.frequencies:
        new.settings = _with_wordfreq(new.settings)
    return covered


def _fold_all(spellings: Iterable[str], alphabet: Alphabet) -> dict[str, list[str]]:
    words = defaultdict(list)
    for spelling in spellings:
        words[alphabet.fold(spelling) or ""].append(spelling)
    return dict(words)


def _ordinary_words(
    dictionary: Dictionary, alphabet: Alphabet, lengths: set[int], rules: Rules, reading: Reading
) -> dict[str, list[str]]:
    """Return the words that may be guessed: not names, abbreviations or foreign spellings."""
    words = _fold_all(sorted(dictionary.forms), alphabet)
    foreign = [spelling for spelling in words.pop("", ()) if len(spelling) in lengths]
    letters = Counter("".join(map(alphabet.foreign_in, foreign)))
    commonest = ", ".join(repr(letter) for letter, _ in letters.most_common(3))
    words = {word: found for word, found in words.items() if length_of(word) in lengths}
    start = int(rules.has_capital_nouns)
    ordinary = {
        word: uncapitalised
        for word, found in words.items()
        if (uncapitalised := [each for each in found if each[start:] == each[start:].lower()])
    }
    reading.say(
        f"It has {len(ordinary):,} words to accept as guesses. Left out: "
        f"{len(words) - len(ordinary):,} names and abbreviations, by their capitals, and "
        f"{len(foreign):,} words with letters that the alphabet lacks"
        + (f", such as {commonest}." if foreign else ".")
    )
    return ordinary


def _lengths_that_fit(
    words: dict[str, list[str]], dictionary: Dictionary, taken: int, reading: Reading
) -> set[int]:
    """Return the lengths whose forms a list has room for, and thin out the others in `words`.

    Of those, only the headwords stay. If all are headwords, that gains no room, so none stays.
    """
    covered, room = set(), _ROOM_FOR_GUESSES - 10 * taken
    for length, group in by_length(words).items():
        size = sum(len(" ".join({word, *words[word]}).encode()) + 1 for word in group)
        if length in dictionary.crowded or size > room or taken + len(group) > 0.8 * MOST_ACCEPTED:
            reading.say(f"There are too many words of {length} letters to list them all.")
            inflected = [word for word in group if dictionary.headwords.isdisjoint(words[word])]
            for word in inflected or group:
                del words[word]
        else:
            covered.add(length)
            room, taken = room - size, taken + len(group)
    return covered


def _note_verdicts(
    new: NewList, words: dict[str, list[str]], verdicts: Verdicts, dictionary: Dictionary
) -> None:
    for word, spellings in words.items():
        if word in new.answers:
            if doubt := verdicts.doubts.get(new.answers[word][0]):
                new.notes[word] = Note("doubt", f"It {doubt}.")
        elif headwords := [each for each in spellings if each in dictionary.headwords]:
            reason = OFFENSIVE if word in new.vulgar else verdicts.dropped[headwords[0]]
            new.notes[word] = Note("no-answer", f"It {reason}.")


def _report_verdicts(
    new: NewList, words: dict[str, list[str]], verdicts: Verdicts, rules: Rules, reading: Reading
) -> None:
    if not new.answers:
        raise RefusalError(
            "The dictionary has no word of that length that can be an answer. Check --language "
            "and --length, or give your own words with --answers."
        )
    reasons = Counter(
        OFFENSIVE if word in new.vulgar else verdicts.dropped[spellings[0]]
        for word, spellings in words.items()
        if word not in new.answers
    )
    heading = " A word stays a mere guess if it…" if reasons else ""
    reading.say(f"Answers kept: {len(new.answers):,}.{heading}")
    for reason, count in reasons.most_common():
        reading.say(f"{count:>9,}  {reason}")
    for gap in rules.gaps():
        reading.say(f"WARNING: {gap}")


def _finished(new: NewList, lengths: set[int], covered: set[int], chosen_by: str) -> NewList:
    new.vulgar -= new.answers.keys()
    new.slurs = {word for word in new.slurs if length_of(word) in lengths and new.is_slur(word)}
    new.slurs -= new.guesses.keys()
    block_rules = BlockRules(new.answers | new.guesses, new.vulgar)
    new.familiar = {
        word: [] for word in block_rules.allowed(new.familiar) if word not in new.answers
    }
    if fault := size_fault(len(new.answers), len(new.guesses.keys() | new.answers.keys())):
        raise RefusalError(f"{fault[1]} {fault[2]}")
    allowed = block_rules.allowed(new.answers | new.guesses)
    trusted = [word for word in new.answers if word not in new.notes] or list(new.answers)
    if chosen_by == "maintainer":
        examples = find_examples_without(new.answers, allowed, list(new.familiar))
    else:
        examples = find_examples(trusted, allowed, list(new.familiar))
    new.settings = replace(
        new.settings,
        alphabet=replace(new.settings.alphabet, lengths=range(min(lengths), max(lengths) + 1)),
        examples=examples,
        any_letters=frozenset(lengths - covered),
        chosen_by=chosen_by,
    )
    return new


def _with_wordfreq(settings: ListSettings) -> ListSettings:
    """Credit the word frequencies by which answers were chosen."""
    if any(source.name.startswith("wordfreq") for source in settings.sources):
        return settings
    notice = (BUNDLED / "wordlists/nb/licences/wordfreq.txt").read_text("utf-8")
    url = "https://github.com/rspeer/wordfreq"
    source = Source("wordfreq", "Robyn Speer", url, "CC BY-SA 4.0", notice)
    return replace(settings, sources=(*settings.sources, source))
