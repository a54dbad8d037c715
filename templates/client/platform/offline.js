// Installs the service worker, and checks whether a new version of the site has been deployed.

/**
 * @param {string} root The site's address, relative to this page.
 * @param {() => void} [onOutdated] Called when a reload would load a different version.
 * @param {() => void} [onCheckFailed] Called when the host gave no worker: it is out of reach, or
 *   it redirects.
 */
export function keepOffline(root, onOutdated, onCheckFailed) {
  if (location.pathname.endsWith("/index.html")) {
    // The host may refuse folder addresses, so an installed app must start at the file too.
    const link = /** @type {HTMLLinkElement | null} */ (document.querySelector("[rel=manifest]"));
    if (link) link.href = new URL("index.webmanifest", link.href).href;
  }
  const workers = navigator.serviceWorker;
  if (!workers) return; // Service workers need https. The site works without one.
  const script = new URL(`${root}sw.js`, location.href).href;

  /**
   * Tells the worker which version this page is. It goes through the registration, because the
   * worker that controls the page may belong to another site, at a parent path.
   */
  async function announceVersion() {
    const registration = await workers.register(script, { updateViaCache: "none" });
    registration.active?.postMessage(document.documentElement.dataset.build);
    return registration;
  }

  /** Checks for a new version. If offline or workers are forbidden, the next check tries again. */
  const checkForUpdate = () =>
    announceVersion().then((found) => found.active && found.update()).catch(() => {
      if (workers.controller) onCheckFailed?.();
    });

  workers.onmessage = ({ data }) => {
    // A page that bypassed the worker, as after a hard reload, may be newer than the worker is.
    if (data === "outdated" && workers.controller) onOutdated?.();
  };
  workers.oncontrollerchange = () => announceVersion().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
  checkForUpdate();
}
