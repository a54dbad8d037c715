// The pictures in the coach's report. Each only repeats what the text beside it says.

import { formatNumber, t } from "../../platform/messages.js";
import { h } from "../../ui/dom.js";
import { svg } from "../../ui/icons.js";

/** @import { Child } from "../../ui/dom.js" */

/**
 * A mark from 0 to 99, in a ring that fills up.
 * @param {"skill" | "luck"} kind
 * @param {number} value
 * @param {Child} [note]
 */
export function mark(kind, value, note) {
  const ring = { cx: 20, cy: 20, r: 18, pathLength: 99 };
  return h(
    "div",
    { class: `coach-mark coach-${kind}` },
    h("span", {}, t(`coach-${kind}`)),
    h(
      "b",
      {},
      picture({ viewBox: "0 0 40 40" }, [
        svg("circle", ring),
        value > 0 && svg("circle", { ...ring, "stroke-dasharray": `${value} 99` }),
      ]),
      formatNumber(value),
    ),
    note,
  );
}

/**
 * A bar cut into the groups that a guess leaves.
 * @param {Child} label
 * @param {Child} caption
 * @param {number[]} groups Their sizes, largest first.
 * @param {number} highlightedSize The size of the group to highlight, or 0.
 */
export function split(label, caption, groups, highlightedSize) {
  const total = groups.reduce((sum, size) => sum + size);
  let start = 0;
  const pieces = groups.map((size) => {
    // Each piece is a little narrower than its group, which leaves a gap before the next.
    const width = size - Math.min(size / 3, total / 160);
    const piece = `M${start} 0h${width}v1h${-width}z`;
    start += size;
    return piece;
  });
  const marked = pieces[groups.indexOf(highlightedSize)];
  return h(
    "div",
    { class: "coach-split" },
    label,
    caption,
    picture({ viewBox: `0 0 ${total} 1`, preserveAspectRatio: "none" }, [
      svg("path", { d: pieces.join("") }),
      marked && svg("path", { d: marked, class: "coach-answer" }),
    ]),
  );
}

/**
 * @param {Record<string, string>} attributes
 * @param {Child[]} shapes
 */
function picture(attributes, shapes) {
  return svg("svg", { ...attributes, "aria-hidden": "true" }, shapes);
}
