"""Finding and starting Chromium, for the tests and the benchmarks. Run it to see if one starts."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)

# Chromium otherwise calls home at every start, which stalls on a machine with no internet.
_QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)

# The address bar's pop-ups are pages of their own, and double the cost of every new context.
# The flag replaces Playwright's, so the second part repeats those of its features that matter.
_UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch"
)


def installed_chromium() -> Path | None:
    """Return the browser that `$CHROMIUM` names, else one that is installed, else None."""
    if chosen := os.environ.get("CHROMIUM"):
        return Path(shutil.which(chosen) or chosen)
    return next((Path(found) for name in _PROGRAMS if (found := shutil.which(name))), None)


def launch_chromium(playwright: Playwright, *more_flags: str, quick: bool = False) -> Browser:
    """Start the installed Chromium, or else the one that Playwright downloaded.

    With `quick`, Debian's headless shell comes first. Tests take a quarter less time in it, but it
    cannot install an app.
    """
    shell = quick and "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    flags = [*_QUIET_FLAGS, *more_flags, f"--disable-features={_UNWANTED_FEATURES}"]
    return playwright.chromium.launch(executable_path=shell or installed_chromium(), args=flags)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        print(f"Chromium {launch_chromium(playwright).version}")
