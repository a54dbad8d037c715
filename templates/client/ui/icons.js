// SVG elements, and the icons of the late-loading parts.

import { fill } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

const PATHS = {
  close: "M6 6l12 12M18 6 6 18",
  previous: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
  share: "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  coach: "M9.5 20h5M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7z",
  more: "M5 12h.5M12 12h.5M19 12h.5",
};

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);
}

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
