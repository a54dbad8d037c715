import { t } from "../../platform/messages.js";

/** @import { Route } from "../../game/routes.js" */

/**
 * A dialog's title, which names the game unless that has one board.
 * @param {string} title
 * @param {Route} route
 */
export const withGame = (title, { series }) =>
  series ? `${title} · ${t(`boards-${series.boards}`)}` : title;
