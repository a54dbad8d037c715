"""`ordspill words`: the group of commands that look after word lists."""

import click

from generator.cli.words import edit, import_list, look_up, review, upkeep


@click.group(
    commands=[
        import_list.import_list,
        edit.add,
        edit.remove,
        edit.accept,
        edit.ban,
        edit.pin,
        edit.undo,
        edit.postpone,
        look_up.why,
        review.review,
        upkeep.lock,
        upkeep.deployed,
        upkeep.analyse,
        upkeep.derive,
        upkeep.merge,
    ]
)
def words() -> None:
    """Edit word lists without changing a day that has been played."""
