"""The coach's cases: rounds on a made-up list, as the reference reviews them.

The list has few letters, so that ties and repeated letters abound, and families of words that
differ in one letter, which lose rounds. It is long enough for every width of search.
"""

from dataclasses import asdict
from itertools import product

from generator.engine.clues import contradiction, hard_mode_breach
from generator.engine.coach import review
from generator.engine.patterns import Lexicon
from generator.engine.schedule import seeded_hash
from generator.engine.scoring import TRIES
from generator.engine.solver import WIDTH, Solver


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
        check = contradiction if careful else hard_mode_breach if hard else lambda *_: None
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
    return {name.replace("_groups", "Groups"): value for name, value in fields}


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


# Worked out from docs/coach.md alone. Of four answers that differ in their first letter, playing
# them one by one takes 1 + 2 + 3 + 4 = 10 tries. BLMXX tells them apart, for 4 × 2 = 8, and a
# wasted try costs 4 more, 12. BATCH and then BLMXX take 1 + 3 × 3 = 10 as well.
_FOUR = {
    "answers": ["batch", "catch", "latch", "match"],
    "accepted": ["batch", "blmxx", "catch", "latch", "match", "qqqqq", "zzzzz"],
    "vulgar": [],
    "hard": False,
    "opening": {"word": "blmxx", "cost": 8},
}

FROM_THE_RULES = [
    {
        **_FOUR,
        "guesses": ["batch", "latch", "match"],
        "answer": "match",
        "turns": [
            # Halfway from 12 to 8. Three answers tie for the worst outcome: 99 × 1.5 / 4.
            {"before": 4, "after": 3, "skill": 49, "luck": 37, "best": "blmxx", "lesson": "trap"},
            # 1 + 2 + 3 tries, which the probe's 3 × 2 does not beat: 99 × 1 / 3 for two that tie.
            {"before": 3, "after": 2, "skill": 99, "luck": 33, "best": "latch", "proven": True},
            # The other answer would have left more, and this one ties with itself: 99 × 1.5 / 2.
            {"before": 2, "after": 0, "skill": 99, "luck": 74, "lesson": "toss-won"},
        ],
    },
    {
        **_FOUR,
        "guesses": ["zzzzz", "blmxx", "qqqqq", "catch"],
        "answer": "catch",
        "turns": [
            {"after": 4, "skill": 0, "luck": 50, "groups": [4], "bestGroups": [1, 1, 1, 1]},
            {"left": ["catch"], "skill": 99, "luck": 50, "proven": True},
            {"before": 1, "skill": 0, "best": "catch", "lesson": "not-an-answer"},
            {"after": 0, "skill": 99, "lesson": "only"},
        ],
    },
    {
        **_FOUR,
        "guesses": ["zzzzz", "qqqqq", "zzzzz", "qqqqq", "batch", "latch"],
        "answer": "match",
        # With two tries left, BLMXX costs 8, BATCH 4 + 3 + 2 × 20 = 47, and a wasted try
        # 4 + 4 + 3 × 20 = 68. That is 99 × 21 / 60 = 34 on one scale, and 0 on the other.
        "turns": [
            {},
            {},
            {},
            {},
            {"skill": 17},
            {"skill": 99, "proven": True, "lesson": "last-try"},
        ],
    },
    {
        **_FOUR,
        "vulgar": ["blmxx"],
        "opening": {"word": "batch", "cost": 10},
        "guesses": ["zzzzz", "blmxx", "latch"],
        "answer": "latch",
        # A vulgar word gets its due, but is not what the coach suggests.
        "turns": [{}, {"skill": 99, "best": "batch"}, {"lesson": "only"}],
    },
    {
        **_FOUR,
        "accepted": [*_FOUR["answers"], "blmxx", "zzzzz"],
        "vulgar": ["blmxx"],
        "opening": {"word": "batch", "cost": 10},
        "guesses": ["zzzzz", "blmxx"],
        "answer": "blmxx",
        # Nor when a friend sends it, and it would tell all five apart.
        "turns": [{"before": 5}, {"before": 5, "best": "batch", "lesson": "hit"}],
    },
]
