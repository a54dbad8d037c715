"""How much a column of entries looks like a language. It is only ever a reason to ask."""

from collections.abc import Sequence

from generator.importing.entries import played_part
from generator.importing.language_data import usage_of
from generator.importing.letters import is_in_usual_script
from generator.problems import RefusalError

# The Zipf frequency that a word is taken to have in a language with no published frequencies.
_ASSUMED_ZIPF = 3


def share_in_language(entries: Sequence[str], language: str) -> float:
    """Return the share of the entries whose words could all be everyday ones of the language."""
    phrases = [played_part(entry, language).split() for entry in entries]
    likely = sum(all(_is_likely(word, language) for word in words) for words in phrases)
    return likely / max(len(entries), 1)


def _is_likely(word: str, language: str) -> bool:
    if not is_in_usual_script(word, language):
        return False
    try:
        usage, english = usage_of(language, "small"), usage_of("en", "small")
    except RefusalError:  # A text file can be imported without the extra that has wordfreq.
        return True
    zipf = usage.zipf(word) if usage else _ASSUMED_ZIPF
    # The frequencies of every language include English words, but far more rarely than English.
    return zipf > 0 and not (english and english.zipf(word) > zipf + 1)
