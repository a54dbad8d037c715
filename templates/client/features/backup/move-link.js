// A move link, which contains the player's history. Opening one asks first, and then restores it.

import { DAILY } from "../../game/routes.js";
import { config } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { hash } from "../../rules/hash.js";
import { readBackup } from "../../storage/backup.js";
import { decodeMove } from "../../storage/move-code.js";
import { askFirst } from "../../ui/dialog.js";
import { showNotice } from "../../ui/notices.js";
import { openBackup } from "./dialog.js";

/** @import { App } from "../../main.js" */

/**
 * @param {App} app
 * @param {string} value The code, and after a `&` the address that the player was on their way to.
 * @param {boolean} [isHandedOver] The link comes from the site's old address. That sends one on
 *   every visit, so a history that was accepted before is not asked about again.
 */
export async function receiveMove(app, value, isHandedOver) {
  const [code, onward] = value.split(/&(.*)/);
  const found = await decodeMove(code);
  const backup = "fault" in found ? found.fault : readBackup(found.backup, config.site);
  app.controller.open(DAILY);
  if (typeof backup === "string" || "fault" in found) {
    return showNotice(`move-${backup}`, { isAboutRound: true });
  }

  const goOn = () => onward && location.replace(`#${onward}`);
  const fingerprint = hash(found.backup).toString(36);
  if (isHandedOver && app.prefs.get("handed-over") === fingerprint) return void setTimeout(goOn);
  const question = [
    t("move-games", { count: backup.rounds.length }),
    backup.friends.length > 0 && ` ${t("move-friends", { count: backup.friends.length })}`,
    backup.puzzles.length > 0 && ` ${t("move-puzzles")}`,
    ` ${t(isHandedOver ? "move-handed-over" : "move-question")}`,
  ];
  const words = { title: t("move"), question, yes: t("move-yes"), no: t("move-no") };
  let isAccepted = false;
  const asked = askFirst(words, () => {
    isAccepted = true;
    if (isHandedOver) app.prefs.set("handed-over", fingerprint);
    openBackup(app, found.backup).addEventListener("close", goOn);
  });
  asked.addEventListener("close", () => isAccepted || goOn());
}
