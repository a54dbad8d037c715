// What a feature can contribute. features/all.js has the table of them, and hands it to each as
// `app.features`. So the menu, say, shows other features' buttons without importing them.

import { isLeftOut } from "../../platform/config.js";

/** @import { Route } from "../../game/routes.js" */
/** @import { App } from "../../main.js" */
/** @import { Link } from "../../rules/link-reader.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { GameEntry } from "./games.js" */

/** @typedef {(app: App) => Child | Child[]} Part Gives nothing when it has nothing to show. */

/**
 * What became of a pasted link that was taken in without being opened.
 * @typedef {object} Receipt
 * @property {"new" | "known" | "damaged" | "refused"} outcome
 * @property {{id: string, name: string, show: () => unknown}} [table] The table that has it. Two
 *   tables may have the same name.
 * @property {string} [reason] Why it was refused.
 */

/** @typedef {Link & {list: string}} ListLink A link of any of the site's lists. */

/**
 * @typedef {object} Feature
 * @property {string} [name] Its name in the setting `without`, if a site can leave it out.
 * @property {Record<string, (app: App) => unknown>} [dialogs] By the `data-action` that opens each.
 * @property {Record<string, (app: App, value: string) => unknown>} [links] What opens an address
 *   `#NAME=VALUE`, by its name. It says so if the value is damaged.
 * @property {Record<string, (app: App, value: string) => unknown>} [isWhole] Whether a value of
 *   this page's list decodes, or a promise of that. It picks among the readings of a damaged link.
 * @property {Record<string, (app: App, link: ListLink) => Receipt | undefined |
 *   Promise<Receipt | undefined>>} [takeIn] Stores what is new in a pasted link. It gives nothing for
 *   a link that can only be opened, and stores nothing for a damaged one.
 * @property {(app: App, text: string) => unknown} [pasteBackup] Restores a pasted backup.
 * @property {GameEntry[]} [games]
 * @property {Record<string, (app: App, game: GameEntry) => Route>} [modes] The route to a mode that
 *   every game has, by its name. Its addresses are `#NAME` and `#GAME&NAME`.
 * @property {Part} [menuButtons] At the top of the menu.
 * @property {Part} [menuSection] Below the menu's fixed buttons.
 * @property {Part} [resultButtons] Beside "Share", in the result of a round with one board.
 * @property {Part} [resultLinks] After the line of a result that says what comes next.
 * @property {Part} [sharingSection] At the end of the sharing dialog.
 * @property {(app: App, rounds: Round[]) => Child} [statisticsSection] Above the year's calendar.
 *   It is given the saved rounds of the game whose statistics are shown.
 * @property {Part} [statisticsFooter]
 * @property {(app: App, round: Round) => string} [sharedLinkHash] An ending for the link in the
 *   usual game's shared result.
 * @property {() => Promise<unknown>} [loadAhead] Fetches files that it will need later.
 */

/**
 * The features that this site has, in the table's order.
 * @param {App} app
 */
export const activeFeatures = ({ features }) =>
  features.filter(({ name }) => !name || !isLeftOut(name));

/**
 * All that the site's features contribute to one part of the screen.
 * @param {App} app
 * @param {(feature: Feature) => Child | Child[]} partOf
 * @returns {Child[]}
 */
export const contributions = (app, partOf) => activeFeatures(app).flatMap(partOf).filter(Boolean);
