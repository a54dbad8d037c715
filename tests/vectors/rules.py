"""The cases for scoring, keyboard state, clues, folding, the schedule and list packing."""

from dataclasses import asdict, replace
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random

from generator.engine.clues import contradiction, hard_mode_violation
from generator.engine.edits import Edit
from generator.engine.folding import Alphabet
from generator.engine.schedule import Schedule
from generator.engine.scoring import keyboard_state, score
from generator.publish.render.list_data import code_words, packed_list, packed_pins
from generator.words.word_list import ListSettings, WordList

FIRST_DAY = date(2026, 1, 1)


def arrangements(length, known=""):
    """Yield every way to fill some places with known letters or new ones, up to renaming."""
    if length == 0:
        yield ""
        return
    new = "abcde"[len(known)]
    for letter in known + new:
        for rest in arrangements(length - 1, known + new if letter == new else known):
            yield letter + rest


def scoring():
    """Every arrangement of repeats in an answer, against every guess.

    A guess is made of the answer's letters and `x`, which stands for any other. `colours` has a
    character for each guess, in the order in which `letters` count up: five colours in base 3.
    """
    cases = []
    for answer in arrangements(5):
        letters = "".join(sorted(set(answer))) + "x"
        rows = (score("".join(guess), answer) for guess in product(letters, repeat=5))
        digits = (row.translate(str.maketrans("-YG", "012")) for row in rows)
        colours = "".join(chr(0x100 + int(number, 3)) for number in digits)
        cases.append({"answer": answer, "letters": letters, "colours": colours})
    return cases


def _rounds(seed, count):
    """Yield answers with guesses, from few letters so that they meet often."""
    random = Random(seed)
    for index in range(count):
        letters = ("abc", "abcdø", "abcdefgж𐐨")[index % 3]
        answer, *guesses = (
            "".join(letters[int(random.random() * len(letters))] for _ in range(5))
            for _ in range(2 + index % 4)
        )
        yield answer, guesses


def keyboard():
    return [
        {"answer": answer, "guesses": guesses, "keys": keyboard_state(guesses, answer)}
        for answer, guesses in _rounds("keyboard", 150)
    ]


def clues():
    """Each round is tried with its last guess, and with near misses of the answer."""
    cases = []
    for answer, (*earlier, last) in _rounds("clues", 160):
        for guess in (last, answer[:4] + last[0], answer[1::-1] + answer[2:]):
            hard, doubt = (f(guess, earlier, answer) for f in (hard_mode_violation, contradiction))
            case = {"answer": answer, "earlier": earlier, "guess": guess}
            cases.append(case | {"hard": hard and asdict(hard), "doubt": doubt and asdict(doubt)})
    return cases


def folding():
    latin = "abcdefghijklmnopqrstuvwxyz"
    alphabets = [
        Alphabet(latin, {"é": "e", "ê": "e", "ç": "c", "œ": "oe", "æ": "ae"}),
        Alphabet(latin + "æøå", {"é": "e", "ê": "e", "ô": "o"}),
        Alphabet("αβγδεζηθικλμνξοπρστυφχψω", {"ό": "ο", "ς": "σ"}),
        Alphabet("aiıkl", {"I": "ı", "İ": "i"}),
    ]
    texts = [
        "",
        "a",
        "Crane",
        "PÊCHÉ",
        "pe\u0302che\u0301",
        "ÇA",
        "Cœur",
        "ŒUF",
        "BLÅBÆR",
        "a\u030a",
    ]
    texts += ["ø", "ΛΌΓΟΣ", "λόγος", "ILIK", "İKİ", "ß", "a b", "1", "'", "\u0301", "🙂"]
    return [
        {"letters": alphabet.letters, "folding": alphabet.folding}
        | {"folded": [[text, alphabet.fold(text)] for text in texts]}
        for alphabet in alphabets
    ]


def _edited(schedule, random, words, count):
    """Return the schedule after some edits, whose dates need not be in order."""
    for step in range(count):
        word = words[int(random.random() * len(words))]
        day = FIRST_DAY + timedelta(step * 2 - 3 + int(random.random() * 15))
        start = max([day, *(edit.start for edit in schedule.edits if edit.word == word)])
        edit = Edit(start, "remove" if word in schedule.answers else "add", word)
        schedule = replace(schedule, edits=(*schedule.edits, edit))
    return schedule


def lists():
    """Packed lists with their words, and their schedules over more than two full cycles."""
    cases = []
    for index in range(40):
        random = Random(f"lists {index}")
        letters = ("abz", "aøå", "жз𐐨")[index % 3]
        every = ["".join(word) for word in product(letters, repeat=5)]
        words = [word for word in every if random.random() < (0.9 if index < 2 else 0.09)]
        initial = frozenset(words[: len(words) * 2 // 3])
        schedule = Schedule("xx", f"seed {index}", FIRST_DAY, initial)
        schedule = _edited(schedule, random, words[2:], index // 2)
        if index % 4 == 3:
            pin = Edit(FIRST_DAY, "pin", words[0], FIRST_DAY + timedelta(index // 2))
            schedule = replace(schedule, edits=(pin, *schedule.edits))
        banned = sorted(schedule.every_word - schedule.answers)[:1]
        last = schedule.cycle_scheduler.cycles.until_stable[-1]
        days = range(-len(initial) - 2, last.start + 2 * len(last.words) + 2)
        packed = {
            "id": schedule.list_id,
            "seed": schedule.seed,
            "firstDay": str(FIRST_DAY),
            "coded": code_words(tuple(words), frozenset(initial)),
            "edits": [[str(e.start), e.action, e.word] for e in schedule.answer_edits],
            "banned": banned,
            "pins": packed_pins(schedule),
        }
        cases.append(
            {
                "packed": packed,
                "accepted": [word for word in sorted(words) if word not in banned],
                "answers": sorted(schedule.answers),
                "from": str(FIRST_DAY + timedelta(days[0])),
                "days": [schedule.word_on(FIRST_DAY + timedelta(day)) for day in days],
            }
        )
    return cases


def guesses():
    """What a list of mixed lengths accepts, as it takes any letters at more and more of them."""
    alphabet = Alphabet(("a", "b", "sz", "𐐨"), {}, lengths=range(3, 6))
    words = ("a|sz|a", "abba", "baaba")
    schedule = Schedule("xx", "seed", FIRST_DAY, frozenset(words))
    tried = (*words, "bbb", "𐐨𐐨𐐨", "sz|sz|sz", "aaaa", "sz|a|a|a", "bbbbb")
    cases = []
    for lengths in ((), (3,), (3, 4), (3, 4, 5)):
        settings = ListSettings(
            "hu", {}, alphabet, (), None, {}, (), any_letters=frozenset(lengths)
        )
        ordered = tuple(sorted(words))
        word_list = WordList("xx", Path(), settings, ordered, ordered, {}, frozenset(), schedule)
        verdicts = {word: word_list.accepts(word) for word in tried}
        cases.append({"packed": packed_list(word_list), "verdicts": verdicts})
    return cases
