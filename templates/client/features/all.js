// The table of features: all that the first guess does not need. They are one file in the bundle,
// which loads a second later. Only this file imports from them. A feature that needs what others
// contribute finds it in `app.features`. shared/feature.js describes a row.

import { USUAL_GAME } from "../game/daily-game.js";
import { config } from "../platform/config.js";
import { loadDetails } from "../platform/list-files.js";
import { formatDate } from "../platform/date-format.js";
import { formatNumber, t } from "../platform/messages.js";
import { isOver } from "../rules/round.js";
import { decodeMove } from "../storage/move-code.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { followAddress, sayWhyNotOpened } from "./addresses.js";
import { openArchive } from "./archive.js";
import { backupReminder, openBackup } from "./backup/dialog.js";
import { receiveHandOver, receiveMove } from "./backup/move-link.js";
import { openReview } from "./boards/ending.js";
import { BOARD_GAMES } from "./boards/games.js";
import { boardChoice, moreBoards } from "./boards/offers.js";
import { decodeChallenge } from "./challenge/code.js";
import { backToChallenge, offerWaiting, receiveChallenge } from "./challenge/incoming.js";
import { offerAsChallenge } from "./challenge/invitation.js";
import { playersPuzzles } from "./challenge/puzzles/collection.js";
import { openPuzzleMaker } from "./challenge/puzzles/dialog.js";
import { isWholePuzzle, receivePuzzle, takeInResult } from "./challenge/puzzles/receive.js";
import { sendResultButton } from "./challenge/puzzles/send-result.js";
import { canReview } from "./coach/ask.js";
import { openHint } from "./coach/hint.js";
import { openOutsideForm, outsideFormButton, routeToOutsideForm } from "./coach/outside-form.js";
import { showProgress } from "./coach/progress.js";
import { openReport } from "./coach/report.js";
import { openFriends } from "./friends/dialog.js";
import { receiveWeek, takeInWeek, weekIn, weekToShare } from "./friends/week.js";
import { openMenu } from "./menu.js";
import { openPaste } from "./paste.js";
import { openPractice, routeToPractice } from "./practice/open.js";
import { askAboutDoubt, askToGiveUp } from "./questions.js";
import { showResult } from "./result/result.js";
import { openSettings } from "./settings.js";
import { activeFeatures } from "./shared/feature.js";
import { loadMeanings } from "./shared/meaning.js";
import { ONE_BOARD } from "./shared/one-board.js";
import { openSharing } from "./sharing.js";
import { openStats } from "./statistics.js";

/** @import { State } from "../game/controller.js" */
/** @import { App, CoreApp } from "../main.js" */
/** @import { Violation } from "../rules/clues.js" */
/** @import { Feature } from "./shared/feature.js" */

/** @type {Feature[]} Where several add to one part of the screen, they do so in this order. */
const FEATURES = [
  { games: [{ ...ONE_BOARD, ...USUAL_GAME }], loadAhead: loadMeanings },
  { dialogs: { menu: openMenu } },
  { dialogs: { paste: openPaste } },
  { dialogs: { stats: openStats } },
  { dialogs: { settings: openSettings } },
  { dialogs: { sharing: openSharing } },
  { dialogs: { "give-up": askToGiveUp } },
  {
    name: "practice",
    dialogs: { practice: openPractice, another: openPractice },
    modes: { practice: routeToPractice },
  },
  { name: "archive", dialogs: { archive: openArchive } },
  {
    dialogs: { backup: openBackup, restore: openBackup },
    links: { move: receiveMove, moved: receiveHandOver },
    pasteBackup: openBackup,
    statisticsFooter: backupReminder,
    isWhole: { move: async (_, code) => "backup" in await decodeMove(code) },
  },
  {
    name: "challenge",
    dialogs: { challenge: openPuzzleMaker },
    links: { challenge: receiveChallenge, puzzle: receivePuzzle },
    menuButtons: (app) => [backToChallenge(app), sendResultButton(app)],
    menuSection: playersPuzzles,
    takeIn: { puzzle: takeInResult },
    sharingSection: offerAsChallenge,
    isWhole: {
      challenge: ({ list }, code) => decodeChallenge(list.id, code),
      puzzle: isWholePuzzle,
    },
  },
  {
    name: "friends",
    dialogs: { friends: openFriends },
    links: { f: receiveWeek },
    isWhole: { f: (_, code) => weekIn(code) },
    takeIn: { f: (app, link) => takeInWeek(app, link, openFriends) },
    sharedLinkHash: weekToShare,
  },
  {
    name: "boards",
    games: BOARD_GAMES,
    dialogs: { "boards-review": openReview },
    menuSection: boardChoice,
    resultLinks: moreBoards,
  },
  {
    name: "coach",
    dialogs: { coach: openReport, hint: openHint, "review-other": openOutsideForm },
    modes: { review: routeToOutsideForm },
    menuSection: outsideFormButton,
    menuButtons({ controller, list }) {
      const { round } = controller.state();
      const hasHint = round.kind === "practice" && !isOver(round) && canReview(round, list);
      return hasHint && h("button", { class: "button", "data-action": "hint" }, t("hint"));
    },
    resultButtons: ({ controller, list }) =>
      canReview(controller.state().round, list) &&
      h("button", { class: "button", "data-action": "coach" }, icon("coach"), t("coach")),
    statisticsSection(app, rounds) {
      const section = h("section", { hidden: true });
      showProgress(app, section, rounds);
      return section;
    },
    loadAhead: () => fetch(config.files.coach).then((worker) => worker.blob()),
  },
];

/** @typedef {ReturnType<typeof connect>} FeatureCalls */

/**
 * Returns what main.js and ui/ can ask of the features.
 * @param {CoreApp} core
 */
export function connect(core) {
  /** @type {App} */
  const app = { ...core, features: FEATURES };
  return {
    /** @param {string} action A button's `data-action`. One with its own listener has no dialog. */
    act(action) {
      const feature = activeFeatures(app).find(({ dialogs }) => dialogs?.[action]);
      return feature?.dialogs?.[action](app);
    },

    /** @param {string} address */
    follow: (address) => followAddress(app, address),

    sayWhyNotOpened,
    showResult: () => showResult(app),
    offerWaitingChallenge: () => offerWaiting(app),

    /** @type {(violation: Violation, asked: State, submit: (isSure: boolean) => void) => void} */
    askAboutDoubt: (violation, asked, submit) => askAboutDoubt(app, violation, asked, submit),

    /** Fetches the rest while the player is thinking, so that no tap waits for the network. */
    async loadAhead() {
      await loadDetails();
      // The first number and date are slow to format, because the browser loads its locale data.
      formatNumber(1);
      formatDate("2026-01-01");
      await Promise.all(activeFeatures(app).map((feature) => feature.loadAhead?.()));
    },
  };
}
