// The page's side of the service worker: installs it, and looks for a new deploy.

/**
 * @param {string} root The site's address, relative to this page.
 * @param {() => void} [onOutdated] Called when a reload would bring a newer deploy.
 */
export async function keepOffline(root, onOutdated) {
  try {
    const workers = navigator.serviceWorker;
    const greet = (/** @type {ServiceWorkerRegistration} */ { active }) =>
      active?.postMessage(document.documentElement.dataset.build);
    workers.onmessage = () => onOutdated?.();
    workers.oncontrollerchange = () => workers.ready.then(greet);
    workers.ready.then(greet);

    const registration = await workers.register(`${root}sw.js`, { updateViaCache: "none" });
    const look = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", look);
    look();
  } catch {
    // Private windows and plain http have no service worker. The site works without one.
  }
}
