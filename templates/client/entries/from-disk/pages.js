// Runs first on every page of the translators' preview, which is opened from disk. There a browser
// refuses to fetch a file or to start a worker from one. So the build writes the files' texts at
// the top of this script, and it replaces `fetch` and `Worker` by versions that read those.

/** @type {Record<string, string>} By their paths in the site. */
const texts = Reflect.get(globalThis, "siteTexts");
const root = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/** @param {string} address */
const textAt = (address) =>
  texts[decodeURI(new URL(address, location.href).href.slice(root.length))];

Object.defineProperty(navigator, "serviceWorker", { value: undefined });
Object.assign(globalThis, {
  Worker: class extends Worker {
    /** @param {string} address */
    constructor(address) {
      super(URL.createObjectURL(new Blob([textAt(address)], { type: "text/javascript" })));
    }
  },
  /** @param {string} address */
  fetch(address) {
    const text = textAt(address);
    return Promise.resolve(new Response(text, { status: text === undefined ? 404 : 200 }));
  },
});

/** Colours what is not translated: messages between ⟦ and ⟧, and sections in another language. */
function markUntranslated() {
  const pageLanguage = document.documentElement.lang;
  for (const part of document.querySelectorAll("article[lang], .stand-in")) {
    part.toggleAttribute("data-untranslated", part.getAttribute("lang") !== pageLanguage);
  }
  if (!document.body || !CSS.highlights) return;

  // A message can span several nodes, and contain another message.
  const begun = [];
  const ranges = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement?.tagName === "SCRIPT") continue;
    for (const { 0: bracket, index } of String(node.nodeValue).matchAll(/[⟦⟧]/g)) {
      if (bracket === "⟦") {
        const range = new Range();
        range.setStart(node, index);
        begun.push(range);
      } else if (begun.length) {
        begun[begun.length - 1].setEnd(node, index + 1);
        ranges.push(...begun.splice(-1));
      }
    }
  }
  CSS.highlights.set("untranslated", new Highlight(...ranges));
}

new MutationObserver(markUntranslated).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
});
