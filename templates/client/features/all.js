// All that the first guess does not need. It is one file in the bundle, and loads a second later.

import { DAILY } from "../game/routes.js";
import { config, isLeftOut } from "../platform/config.js";
import { loadDetails } from "../platform/loading.js";
import { formatDate, formatNumber } from "../platform/messages.js";
import { openArchive } from "./archive.js";
import { openBackup } from "./backup/dialog.js";
import { openReview } from "./boards/ending.js";
import { openBoards } from "./boards/games.js";
import { offerWaiting, receiveChallenge } from "./challenge/incoming.js";
import { openHint } from "./coach/hint.js";
import { openReport } from "./coach/report.js";
import { openFriends } from "./friends/dialog.js";
import { receiveWeek } from "./friends/week.js";
import { openMenu } from "./menu.js";
import { receiveMove } from "./backup/move-link.js";
import { openPuzzleMaker } from "./challenge/puzzles/dialog.js";
import { receivePuzzle } from "./challenge/puzzles/route.js";
import { askAboutDoubt, askToGiveUp } from "./questions.js";
import { loadMeanings } from "./shared/meaning.js";
import { showResult } from "./result/result.js";
import { openSettings } from "./settings.js";
import { openSharing } from "./sharing.js";
import { openStats } from "./statistics.js";

/** @import { App } from "../main.js" */

export { askAboutDoubt, offerWaiting, showResult };

/** @type {Record<string, (app: App) => unknown>} By `data-action`. */
const DIALOGS = {
  menu: openMenu,
  stats: openStats,
  archive: openArchive,
  settings: openSettings,
  backup: openBackup,
  restore: openBackup,
  challenge: openPuzzleMaker,
  friends: openFriends,
  sharing: openSharing,
  "give-up": askToGiveUp,
  coach: openReport,
  hint: openHint,
  "boards-review": openReview,
};

/**
 * By an address's name: the feature that it belongs to, and what opens it.
 * @type {Record<string, [feature: string, open: (app: App, value: string) => unknown]>}
 */
const LINKS = {
  challenge: ["challenge", receiveChallenge],
  puzzle: ["challenge", receivePuzzle],
  boards: ["boards", openBoards],
  f: ["friends", receiveWeek],
  move: ["backup", receiveMove],
  moved: ["backup", (app, value) => receiveMove(app, value, true)],
};

/**
 * Opens an address that `ROUTES` does not have.
 * @param {App} app
 * @param {string} name
 * @param {string} value
 */
export function follow(app, name, value) {
  const isOpen = Object.hasOwn(LINKS, name) && !isLeftOut(LINKS[name][0]);
  return isOpen ? LINKS[name][1](app, value) : app.game.open(DAILY);
}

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
