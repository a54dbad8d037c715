"""The sitemap and `robots.txt`, for search engines. Both need the site's full address."""

from html import escape

from generator.publish.render.addresses import Address, addresses
from generator.site import Site


def search_engine_files(site: Site) -> dict[str, str]:
    """Return the sitemap and `robots.txt`, or nothing where the base URL is only a path."""
    base = site.settings.base_url
    if base.startswith("/"):
        return {}
    pages = {"": Address(site.settings.main_language)}
    pages |= {each.path: each for each in addresses(site) if each.canonical(site) == each}
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"'
        ' xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ]
    for path, address in pages.items():
        links = "".join(
            f'<xhtml:link rel="alternate" hreflang="{code}" href="{escape(base + other)}"/>'
            for code, other in address.canonical_alternates(site).items()
        )
        lines.append(f"<url><loc>{escape(base + path)}</loc>{links}</url>")
    return {
        "sitemap.xml": "\n".join([*lines, "</urlset>\n"]),
        "robots.txt": f"User-agent: *\nAllow: /\nSitemap: {base}sitemap.xml\n",
    }
