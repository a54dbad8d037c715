// What follows when the date or the round changes, besides drawing it.

import { phrase, t } from "../platform/messages.js";
import { playersPlace } from "./place.js";
import { isOver, isWon, saveNameOf } from "../rules/round.js";
import { word, written } from "./letters.js";
import { clearNotice, clearRoundNotice } from "./notices.js";
import { announce, toast } from "./status.js";

/** @import { State } from "../game/game.js" */
/** @import { App } from "../main.js" */
/** @import { Round } from "../rules/round.js" */

/**
 * Returns a function that is given each state.
 * @param {App} app
 */
export function reactToChanges({ game, prefs, later }) {
  let last = game.state();
  let shownRound = "";

  /** @param {State} state */
  function onAnotherRound({ today, round, route }) {
    const subject = `${today} ${saveNameOf(round)} ${route.hash}`;
    if (subject === shownRound) return;
    if (shownRound) clearRoundNotice();
    shownRound = subject;
    playersPlace().pointSoon();
    if (prefs.get("waiting")) later((features, app) => features.offerWaiting(app));
  }

  /** @param {Round} round */
  async function showResult(round) {
    const isShown = await later((features, app) => features.showResult(app));
    if (isShown || !round.finished) return;
    toast(phrase("the-word-was", { word: word(round.answers.map(written).join(", ")) }));
  }

  return (/** @type {State} */ state) => {
    const { round, today } = state;
    const before = last;
    last = state;
    if (before.today < today) announce(t("new-word"));
    if (round.guesses.length) clearNotice("no-history");
    onAnotherRound(state);
    if (isOver(round) || isOver(before.round)) showResult(round);
  };
}

/**
 * For the owner's `site.js`.
 * @param {Round} round
 */
export function dispatchRoundEnded(round) {
  const { list, guesses } = round;
  const kind = round.answers.length > 1 ? "boards" : round.kind;
  const detail = { list, kind, won: isWon(round), tries: guesses.length };
  dispatchEvent(new CustomEvent("ordspill:round-ended", { detail }));
}
