// A button that shows while the end of a result is below the screen's edge, and scrolls toward it.

import { t } from "../../platform/messages.js";
import { h } from "../../ui/dom.js";

/** @type {IntersectionObserver | undefined} */
let observer;

/** @param {HTMLElement} result Its content has just been replaced. It is empty during a round. */
export function pointToMore(result) {
  observer?.disconnect();
  if (!result.hasChildNodes()) return;

  const onclick = () => scrollBy(0, 0.7 * innerHeight);
  const arrow = h("span", { "aria-hidden": "true" }, " ↓");
  const button = h(
    "button",
    { class: "more-below", hidden: true, onclick },
    t("more-below"),
    arrow,
  );
  const end = h("div");
  result.append(button, end);
  // The margin leaves out the blank space under the last line.
  const options = { root: document, rootMargin: "0px 0px 8px" };
  observer = new IntersectionObserver((entries) => {
    for (const { isIntersecting } of entries) button.hidden = isIntersecting;
  }, options);
  observer.observe(end);
}
