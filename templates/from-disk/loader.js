// Stands in for the web server, on a page that was opened from disk. There a browser refuses to
// import a module, fetch a file or start a worker, and shows a folder's files in place of its page.
// generator/publish/from_disk/relink_scripts.py makes the site's scripts call `fromDisk`.

/** @type {Record<string, string>} The site's modules and data, by their paths. */
const texts = Reflect.get(globalThis, "siteTexts");
const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const root = new URL(".", script.src).href;

/**
 * The path in the site of an address.
 * @param {unknown} address
 * @param {string} [base]
 */
function pathOf(address, base = location.href) {
  return decodeURI(new URL(String(address), base).href.replace(/[?#].*/, "").slice(root.length));
}

/** @param {string} text */
const asModule = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

const modules = Object.keys(texts).filter((path) => path.endsWith(".js"));
const imports = Object.fromEntries(modules.map((path) => [path, asModule(texts[path])]));
const importMap = document.createElement("script");
script.after(Object.assign(importMap, { type: "importmap", text: JSON.stringify({ imports }) }));

/** @param {string} address */
function withFileName(address) {
  const url = new URL(address, location.href);
  if (url.href.startsWith(root) && url.pathname.endsWith("/")) url.pathname += "index.html";
  return url.href;
}

new MutationObserver(() => {
  for (const link of document.querySelectorAll("a")) {
    if (!link.href.startsWith(root) || !link.pathname.endsWith("/")) continue;
    link.dataset.plain ??= link.href; // The address that inline/place.js goes by.
    link.href = withFileName(link.href);
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["href"] });

/** Runs a worker's module on the page itself. */
class PageWorker {
  /** @type {((message: {data: unknown}) => void) | null} */
  onmessage = null;
  /** @type {((error: unknown) => void) | null} */
  onerror = null;

  /** @param {URL} address */
  constructor(address) {
    this.started = import(asModule(
      `let onmessage, postMessage; ${texts[pathOf(address)]}
      export function answer(data, reply) { postMessage = reply; return onmessage({ data }) }`,
    ));
  }

  /** @param {unknown} question */
  async postMessage(question) {
    const reply = (/** @type {unknown} */ data) => this.onmessage?.({ data });
    try {
      const { answer } = await this.started;
      await new Promise((resume) => setTimeout(resume));
      await answer(structuredClone(question), reply);
    } catch (error) {
      this.onerror?.(error);
    }
  }

  terminate() {
    this.onmessage = this.onerror = null;
  }
}

Object.defineProperty(navigator, "serviceWorker", { value: undefined });
Object.assign(globalThis, {
  Worker: PageWorker,
  /** @param {unknown} address */
  fetch(address) {
    const text = texts[pathOf(address)];
    return Promise.resolve(new Response(text, { status: text === undefined ? 404 : 200 }));
  },
  fromDisk: {
    meta: (/** @type {string} */ path) => ({ url: root + path }),
    goTo: (/** @type {string} */ address) => location.replace(withFileName(address)),
    importer: (/** @type {string} */ path) => (/** @type {string} */ address) =>
      import(imports[pathOf(address, root + path)]),
  },
});
