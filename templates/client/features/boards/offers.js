// Links to the games with several boards: in the menu, and after a daily round.

import { USUAL_GAME } from "../../game/daily-game.js";
import { closeDialogs } from "../../platform/history.js";
import { formatNumber, t } from "../../platform/messages.js";
import { modeOf } from "../../rules/modes.js";
import { keyPrefixOf } from "../../rules/round.js";
import { pills } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { BOARD_GAMES } from "./games.js";

/** @import { App } from "../../main.js" */

/** @param {App} app */
export function boardChoice({ controller }) {
  const { route } = controller.state();
  const links = [USUAL_GAME, ...BOARD_GAMES].map(({ id, address, boards }) =>
    h("a", {
      href: `#${address}`,
      "aria-current": route.mode === "daily" && route.dailyGame.id === id && "true",
      onclick: closeDialogs,
    }, formatNumber(boards))
  );
  return pills(t("boards-choice"), links);
}

/**
 * After today's round, a link to a game with more boards that is not yet finished.
 * @param {App} app
 */
export function moreBoards({ controller, list, saves }) {
  const { round, today } = controller.state();
  if (!modeOf(round).isCounted || round.date !== today) return;
  const next = BOARD_GAMES.find(({ id }) =>
    !saves.read(list.id, keyPrefixOf(id) + today)?.finished
  );
  return next && h("a", { href: `#${next.address}` }, t(next.titleKey));
}
