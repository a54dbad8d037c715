"""What a translator sees in the browser while `ordspill serve` runs."""

import pytest
from playwright.sync_api import expect

from tests.cli.serving import serving

pytestmark = pytest.mark.system

IS_CONTROLLED = "() => navigator.serviceWorker.controller !== null"
HAS_OWN_WORKER = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing || registration.active.state !== "activated") {
    await new Promise((done) => setTimeout(done, 20));
  }
}"""


@pytest.fixture
def page(browser):
    """A tab with service workers allowed, in which the security policy must block nothing."""
    with browser.new_context(viewport={"width": 800, "height": 400}) as context:
        page, trouble = context.new_page(), []
        page.on("pageerror", trouble.append)
        page.on("console", lambda m: "Content Security" in m.text and trouble.append(m.text))
        yield page
    assert trouble == []


def test_saves_and_mistakes_show_under_the_service_worker_and_the_page_keeps_its_place(page, site):
    source = site / "content/en/help.md"
    text = source.read_text("utf-8")
    with serving(site, "--base-url", "/sub") as server:
        page.goto(f"{server.url}en/help/")
        page.wait_for_function(IS_CONTROLLED)
        page.evaluate("scrollTo({top: 600, behavior: 'instant'})")
        loads = []
        page.on("domcontentloaded", loads.append)

        for sentence in ("The first save.", "The second save."):
            source.write_text(f"{text}\n{sentence}\n", "utf-8")
            expect(page.get_by_text(sentence)).to_be_attached()
            page.evaluate(HAS_OWN_WORKER)
            page.wait_for_function("() => scrollY === 600")

        source.write_text(f"{text}\n{{{{ <b>nonsense }}}}\n", "utf-8")
        line = text.count("\n") + 2
        mistake = page.locator("ordspill-preview li").first
        expect(mistake).to_contain_text(f"content/en/help.md:{line} error:")
        expect(mistake).to_contain_text("<b>nonsense")
        expect(mistake).to_be_in_viewport()
        assert len(loads) == 2, "One reload for each save, and none for a mistake."
        page.reload()
        expect(page.get_by_text("The second save.")).to_be_attached()
        expect(mistake).to_be_in_viewport()

        source.write_text(text, "utf-8")
        expect(page.get_by_text("The second save.")).not_to_be_attached()
        expect(page.get_by_text("error:")).not_to_be_attached()


def test_a_first_build_that_fails_shows_why_and_then_the_site(page, site):
    settings = site / "content/site.toml"
    text = settings.read_bytes()
    settings.write_bytes(b"\ntitle = Unquoted\n")
    with serving(site, "--base-url", "/sub") as server:
        page.goto(server.url)
        expect(page.get_by_text("content/site.toml:2")).to_be_visible()
        settings.write_bytes(text)
        expect(page.locator("[data-board]")).to_be_visible()


def test_the_badge_covers_no_control_and_lists_only_this_languages_warnings(page, site):
    (site / "content/fr/history.md").unlink()
    (site / "content/nb/words.md").unlink()
    page.set_viewport_size({"width": 420, "height": 740})
    with serving(site) as server:
        page.goto(f"{server.url}fr/")
        badge = page.locator("ordspill-preview details")
        expect(badge).to_contain_text("Warnings: 1")
        expect(badge).to_have_css("position", "fixed")
        covered = badge.evaluate(
            """badge => {
              const own = badge.getBoundingClientRect();
              return [...document.querySelectorAll("a, button, [data-tile]")].filter((each) => {
                const box = each.getBoundingClientRect();
                return box.width && box.left < own.right && box.right > own.left &&
                  box.top < own.bottom && box.bottom > own.top;
              }).map((each) => each.outerHTML);
            }"""
        )
        assert covered == []
        badge.click()
        expect(badge.locator("li")).to_contain_text(["content/fr/history.md"])
