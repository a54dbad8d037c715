"""How many answers have a meaning, for `ordspill status`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from generator.content.meanings.whole_list import MEANINGS_FOLDER, Meanings, in_language
from generator.content.settings import Settings
from generator.words.word_list import WordList


@dataclass(frozen=True)
class Coverage:
    """A file of meanings, which may be yet to write. `bundled` counts those filled in for it."""

    file: str
    answers: int
    bundled: int
    missing: list[str]
    language: str
    sources: Mapping[str, str]

    @property
    def rows_to_fill(self) -> str:
        """A table of the missing words, with their meanings in the list's own language."""
        rows = (f"{word}\t\t\t{self.sources.get(word, '')}\n" for word in self.missing)
        return "".join(["word\tmeaning\tby\tto translate\n", *rows])

    @property
    def summary(self) -> str:
        borrowed = f", {self.bundled} of them from the bundled list" if self.bundled else ""
        return f"{self.answers - len(self.missing)} of {self.answers} answers{borrowed}"


def list_coverage(
    word_list: WordList, meanings: Mapping[str, Meanings], settings: Settings
) -> Iterator[Coverage]:
    """Yield the list's own language, those that play it by default, and others with a file."""
    wanted = [word_list.settings.language] + [
        code
        for code, language in settings.languages.items()
        if language.default_list == word_list.id or in_language(meanings, code)
    ]
    own = in_language(meanings, word_list.settings.language)
    found = (in_language(meanings, code) or Meanings(code, {}) for code in wanted)
    for language, each in {each.language: each for each in found}.items():
        yield Coverage(
            f"wordlists/{word_list.id}/{MEANINGS_FOLDER}/{language}.tsv",
            len(word_list.answers),
            len(each.bundled.intersection(word_list.answers)),
            [word for word in word_list.answers if word not in each.texts],
            language,
            own.texts if own else {},
        )
