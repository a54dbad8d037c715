// What happens when the date or the round changes, besides drawing: announcements, clearing old
// notices, and showing the result.

import { phrase, t } from "../platform/messages.js";
import { playersPlace } from "./place.js";
import { isOver, isWon, saveNameOf } from "../rules/round.js";
import { word, written } from "./letters.js";
import { clearNotice, clearRoundNotice } from "./notices.js";
import { announce, toast } from "./status.js";

/** @import { State } from "../game/controller.js" */
/** @import { CoreApp } from "../main.js" */
/** @import { Round } from "../rules/round.js" */

/**
 * Returns a function that is given each state.
 * @param {CoreApp} app
 */
export function reactToChanges({ controller, prefs, withFeatures }) {
  let last = controller.state();
  let shownRound = "";

  /** @param {State} state */
  function onAnotherRound({ today, round, route }) {
    const subject = `${today} ${saveNameOf(round)} ${route.hash}`;
    if (subject === shownRound) return;
    if (shownRound) clearRoundNotice();
    shownRound = subject;
    playersPlace().rewriteSoon();
    if (prefs.get("waiting")) withFeatures((features) => features.offerWaitingChallenge());
  }

  /** @param {Round} round */
  async function showResult(round) {
    const isShown = await withFeatures((features) => features.showResult());
    if (isShown || !round.finished) return;
    // The result's code could not be loaded, and the player must still learn the word.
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
 * Sends the event that the owner's `site.js` can listen for.
 * @param {State} state
 */
export function dispatchRoundEnded({ round, route }) {
  const { list, guesses } = round;
  const kind = route.dailyGame.eventKind ?? round.kind;
  const detail = { list, kind, won: isWon(round), tries: guesses.length };
  dispatchEvent(new CustomEvent("ordspill:round-ended", { detail }));
}
