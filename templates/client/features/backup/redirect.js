// Takes the player's games to wherever the host redirects this page. They travel after the `#`,
// which a browser keeps through a redirect. The page cannot know where that is, and it may be a
// login page or a parked domain. So only the player's tap sends them, and the saves stay here too.

import { t } from "../../platform/messages.js";
import { UNCACHED } from "../../platform/uncached.js";
import { encodeMove, LONGEST_CODE } from "../../storage/move-code.js";
import { actions, hint, section, tell } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** @param {() => string} backup Gives the backup as it is now. */
export function redirectSection(backup) {
  const address = location.pathname + UNCACHED;

  async function onclick() {
    const code = await encodeMove(backup());
    if (!code || code.length > LONGEST_CODE) return tell(t("moved-as-file"));
    const onward = location.hash.replace("#", "&");
    location.assign(`${address}#moved=${code}${onward}`);
  }
  // `data-fixed` keeps ui/place.js from rewriting the link.
  const look = { href: address, target: "_blank", rel: "noopener", "data-fixed": "" };
  const take = { "data-action": "follow-redirect", onclick };
  return section(
    t("redirected-offer"),
    hint(t("redirected-hint")),
    actions(
      h("a", { class: "button", ...look }, t("redirected-look")),
      h("button", { class: "button primary", ...take }, t("redirected-offer")),
    ),
  );
}
