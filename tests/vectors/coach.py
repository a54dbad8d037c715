"""The coach's cases: rounds on a made-up list, as the reference reviews them.

The list has few letters, so that ties and repeated letters abound, and families of words that
differ in one letter, which lose rounds. It is long enough for every width of search.
"""

import re
from dataclasses import asdict
from itertools import product

from generator.engine.clues import contradiction, hard_mode_violation
from generator.engine.coach import review
from generator.engine.patterns import Lexicon
from generator.engine.shuffle import seeded_hash
from generator.engine.solver import WIDTH, Solver
from generator.engine.tiles import TRIES
from tests.vectors.worked_rounds import FROM_THE_RULES


def shuffled(words, seed):
    return sorted(words, key=lambda word: (seeded_hash(f"{seed}:{word}"), word))


MADE_UP = shuffled(map("".join, product("bdklsaж", "aeoøl", "aeklrs", "deklrs", "aestø")), "list")
FAMILIES = [first + rest for rest in ("atch", "igh𐐨") for first in "bcfhlmnpwy"]
ANSWERS = sorted(MADE_UP[:420] + FAMILIES)
VULGAR = sorted(MADE_UP[420:480])
OTHERS = sorted([*MADE_UP[480:640], "zzzzz", "zzzzb", "zzøzz", "bcfhl", "mnpwy"])
ACCEPTED = sorted(ANSWERS + VULGAR + OTHERS)

# Words so alike that the search goes deep, and hard mode's counts of letters matter.
CROWDED = shuffled(map("".join, product("abcdefghij", "ab", "abcdefghij", "ab", "ab")), "crowded")[
    :400
]


def play(answer, seed, *, hard, care):
    """Play like someone who keeps to the clues from try number `care` on."""
    guesses = []
    while len(guesses) < TRIES and answer not in guesses:
        careful = len(guesses) >= care
        check = contradiction if careful else hard_mode_violation if hard else lambda *_: None
        words = shuffled({*ACCEPTED, answer}.difference(guesses), f"{seed}:{len(guesses)}")
        guesses.append(next(word for word in words if not check(word, guesses, answer)))
    return guesses


def rounds():
    """Yield the guesses, answer and mode of each case."""
    answers = shuffled(ANSWERS, "answers")
    for seed, answer in enumerate([*answers[:18], *FAMILIES[8:12], OTHERS[0], VULGAR[0], "qqqqq"]):
        hard = seed % 2 == 1
        yield play(answer, seed, hard=hard, care=(1, 1, 2, 3, 6)[seed % 5]), answer, hard
    yield [answers[0]], answers[0], False
    yield ["zzzzz", "zzzzb", "zzøzz", VULGAR[1], "qqqqq", answers[1]], answers[1], False
    yield ["zzzzz", "batch", "bcfhl", "mnpwy", FAMILIES[9]], FAMILIES[9], False
    yield ["bcfhl", "mnpwy", "zzzzz", "batch"], "batch", False
    yield ["batch", "mnpwy", "latch", "hatch", "catch"], "catch", False
    for answer in answers[20:24]:
        yield ["bcfhl", answer], answer, False
        yield ["zzøzz", "zzzzb", answer], answer, False
    yield FAMILIES[:6], FAMILIES[9], False
    yield FAMILIES[:6], FAMILIES[9], True


def opening(hard):
    solver = Solver(Lexicon(ANSWERS, ACCEPTED, VULGAR), hard=hard)
    guess, cost = solver.opening()
    return {"word": solver.lexicon.words[guess], "cost": cost}


def searches():
    """Yield the costs of some openers, which sum up many positions and so show any difference."""
    lexicon = Lexicon(CROWDED[:200], CROWDED)
    for hard in (False, True):
        solver = Solver(lexicon, hard=hard)
        for word, width in product(CROWDED[:6], (1, 3, WIDTH)):
            cost = solver.cost(solver.start, lexicon.numbers[word], width)
            yield {"opener": word, "hard": hard, "width": width, "cost": cost}


def in_client_terms(fields):
    return {re.sub("_(.)", lambda found: found[1].upper(), name): value for name, value in fields}


def cases():
    openings = {hard: opening(hard) for hard in (False, True)}
    words = {"answers": ANSWERS, "accepted": ACCEPTED, "vulgar": VULGAR}
    reviewed = [
        {
            "guesses": guesses,
            "answer": answer,
            "hard": hard,
            "opening": openings[hard],
            "review": asdict(
                review(guesses, answer, hard=hard, opener=openings[hard]["word"], **words),
                dict_factory=in_client_terms,
            ),
        }
        for guesses, answer, hard in rounds()
    ]
    return {
        "list": {name: " ".join(words[name]) for name in words},
        "width": WIDTH,
        "crowded": {"answers": " ".join(CROWDED[:200]), "accepted": " ".join(CROWDED)},
        "searches": list(searches()),
        "rounds": reviewed,
        "fromTheRules": FROM_THE_RULES,
    }
