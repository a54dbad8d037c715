// What is shown instead of the board on a date that has no word.

import { isLeftOut } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { withDate } from "../../platform/sentences.js";
import { actions } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** @import { WordList } from "../../rules/word-list.js" */

/** @type {Record<string, string>} What there is to do meanwhile, by its action. */
const LABELS = { archive: "archive", practice: "kind-practice" };

/**
 * @param {WordList} list
 * @param {string} today
 * @param {HTMLElement} [closingWords] The owner's, for after the last day.
 */
export function noWord(list, today, closingWords) {
  const next = list.nextDay(today);
  const hasBegun = Boolean(list.dayBefore(today));
  const offers = Object.keys(LABELS).filter((name) => hasBegun && !isLeftOut(name));
  return h(
    "div",
    { class: "no-word", "data-no-word": true },
    !next
      ? closingWords ?? h("h2", {}, t("all-played"))
      : hasBegun
      ? [h("h2", {}, t("no-word")), h("p", {}, withDate("next-word-on", next))]
      : h("h2", {}, withDate("begins-on", next)),
    actions(
      ...offers.map((name, index) =>
        h(
          "button",
          { class: index ? "button" : "button primary", "data-action": name },
          t(LABELS[name]),
        )
      ),
    ),
  );
}
