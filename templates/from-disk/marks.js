// Colours what is not translated: messages between ⟦ and ⟧, and sections in another language.

function mark() {
  const own = document.documentElement.lang;
  for (const part of document.querySelectorAll("article[lang], .stand-in")) {
    part.toggleAttribute("data-untranslated", part.getAttribute("lang") !== own);
  }
  if (!document.body || !CSS.highlights) return;

  // A message can span several nodes, and hold another message.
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

new MutationObserver(mark).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
});
