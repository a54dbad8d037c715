// Challenges that friends send. One on the word of a day that has not yet begun here waits for
// that day, so that it spoils nothing.

import { DAILY } from "../../game/routes.js";
import { isLeftOut } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { withDate } from "../../platform/sentences.js";
import { addDays, isDate } from "../../rules/dates.js";
import { modeOf } from "../../rules/modes.js";
import { isDated, isOver, USUAL_GAME_ID } from "../../rules/round.js";
import { savedRounds } from "../../storage/all-saves.js";
import { createPuzzleStore } from "../../storage/puzzles.js";
import { parseJson } from "../../storage/save-format.js";
import { h } from "../../ui/dom.js";
import { clearNotice, shownNotices, showNotice } from "../../ui/notices.js";
import { pageAddress } from "../../ui/page-address.js";
import { decodeChallenge } from "./code.js";
import { showFriendsResult } from "./friends-result.js";
import { challengeRoute } from "./route.js";

/** @import { Route } from "../../game/routes.js" */
/** @import { App } from "../../main.js" */
/** @import { Board } from "../../rules/round.js" */
/** @import { Preferences } from "../../storage/preferences.js" */
/** @import { Saves } from "../../storage/saves.js" */

/**
 * A challenge that waits for its date. It is stored until it is played or declined.
 * @typedef {{list: string, code: string, date: string, isRead?: boolean}} Waiting
 */

/** The first and the last time zone can be two dates apart. */
const DAYS_AHEAD = [1, 2];
/** A word that was played longer ago than this makes a fair challenge again. */
const DAYS_REMEMBERED = 60;

/**
 * Opens the challenge in a link, or says why not and opens the daily game.
 * @param {App} app
 * @param {string} code
 */
export function receiveChallenge(app, code) {
  const { controller, list, saves, prefs } = app;
  const challenge = decodeChallenge(list.id, code);
  if (!challenge) {
    controller.open(DAILY);
    return showNotice("damaged-link", { isAboutRound: true });
  }

  const { today } = controller.state();
  const { answer } = challenge;
  const isKnown = list.wordOn(today) === answer || saves.read(list.id, `challenge-${answer}`);
  const others = waitingIn(prefs).filter((each) => each.code !== code);
  const date = DAYS_AHEAD.map((days) => addDays(today, days))
    .find((date) => list.wordOn(date) === answer);
  if (date && !isKnown) {
    storeWaiting(prefs, [...others, { list: list.id, code, date }]);
    controller.open(DAILY);
    return offerWaiting(app);
  }

  clearNotice("challenge-ready");
  clearNotice("challenge-waits");
  /** @type {Route} */
  const route = {
    ...challengeRoute(challenge, code, dateAnswered(app, challenge)),
    detail: (round) => isDated(round) && t("kind-challenge"),
  };
  controller.open(route);
  const { round } = controller.state();
  // Whoever made the challenge is shown the friend's guesses instead of playing. But not if its
  // word is that of a daily round, which the guesses would give away.
  const isMaker = createPuzzleStore(app.store).madeOn(list.id, answer);
  if (isMaker && challenge.guesses.length && !isDated(round) && !round.guesses.length) {
    controller.open(DAILY);
    return showFriendsResult(app, challenge, route);
  }
  prefs.set(`challenge:${list.id}`, code);
  if (modeOf(round).isCounted && !isOver(round)) {
    showNotice("challenge-counts", { isAboutRound: true });
  }
}

/**
 * The date of the round that a friend's guesses answer, if the player has lately finished one with
 * that word.
 * @param {App} app
 * @param {Board} challenge
 */
function dateAnswered(app, { answer, guesses }) {
  if (!guesses.length) return;
  const since = addDays(app.controller.state().today, -DAYS_REMEMBERED);
  return savedRounds(app, app.list.id).find((round) =>
    round.gameId === USUAL_GAME_ID && isDated(round) && round.answers[0] === answer &&
    round.finished && round.finished >= since
  )?.date;
}

/**
 * Explains a challenge that waits, or brings it up once its day has come. If its word is on the
 * board then, the round simply becomes the challenge. Otherwise a notice offers it.
 * @param {App} app
 */
export function offerWaiting(app) {
  if (isLeftOut("challenge")) return;
  const { controller, list, saves, prefs } = app;
  const { today, round, route } = controller.state();
  const all = waitingIn(prefs).filter((each) => !isPlayed(each, saves));
  storeWaiting(prefs, all);
  const next = all.find(({ date }) => date <= today) ?? all.find(({ isRead }) => !isRead);
  if (!next || route.hash === `#challenge=${next.code}`) return;
  const others = () => waitingIn(prefs).filter(({ code }) => code !== next.code);

  if (next.date > today) {
    const onDismiss = () => storeWaiting(prefs, [...others(), { ...next, isRead: true }]);
    showNotice("challenge-waits", { text: withDate("challenge-waits", next.date), onDismiss });
  } else if (route.hash === DAILY.hash && round.list === next.list && round.date === next.date) {
    receiveChallenge(app, next.code);
  } else if (!shownNotices().includes("challenge-ready")) {
    const page = next.list === list.id ? "" : pageAddress(`play/${next.list}`);
    showNotice("challenge-ready", {
      offer: h("a", { href: `${page}#challenge=${next.code}` }, t("paste-open")),
      onDismiss: () => storeWaiting(prefs, others()),
    });
  }
}

/**
 * A link to the latest challenge, if the player left it before its end.
 * @param {App} app
 */
export function backToChallenge(app) {
  const { controller, list, prefs } = app;
  const code = prefs.get(`challenge:${list.id}`) ?? "";
  const answer = decodeChallenge(list.id, code)?.answer;
  if (!answer || controller.state().route.mode === "challenge") return;
  const rounds = savedRounds(app, list.id).filter((round) =>
    round.gameId === USUAL_GAME_ID && round.answers[0] === answer
  );
  if (rounds.some((round) => !["practice", "puzzle"].includes(round.kind) && isOver(round))) return;
  return h("a", { class: "button", href: `#challenge=${code}` }, t("back-to-challenge"));
}

/**
 * @param {Waiting} waiting
 * @param {Saves} saves
 */
function isPlayed({ list, code, date }, saves) {
  const names = [date, `challenge-${decodeChallenge(list, code)?.answer}`];
  return names.some((name) => saves.read(list, name));
}

/**
 * @param {Preferences} prefs
 * @returns {Waiting[]}
 */
function waitingIn(prefs) {
  const all = parseJson(prefs.get("waiting"));
  return (Array.isArray(all) ? all : []).filter((each) =>
    isDate(each?.date) && /^[\w-]+$/.test(each.list) && decodeChallenge(each.list, `${each.code}`)
  );
}

/**
 * @param {Preferences} prefs
 * @param {Waiting[]} all
 */
function storeWaiting(prefs, all) {
  if (all.length || prefs.get("waiting")) {
    prefs.set("waiting", all.length ? JSON.stringify(all) : "");
  }
}
