// The ways to the games with several boards: in the menu, and after a daily round.

import { isLeftOut } from "../../platform/config.js";
import { closeDialogs } from "../../platform/history.js";
import { t } from "../../platform/messages.js";
import { modeOf } from "../../rules/modes.js";
import { seriesName } from "../../rules/round.js";
import { pills } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { BOARD_COUNTS } from "./words.js";

/** @import { App } from "../../main.js" */

/** @param {App} app */
export function boardChoice({ game }) {
  const { route } = game.state();
  const current = route.mode === "daily" && (route.series?.boards ?? 1);
  const links = [1, ...BOARD_COUNTS].map((count) =>
    h("a", {
      href: count > 1 ? `#boards=${count}` : "#",
      "aria-current": count === current && "true",
      onclick: closeDialogs,
    }, t(`boards-choice-${count}`))
  );
  return pills(t("boards-choice"), links);
}

/**
 * After today's round, a link to a game with more boards that is not yet finished.
 * @param {App} app
 */
export function moreBoards({ game, list, saves }) {
  const { round, today } = game.state();
  if (isLeftOut("boards") || !modeOf(round).counts || round.date !== today) return [];
  const count = BOARD_COUNTS.find((each) =>
    !saves.read(list.id, seriesName(each) + today)?.finished
  );
  return count ? [" · ", h("a", { href: `#boards=${count}` }, t(`boards-${count}`))] : [];
}
