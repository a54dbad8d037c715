// Keeps the site playable offline. Each deploy has a cache of its own, which is complete before
// it is used, and which stays for as long as a tab opened from it may need its files.

/**
 * Files are paths below the scope. The "shared" group is always kept; a language's or a list's
 * group is kept once one of its pages has been open.
 * @typedef {object} Site
 * @property {string} build The hash of the whole deploy, which each of its pages carries.
 * @property {Record<string, string[]>} groups
 * @property {Record<string, string[]>} pages The groups that each page needs.
 * @property {boolean} preview Asks the network first, so that every save shows.
 */

/** @param {any} worker The global scope. @param {Site} site */
export function serve(worker, site) {
  /** @type {string} */
  const scope = worker.registration.scope;
  const prefix = `ordspill ${scope} `;
  const current = prefix + site.build;
  /** In a cache that has been replaced: the tabs that were open at that moment. */
  const TABS = `${scope}.tabs`;

  const pathOf = (/** @type {string} */ url) =>
    url.slice(scope.length).split(/[?#]/)[0].replace(/index\.html$/, "");
  const otherCaches = async () =>
    (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);

  /** @returns {Promise<{id: string, url: string, navigate: (url: string) => Promise<unknown>}[]>} */
  const openTabs = async () =>
    (await worker.clients.matchAll({ includeUncontrolled: true }))
      .filter((/** @type {{url: string}} */ { url }) => url.startsWith(scope));

  /** Stores all that these pages need, or nothing. @param {string[]} urls */
  async function keep(urls) {
    const cache = await caches.open(current);
    const kept = new Set((await cache.keys()).map(({ url }) => pathOf(url)));
    const groups = urls.flatMap((url) => site.pages[pathOf(url)] ?? []);
    const paths = new Set(["shared", ...groups].flatMap((group) => site.groups[group]));
    const missing = [...paths].filter((path) => !kept.has(path));
    const responses = await Promise.all(missing.map(download));
    await Promise.all(missing.map((path, index) => cache.put(scope + path, responses[index])));
  }

  /** Refuses a page of another deploy, as a host may send while it switches. @param {string} path */
  async function download(path) {
    const isPage = path in site.pages;
    const response = await fetch(scope + path, { cache: isPage ? "no-cache" : "default" });
    const body = await response.blob();
    if (!response.ok || isPage && !(await body.text()).includes(site.build)) {
      throw new Error(`${path} is not part of this deploy.`);
    }
    return new Response(body, { headers: response.headers });
  }

  async function install() {
    const urls = (await openTabs()).map(({ url }) => url);
    for (const name of await otherCaches()) {
      urls.push(...(await (await caches.open(name)).keys()).map(({ url }) => url));
    }
    await (await caches.open(current)).delete(TABS); // A rollback takes an old cache up again.
    await keep(urls);
    await worker.skipWaiting();
  }

  async function activate() {
    const tabs = JSON.stringify((await openTabs()).map(({ id }) => id));
    for (const name of await otherCaches()) {
      const cache = await caches.open(name);
      if (!await cache.match(TABS)) await cache.put(TABS, new Response(tabs));
    }
    await worker.clients.claim();
    await sweep();
  }

  /** Deletes the replaced caches whose tabs have all closed. */
  async function sweep() {
    const open = (await openTabs()).map(({ id }) => id);
    for (const cacheName of await otherCaches()) {
      const tabs = await (await caches.match(TABS, { cacheName }))?.json();
      if (tabs && !open.some((id) => tabs.includes(id))) await caches.delete(cacheName);
    }
  }

  /**
   * A page says which deploy it is from. It is told if a reload would bring it this one.
   * @param {{data: string, source: any}} message
   */
  async function greet({ data: build, source: tab }) {
    await keep([tab.url]).catch(() => {});
    const isKept = await caches.match(scope + pathOf(tab.url), { cacheName: current });
    if (isKept && build !== site.build) {
      if (site.preview) await tab.navigate(tab.url).catch(() => {});
      else tab.postMessage("outdated");
    }
    await sweep();
  }

  /** Assets are named by their hash, so any deploy's copy is the right one. @param {string} url */
  async function cached(url) {
    const path = pathOf(url);
    for (const cacheName of [current, ...path.startsWith("assets/") ? await otherCaches() : []]) {
      const response = await caches.match(scope + path, { cacheName });
      if (response) return response;
    }
  }

  /** @param {Request} request */
  async function respond(request) {
    const kept = await cached(request.url);
    if (kept && !site.preview) return kept;
    try {
      return await fetch(request);
    } catch {
      const standIn = request.mode === "navigate" && await cached(`${scope}offline.html`);
      return kept ?? (standIn || Response.error());
    }
  }

  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
  worker.onmessage = (/** @type {any} */ event) => event.waitUntil(greet(event));
  worker.onfetch = (/** @type {any} */ event) => {
    const { url, method } = event.request;
    const path = pathOf(url);
    const isOurs = path in site.pages || path.startsWith("assets/") ||
      path.endsWith(".webmanifest");
    if (method === "GET" && url.startsWith(scope) && isOurs) {
      event.respondWith(respond(event.request));
    }
  };
}
