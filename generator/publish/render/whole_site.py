"""Rendering every file of the site, in memory."""

from collections.abc import Callable

from generator.in_parallel import meanwhile
from generator.problems import Problems
from generator.publish.render.addresses import addresses
from generator.publish.render.assets import fingerprint, gather_assets
from generator.publish.render.credits import CREDITS_FILE, credits_text
from generator.publish.render.html_pages import BUILD, PageRenderer
from generator.publish.render.jinja_setup import (
    create_environment,
    report_template_error,
    use_compiled,
)
from generator.publish.render.kept_drawings import KeptDrawings
from generator.publish.render.list_examples import examples_file
from generator.publish.render.offline_app import manifest, service_worker
from generator.publish.render.prepare_in_parallel import HeadStart
from generator.publish.render.sitemap import search_engine_files
from generator.site import Site
from generator.words.schedule.live_site import published_lock

Progress = Callable[[int, int], None]
"""A function that is called with the number of pages done, and the total."""


def render_site(
    site: Site,
    problems: Problems,
    *,
    preview: bool = False,
    progress: Progress | None = None,
    head_start: HeadStart | None = None,
    kept: KeptDrawings | None = None,
) -> dict[str, bytes] | None:
    """Return every file of the site by its path, or report the errors and return None.

    In a `preview`, the service worker tries the network before its cache. With a `head_start`, a
    second core is used for the examples too.
    """
    if head_start:
        use_compiled(head_start.templates)
    assets = gather_assets(site, problems, head_start.code if head_start else None)
    if assets is None:
        return None
    renderer = PageRenderer(
        site, assets, create_environment(site.root), drawn=kept.for_build(site) if kept else {}
    )
    try:
        files = _pages(renderer, progress, on_two_cores=head_start is not None)
    except Exception as error:  # A site's own template can raise anything.
        if report_template_error(error, problems):
            return None
        raise
    pages = [name for name in files if name.endswith(".html")]

    texts = {a.manifest: manifest(a, site, assets) for a in addresses(site) if not a.article}
    schedules = (each.schedule for each in site.lists.values())
    texts["schedule.lock.json"] = published_lock(schedules, site.settings.id)
    texts[CREDITS_FILE] = credits_text(site)
    texts |= search_engine_files(site)
    texts["sw.js"] = service_worker(site, assets, BUILD, preview=preview)
    files |= {name: text.encode() for name, text in texts.items()}
    files |= {assets.address(name): data for name, data in assets.files.items()}

    # A preview reloads by itself. A fixed build id keeps its service worker from being replaced on
    # every save.
    build = b"preview" if preview else fingerprint(files).encode()
    for name in pages:
        files[name] = files[name].replace(BUILD.encode(), build)
    files["sw.js"] = service_worker(
        site, assets, build.decode(), preview=preview, files={} if preview else files
    ).encode()
    return files


def _pages(
    renderer: PageRenderer, progress: Progress | None, *, on_two_cores: bool
) -> dict[str, bytes]:
    site = renderer.site
    wanted = list(addresses(site))

    def examples() -> dict[str, bytes]:
        named = ((examples_file(address, site), address) for address in wanted)
        return {name: renderer.examples(address).encode() for name, address in named if name}

    finished_examples = meanwhile(examples) if on_two_cores else examples
    pages = {
        "index.html": renderer.front_page().encode(),
        "404.html": renderer.signpost("not-found").encode(),
        "offline.html": renderer.signpost("offline").encode(),
    }
    for done, address in enumerate(wanted, start=1):
        pages[f"{address.path}index.html"] = renderer.page(address).encode()
        if address.article:
            pictures = site.pages[address.language][address.article].files
            pages |= {address.path + name: data for name, data in pictures.items()}
        if progress:
            progress(done, len(wanted))
    return pages | finished_examples()
