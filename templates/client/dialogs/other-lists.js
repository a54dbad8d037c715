// The way to the player's games in other word lists.

import { config } from "../config.js";
import { t } from "../messages.js";
import { isDated } from "../rules/round.js";
import { statistics } from "../rules/statistics.js";
import { allRounds } from "../storage/all-rounds.js";
import { h } from "../views/dom.js";

/** @import { App } from "../main.js" */

/**
 * A link to each other list that the player has played, with its streak.
 * @param {App} app
 * @param {string} today
 */
export async function otherLists(app, today) {
  const links = [];
  for (const [id, name] of Object.entries(config.listNames)) {
    const rounds = id === app.list.id ? [] : (await allRounds(app, id)).filter(isDated);
    if (!rounds.length) continue;
    const label = t("other-streak", { list: name, streak: statistics(rounds, today).streak });
    links.push(h("a", { href: `${config.root}${config.language}/play/${id}/` }, label));
  }
  const title = t("other-lists");
  return links.length > 0 &&
    h(
      "nav",
      { class: "pills", "aria-label": title },
      h("b", { "aria-hidden": "true" }, title),
      links,
    );
}
