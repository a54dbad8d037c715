"""Which words are blocked from being an answer, an example or a suggestion."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal

BlockReason = Literal["vulgar", "slur", "unlisted"]


@dataclass(frozen=True)
class BlockRules:
    """A list's rules for which words the game may show. Nothing else decides that.

    A `vulgar` word is blocked, and so is any word that is not `listed`, which includes the banned
    ones. `slurs` only tells why: an unlisted slur must not even be added to the list.
    """

    listed: Container[str]
    vulgar: Container[str] = ()
    slurs: Container[str] = ()

    def why_blocked(self, word: str) -> BlockReason | None:
        """Return why the game must not show a word, or None if it may."""
        if word in self.vulgar:
            return "vulgar"
        if word in self.listed:
            return None
        return "slur" if word in self.slurs else "unlisted"

    def blocked(self, words: Iterable[str]) -> list[str]:
        """Return those of the words that must not be shown."""
        return [word for word in words if self.why_blocked(word)]

    def allowed(self, words: Iterable[str]) -> list[str]:
        """Return those of the words that may be shown."""
        return [word for word in words if not self.why_blocked(word)]
