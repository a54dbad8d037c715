// What every visit needs, but not for its first guess. It is a small file of its own in the bundle.

import { showStorageNotice } from "./storage-notices.js";
import { keepUpToDate } from "./updates.js";

/** @import { CoreApp } from "../../main.js" */

/** @param {CoreApp} app */
export function startUpkeep(app) {
  keepUpToDate(app.controller);
  return showStorageNotice(app);
}
