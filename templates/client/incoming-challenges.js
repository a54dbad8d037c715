// Challenges that friends send. One on the word of a day that has not yet begun here waits for
// that day, so that it spoils nothing.

import { config } from "./config.js";
import { withDate } from "./dated-message.js";
import { t } from "./messages.js";
import { decodeChallenge } from "./rules/challenge.js";
import { addDays, isDate } from "./rules/dates.js";
import { modeOf } from "./rules/modes.js";
import { isOver } from "./rules/round.js";
import { preferences } from "./storage/preferences.js";
import { parseJson } from "./storage/record.js";
import { showNotice } from "./views/bar.js";
import { find, h, replace } from "./views/dom.js";
import { shownNotice } from "./views/notices.js";

/** @import { App } from "./main.js" */
/** @import { Store } from "./storage/store.js" */

/** @typedef {{list: string, code: string, date: string}} Waiting */

/** The first and the last time zone can be two dates apart. */
const DAYS_AHEAD = [1, 2];

/**
 * Opens the challenge in a link, or says why not and opens the daily game.
 * @param {App} app
 * @param {string} code
 */
export function receive({ game, list, saves, store }, code) {
  const challenge = decodeChallenge(list.id, code);
  if (!challenge) {
    game.open({ mode: "daily" });
    return showNotice("damaged-link");
  }

  const { today } = game.state();
  const { answer } = challenge;
  const isKnown = list.wordOn(today) === answer || saves.read(list.id, `challenge-${answer}`);
  const others = waitingIn(store).filter((each) => each.code !== code);
  const date = DAYS_AHEAD.map((days) => addDays(today, days))
    .find((date) => list.wordOn(date) === answer);
  if (date && !isKnown) {
    keepWaiting(store, [...others, { list: list.id, code, date }]);
    game.open({ mode: "daily" });
    showNotice("challenge-waits");
    return replace(find("#notice-text"), withDate("challenge-waits", date));
  }

  keepWaiting(store, others);
  preferences(store).set(`challenge:${list.id}`, code);
  // While this file was on its way, the daily game may have cleared the address.
  history.replaceState(history.state, "", `#challenge=${code}`);
  game.open({ mode: "challenge", challenge });
  const { round } = game.state();
  if (modeOf(round).counts && !isOver(round)) showNotice("challenge-counts");
}

/**
 * Brings up a challenge whose day has come. If its word is on the board already, the round simply
 * becomes the challenge. Otherwise a notice offers it, until the player dismisses that.
 * @param {App} app
 */
export function offerWaiting(app) {
  const { today, round, route } = app.game.state();
  const due = waitingIn(app.store).find(({ date }) => date <= today);
  if (!due) return;
  if (route.mode === "daily" && round.list === due.list && round.date === due.date) {
    receive(app, due.code);
    // It no longer waits, so inline/place.js must lead back to it even if nothing is typed now.
    return void dispatchEvent(new CustomEvent("round", { detail: { isPlayed: true } }));
  }
  if (shownNotice() === "challenge-ready") return;
  const page = due.list === app.list.id ? "" : `${config.root}${config.language}/play/${due.list}/`;
  showNotice("challenge-ready");
  const href = `${page}#challenge=${due.code}`;
  find("#notice-text").append(h("a", { href }, t("open-challenge")));
}

/**
 * Forgets the challenge that the notice offered.
 * @param {App} app
 */
export function declineWaiting({ game, store }) {
  const all = waitingIn(store);
  const due = all.find(({ date }) => date <= game.state().today);
  keepWaiting(store, all.filter((each) => each !== due));
}

/**
 * @param {Store} store
 * @returns {Waiting[]}
 */
function waitingIn(store) {
  const all = parseJson(preferences(store).get("waiting"));
  return (Array.isArray(all) ? all : []).filter((each) =>
    isDate(each?.date) && /^[\w-]+$/.test(each.list) && decodeChallenge(each.list, `${each.code}`)
  );
}

/**
 * @param {Store} store
 * @param {Waiting[]} all
 */
function keepWaiting(store, all) {
  const prefs = preferences(store);
  if (all.length || prefs.get("waiting")) {
    prefs.set("waiting", all.length ? JSON.stringify(all) : "");
  }
}
