// Loads the result, the dialogs and the coach while the player is thinking, so that none of them
// has to wait for the network. Whatever fails here is reported when the player asks for it.

import { config } from "./config.js";
import { addressOf } from "./data-files.js";
import { loadGroup } from "./late.js";
import { formatDate, formatNumber } from "./messages.js";

/**
 * The result comes first, and the coach last.
 * @param {(() => Promise<unknown>)[]} dialogs Each imports a dialog.
 */
export async function loadAhead(dialogs) {
  const listData = (/** @type {string} */ name) =>
    import(addressOf(`lists/${config.list.id}/${name}.js`));

  await Promise.all([
    loadGroup("dialogs"),
    listData("details"),
    import("./views/result.js"),
    import("./dialogs/send.js"),
    import("./dialogs/doubt.js"),
    ...dialogs.map((load) => load()),
  ]);
  // The first number and date take long to write, while the browser reads in the language's rules.
  formatNumber(1);
  formatDate("2026-01-01");
  await Promise.all([
    import("./views/meaning.js").then(({ loadMeanings }) => loadMeanings()),
    loadGroup("coach"),
    loadGroup("progress"),
    listData("coach"),
    import(addressOf(`messages/${config.language}/strategy-anchors.js`)),
    import("./incoming-challenges.js"),
    import("./coach/progress.js"),
    // The coach's worker loads its own copies, and will find them in the browser's cache.
    import("./coach/review.js"),
    fetch(new URL("coach/worker.js", import.meta.url)).then((response) => response.blob()),
  ]);
}
