// The text with which a player sends a challenge, and the offer to send the round just played.

import { config } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { withDate } from "../../platform/sentences.js";
import { daysBetween } from "../../rules/dates.js";
import { boardsOf, isDated, USUAL_GAME_ID } from "../../rules/round.js";
import { actions, button, hint, section } from "../../ui/dialog.js";
import { gameAddress } from "../../ui/page-address.js";
import { send, sendLinkLabel } from "../shared/send.js";
import { encodeChallenge } from "./code.js";

/** @import { App } from "../../main.js" */
/** @import { Board } from "../../rules/round.js" */

/**
 * The code is in the fragment, which browsers never send to the host.
 * @param {Board} challenge
 * @param {string} [note] Follows the first sentence, and so begins with a space.
 */
export function invitation(challenge, note = "") {
  const link = `${gameAddress()}#challenge=${encodeChallenge(config.list.id, challenge)}`;
  return `${t("invitation", { title: config.title })}${note}\n${link}`;
}

/**
 * Offers the round just played as a challenge. A challenge opens in the usual game, so no other
 * game's round can be one. Nor can a puzzle's word, which may need a clue or extra keys.
 * @param {App} app
 */
export function offerAsChallenge({ controller, saves }) {
  const { round, today } = controller.state();
  if (!round.finished || round.puzzle || round.gameId !== USUAL_GAME_ID) return;
  // Somewhere it is still, or already, the day of this word.
  const mayCount = isDated(round) && Math.abs(daysBetween(round.date, today)) <= 1;
  const counts = mayCount ? ` ${withDate("challenge-is-daily", round.date)}` : "";
  const text = invitation(boardsOf(round)[0], counts);
  function sendChallenge() {
    // The next practice round replaces this one, and the friend's answer is to be shown beside it.
    if (round.kind === "practice") saves.put({ ...round, kind: "challenge" });
    send(text);
  }
  return section(
    t("challenge-round"),
    hint([t("challenge-round-hint"), counts]),
    actions(button(sendLinkLabel(), sendChallenge)),
  );
}
