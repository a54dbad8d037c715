// The service worker, which makes the site playable offline. Each deploy has a separate cache. It
// is complete before it is used, and is not deleted while a tab that was opened from it may need
// it.

import { UNCACHED } from "../platform/uncached.js";

/**
 * Files are paths below the scope. The "shared" group is always cached. The group of a language or
 * a list is cached once one of its pages has been open.
 * @typedef {object} Site
 * @property {string} build The hash of the whole deploy, which each of its pages carries.
 * @property {Record<string, string[]>} groups
 * @property {Record<string, string>} hashes The start of each file's SHA-256, in hexadecimal.
 * @property {Record<string, string[]>} pages The groups that each page needs.
 * @property {Record<string, string>} doubles For a game page, another that plays the same list. It
 *   is used offline if only that one is cached.
 * @property {boolean} preview True under `ordspill serve`. The network is then asked before the
 *   cache, so that every change to the site shows.
 */

/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} url
 * @property {(message: string) => void} postMessage
 * @property {(url: string) => Promise<unknown>} navigate
 */

/**
 * A file in another deploy's cache. `name` is its path without the hash.
 * @typedef {{cacheName: string, path: string, name: string}} Copy
 */

const OFFLINE_PAGE = "offline.html";

/** @param {BufferSource} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {any} worker The global scope.
 * @param {Site} site
 */
function serve(worker, site) {
  /** @type {string} */
  const scope = worker.registration.scope;
  const prefix = `ordspill ${scope} `;
  const current = prefix + site.build + (site.preview ? " preview" : "");
  /**
   * The key under which a replaced cache lists the ids of the tabs that were open at that moment.
   */
  const TABS = `${scope}.tabs`;

  const known = [...Object.keys(site.pages), ...Object.values(site.groups).flat()];
  const byLowerCase = new Map(known.map((path) => [path.toLowerCase(), path]));

  /**
   * The path that a URL has in `site`, even if a host has dropped its final slash or put it in
   * lower case.
   * @param {string} url
   */
  function pathOf(url) {
    const path = url.slice(scope.length).split(/[?#]/)[0].replace(/index\.html$/, "");
    return byLowerCase.get(path.toLowerCase()) ?? byLowerCase.get(`${path.toLowerCase()}/`) ?? path;
  }
  const isAsset = (/** @type {string} */ path) => path.startsWith("assets/");
  const isPage = (/** @type {string} */ path) => path in site.pages || path === OFFLINE_PAGE;
  /** A path without its hash, which is the same from one deploy to the next. */
  const withoutHash = (/** @type {string} */ path) => path.replace(/^assets\/\w+/, "assets");
  const otherCaches = async () =>
    (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);

  /** @returns {Promise<Tab[]>} */
  const openTabs = async () =>
    (await worker.clients.matchAll({ includeUncontrolled: true }))
      .filter((/** @type {Tab} */ { url }) => url.startsWith(scope));

  /** @param {string} cacheName */
  async function pathsIn(cacheName) {
    if (!await caches.has(cacheName)) return [];
    return (await (await caches.open(cacheName)).keys()).map(({ url }) => pathOf(url));
  }

  /**
   * Caches all the files that these pages need. None is stored until all have arrived.
   * @param {string[]} pages
   */
  async function cachePages(pages) {
    const stored = await pathsIn(current);
    const groups = ["shared", ...pages.flatMap((page) => site.pages[page] ?? [])];
    const paths = new Set(groups.flatMap((group) => site.groups[group]));
    const missing = [...paths].filter((path) => !stored.includes(path));
    const earlier = missing.length ? await earlierFiles() : [];
    const files = await Promise.all(
      missing.map(async (path) => await reuseUnchanged(path, earlier) ?? download(path)),
    );
    const cache = await caches.open(current);
    // Pages go in last, so that a full disk leaves none without its assets.
    for (const areAssets of [true, false]) {
      const batch = files.filter(({ path }) => isAsset(path) === areAssets);
      await Promise.all(batch.map(({ path, response }) => cache.put(scope + path, response)));
    }
  }

  /** @returns {Promise<Copy[]>} What the other deploys' caches hold. */
  async function earlierFiles() {
    const lists = (await otherCaches()).map(async (cacheName) =>
      (await pathsIn(cacheName)).map((path) => ({ cacheName, path, name: withoutHash(path) }))
    );
    return (await Promise.all(lists)).flat();
  }

  /**
   * Returns a file from an earlier deploy's cache, if it has the hash that this deploy expects.
   * Every page contains its deploy's hash, which is replaced by the new one before comparing.
   * @param {string} path
   * @param {Copy[]} earlier
   */
  async function reuseUnchanged(path, earlier) {
    const name = withoutHash(path);
    const hash = site.hashes[path];
    for (const { cacheName, path: oldPath } of earlier.filter((copy) => copy.name === name)) {
      const old = await caches.match(scope + oldPath, { cacheName });
      if (!old || !hash) continue;
      const body = isPage(path)
        ? new TextEncoder().encode(
          (await old.text()).replaceAll(cacheName.slice(prefix.length), site.build),
        )
        : await old.arrayBuffer();
      if ((await sha256(body)).startsWith(hash)) {
        return { path, response: new Response(body, { headers: old.headers }) };
      }
    }
  }

  /**
   * Downloads a file. It throws for a page of another deploy, which a host may send while it
   * switches from one to the next.
   * @param {string} path
   * @param {string} address
   * @param {RequestCache} cache
   */
  async function fetchChecked(path, address, cache) {
    const response = await fetch(scope + address, { cache });
    const body = await response.blob();
    if (!response.ok || isPage(path) && !(await body.text()).includes(site.build)) {
      throw new Error(`${path} is not part of this deploy.`);
    }
    // A copy, because a response that was redirected cannot answer a navigation.
    return { path, response: new Response(body, { headers: response.headers }) };
  }

  /**
   * Downloads a file. If that fails it tries again, bypassing the browser's cache and naming
   * `index.html`. A host may have told the browser to cache a "not found" for a year, or may refuse
   * the address of a folder.
   * @param {string} path
   */
  function download(path) {
    const file = path in site.pages ? `${path}index.html` : path;
    return fetchChecked(path, path, isAsset(path) ? "default" : "no-cache")
      .catch(() => fetchChecked(path, file, "reload"));
  }

  async function install() {
    const storedBefore = await Promise.all((await otherCaches()).map(pathsIn));
    await cachePages([...storedBefore.flat(), ...(await openTabs()).map(({ url }) => pathOf(url))]);
    // After a rollback this cache is one that was replaced before, and it must lose that mark.
    await (await caches.open(current)).delete(TABS);
    await worker.skipWaiting();
    // Chromium drops that request if a tab wakes the old worker at the same moment.
    setTimeout(() => worker.skipWaiting(), 1000);
  }

  async function activate() {
    const tabs = JSON.stringify((await openTabs()).map(({ id }) => id));
    for (const name of await otherCaches()) {
      const cache = await caches.open(name);
      if (!await cache.match(TABS)) await cache.put(TABS, new Response(tabs));
    }
    await worker.clients.claim();
  }

  /** Deletes the replaced caches whose tabs have all closed. */
  async function deleteUnusedCaches() {
    const open = (await openTabs()).map(({ id }) => id);
    for (const cacheName of await otherCaches()) {
      const tabs = await (await caches.match(TABS, { cacheName }))?.json();
      if (tabs && !open.some((id) => tabs.includes(id))) await caches.delete(cacheName);
    }
  }

  /**
   * Each page sends the hash of its deploy. This caches what the page needs, and answers "outdated"
   * if the page is from another deploy and a reload would bring it this one.
   * @param {{data: string, source: Tab}} message
   */
  async function onPageMessage({ data: build, source: tab }) {
    const page = pathOf(tab.url);
    await cachePages([page]).catch(() => {});
    if (build === site.build) {
      await deleteUnusedCaches();
    } else if (!site.preview) {
      if (await cached(page)) tab.postMessage("outdated");
    } else if (await caches.has(prefix + build)) {
      // The tab shows a cached build from before the preview server ran at this address. Such a
      // page lacks the preview's script, and would never reload by itself.
      tab.navigate(tab.url).catch(() => {});
    }
  }

  /**
   * A file's cached response, if any. An asset has its hash in its name, so another deploy's copy
   * will do.
   * @param {string} path
   */
  async function cached(path) {
    const find = (/** @type {string} */ cacheName) => caches.match(scope + path, { cacheName });
    const response = await find(current);
    if (response || !isAsset(path)) return response;
    return (await Promise.all((await otherCaches()).map(find))).find(Boolean);
  }

  /** @param {Request} request */
  async function respond(request) {
    const path = pathOf(request.url);
    const stored = await cached(path).catch(() => undefined);
    if (stored && !site.preview) return stored;
    try {
      const response = await fetch(request);
      const mayBeStale = isAsset(path) && response.status >= 400;
      return mayBeStale ? await fetch(request.url, { cache: "reload" }) : response;
    } catch {
      if (stored || request.mode !== "navigate") return stored ?? Response.error();
      const alternative = site.doubles[path];
      const file = request.url.includes("/index.html") ? "index.html" : "";
      if (alternative && await cached(alternative)) {
        return Response.redirect(scope + alternative + file);
      }
      return await cached(OFFLINE_PAGE) ?? Response.error();
    }
  }

  /**
   * Runs one task at a time among all deploys' workers, so that none deletes a cache that another
   * is filling.
   */
  const withLock = (/** @type {() => Promise<void>} */ task) =>
    navigator.locks.request(prefix, task);

  worker.oninstall = (/** @type {any} */ event) => {
    // Without a route, Chromium downloads the page as well while it wakes the worker.
    event.addRoutes?.({ condition: { requestMode: "navigate" }, source: "fetch-event" });
    event.waitUntil(withLock(install));
  };
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
  worker.onmessage = (/** @type {any} */ event) =>
    event.waitUntil(withLock(() => onPageMessage(event)));
  worker.onfetch = (/** @type {any} */ event) => {
    const { url, method } = event.request;
    const path = pathOf(url);
    const isOurs = path in site.pages || isAsset(path) ||
      /\.webmanifest$|\/examples\.json$/.test(path);
    if (method === "GET" && url.startsWith(scope) && isOurs && new URL(url).search !== UNCACHED) {
      event.respondWith(respond(event.request));
    }
  };
}

// The build writes the global `site` at the top of this script.
serve(self, Reflect.get(self, "site"));
