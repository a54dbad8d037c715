// Links to the other word lists that the player has played.

import { config } from "../../platform/config.js";
import { loadDetails } from "../../platform/list-files.js";
import { t } from "../../platform/messages.js";
import { createCalendar } from "../../rules/calendar.js";
import { isDated, USUAL_GAME_ID } from "../../rules/round.js";
import { statistics } from "../../rules/statistics.js";
import { readHistory } from "../../storage/all-saves.js";
import { pills } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { pageAddress } from "../../ui/page-address.js";

/** @import { App } from "../../main.js" */

/**
 * A link to each other list that the player has played, with its streak in the usual game.
 * @param {App} app
 * @param {string} today
 */
export async function otherLists(app, today) {
  const links = [];
  for (const [id, name] of Object.entries(config.listNames)) {
    const rounds = id === app.list.id
      ? []
      : (await readHistory(app, id, USUAL_GAME_ID)).filter(isDated);
    if (!rounds.length) continue;
    const packed = (await loadDetails()).otherCalendars[id];
    const { streak } = statistics(rounds, today, packed && createCalendar(packed, String));
    const label = t("other-streak", { list: name, streak });
    links.push(h("a", { href: pageAddress(`play/${id}`) }, label));
  }
  return links.length > 0 && pills(t("other-lists"), links);
}
