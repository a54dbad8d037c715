"""`ordspill init`: start a site of one's own."""

from datetime import datetime
from pathlib import Path

import click

from generator.cli.reporting import spelled_out
from generator.locations import BUNDLED
from generator.new_site import start_site


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option("--seed", metavar="TEXT", help="Any text. It gives the words an order of your own.")
@click.option(
    "--first-day",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="The date of puzzle 1.",
)
@click.option("--id", "site_id", metavar="ID", help="The name that players' saves are filed under.")
@click.option(
    "--site",
    "source",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=BUNDLED,
    metavar="DIR",
    help="The site to copy, in place of the bundled one.",
)
def init(
    folder: Path, seed: str | None, first_day: datetime | None, site_id: str | None, source: Path
) -> None:
    """Start a site of your own in DIR, as a copy of the bundled one."""
    chosen = {"seed": seed, "first_day": first_day and first_day.date(), "id": site_id}
    start_site(source, folder, {key: value for key, value in chosen.items() if value is not None})
    click.echo(f"Started a site in {spelled_out(folder)}. Its settings are in content/site.toml.")
    click.echo("Run `ordspill serve` in that folder to see it.")
