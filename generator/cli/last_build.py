"""The check that a build may replace the one in its output folder, which may be the live site."""

import sys
from collections.abc import Collection
from pathlib import Path

import click

from generator import clock
from generator.cli.reporting import describe
from generator.problems import Problems, RefusalError
from generator.publish.check_deploy import check_against
from generator.publish.check_site_id import check_id
from generator.site import Site
from generator.words.schedule.published import PUBLISHED_LOCK_FILE

drop_list_option = click.option(
    "--drop-list",
    "dropped",
    multiple=True,
    metavar="ID",
    help="A list that has been played is meant to leave the site.",
)


def check_last_build(site: Site, new_lock: bytes, out: Path, dropped: Collection[str]) -> None:
    """Refuse to replace a build whose players would lose a day's word, a list or their saves.

    Only the owner knows whether that build was published, so in a terminal this asks.
    """
    lock, page = out / PUBLISHED_LOCK_FILE, out / "index.html"
    if not lock.is_file() or lock.read_bytes() == new_lock:
        return
    problems = Problems()
    check_against(lock, site.lists, clock.current_time(), problems, dropped)
    check_id(site, lock, page if page.is_file() else None, problems)
    if not problems.errors:
        return
    elsewhere = ""
    if any(problem.kind == "deployed-id" for problem in problems):
        elsewhere = f"If {out} holds another site, change nothing, and build with --out DIR. "
    click.echo(
        f"{elsewhere}If the last build, in {out}, is the live site or was uploaded to it:", err=True
    )
    for problem in problems:
        click.echo(describe(problem), err=True)
    click.echo(
        "If an earlier build is live, first download its schedule.lock.json and run "
        "`ordspill check --against FILE`.",
        err=True,
    )
    if sys.stdin.isatty() and not click.confirm("Was the last build published?", default=True):
        return
    raise RefusalError(
        f"Nothing was written. {elsewhere}If the last build was never published, as when you try "
        "things out before a launch, build again with --not-live."
    )
