// Challenges that friends send. One on the word of a day that has not yet begun here waits for
// that day, so that it spoils nothing.

import { DAILY, hashOf } from "../../game/routes.js";
import { pageAddress } from "../../platform/config.js";
import { t, withDate } from "../../platform/messages.js";
import { addDays, isDate } from "../../rules/dates.js";
import { modeOf } from "../../rules/modes.js";
import { isOver } from "../../rules/round.js";
import { parseJson } from "../../storage/record.js";
import { h } from "../../ui/dom.js";
import { shownNotice, showNotice } from "../../ui/notices.js";
import { decodeChallenge } from "./code.js";
import { challengeRoute } from "./route.js";

/** @import { App } from "../../main.js" */
/** @import { Preferences } from "../../storage/preferences.js" */

/** @typedef {{list: string, code: string, date: string}} Waiting */

/** The first and the last time zone can be two dates apart. */
const DAYS_AHEAD = [1, 2];

/**
 * Opens the challenge in a link, or says why not and opens the daily game.
 * @param {App} app
 * @param {string} code
 */
export function receiveChallenge({ game, list, saves, prefs }, code) {
  const challenge = decodeChallenge(list.id, code);
  if (!challenge) {
    game.open(DAILY);
    return showNotice("damaged-link", { isAboutRound: true });
  }

  const { today } = game.state();
  const { answer } = challenge;
  const isKnown = list.wordOn(today) === answer || saves.read(list.id, `challenge-${answer}`);
  const others = waitingIn(prefs).filter((each) => each.code !== code);
  const date = DAYS_AHEAD.map((days) => addDays(today, days))
    .find((date) => list.wordOn(date) === answer);
  if (date && !isKnown) {
    keepWaiting(prefs, [...others, { list: list.id, code, date }]);
    game.open(DAILY);
    const text = withDate("challenge-waits", date);
    return showNotice("challenge-waits", { text, isAboutRound: true });
  }

  keepWaiting(prefs, others);
  prefs.set(`challenge:${list.id}`, code);
  game.open(challengeRoute(challenge, code));
  const { round } = game.state();
  if (modeOf(round).counts && !isOver(round)) {
    showNotice("challenge-counts", { isAboutRound: true });
  }
}

/**
 * Brings up a challenge whose day has come. If its word is on the board already, the round simply
 * becomes the challenge. Otherwise a notice offers it, until the player dismisses that.
 * @param {App} app
 */
export function offerWaiting(app) {
  const { game, list, prefs } = app;
  const { today, round, route } = game.state();
  const due = waitingIn(prefs).find(({ date }) => date <= today);
  if (!due) return;
  if (route.mode === "daily" && round.list === due.list && round.date === due.date) {
    receiveChallenge(app, due.code);
    // It no longer waits, so the front page must lead back to it even if nothing is typed now.
    return app.notePlace(true);
  }
  if (shownNotice() === "challenge-ready") return;
  const page = due.list === list.id ? "" : pageAddress(`play/${due.list}`);
  showNotice("challenge-ready", {
    offer: h("a", { href: page + hashOf("challenge", due.code) }, t("open-challenge")),
    onDismiss: () => keepWaiting(prefs, waitingIn(prefs).filter(({ code }) => code !== due.code)),
  });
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
function keepWaiting(prefs, all) {
  if (all.length || prefs.get("waiting")) {
    prefs.set("waiting", all.length ? JSON.stringify(all) : "");
  }
}
