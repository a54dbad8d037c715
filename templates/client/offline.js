// The page's side of the service worker: installs it, and looks for a new deploy.

/**
 * @param {string} root The site's address, relative to this page.
 * @param {() => void} [onOutdated] Called when a reload would bring another deploy.
 */
export function keepOffline(root, onOutdated) {
  const workers = navigator.serviceWorker;
  if (!workers) return; // Plain http has none, and the site works without.
  const script = new URL(`${root}sw.js`, location.href).href;

  /** Tells the worker which deploy this page is from. A site further up may have a worker too. */
  async function greet() {
    const registration = await workers.register(script, { updateViaCache: "none" });
    registration.active?.postMessage(document.documentElement.dataset.build);
    return registration;
  }

  /** Fails with no network, or where the browser forbids workers. The next look tries again. */
  const look = () => greet().then((found) => found.active && found.update()).catch(() => {});

  workers.onmessage = ({ data }) => {
    // A page that was loaded past the worker may be the newer of the two.
    if (data === "outdated" && workers.controller) onOutdated?.();
  };
  workers.oncontrollerchange = () => greet().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || look());
  look();
}
