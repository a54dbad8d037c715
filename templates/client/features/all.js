// All that the first guess does not need. It is one file in the bundle, and loads a second later.

import { config, isLeftOut } from "../platform/config.js";
import { loadDetails } from "../platform/loading.js";
import { formatDate, formatNumber } from "../platform/messages.js";
import { openArchive } from "./archive.js";
import { openBackup } from "./backup.js";
import { openChallenge } from "./challenge/dialog.js";
import { offerWaiting, receiveChallenge } from "./challenge/incoming.js";
import { openHint } from "./coach/hint.js";
import { openReport } from "./coach/report.js";
import { openMenu } from "./menu.js";
import { askAboutDoubt, askToGiveUp } from "./questions.js";
import { loadMeanings } from "./result/meaning.js";
import { showResult } from "./result/result.js";
import { openSettings } from "./settings.js";
import { openSharing } from "./share/dialog.js";
import { openStats } from "./stats/dialog.js";

/** @import { App } from "../main.js" */
/** @import { Kind } from "../rules/modes.js" */

export { askAboutDoubt, offerWaiting, showResult };

/** @type {Record<string, (app: App) => unknown>} By `data-action`. */
const DIALOGS = {
  menu: openMenu,
  stats: openStats,
  archive: openArchive,
  settings: openSettings,
  backup: openBackup,
  restore: openBackup,
  challenge: openChallenge,
  sharing: openSharing,
  "give-up": askToGiveUp,
  coach: openReport,
  hint: openHint,
};

/** @type {Partial<Record<Kind, (app: App, value: string) => unknown>>} Each opens a mode's address. */
export const LINKS = { challenge: receiveChallenge };

/**
 * @param {App} app
 * @param {string} action A button that has a listener of its own is not in the table.
 */
export const act = (app, action) => DIALOGS[action]?.(app);

/** Fetches the rest while the player is thinking, so that no tap has to wait for the network. */
export async function loadAhead() {
  await loadDetails();
  // The first number and date take long to write, while the browser reads in the language's rules.
  formatNumber(1);
  formatDate("2026-01-01");
  const coach = isLeftOut("coach") || fetch(config.files.coach).then((worker) => worker.blob());
  await Promise.all([loadMeanings(), coach]);
}
