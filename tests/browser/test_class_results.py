"""A class's results, and the list of a player's puzzles."""

from dataclasses import dataclass, field
from datetime import timedelta
from fractions import Fraction
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NOON, Player
from tests.browser.test_access import violations
from tests.browser.test_moving import move_link
from tests.browser.test_puzzles import puzzle_link

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TRIES = 6

VOCABULARY = {
    **{"año": "year", "niño": "boy", "mañana": "tomorrow", "árbol": "tree", "perro": "dog"},
    **{"gato": "cat", "casa": "house", "escuela": "school", "lápiz": "pencil", "libro": "book"},
    **{"ventana": "window", "puerta": "door", "montaña": "mountain", "río": "river"},
    **{"ciudad": "city", "corazón": "heart", "manzana": "apple", "queso": "cheese"},
    **{"leche": "milk", "agua": "water", "hermano": "brother", "abuela": "grandmother"},
    **{"otoño": "autumn", "verano": "summer", "falso": "untrue", "pequeño": "small"},
    **{"biblioteca": "library", "sueño": "dream", "jardín": "garden", "mariposa": "butterfly"},
}
WITHOUT_ACCENTS = str.maketrans("áéíóú", "aeiou")

# One call for a whole round: a key at a time, five pupils would take minutes.
TYPE_GUESSES = """guesses => guesses.flatMap(guess => [...guess, "Enter"]).forEach(
  key => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})))"""


@dataclass
class Pupil:
    player: Player
    name: str
    misses: list = field(default_factory=list)
    """For each word played, the number of wrong guesses."""

    def come_back(self, day):
        """Find the puzzle in the menu of whatever game the front page opens."""
        self.player.set_time(NOON + timedelta(day))
        self.player.open("").press("menu")
        self.player.dialog.locator("a[data-puzzle]").click()

    def play(self, count, random):
        for turn, word in enumerate(list(VOCABULARY)[len(self.misses) :][:count]):
            if turn:
                self.player.control("next").dispatch_event("click")
            expect(self.player.page.locator("[data-clue]")).to_have_text(VOCABULARY[word])
            self.misses.append(random.choice([0, 0, 1, 1, 2, 3, TRIES]))
            wrong = [letter * len(word) for letter in "kwxyzñ"[: self.misses[-1]]]
            guesses = [*wrong, word.translate(WITHOUT_ACCENTS)][:TRIES]
            self.player.page.evaluate(TYPE_GUESSES, guesses)

    def send(self):
        return send(self.player, self.name)

    @property
    def tries(self):
        return [min(misses + 1, TRIES) for misses in self.misses]

    @property
    def found(self):
        return [misses < TRIES for misses in self.misses]


def copied_by(player, action):
    read = "navigator.clipboard.readText()"
    player.page.evaluate("navigator.clipboard.writeText('')")
    player.press(action)
    player.wait_until(lambda: player.page.evaluate(read))
    return player.page.evaluate(read)


def send(player, name):
    player.page.locator("input[data-my-name]").fill(name)
    return copied_by(player, "share")


def paste(player, text):
    player.from_menu("paste").locator("[data-paste]").fill(text)
    player.press("open")


def open_table(player):
    player.press("menu")
    player.dialog.locator("a[data-puzzle]").click()
    expect(player.dialog).to_have_attribute("aria-label", player.text("results"))


def cells(player, selector, name):
    read = f"rows => rows.map(row => [{name}, ...[...row.cells].slice(1).map(c => c.textContent)])"
    return player.dialog.locator(selector).evaluate_all(read)


def expect_table(teacher, pupils):
    rows = [
        [each.name, f"{len(each.misses)}/30", str(sum(each.found)), str(sum(each.tries))]
        for each in pupils
    ]
    assert sorted(cells(teacher, "[data-solver]", "row.dataset.solver")) == sorted(rows)

    words = []
    for index, word in enumerate(VOCABULARY):
        played = [each for each in pupils if len(each.misses) > index]
        found = sum(each.found[index] for each in played)
        average = Fraction(sum(each.tries[index] for each in played), len(played))
        shown = [word, f"{found}/{len(played)}", f"{int(average * 10 + Fraction(1, 2)) / 10:.1f}"]
        words.append((Fraction(found, len(played)), -average, index, shown))
    hardest = cells(teacher, "[data-puzzle-word]", "row.cells[0].textContent")
    assert hardest == [shown for *_, shown in sorted(words)]


@pytest.mark.system
def test_a_teacher_follows_five_pupils_through_thirty_spanish_words(new_player):
    random = Random(30)
    teacher = new_player(**PHONE).open()
    sheet = "".join(f"{word}\t{clue}\n" for word, clue in VOCABULARY.items())
    link = puzzle_link(teacher, sheet, title="Unidad 1", language="es")
    names = [("Ana", "en-GB"), ("Ana", "fr-FR"), ("007", "nb-NO"), ("=1+1", "fr-FR"), ("Zed", "nb")]
    pupils = [Pupil(new_player(locale=locale, **PHONE).open(link), name) for name, locale in names]

    messages = []
    words_by_day = {0: [12, 2, 0, 5, 1], 3: [0, 9, 4, 0, 0], 6: [18, 0, 0, 0, 6]}
    for day, counts in words_by_day.items():
        for pupil, count in zip(pupils, counts, strict=True):
            if count and day:
                pupil.come_back(day)
            if count:
                pupil.play(count, random)
                messages.append(pupil.send())
    pupils[4].name = "Åse"
    messages.append(pupils[4].send())
    assert max(map(len, messages)) <= 2000

    # The newest come first as links, and then all of them twice, in a shuffled chat.
    teacher.set_time(NOON + timedelta(7))
    for message in (messages[-1], messages[-3], messages[0]):
        teacher.open(message.split()[-1])
        expect(teacher.dialog.locator("[aria-current]")).to_be_visible()
    chat = [
        f"[22/06/2026, 12:00] Pupil: {text}"
        for text in random.sample(messages * 2, k=2 * len(messages))
    ]
    paste(teacher.open(), "\n".join(chat))
    teacher.dialog.locator("[data-pasted] button").click()
    expect_table(teacher, pupils)

    teacher.button("results-copy").click()
    headings, *lines = (line.split("\t") for line in teacher.clipboard().split("\n"))
    assert headings[4:] == ["'falso" if word == "falso" else word for word in VOCABULARY]
    agent = pupils[2]
    marks = [
        str(tries) if found else "X" for tries, found in zip(agent.tries, agent.found, strict=True)
    ]
    assert ["'007", "4", str(sum(agent.found)), str(sum(agent.tries)), *marks, *[""] * 26] in lines

    open_table(teacher.reload())
    expect_table(teacher, pupils)
    new_phone = new_player(**PHONE).open(move_link(teacher.open()))
    expect(new_phone.dialog).to_contain_text("Results (5)")
    new_phone.press("confirm")
    open_table(new_phone.open())
    expect_table(new_phone, pupils)


def test_a_results_link_shows_a_classmate_the_result_and_no_word_unless_they_ask(new_player):
    pupil = new_player().open()
    link = puzzle_link(pupil, "zebra\tStripes\ntiger\tA cat", title="Zoo")
    pupil.open(link).guess("zebus", "zebra")
    pupil.page.locator("input[data-my-name]").press_sequentially("Bo B")
    pupil.press("share")
    result = pupil.clipboard().split()[-1]

    classmate = new_player().open(result)
    expect(classmate.dialog).to_contain_text("Bo B1 of 2 words played")
    assert "zeb" not in classmate.dialog.inner_html().lower()
    assert [key for key in classmate.storage() if ":pref:" not in key] == []
    classmate.button("result-start-table").click()
    expect(classmate.dialog.locator("[data-solver='Bo B']")).to_contain_text("1/2")
    assert "zeb" not in classmate.dialog.inner_html().lower()
    classmate.button("result-show-words").click()
    expect(classmate.dialog.locator(".tile")).to_have_text([*"zebuszebra"])
    assert violations(classmate.page) == []


@pytest.mark.system
def test_puzzles_that_are_made_begun_or_finished_are_found_under_another_list(new_player):
    teacher, pupil = new_player().open(), new_player().open()
    made = puzzle_link(pupil, "hen\nfox", "Mine")
    pupil.open(puzzle_link(teacher, "cat\ndog", "Begun")).guess("cat")
    pupil.open(puzzle_link(teacher, "owl\nbat", "Finished")).guess("owl")
    pupil.press("next")
    pupil.guess("bat")

    pupil.open("fr/play/fr/").press("menu")
    puzzles = pupil.dialog.locator("a[data-puzzle]")
    expect(puzzles).to_have_count(3)
    expect(puzzles.last).to_contain_text("Finished")
    assert violations(pupil.page) == []
    puzzles.filter(has_text="Mine").click()
    pupil.press("puzzle-link")
    assert pupil.clipboard().split("/play/")[1] == made.split("/play/")[1]
    pupil.button("results-remove-puzzle").click()
    pupil.press("confirm")

    pupil.press("menu")
    expect(puzzles).to_have_count(2)
    puzzles.filter(has_text="Begun").click()
    expect(pupil.page.locator("#details")).to_contain_text("Mot 2 sur 2")
    pupil.guess("dig")
    pupil.press("menu")
    pupil.button("result-send").click()
    pupil.dialog.locator("[data-my-name]").fill("Léa")
    pupil.press("share")
    teacher.open(pupil.clipboard().split()[-1])
    expect(teacher.dialog.locator("[data-solver=Léa] td")).to_have_text(["1/2", "1", "1"])
    teacher.dialog.get_by_role("button", name="Léa").click()
    teacher.button("table-remove").click()
    teacher.press("confirm")
    expect(teacher.dialog).to_contain_text("No results yet.")


@pytest.mark.system
def test_the_result_of_a_puzzle_too_long_for_a_chat_fits_in_one(new_player):
    random, teacher = Random(1), new_player().open()
    clues = ["".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=150)) for _ in range(30)]
    words = teacher.from_menu("challenge").locator("[data-puzzle-words]")
    words.fill("\n".join(f"cat\t{clue}" for clue in clues))
    link = copied_by(teacher, "puzzle-link").split()[-1]
    pupil = new_player().open(link)
    pupil.guess("cat")
    message = send(pupil, "Bo")
    assert len(message) < 2000 < len(link)
    expect(teacher.open(message.split()[-1]).dialog.locator("[data-solver=Bo]")).to_be_visible()
    expect(new_player().open(message.split()[-1]).dialog).to_contain_text("1 of 30 words played")
