import pytest

from generator.derive.english import choose, parse_inflections, parse_levels

LEVELS = {
    "english-words.10": "find found finds begin began begins speed care cares brass bras",
    "english-words.35": "founds founded founding greed blog blogs speak spoke spokes café",
    "english-words.40": "caress caressed caresses",
    "english-words.70": "gree abaft speed",
    "english-words.80": "zoppo",
    "american-words.10": "color",
}
INFLECTIONS = """\
find,V,found,<>,finding,finds
found,V,founded,<>,founding,founds
begin,V,began,begun,beginning,begins
speak,V,spake/spoke,spoken,speaking,speaks
spoke,N,spokes
speed,V,sped/speed,<>,speeding,speeds
gree,V,greed,<>,greeing,grees
cares,V,caressed,<>,caress,caresses
"""


@pytest.fixture
def selection():
    files = {f"./scowl/{name}": words.encode() for name, words in LEVELS.items()}
    return choose(parse_levels(files), parse_inflections(INFLECTIONS))


@pytest.mark.parametrize("word", ["begin", "brass", "speed", "greed", "found", "café"])
def test_a_known_dictionary_form_is_an_answer(selection, word):
    assert word in selection.answers


@pytest.mark.parametrize("word", ["finds", "began", "spoke", "blogs", "cares", "color", "abaft"])
def test_an_inflected_regional_or_rare_word_is_only_a_guess(selection, word):
    assert word in selection.guesses - selection.answers


def test_a_very_rare_word_is_no_guess(selection):
    assert "zoppo" not in selection.guesses
