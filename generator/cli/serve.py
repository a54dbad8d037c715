"""`ordspill serve`: build in memory, serve to this machine only, and rebuild on every save."""

import threading
from contextlib import suppress
from pathlib import Path

import click

from generator.cli.options import base_url_option, pseudo_option, site_option
from generator.cli.reporting import choose_site, describe, report
from generator.files.read_cache import ReadCache
from generator.problems import Problems
from generator.publish.bundle import BUNDLE, is_stale, make_bundle
from generator.publish.preview import Edition, Preview, changes, listen
from generator.publish.render.articles import DirectiveCache
from generator.publish.render.whole_site import render_site
from generator.site import read_site

_DEFAULT_PORTS = range(8000, 8100)


@click.command()
@site_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="By default 8000 or the next free one. With 0, any free one.",
)
@base_url_option
@pseudo_option
def serve(site_folder: Path | None, port: int | None, base_url: str | None, pseudo: bool) -> None:
    """Preview the site. The browser follows every save, and shows mistakes."""
    root = choose_site(site_folder, "Building")
    if not (root / "content").is_dir():  # This is not a site, so report that and exit.
        problems = Problems()
        read_site(root, problems)
        report(problems)
    preview, read_cache, directive_cache = Preview(), ReadCache(keeps=True), DirectiveCache()
    with listen(_DEFAULT_PORTS if port is None else [port], preview) as server:
        server_thread = threading.Thread(target=server.serve_forever, args=[0.1], daemon=True)
        announced_url = None
        with suppress(KeyboardInterrupt):
            for _ in changes(root):
                succeeded = _rebuild(preview, read_cache, directive_cache, root, base_url, pseudo)
                if announced_url is None:
                    server_thread.start()
                if announced_url != server.url:
                    announced_url = server.url
                    click.echo(f"Serving at {announced_url} (Ctrl-C stops it).")
                elif succeeded:
                    click.echo("Rebuilt.")
        if server_thread.is_alive():
            server.shutdown()


def _rebuild(
    preview: Preview,
    read_cache: ReadCache,
    directive_cache: DirectiveCache,
    root: Path,
    base_url: str | None,
    pseudo: bool,
) -> bool:
    """Build the site into the preview, print its problems, and return whether it built."""
    problems = Problems()
    edition = None
    try:
        if is_stale():
            click.echo("Bundling the client.")
            make_bundle(BUNDLE, problems)
        site = read_site(root, problems, base_url=base_url, pseudo=pseudo, read_cache=read_cache)
        if site and (
            files := render_site(site, problems, preview=True, directive_cache=directive_cache)
        ):
            edition = Edition(files, site.settings.base_url)
    except OSError as error:  # An editor or git may remove a file during the build.
        cause = f"This cannot be read: {error.strerror}."
        problems.error(Path(error.filename or root), 1, "unreadable-file", cause, "Save again.")
    found = list(problems)
    preview.update(edition, found)
    for problem in found:
        click.echo(describe(problem), err=True)
    if edition is None:
        click.echo("The preview will follow as soon as the errors are mended.", err=True)
    return edition is not None
