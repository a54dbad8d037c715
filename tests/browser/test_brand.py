"""A site's title and logo, and the code in its templates."""

import pytest
from playwright.sync_api import expect

from tests.publish.sites import plant
from tests.words.small_list import change

LOGO = {
    "static/logo.svg": b'<svg xmlns="http://www.w3.org/2000/svg" width="160" height="32">'
    b'<rect width="160" height="32" fill="teal"/></svg>',
    "brand.html": b'<a class="brand" href="{{ root }}"><img src="{{ root }}{{ assets.folder }}'
    b'static/logo.svg" alt="" height="32"><span>{{ settings.title }}</span></a>',
}

_FAULTS = """brand => {
  const text = brand.querySelector("span").firstChild;
  const header = brand.closest("header, main").getBoundingClientRect();
  const end = brand.nextElementSibling?.getBoundingClientRect().left ?? innerWidth - 12;
  const faults = [...text.data.matchAll(/\\S+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const { left, right, top } = range.getBoundingClientRect();
    const isBroken = range.getClientRects().length > 1;
    return isBroken || left < 12 || right > end - 2 || top < header.top + 2;
  }).map(([word]) => word);
  const logo = brand.querySelector("img")?.getBoundingClientRect();
  return logo && (logo.right > end || logo.width < 140) ? [...faults, "the logo"] : faults;
}"""


@pytest.mark.system
@pytest.mark.parametrize(
    ("title", "templates"),
    [
        ("Advent words", {}),
        ("Advent words", LOGO),
        ("Weihnachtswörter", {}),
        ("The Riverside Primary word of the day", {}),
    ],
)
def test_the_title_and_the_logo_fit_a_phone(player, host, site, title, templates):
    change(site / "content/site.toml", 'title = "Ordspill"', f'title = "{title}"')
    plant(templates, site / "templates")
    host.deploy(site)
    for width in (320, 360):
        player.page.set_viewport_size({"width": width, "height": 568})
        for path in ("en/", "en/help/", "404.html"):
            brand = player.visit(path).page.locator(".brand")
            assert brand.evaluate(_FAULTS) == [], (width, path)
            assert player.page.evaluate("document.documentElement.scrollWidth") == width


FOOTER = b"""<!-- <script> --><p title="<style>">Thanks</p>
<script type="module">document.body.dataset.module = "ran"</script>
<SCRIPT data-note='a > b'
>document.body.dataset.capitals = "<b>&amp;"</SCRIPT >
<style type="text/css" media=all>body { --typed: yes }</style>
<svg><style><![CDATA[ html > body { --cdata: yes } ]]>
html &gt; body { --entity: yes }</style></svg>
"""


def test_inline_code_runs_however_its_tag_is_written(player, host, site):
    plant({"templates/footer.html": FOOTER.replace(b"\n", b"\r\n")}, site)
    host.deploy(site)
    for path in ("en/help/", "en/"):
        body = player.visit(path).page.locator("body")
        expect(body).to_have_attribute("data-module", "ran")
        expect(body).to_have_attribute("data-capitals", "<b>&amp;")
        for name in ("--typed", "--cdata", "--entity"):
            expect(body).to_have_css(name, "yes")
    player.ready()
