"""A word list in the form that the client downloads."""

import unicodedata
from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise, takewhile

from generator.engine.folding import Alphabet
from generator.engine.phrases import breaks_in, fold_phrase
from generator.engine.schedule import Schedule
from generator.engine.tiles import length_of, without_separators
from generator.engine.timetable import Timetable
from generator.language_tags import base_language
from generator.words.analysis import Analysis
from generator.words.leading_articles import article_pattern
from generator.words.scrambling import scrambled
from generator.words.word_list import Card, WordList

# Codes start above the quotation mark, which JSON would escape. It also escapes the backslash, and
# with this start that code marks the end of a word, which is rare.
_FIRST_CODE = 39

# From the last down, so that a capital usually finds its small letter in the table already.
_LETTERS_WITH_MARKS = range(0x1FFF, 0xBF, -1)


@lru_cache(maxsize=16)  # For the preview, which packs every list on every save.
def code_words(words: tuple[str, ...], marked: frozenset[str]) -> dict[str, object]:
    """Return the words sorted and coded as one string, which halves their gzipped size.

    Each word leaves out the first characters that it shares with the word before. All are padded
    to `width`, so the client can tell how many those were. A character's code is 39, plus three
    times its index in `symbols` (from 1, as 0 is padding), plus 1 if it ends a word, or plus 2 if
    it ends a word that is in `marked`.
    """
    symbols = "".join(sorted(set("".join(words))))
    inner = {ord(each): _FIRST_CODE + 3 * index for index, each in enumerate("." + symbols)}
    last = {chr(each): (chr(code + 1), chr(code + 2)) for each, code in inner.items()}
    codes = "".join(
        ending[:-1].translate(inner) + last[ending[-1]][word in marked]
        for word, ending in _endings(words)
    )
    return {"symbols": symbols, "codes": codes, "width": max(map(len, words), default=0)}


def _endings(words: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield each word in order, with what it does not share with the one before. Dots pad it."""
    ordered = sorted(words)
    width = max(map(len, ordered), default=0)
    previous = " " * width
    for word in ordered:
        padded, shared = word.ljust(width, "."), 0
        while padded[shared] == previous[shared]:
            shared += 1
        yield word, padded[shared:]
        previous = padded


def packed_list(word_list: WordList) -> dict[str, object]:
    """Return the data needed before the first guess, scrambled if the list is secret.

    The calendar names no word, and the page's template chooses its script by it.
    """
    packed = _readable_list(word_list)
    return scrambled(packed, ("id", "firstDay", "calendar")) if word_list.is_secret else packed


def scrambled_if_secret(data: Mapping[str, object], word_list: WordList) -> Mapping[str, object]:
    """Return one of a list's files as it is published."""
    return scrambled(data) if word_list.is_secret else data


def _readable_list(word_list: WordList) -> dict[str, object]:
    schedule, settings = word_list.schedule, word_list.settings
    accepted = set(word_list.accepted)
    is_secret = word_list.is_secret
    sends_timetable = is_secret or schedule.calendar is not None
    words = tuple(sorted([*word_list.accepted, *schedule.every_word - accepted]))
    # A secret list's present answers are marked in `coded`, so it needs no edits.
    edits = () if is_secret else schedule.answer_edits
    return {
        "id": word_list.id,
        "seed": schedule.seed,
        "firstDay": schedule.begins.isoformat(),
        "coded": code_words(words, frozenset(schedule.answers if is_secret else schedule.initial)),
        "tries": settings.tries,
        "checkedLengths": [each for each in settings.lengths if each not in settings.any_letters],
        "longTiles": settings.alphabet.long_tiles,
        "cards": [
            [bisect_left(words, word), packed]
            for word, card in sorted(word_list.cards.items())
            if (packed := _packed_card(word, card, word_list))
        ],
        "edits": [[e.start.isoformat(), e.action, e.word] for e in edits],
        "pins": {} if sends_timetable else packed_pins(schedule),
        "calendar": packed_calendar(schedule, words, is_secret) if sends_timetable else None,
        "banned": sorted(schedule.every_word - accepted),
    }


def _packed_card(word: str, card: Card, word_list: WordList) -> dict[str, object] | None:
    """Return what is shown of a card before the round ends, if anything is."""
    article = _untyped_article(word, card, word_list)
    if not (card.is_on_board or article):
        return None
    breaks = breaks_in(card.phrase, word_list.settings.alphabet)
    return {"clue": card.clue, "breaks": breaks, **({"article": article} if article else {})}


def _untyped_article(word: str, card: Card, word_list: WordList) -> str:
    """Return the article that the entry has before the answer, if the answer leaves it out.

    The rest of an entry may give the answer away, and so waits for the result.
    """
    settings = word_list.settings
    found = article_pattern(base_language(settings.language)).match(card.entry)
    if not found:
        return ""

    def begins_with_answer(text: str) -> bool:
        letters = (fold_phrase(each, settings.alphabet) or "" for each in text)
        return without_separators("".join(letters)).startswith(without_separators(word))

    # A phrase such as "el té" is played with its article. "La lata" is not, though it begins alike.
    is_typed = begins_with_answer(card.entry) and not begins_with_answer(card.entry[found.end() :])
    return "" if is_typed else found[0].strip()


def packed_calendar(schedule: Schedule, words: Iterable[str], is_secret: bool) -> dict[str, object]:
    """Return each date's word as the days since the date before, and its index in `coded`."""
    table, indexes = schedule.timetable, {word: index for index, word in enumerate(sorted(words))}
    if not is_secret:  # The client tells from `days` which of a secret list's words it may name.
        table = _without_redundant_days(table)
    steps = pairwise([schedule.begins, *table.days])
    then = {"weekdays": sorted(table.weekdays), "words": [indexes[w] for w in table.repeated]}
    return {
        "days": [[(day - before).days, indexes[table.days[day]]] for before, day in steps],
        "then": then if table.repeated else None,
        "daysOff": _days_off_with_a_word(schedule),
        "isSecret": is_secret,
    }


def _days_off_with_a_word(schedule: Schedule) -> list[str]:
    """Return the days off that were declared too late to lose their word, or that have a pin."""
    calendar = schedule.calendar_or_default
    end = max((last for _, last in calendar.days_off), default=date.min)
    with_a_word = (day for day, _ in schedule.timetable.puzzles())
    return [
        day.isoformat()
        for day in takewhile(lambda day: day <= end, with_a_word)
        if calendar.is_day_off(day)
    ]


def _without_redundant_days(table: Timetable) -> Timetable:
    """Return the same puzzles in a smaller table: drop the last `days` if `repeated` gives them."""
    days, repeated = list(table.days.items()), deque(table.repeated)
    while len(days) > 1 and repeated:
        (before, _), (day, word) = days[-2:]
        since = (before + timedelta(step + 1) for step in range((day - before).days))
        playing = [each for each in since if each.isoweekday() in table.weekdays]
        if word != repeated[-1] or playing != [day]:
            break
        days.pop()
        repeated.rotate()
    return Timetable(dict(days), table.weekdays, tuple(repeated))


def packed_pins(schedule: Schedule) -> dict[str, str]:
    """Return the days that pins have changed, so that the client need not work them out."""
    return {day.isoformat(): word for day, word in schedule.cycle_scheduler.moved_days.items()}


def list_details(
    word_list: WordList, analysis: Analysis | None, lists: Iterable[WordList]
) -> dict[str, object]:
    """Return what the result and the coach need to know of a list, beside its words.

    The statistics show the streaks of the site's other `lists`, and so need their calendars.
    """
    others = (each for each in lists if each.schedule.calendar and each.id != word_list.id)
    return {
        "dictionary": word_list.settings.dictionary,
        "spellings": {
            word: list(map(without_separators, each))
            for word, each in sorted(word_list.spellings.items())
        },
        "entries": {
            word: [card.entry or card.phrase, card.phrase]
            for word, card in sorted(word_list.cards.items())
            if card.entry or card.phrase
        },
        "links": {word: card.link for word, card in sorted(word_list.cards.items()) if card.link},
        "otherCalendars": {
            packed["id"]: {key: packed[key] for key in ("firstDay", "calendar")}
            for packed in map(_readable_list, others)
        },
        **(_coach_details(word_list, analysis) if analysis else {}),
    }


def _coach_details(word_list: WordList, analysis: Analysis) -> dict[str, object]:
    usual = {word_list.usual_length: (analysis.opening, analysis.hard_opening)}
    openings = usual | dict(analysis.other_openings)
    return {
        "openings": {length: list(map(asdict, pair)) for length, pair in openings.items()},
        "vulgar": sorted(word_list.vulgar),
        "everydayGuesses": sorted(word_list.everyday_guesses),
    }


def opener_data(word_list: WordList, analysis: Analysis) -> dict[str, object]:
    """Return the data for the form that rates a first guess: how many answers each word leaves."""
    left = analysis.tenths_left
    if len(word_list.settings.lengths) > 1:
        left = {word: left[word] for word in left if length_of(word) in word_list.parts}
    return {
        **typing_data(word_list.settings.alphabet),
        "coded": code_words(tuple(left), frozenset()),
        "tenthsLeft": [left[word] for word in sorted(left)],
    }


def typing_data(alphabet: Alphabet) -> dict[str, object]:
    """Return the client's folding table. The client knows no languages, so it lists every case."""
    letters, folding = (
        "".join(dict.fromkeys("".join(alphabet.letters))),
        dict(alphabet.full_folding),
    )
    unlisted = ["I", "İ"] if alphabet.has_dotted_i else []
    if any(unicodedata.category(each)[0] == "M" for each in (*letters, *folding)):
        unlisted += filter(unicodedata.decomposition, map(chr, _LETTERS_WITH_MARKS))
    for character in unlisted:
        folded, lower = alphabet.characters_of(character), character.lower()
        if folded and set(folded) <= set(letters) and folded != folding.get(lower, lower):
            folding[character] = folded
    return {"letters": letters, "folding": folding, "finalForms": alphabet.final_forms}
