"""Whatever the coach says is true of the position, which is worked out here from `score` alone."""

import random
from collections import Counter
from types import SimpleNamespace

import pytest

from generator.engine.clues import hard_mode_breach
from generator.engine.coach import search_width
from generator.engine.patterns import Lexicon
from generator.engine.scoring import score
from generator.engine.solver import Solver
from generator.engine.tiles import TRIES
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.site import read_site
from tests.engine import both_coaches
from tests.engine.both_coaches import client_reviews, python_reviews, suggested_words

GOOD, FEW = 90, 12
ENGINES = pytest.mark.parametrize("engine", [python_reviews, client_reviews])

# What each message claims about the position `p`. `mine` is the guess, and `best` the coach's.
PRAISE = {
    "only": lambda p: p.won and p.count == 1,
    "toss-won": lambda p: p.won and p.count == 2,
    "hit": lambda p: p.won and p.count > 2,
    "toss-lost": lambda p: not p.won and p.mine.could_win and p.count == 2,
    "last-try": lambda p: not p.won and p.mine.could_win and p.is_last,
    "probe": lambda p: not p.fits and not p.mine.could_win and p.mine.groups > 1,
    "strong": lambda p: not p.won and p.mine.groups > 1,
}
BLAME = {
    "gamble": lambda p: p.won and p.count > 2,
    "one-left": lambda p: p.count == 1 and not p.mine.could_win,
    "last-miss": lambda p: p.is_last and not p.mine.could_win,
    "cannot-win": lambda p: (
        not p.mine.could_win and p.best.could_win and p.mine.groups >= p.best.groups
    ),
    "awkward": lambda p: p.mine.groups >= p.best.groups and p.mine.largest > 1,
    "clue": lambda p: not p.fits and p.mine.groups < p.best.groups,
    "twice": lambda p: (
        len(set(p.mine.word)) < len(p.mine.word) and p.count > FEW and p.mine.groups < p.best.groups
    ),
    "one-by-one": lambda p: (
        p.mine.could_win and not p.best.could_win and p.mine.groups < p.best.groups
    ),
    "vague": lambda p: p.mine.groups < p.best.groups,
}
REASONS = {
    "only": lambda p: p.count == 1 and p.best.could_win,
    "could-win": lambda p: p.best.could_win and not p.mine.could_win,
    "places": lambda p: p.best.tested <= set(p.mine.word) and p.mine.groups < p.best.groups,
    "apart": lambda p: p.count > 2 and p.best.largest == 1 < p.mine.largest,
    "fewer": lambda p: 1 < p.best.largest < p.mine.largest,
    "sooner": lambda p: p.best.groups > 1,
}


@pytest.fixture(scope="module")
def site():
    return read_site(BUNDLED, Problems())


@pytest.fixture(scope="module")
def games(site):
    """Rounds of all kinds on a part of the English list: real words, and quick to search."""
    english, chance = site.lists["en"], random.Random(0)
    families = [word for word in english.answers if word.endswith(("ight", "atch", "ound", "ower"))]
    answers = sorted({*chance.sample(english.answers, 200), *families})
    accepted = sorted({*answers, *chance.sample(english.accepted, 600)})
    words = {"answers": answers, "accepted": answers, "vulgar": []}
    openings = {}
    for hard in (False, True):
        guess, cost = Solver(Lexicon(answers, []), hard=hard).opening(search_width)
        openings[hard] = {"word": answers[guess], "cost": cost}
    rounds = []
    for number in range(240):
        hard, challenge = number % 4 == 3, number % 7 == 0
        pool = accepted if challenge else families if number % 3 == 0 else answers
        played = SimpleNamespace(answers=pool, accepted=accepted)
        each = both_coaches.seeded_round(played, number, hard=hard)
        if number % 11 == 0:  # Given up.
            del each["guesses"][number % len(each["guesses"]) :]
        rounds.append(each | {"challenge": challenge, "opening": openings[hard]})
    # Chance seldom brings the coach's own letters in other places.
    plain = {"hard": False, "challenge": False, "opening": openings[False]}
    rounds.append(plain | {"guesses": [openings[False]["word"][::-1]], "answer": answers[0]})
    return words, rounds


def fits(word, earlier, answer):
    return all(score(row, word) == score(row, answer) for row in earlier)


def option(word, possible):
    colours = Counter(score(word, answer) for answer in possible)
    return SimpleNamespace(
        word=word,
        could_win=word in possible,
        groups=len(colours),
        largest=max(colours.values()),
        tested={word[i] for i in range(len(word)) if len({row[i] for row in colours}) > 1},
    )


def check_turn(turn, earlier, answer, possible):
    mine, best = option(turn["guess"], possible), option(turn["best"], possible)
    position = SimpleNamespace(
        mine=mine,
        best=best,
        count=len(possible),
        won=mine.word == answer,
        is_last=len(earlier) == TRIES - 1,
        fits=fits(mine.word, earlier, answer),
    )
    claims = PRAISE if turn["skill"] >= GOOD else BLAME
    assert claims[turn["lesson"]](position), turn
    assert (turn["reason"] is None) == (turn["skill"] == 99), turn
    assert not turn["reason"] or REASONS[turn["reason"]](position), turn
    assert (turn["before"], turn["couldWin"]) == (position.count, mine.could_win)
    assert (set(turn["tested"]), set(turn["bestTested"])) == (mine.tested, best.tested)
    assert (turn["groups"][0], turn["bestGroups"][0]) == (mine.largest, best.largest)
    assert (turn["breach"] is None) == position.fits
    assert turn["skill"] > 0 or not mine.could_win


@ENGINES
def test_every_lesson_and_reason_is_true_and_agrees_with_the_mark(games, engine):
    words, rounds = games
    seen = set()
    for each, found in zip(rounds, engine(words, rounds), strict=True):
        guesses, answer = each["guesses"], each["answer"]
        possible = {*words["answers"], answer}
        if each["challenge"]:
            possible |= {word for i, word in enumerate(guesses) if fits(word, guesses[:i], answer)}
        for index, turn in enumerate(found["turns"]):
            check_turn(turn, guesses[:index], answer, possible)
            assert not (each["hard"] and hard_mode_breach(turn["best"], guesses[:index], answer))
            possible = {word for word in possible if fits(word, [turn["guess"]], answer)}
            seen |= {turn["lesson"], f"why-{turn['reason']}"}
        is_over = answer in guesses or len(guesses) == TRIES
        assert (found["advice"] or {}).get("count") == (None if is_over else len(possible))
        assert suggested_words(found) <= {*words["accepted"], answer}
    assert seen >= {*PRAISE, *BLAME, *(f"why-{reason}" for reason in REASONS)}


@ENGINES
@pytest.mark.parametrize(
    ("list_id", "guesses", "answer", "challenge", "facts"),
    [
        ("en", "heart paste matte latte", "latte", False, {}),
        ("en", "adieu beach games table", "latte", False, {"lesson": "cannot-win"}),
        ("en", "cloth color", "colon", True, {"couldWin": True}),
        ("en", "hoods looks", "books", True, {"skill": 99, "lesson": "toss-lost"}),
        ("nb", "rotte snuse vanne dynge fenge", "fenge", False, {"lesson": "gamble"}),
    ],
)
def test_rounds_that_are_easy_to_misjudge(site, engine, list_id, guesses, answer, challenge, facts):
    word_list = site.lists[list_id]
    each = {"guesses": guesses.split(), "answer": answer, "hard": False, "challenge": challenge}
    each["opening"] = both_coaches.opening_of(site.analyses[list_id], hard=False)
    (found,) = engine(both_coaches.words_of(word_list), [each])
    assert {name: found["turns"][-1][name] for name in facts} == facts
    assert suggested_words(found) <= {*word_list.familiar, answer}


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("list_id", ["en", "fr", "nb"])
def test_the_coach_wins_every_answer(site, list_id, hard):
    word_list = site.lists[list_id]
    solver = Solver(Lexicon(word_list.answers, word_list.familiar), hard=hard)
    opener = both_coaches.opening_of(site.analyses[list_id], hard=hard)["word"]
    played = list(solver.games(solver.start, solver.lexicon.numbers[opener], search_width))
    assert len(played) == len(word_list.answers)
    assert max(map(len, played)) <= TRIES


@ENGINES
def test_the_coach_finds_poule_in_hard_mode(site, engine):
    opening = both_coaches.opening_of(site.analyses["fr"], hard=True)
    each = {"guesses": ["poule"], "answer": "poule", "hard": True, "opening": opening}
    (found,) = engine(both_coaches.words_of(site.lists["fr"]), [each])
    assert found["own"][-1] == "poule"
