"""Firefox and WebKit behind one small interface. Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

from tests.system.hosting import free_port, program, running, wait_until

# WebDriver's codes for these keys.
ENTER, CONTROL, ESCAPE, LEFT = "\ue007", "\ue009", "\ue00c", "\ue012"


class Tab:
    """What Marionette and Selenium have in common, which is nearly all but the name of `visit`."""

    def __init__(self, driver, visit):
        self.visit, self.reload, self.run = visit, driver.refresh, driver.execute_script
        self._driver = driver

    def find(self, selector):
        """Wait for a visible element that matches."""

        def visible():
            matches = self._driver.find_elements("css selector", selector)
            return next((element for element in matches if element.is_displayed()), None)

        return wait_until(visible)

    def read(self, selector, expression):
        """Return the JavaScript expression's value for each matching `node`."""
        nodes = "document.querySelectorAll(arguments[0])"
        return self.run(f"return Array.from({nodes}, (node) => {expression})", [selector])

    def evaluate(self, expression):
        """Return a JavaScript expression's value, among the page's own variables. Firefox only."""
        script = "Promise.resolve(window.eval(arguments[0])).then(arguments[1])"
        return self._driver.execute_async_script(
            script, [expression], sandbox=None, script_timeout=120_000
        )

    def prefer(self, name, value):
        """Change one of Firefox's preferences."""
        self._driver.set_pref(name, value)

    def enter(self, selector):
        """From now on, look into a frame."""
        enter = getattr(self._driver, "switch_to_frame", None) or self._driver.switch_to.frame
        enter(self.find(selector))

    def touch(self, selector):
        """Send the events of a finger, which neither driver can make for real on a desktop."""
        self.run(
            """for (const type of ["pointerdown", "pointerup", "click"]) {
              const finger = { pointerType: "touch", isPrimary: true, bubbles: true, detail: 1 };
              document.querySelector(arguments[0]).dispatchEvent(new PointerEvent(type, finger));
            }""",
            [selector],
        )

    def clipboard(self):
        """Return the clipboard's text, by pasting it as a player would."""
        self.run("document.body.innerHTML = '<textarea></textarea>'")
        self.find("textarea").send_keys(f"{CONTROL}v")
        return wait_until(lambda: self.read("textarea", "node.value")[0])


@contextmanager
def firefox(home):
    from marionette_driver.marionette import Marionette

    port = free_port()
    # With no name look-ups and no proxy, Firefox cannot call its maker's services.
    settings = {"marionette.port": port, "network.dns.disabled": "true", "network.proxy.type": 0}
    lines = (f'user_pref("{name}", {value});\n' for name, value in settings.items())
    (home / "user.js").write_text("".join(lines))
    command = [program("firefox-esr"), "--headless", "--marionette", "--no-remote"]
    command.append("--remote-allow-system-access")  # For `Tab.prefer`.
    with running(*command, "--profile", home, env=_environment(home)):
        wait_until((home / "MarionetteActivePort").exists, 60)
        driver = Marionette(host="127.0.0.1", port=port)
        driver.start_session()
        yield Tab(driver, driver.navigate)
        driver.delete_session()


@contextmanager
def webkit(home):
    from selenium.webdriver import WebKitGTK, WebKitGTKService

    with running(program("Xvfb"), "-displayfd", "1", stdout=subprocess.PIPE) as screen:
        display = {"DISPLAY": f":{int(screen.stdout.readline())}", "GDK_BACKEND": "x11"}
        # With no graphics card it composites in Mesa's software driver, which sometimes crashes.
        display["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = WebKitGTKService(program("WebKitWebDriver"), env=_environment(home) | display)
        with WebKitGTK(service=service) as driver:
            yield Tab(driver, driver.get)


def _environment(home):
    return os.environ | {"HOME": str(home)}
