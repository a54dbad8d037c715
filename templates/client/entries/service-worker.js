// Keeps the site playable offline. Each deploy has a cache of its own, which is complete before
// it is used, and which stays for as long as a tab opened from it may need its files.

/**
 * Files are paths below the scope. The "shared" group is always kept; a language's or a list's
 * group is kept once one of its pages has been open.
 * @typedef {object} Site
 * @property {string} build The hash of the whole deploy, which each of its pages carries.
 * @property {Record<string, string[]>} groups
 * @property {Record<string, string>} hashes The start of each file's SHA-256, in hexadecimal.
 * @property {Record<string, string[]>} pages The groups that each page needs.
 * @property {Record<string, string>} doubles For a game page, another that plays the same list.
 * @property {boolean} preview Asks the network first, so that every save shows.
 */

/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} url
 * @property {(message: string) => void} postMessage
 * @property {(url: string) => Promise<unknown>} navigate
 */

/** @typedef {{cacheName: string, path: string, name: string}} Copy */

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
  /** In a cache that has been replaced: the tabs that were open at that moment. */
  const TABS = `${scope}.tabs`;

  const known = [...Object.keys(site.pages), ...Object.values(site.groups).flat()];
  const byLowerCase = new Map(known.map((path) => [path.toLowerCase(), path]));

  /**
   * Some hosts drop a page's final slash, or put addresses in lower case.
   * @param {string} url
   */
  function pathOf(url) {
    const path = url.slice(scope.length).split(/[?#]/)[0].replace(/index\.html$/, "");
    return byLowerCase.get(path.toLowerCase()) ?? byLowerCase.get(`${path.toLowerCase()}/`) ?? path;
  }
  const isAsset = (/** @type {string} */ path) => path.startsWith("assets/");
  const isPage = (/** @type {string} */ path) => path in site.pages || path === OFFLINE_PAGE;
  /** A path without its hash, which is the same from one deploy to the next. */
  const nameOf = (/** @type {string} */ path) => path.replace(/^assets\/\w+/, "assets");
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
   * Gets all that these pages need, and only then stores it.
   * @param {string[]} pages
   */
  async function keep(pages) {
    const kept = await pathsIn(current);
    const groups = ["shared", ...pages.flatMap((page) => site.pages[page] ?? [])];
    const paths = new Set(groups.flatMap((group) => site.groups[group]));
    const missing = [...paths].filter((path) => !kept.includes(path));
    const earlier = missing.length ? await earlierFiles() : [];
    const files = await Promise.all(
      missing.map(async (path) => await unchanged(path, earlier) ?? download(path)),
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
      (await pathsIn(cacheName)).map((path) => ({ cacheName, path, name: nameOf(path) }))
    );
    return (await Promise.all(lists)).flat();
  }

  /**
   * Takes a file from an earlier deploy, if it is byte for byte what a download would bring.
   * Every page names its deploy, so that name is brought up to date first.
   * @param {string} path
   * @param {Copy[]} earlier
   */
  async function unchanged(path, earlier) {
    const name = nameOf(path);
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
   * Refuses a page of another deploy, as a host may send while it switches.
   * @param {string} path
   * @param {string} address
   * @param {RequestCache} cache
   */
  async function ask(path, address, cache) {
    const response = await fetch(scope + address, { cache });
    const body = await response.blob();
    if (!response.ok || isPage(path) && !(await body.text()).includes(site.build)) {
      throw new Error(`${path} is not part of this deploy.`);
    }
    // A copy, because a response that was redirected cannot answer a navigation.
    return { path, response: new Response(body, { headers: response.headers }) };
  }

  /**
   * Asks a second time, past the browser's cache and by the file's own name. A host may have told
   * the browser to keep a "not found" for a year, or may refuse the address of a folder.
   * @param {string} path
   */
  function download(path) {
    const file = path in site.pages ? `${path}index.html` : path;
    return ask(path, path, isAsset(path) ? "default" : "no-cache")
      .catch(() => ask(path, file, "reload"));
  }

  async function install() {
    const keptBefore = await Promise.all((await otherCaches()).map(pathsIn));
    await keep([...keptBefore.flat(), ...(await openTabs()).map(({ url }) => pathOf(url))]);
    await (await caches.open(current)).delete(TABS); // A rollback takes an old cache up again.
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
  async function sweep() {
    const open = (await openTabs()).map(({ id }) => id);
    for (const cacheName of await otherCaches()) {
      const tabs = await (await caches.match(TABS, { cacheName }))?.json();
      if (tabs && !open.some((id) => tabs.includes(id))) await caches.delete(cacheName);
    }
  }

  /**
   * A page says which deploy it is from. It is told if a reload would bring it this one.
   * @param {{data: string, source: Tab}} message
   */
  async function greet({ data: build, source: tab }) {
    const page = pathOf(tab.url);
    await keep([page]).catch(() => {});
    if (build === site.build) {
      await sweep();
    } else if (!site.preview) {
      if (await cached(page)) tab.postMessage("outdated");
    } else if (await caches.has(prefix + build)) {
      tab.navigate(tab.url).catch(() => {}); // Only a page of the preview reloads by itself.
    }
  }

  /**
   * Assets are named by their hash, so any deploy's copy is the right one.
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
    const kept = await cached(path).catch(() => undefined);
    if (kept && !site.preview) return kept;
    try {
      const response = await fetch(request);
      const mayBeStale = isAsset(path) && response.status >= 400;
      return mayBeStale ? await fetch(request.url, { cache: "reload" }) : response;
    } catch {
      if (kept || request.mode !== "navigate") return kept ?? Response.error();
      const double = site.doubles[path];
      const file = request.url.includes("/index.html") ? "index.html" : "";
      if (double && await cached(double)) return Response.redirect(scope + double + file);
      return await cached(OFFLINE_PAGE) ?? Response.error();
    }
  }

  /** One at a time, among all deploys' workers: none may sweep a cache that another is filling. */
  const inTurn = (/** @type {() => Promise<void>} */ task) => navigator.locks.request(prefix, task);

  worker.oninstall = (/** @type {any} */ event) => {
    // Without a route, Chromium downloads the page as well while it wakes the worker.
    event.addRoutes?.({ condition: { requestMode: "navigate" }, source: "fetch-event" });
    event.waitUntil(inTurn(install));
  };
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
  worker.onmessage = (/** @type {any} */ event) => event.waitUntil(inTurn(() => greet(event)));
  worker.onfetch = (/** @type {any} */ event) => {
    const { url, method } = event.request;
    const path = pathOf(url);
    const isOurs = path in site.pages || isAsset(path) ||
      /\.webmanifest$|\/examples\.json$/.test(path);
    if (method === "GET" && url.startsWith(scope) && isOurs) {
      event.respondWith(respond(event.request));
    }
  };
}

// The build puts this before the script.
serve(self, Reflect.get(self, "site"));
