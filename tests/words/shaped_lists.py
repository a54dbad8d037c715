"""Small lists of other shapes and scripts. Their words are model-written."""

import json
from datetime import date

from generator.problems import Problems
from tests.conftest import copy_site
from tests.words.small_list import change, relock, write

ENGLISH = """\
language = "en"
alphabet = "abcdefghijklmnopqrstuvwxyz"
keyboard = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
"""


def tiles(text):
    return json.dumps(text.split(), ensure_ascii=False)


HUNGARIAN_ROWS = (
    "q w e r t z u i o p ő ú",
    "a s d f g h j k l é á ű",
    "í y x c v b n m ö ü ó",
    "cs dz dzs gy ly ny sz ty zs",
)
HINDI_ROWS = (
    "अ आ इ उ ए ा ि ी ु ू े ो",
    "क ख ग घ च छ ज ट ड त थ द",
    "ध न प फ ब भ म य र ल व श",
    "ष स ह क्ष ं ्",
)

# For each list: its settings, its answers, and its other guesses.
LISTS = {
    "four": (
        f"length = 4\ntries = 7\n{ENGLISH}",
        "bark cold door fish lamp moon rain tree",
        "bats cats dogs hens maps pigs rugs",
    ),
    "eight": (
        f"length = 8\n{ENGLISH}",
        "airplane birthday calendar daughter elephant mountain sandwich umbrella",
        "bicycles brothers chickens pictures teachers monsters",
    ),
    "mixed": (
        f"length = [3, 12]\ntries = 10\n{ENGLISH}",
        "cat dog owl crane slate elephant neighborhood refrigerator thunderstorm",
        "ant bee cow elk fox hen pig rat yak emu bats brass teachers "
        "celebrations championship conversation disappointed encyclopedia grandparents "
        "headquarters kindergarten relationship strawberries",
    ),
    "tr": (
        'language = "tr"\nalphabet = "abcçdefgğhıijklmnoöprsştuüvyz"\n'
        'keyboard = ["ertyuıopğü", "asdfghjklşi", "zcvbnmöç"]\n',
        "KIRIK İNSAN kitap çiçek balık deniz ışıma",
        "kalem sabah yemek güneş bulut orman",
    ),
    "hu": (
        f'language = "hu"\nalphabet = {tiles(" ".join(HUNGARIAN_ROWS))}\n'
        f"keyboard = [{', '.join(map(tiles, HUNGARIAN_ROWS))}]\n",
        "asztal gyerek csirke dzsóker szőnyeg ablak tavasz",
        "kenyér madár virág barát tenyér szekér gáz|só",
    ),
    "de": (
        'language = "de"\nalphabet = "abcdefghijklmnopqrstuvwxyzäöüß"\n'
        'keyboard = ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"]\n'
        'dictionary = "https://de.wiktionary.org/wiki/{word}"\n',
        "Apfel grüße Größe außen Blume Tisch Fleiß",
        "Hunde Katze Vogel Stuhl Lampe Wolke",
    ),
    "he": (
        'language = "he"\nalphabet = "אבגדהוזחטיכלמנסעפצקרשת"\n'
        'keyboard = ["קראטופ", "שדגכעיחל", "זסבהנמצת"]\n'
        '[final_forms]\n"כ" = "ך"\n"מ" = "ם"\n"נ" = "ן"\n"פ" = "ף"\n"צ" = "ץ"\n',
        "ילדים שולחן משפחה תלמיד ספרים מכונה עיתון",
        "חברים כלבים פרחים מדינה תמונה עבודה",
    ),
    "hi": (
        f'language = "hi"\nalphabet = {tiles(" ".join(HINDI_ROWS))}\n'
        f"keyboard = [{', '.join(map(tiles, HINDI_ROWS))}]\n",
        "किताब कहानी दुकान बाजार किसान परीक्षा बारिश",
        "गुलाब दीवार विचार बीमार हिसाब निशान",
    ),
}


def write_list(root, name, settings, answers, guesses):
    """Write a list into a copy of the bundled site, lock it and publish it."""
    folder = root / "wordlists" / name
    folder.mkdir()
    write(folder / "list.toml", settings)
    write(folder / "answers.txt", "\n".join(answers.split()))
    write(folder / "guesses.txt", "\n".join(guesses.split()))
    problems = Problems()
    relock(folder, "morgenkaffe", date(2026, 1, 1), problems)
    assert list(problems) == []
    change(root / "content/site.toml", "lists = [", f'lists = ["{name}", ')
    return folder


def shaped_site(root, names=LISTS):
    """Return a copy of the bundled site that also has these lists."""
    copy_site(root)
    for name in names:
        write_list(root, name, *LISTS[name])
    return root
