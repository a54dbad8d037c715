"""`ordspill words`: the group of commands that look after word lists."""

import click

from generator.cli.words import edit, import_list, look_up, review, update, upkeep


@click.group(
    commands=[
        import_list.import_list,
        update.update,
        edit.add,
        edit.remove,
        edit.accept,
        edit.ban,
        edit.pin,
        edit.unpin,
        edit.undo,
        edit.postpone,
        look_up.coming,
        look_up.why,
        review.review,
        upkeep.lock,
        upkeep.analyse,
        upkeep.merge,
    ]
)
def words() -> None:
    """Edit word lists without changing a day that has been played."""
