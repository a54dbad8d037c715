// The menu. Its contents are in the document, where a site's own templates can change them.

import { config } from "../config.js";
import { t } from "../messages.js";
import { find, findAll } from "../views/dom.js";
import { openDialog } from "./dialog.js";

const contents = [...find("#menu").children];

export function open() {
  const dialog = openDialog(t("menu"), contents);
  // A round other than the daily game comes along into another language, with its list.
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("a[hreflang]", dialog))) {
    link.dataset.plain ??= link.href;
    link.href = location.hash
      ? `${config.root}${link.hreflang}/play/${config.list.id}/${location.hash}`
      : link.dataset.plain;
  }
}
