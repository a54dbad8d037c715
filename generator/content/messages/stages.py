"""The stages of a translation, in the order in which they matter to a player."""

from dataclasses import dataclass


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

USUAL_STAGE = {
    "game": "game",
    "pages": "game",
    "dialogs": "dialogs",
    "coach": "coach",
    "progress": "coach",
}
"""The stage of a message that names none, by its group. Any other group's is "pages".

Within a stage, catalogs list the groups in this order.
"""
