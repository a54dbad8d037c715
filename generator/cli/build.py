"""`ordspill build`: read, check, render, write."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from generator.cli.last_build import check_last_build, drop_list_option
from generator.cli.options import base_url_option, pseudo_option, site_option
from generator.cli.reporting import choose_site, path_for_messages, result_or_stop, stop
from generator.locations import usual_output
from generator.problems import Problems
from generator.publish.output import check_destination, write_site
from generator.publish.render.whole_site import render_site
from generator.site import read_site
from generator.words.schedule.published import PUBLISHED_LOCK_FILE

_MIN_PAGES_FOR_PROGRESS_BAR = 500  # Fewer are rendered in a second or two.

_NO_SITEMAP = (
    "There is no sitemap, as the site's whole address is not known. "
    "For one, set base_url in content/site.toml or pass --base-url."
)
_ROBOTS_BELOW_A_PATH = (
    "Search engines read robots.txt only at the top of a domain. "
    "To announce the sitemap, add this line to the one there:\nSitemap: {}sitemap.xml"
)


@click.command()
@site_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where to write the site. By default, build/site.",
)
@base_url_option
@click.option("--strict", is_flag=True, help="Let a warning fail the build too.")
@pseudo_option
@click.option(
    "--not-live",
    "is_unpublished",
    is_flag=True,
    help="The last build in the folder was never published, so do not compare with it.",
)
@drop_list_option
def build(
    site_folder: Path | None,
    out: Path | None,
    base_url: str | None,
    strict: bool,
    pseudo: bool,
    is_unpublished: bool,
    dropped: tuple[str, ...],
) -> None:
    """Write the site. If anything goes wrong, the previous one is left as it was.

    It stops if the site's id, or the word of a day that has begun, differs from the last build's.
    """
    root = choose_site(site_folder, "Building")
    out = path_for_messages(out or usual_output(site_folder, root, "site"))
    check_destination(out, root)

    problems = Problems()
    site = read_site(root, problems, base_url=base_url, pseudo=pseudo)
    if site is None:
        stop(problems)
    with _progress_bar() as progress:
        rendered = render_site(site, problems, progress=progress)
    files = result_or_stop(rendered, problems, strict=strict)
    if not is_unpublished:
        check_last_build(site, files[PUBLISHED_LOCK_FILE], out, dropped)
    other_files = write_site(files, out, lambda: click.echo("Waiting for another build to finish."))

    click.echo(f"Wrote {len(files)} files to {out}.")
    if other_files:
        click.echo(f"Kept what no build wrote: {', '.join(other_files)}.")
    if "sitemap.xml" not in files:
        click.echo(_NO_SITEMAP)
    elif urlsplit(site.settings.base_url).path != "/":
        click.echo(_ROBOTS_BELOW_A_PATH.format(site.settings.base_url))


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Yield a function that reports progress. Only a large site gets a progress bar."""
    bar: Any = None

    def show(done: int, total: int) -> None:
        nonlocal bar
        if total < _MIN_PAGES_FOR_PROGRESS_BAR:
            return
        if bar is None:
            from tqdm import tqdm  # Slow to import, so small sites do without.

            interval = 0.1 if sys.stderr.isatty() else 5
            bar = stack.enter_context(tqdm(total=total, unit=" pages", mininterval=interval))
        bar.update(done - bar.n)

    with ExitStack() as stack:
        yield show
