// Written into every page of a site that has `moved_to`. It takes the visitor to the new address,
// with their games.

import { keepOffline } from "../platform/offline.js";
import { dataIn } from "../platform/page-data.js";
import { exportBackup } from "../storage/backup.js";
import { encodeMove, LONGEST_CODE } from "../storage/move-code.js";
import { preferences } from "../storage/preferences.js";
import { createSaves } from "../storage/saves.js";
import { createStore, prefixOf } from "../storage/store.js";
import { fill, find } from "../ui/dom.js";
import { playersPlace } from "../ui/place.js";

/** @import { Page } from "../ui/place.js" */

/** @type {Page} */
const page = dataIn("page");
const store = createStore(() => localStorage, prefixOf(page.site), () => {});
const backup = exportBackup(
  { store, saves: createSaves(store), prefs: preferences(store) },
  page.site,
);
const { root = "", path = "" } = find("[data-root]").dataset;

/** The path of the player's game page. Only a game page can import the saves from the address. */
function gamePath() {
  const place = playersPlace();
  if (page.list) return path;
  const language = place.playersLanguage() ?? page.language;
  return place.pathOf({ ...place.inLanguage(language), hash: "" });
}

/** What follows the code, so that the game page goes on to the round or page that was asked for. */
function onward() {
  const { search, hash } = location;
  const isArticle = path && !page.list;
  return isArticle ? `&/${path}${search}${hash}` : hash.replace("#", "&");
}

async function handOver() {
  const { search, hash } = location;
  const contents = Object.values(JSON.parse(backup)).filter((part) => typeof part === "object");
  const isEmpty = contents.every((part) => Object.keys(part).length === 0);
  if (isEmpty) return location.replace(root + path + search + hash);
  const code = await encodeMove(backup);
  if (code && code.length <= LONGEST_CODE) {
    return location.replace(`${root}${gamePath()}#moved=${code}${onward()}`);
  }
  // The saves cannot go into the address, so they are offered as a file to download.
  const href = URL.createObjectURL(new Blob([backup], { type: "application/json" }));
  fill(find("#as-file a"), { href, download: `${page.site}.json` });
  find("#as-file").hidden = false;
  keepOffline(page.root);
}

handOver();
