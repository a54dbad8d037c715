"""Cases of every length and number of tries, in random alphabets and in real writing systems."""

from dataclasses import asdict
from random import Random

from generator.engine.clues import contradiction, hard_mode_violation
from generator.engine.folding import Alphabet
from generator.engine.scoring import keyboard_state, score
from generator.engine.tiles import LENGTHS, SEPARATOR, TRY_COUNTS, tiles_of
from generator.importing.letters import choose_letters
from generator.publish.render.list_data import code_words, typing_data

# Tiles that begin or contain one another, combining marks, and a letter beyond 16 bits.
TILES = ("a", "s", "z", "d", "sz", "zs", "dz", "dzs", "ß", "ı", "ж", "מ", "ि", "क्ष", "𐐨", "𐐨a")

LATIN = "abcdefghijklmnopqrstuvwxyz"

# Each alphabet, with texts and the words that they are by the language's own rules.
WRITING = {
    "Turkish": (
        Alphabet(LATIN + "çğıöşü", {"â": "a"}, "tr"),
        {"KIRIK": "kırık", "İNSAN": "insan", "I\u0307NSAN": "insan", "KÂĞIT": "kağıt"},
    ),
    "English": (Alphabet(LATIN, {}, "en"), {"KIRIK": "kirik", "İNSAN": None}),
    "German": (Alphabet(LATIN + "äöüß", {}, "de"), {"Grüße": "grüße", "GRÜẞE": "grüße"}),
    "Hungarian": (
        Alphabet((*LATIN, "á", "sz", "zs", "dz", "dzs", "gy"), {}, "hu"),
        {"ASZTAL": "a|sz|t|a|l", "bridzs": "b|r|i|dzs", "hossz": "h|o|s|sz", "ablak": "ablak"},
    ),
    "Greek": (
        Alphabet("αγλοσ", {"ό": "ο"}, "el", {"σ": "ς"}),
        {"ΛΌΓΟΣ": "λογοσ", "λόγος": "λογοσ"},
    ),
    "Hebrew": (
        Alphabet("דילמ", dict.fromkeys("\u05b0\u05b8\u05b4", ""), "he", {"מ": "ם"}),
        {"ילדים": "ילדימ", "יְלָדִים": "ילדימ"},
    ),
    "Hindi": (
        Alphabet((*"कतबपरािी", "क्ष"), {}, "hi"),
        {"किताब": "किताब", "परीक्षा": "प|र|ी|क्ष|ा"},
    ),
    "Arabic": (
        Alphabet("ابتكمة", dict.fromkeys("\u064e\u0652\u0654ـ", ""), "ar"),
        {"مَكْتَبَة": "مكتبة", "كتـاب": "كتاب", "أب": "اب"},
    ),
    "Yoruba": (
        Alphabet((*"abeiloẹọ", "gb"), dict.fromkeys("\u0300\u0301", ""), "yo"),
        {"Ẹ̀GBÁ": "ẹ|gb|a", "ọ́lá": "ọla", "ile\u0323\u0300": "ilẹ", "ilê": None},
    ),
    "Breton": (
        choose_letters("br", (), ()).alphabet,
        dict.fromkeys(("marcʼh", "marc'h", "MARC’H", "marc`h", "marc´h"), "marcʼh"),
    ),
    "Hawaiian": (
        choose_letters("haw", (), ()).alphabet,
        dict.fromkeys(("ʻāina", "'āina", "‘ĀINA", "ʼāina"), "ʻāina"),
    ),
    "Ukrainian": (
        choose_letters("uk", ["м'яч"], ()).alphabet,
        dict.fromkeys(("м'яч", "М’ЯЧ", "мʼяч"), "мʼяч"),
    ),
    "French": (
        choose_letters("fr", (), ()).alphabet,
        dict.fromkeys(("aujourd'hui", "aujourd’hui", "aujourdʼhui"), "aujourdhui"),
    ),
    "Vietnamese": (
        choose_letters("vi", (), ()).alphabet,
        {"nghĩa": "nghia", "CHỮ": "chư", "cận": "cân", "Việt": "viêt", "đường": "đương"},
    ),
}


def random_alphabet(random):
    letters = random.sample(TILES, random.randint(2, 6))
    return Alphabet(tuple(letters), {})


def random_word(random, alphabet, length):
    return alphabet.fold(SEPARATOR.join(random.choices(alphabet.letters, k=length)))


def _random_case(seed):
    random = Random(f"shapes {seed}")
    alphabet, length = random_alphabet(random), LENGTHS[seed % len(LENGTHS)]
    tries = random.choice(TRY_COUNTS)
    answer, *guesses = (random_word(random, alphabet, length) for _ in range(1 + tries))
    guesses = [guess for guess in guesses if guess != answer]
    near_miss = alphabet.fold(SEPARATOR.join([*tiles_of(answer)[1::-1], *tiles_of(answer)[2:]]))
    checks = [
        {
            "guess": guess,
            "earlier": len(earlier),
            "hard": (hard := hard_mode_violation(guess, earlier, answer)) and asdict(hard),
            "doubt": (doubt := contradiction(guess, earlier, answer)) and asdict(doubt),
        }
        for guess, earlier in ((near_miss, guesses), (guesses[-1], guesses[:1]))
    ]
    others = {random_word(random, alphabet, random.choice(LENGTHS)) for _ in range(seed % 3 * 2)}
    words = sorted({answer, *guesses, *others})
    return {
        "longTiles": alphabet.long_tiles,
        "tries": tries,
        "answer": answer,
        "guesses": guesses,
        "colours": [score(guess, answer) for guess in guesses],
        "keys": keyboard_state(guesses, answer),
        "checks": checks,
        "words": words,
        "coded": code_words(tuple(words), frozenset({answer})),
    }


def cases():
    writing = [
        {
            "name": name,
            **typing_data(alphabet),
            "longTiles": alphabet.long_tiles,
            "words": list(words.items()),
        }
        for name, (alphabet, words) in WRITING.items()
    ]
    return {"writing": writing, "random": [_random_case(seed) for seed in range(100)]}
