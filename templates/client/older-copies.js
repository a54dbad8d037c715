// A site may replace any module with its own copy, which may date from the first release.
// Where today's modules ask more of each other than that release's did, this bridges the gap.

import { config } from "./config.js";
import * as messages from "./messages.js";
import { localDate } from "./rules/dates.js";

/** @import { Game } from "./game.js" */
/** @import { Inbox, Input } from "./inline/keys.js" */
/** @import { Messages } from "./messages.js" */

/**
 * The first messages.js has no `addMessages`. It looks for every message in the config.
 * @param {Messages} more
 */
export function addMessages(more) {
  if (messages.addMessages) messages.addMessages(more);
  else Object.assign(config.messages, more);
}

/**
 * The first keys.js fills a plain array, and then expects another object in its place.
 * @param {(input: Input) => void} handle
 */
export function takeOverInput(handle) {
  /** @type {Inbox | Input[]} */
  const inbox = Reflect.get(globalThis, "inbox");
  if (!Array.isArray(inbox)) return inbox.deliverTo(handle);
  inbox.forEach(handle);
  Object.assign(globalThis, { inbox: { push: handle } });
}

/**
 * The first game.js has no `tick`. It only needs to be refreshed when the date changes.
 * @param {Game} game
 */
export function tick(game) {
  if (game.tick) game.tick();
  else if (localDate(new Date()) !== game.state().today) game.refresh();
}
