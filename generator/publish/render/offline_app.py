"""What makes the site installable and playable offline: manifests and the service worker."""

from collections.abc import Mapping

from generator.publish.render.addresses import Address, addresses
from generator.publish.render.assets import DATA_FOLDERS, Assets, file_hash
from generator.publish.render.jinja_setup import to_json
from generator.publish.render.list_examples import examples_file
from generator.site import Site

# Not worth a player's data allowance: only link previews and the installer fetch these.
_NEVER_KEPT = ("static/social.png", "static/icon-512.png")


def manifest(address: Address, site: Site, assets: Assets) -> str:
    """Return the web app manifest of a game page."""
    icons = [
        {
            "src": f"{address.root}{assets.folder}static/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return to_json(
        {
            "name": site.settings.title,
            "short_name": site.settings.title,
            "description": site.catalogs[address.language].text(address.description(site)),
            "lang": address.language,
            "dir": site.settings.languages[address.language].direction,
            "start_url": "./",
            "scope": address.root,
            "display": "standalone",
            "background_color": assets.colours.background["light"],
            "theme_color": assets.colours.background["light"],
            "icons": icons,
        }
    )


def service_worker(
    site: Site,
    assets: Assets,
    build: str,
    *,
    preview: bool,
    files: Mapping[str, bytes] | None = None,
) -> str:
    """Return `sw.js`. `Site` in `client/service-worker.js` describes what it is told.

    With the site's finished `files`, the worker can tell which of them a player has already.
    """
    groups: dict[str, list[str]] = {"shared": ["", "offline.html"]}
    for name in assets.files:
        if name not in _NEVER_KEPT:
            is_data = name.startswith(DATA_FOLDERS)
            group = name.rpartition("/")[0] if is_data else "shared"
            groups.setdefault(group, []).append(assets.address(name))

    pages: dict[str, list[str]] = {"": []}
    for address in addresses(site):
        default_list = Address(address.language).list_id(site)
        language = f"messages/{address.language}"
        group = language if address.list_id(site) == default_list else address.path
        paths = groups.setdefault(group, [])
        paths += [address.path] if address.article else [address.path, address.manifest]
        paths += filter(None, [examples_file(address, site)])
        needs = (language, group, f"lists/{default_list}", f"lists/{address.list_id(site)}")
        pages[address.path] = list(dict.fromkeys(needs))

    hashes = {
        path: file_hash(files[path if path in files else f"{path}index.html"])
        for paths in groups.values()
        for path in paths
        if files
    }
    settings = {
        "build": build,
        "groups": groups,
        "hashes": hashes,
        "pages": pages,
        "preview": preview,
    }
    return f"{assets.classic_scripts['service-worker.js']}\nserve(self, {to_json(settings)});\n"
