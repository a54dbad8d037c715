"""What makes the site installable and playable offline: manifests and the service worker."""

from collections.abc import Mapping

from generator.content.templates import custom_templates
from generator.publish.render.addresses import Address, addresses
from generator.publish.render.assets import Assets, file_hash, is_data
from generator.publish.render.jinja import to_json
from generator.site import Site

_ICON_SIZES = (192, 512)

# Not worth a player's data allowance: only link previews and the installer fetch these.
_NEVER_CACHED = ("static/social.png", "static/icon-512.png")


def manifests(site: Site, assets: Assets) -> dict[str, str]:
    """Return the web app manifests by their paths.

    Each game page has a second, for a host that refuses folder addresses. `platform/offline.js`
    turns to it on a page that was opened as `index.html`.
    """
    # Android crops a maskable icon, and only the bundled one is known to have room for that.
    has_bundled_icons = (
        custom_templates(site.root).keys().isdisjoint(f"static/icon-{n}.png" for n in _ICON_SIZES)
    )
    purposes = ("any", "maskable") if has_bundled_icons else ("any",)
    return {
        path: _manifest(address, site, assets, start, purposes)
        for address in addresses(site)
        if not address.article
        for path, start in (
            (address.manifest, "./"),
            (f"{address.path}index.webmanifest", "index.html"),
        )
    }


def _manifest(
    address: Address, site: Site, assets: Assets, start: str, purposes: tuple[str, ...]
) -> str:
    icons = [
        {
            "src": f"{address.root}{assets.folder}static/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in _ICON_SIZES
        for purpose in purposes
    ]
    return to_json(
        {
            "name": site.settings.title,
            "short_name": site.settings.title,
            "description": site.catalogs[address.language].text(address.description(site)),
            "lang": address.language,
            "dir": site.settings.languages[address.language].direction,
            "start_url": start,
            "scope": address.root,
            "display": "standalone",
            "background_color": assets.colours.background["light"],
            "theme_color": assets.colours.background["light"],
            "icons": icons,
        }
    )


def service_worker(
    site: Site, assets: Assets, build: str, files: Mapping[str, bytes], *, preview: bool
) -> str:
    """Return `sw.js`. `Site` in `client/entries/service-worker.js` describes what it is told.

    By the hashes of the site's `files`, the worker can tell which of them a player has already.
    A preview gives none, so that its worker is not replaced on every save.
    """
    # Files are cached in groups, and `pages` says which groups a visit to each page needs.
    groups: dict[str, list[str]] = {"shared": ["", "offline.html"]}
    for name in assets.files:
        if name not in _NEVER_CACHED:
            group = name.rpartition("/")[0] if is_data(name) else "shared"
            groups.setdefault(group, []).append(assets.address(name))

    pages: dict[str, list[str]] = {"": []}
    for address in addresses(site):
        default_list = Address(address.language).list_id(site)
        language = f"messages/{address.language}"
        group = address.path if address.named_list else language
        paths = groups.setdefault(group, [])
        paths += [address.path] if address.article else [address.path, address.manifest]
        paths += filter(None, [address.examples_file(site)])
        needs = (language, group, f"lists/{default_list}", f"lists/{address.list_id(site)}")
        pages[address.path] = list(dict.fromkeys(needs))

    hashes = {
        path: file_hash(files[path if path in files else f"{path}index.html"])
        for paths in groups.values()
        for path in paths
        if not preview
    }
    settings = {
        "build": build,
        "groups": groups,
        "hashes": hashes,
        "pages": pages,
        "doubles": {
            address.path: address.canonical(site).path
            for address in addresses(site)
            if address.canonical(site) != address
        },
        "preview": preview,
    }
    return f"self.site = {to_json(settings)};\n{assets.inline('service-worker')}"
