"""Rendering every file of the site, in memory."""

from collections.abc import Callable

from generator.problems import Problems
from generator.publish.render.addresses import addresses
from generator.publish.render.articles import DirectiveCache
from generator.publish.render.assets import fingerprint, gather_assets
from generator.publish.render.credits import CREDITS_FILE, credits_text
from generator.publish.render.html_pages import BUILD_ID_PLACEHOLDER, PageRenderer
from generator.publish.render.jinja import create_environment, report_template_error
from generator.publish.render.offline_app import manifests, service_worker
from generator.publish.render.sitemap import search_engine_files
from generator.site import Site
from generator.words.schedule.published import PUBLISHED_LOCK_FILE, published_lock

Progress = Callable[[int, int], None]
"""A function that is called with the number of pages done, and the total."""


def render_site(
    site: Site,
    problems: Problems,
    *,
    preview: bool = False,
    progress: Progress | None = None,
    directive_cache: DirectiveCache | None = None,
) -> dict[str, bytes] | None:
    """Return every file of the site by its path, or report the errors and return None.

    In a `preview`, the service worker tries the network before its cache.
    """
    assets = gather_assets(site, problems)
    if assets is None:
        return None
    cached_directives = directive_cache.for_build(site) if directive_cache else {}
    renderer = PageRenderer(site, assets, create_environment(site.root), cached_directives)
    try:
        files = _pages(renderer, progress)
    except Exception as error:  # A site's custom template can raise anything.
        if report_template_error(error, problems):
            return None
        raise
    pages = [name for name in files if name.endswith(".html")]

    texts = manifests(site, assets)
    schedules = (each.schedule for each in site.lists.values())
    secret_lists = [each.id for each in site.lists.values() if each.is_secret]
    texts[PUBLISHED_LOCK_FILE] = published_lock(schedules, site.settings.id, secret_lists)
    texts[CREDITS_FILE] = credits_text(site)
    texts |= search_engine_files(site)
    files |= {name: text.encode() for name, text in texts.items()}
    files |= {assets.address(name): data for name, data in assets.files.items()}

    # A preview reloads by itself. A fixed build id keeps its service worker from being replaced on
    # every save.
    worker = {"sw.js": assets.inline("service-worker").encode()}
    build = "preview" if preview else fingerprint(files | worker)
    for name in pages:
        files[name] = files[name].replace(BUILD_ID_PLACEHOLDER.encode(), build.encode())
    files["sw.js"] = service_worker(site, assets, build, files, preview=preview).encode()
    return files


def _pages(renderer: PageRenderer, progress: Progress | None) -> dict[str, bytes]:
    site = renderer.site
    wanted = list(addresses(site))
    pages = {
        "index.html": renderer.front_page().encode(),
        "404.html": renderer.error_page("not-found").encode(),
        "offline.html": renderer.error_page("offline").encode(),
    }
    for done, address in enumerate(wanted, start=1):
        pages[f"{address.path}index.html"] = renderer.page(address).encode()
        if address.article:
            pictures = site.pages[address.language][address.article].files
            pages |= {address.path + name: data for name, data in pictures.items()}
        elif examples := address.examples_file(site):
            pages[examples] = renderer.examples(address).encode()
        if progress:
            progress(done, len(wanted))
    return pages
