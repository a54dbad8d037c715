"""What makes the site installable and playable offline: manifests and the service worker."""

from generator.publish.render.addresses import Address, addresses
from generator.publish.render.assets import Assets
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
            "description": site.catalogs[address.language].text("description"),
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


def service_worker(site: Site, assets: Assets, build: str, *, preview: bool) -> str:
    """Return `sw.js`. `Site` in `client/service-worker.js` describes what it is told."""
    groups: dict[str, list[str]] = {"shared": ["", "offline.html"]}
    for name in assets.files:
        if name not in _NEVER_KEPT:
            is_data = name.startswith(("lists/", "messages/"))
            group = name.rpartition("/")[0] if is_data else "shared"
            groups.setdefault(group, []).append(assets.folder + name)

    pages: dict[str, list[str]] = {"": []}
    for address in addresses(site):
        default_list = Address(address.language).list_id(site)
        language = f"messages/{address.language}"
        group = language if address.list_id(site) == default_list else address.path
        files = groups.setdefault(group, [])
        files += [address.path] if address.article else [address.path, address.manifest]
        files += filter(None, [examples_file(address, site)])
        needs = (language, group, f"lists/{default_list}", f"lists/{address.list_id(site)}")
        pages[address.path] = list(dict.fromkeys(needs))

    settings = {"build": build, "groups": groups, "pages": pages, "preview": preview}
    return f"{assets.classic_scripts['service-worker.js']}\nserve(self, {to_json(settings)});\n"
