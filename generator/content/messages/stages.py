"""Where a message can be shown, which decides when it is translated and how it reaches a player."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Stage:
    """A part of a translation that is worth publishing before the next is begun."""

    number: int
    title: str
    covers: str

    def __str__(self) -> str:
        return f"Stage {self.number}, {self.title}"


STAGES = {
    "game": Stage(1, "the game", "all that a player meets from the first letter to the result"),
    "dialogs": Stage(2, "the dialogs", "the menu, statistics, settings, backups and rare notices"),
    "coach": Stage(3, "the coach", "the review of a round, the hint and the chart of skill"),
    "pages": Stage(4, "the pages", "help and the other articles, with their charts"),
    "meanings": Stage(5, "the meanings", "what each answer means, which is optional"),
}

MESSAGE_STAGES = ("game", "dialogs", "coach", "pages")

Delivery = Literal["config", "later", "html"]
"""How a message reaches a player.

- "config": the client finds it in the game page's config, so the first guess waits for it.
- "later": the client fetches it in `later.json`, once the game is running.
- "html": a template writes it into a page during the build. The client never gets it.
"""


@dataclass(frozen=True)
class Area:
    """A part of the interface. A message's `shown_in` names one."""

    stage: str
    delivery: Delivery


# Within a stage, catalogs list the messages in the order of these areas.
AREAS = {
    # What the client says while a round is played.
    "round": Area("game", "config"),
    # Headings, buttons and descriptions in the HTML of the game page and the front page.
    "game-page": Area("game", "html"),
    # The end of a round, and the buttons that lead on from there.
    "result": Area("game", "later"),
    # Notices that saving or loading has failed. They cannot wait for a file to load.
    "failures": Area("dialogs", "config"),
    # Navigation, footers and notices on any page, the error pages, and the help page's examples.
    "any-page": Area("dialogs", "html"),
    "dialogs": Area("dialogs", "later"),
    "coach": Area("coach", "later"),
    "articles": Area("pages", "html"),
}
