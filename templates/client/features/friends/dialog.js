// The table of friends, the player's own name, and each friend's guesses.

import { config } from "../../platform/config.js";
import { formatDate } from "../../platform/date-format.js";
import { formatNumber, t } from "../../platform/messages.js";
import { oneLine } from "../../rules/link-code.js";
import { lengthOf, wordOf } from "../../rules/word.js";
import { createFriends } from "../../storage/friends.js";
import {
  actions,
  askFirst,
  button,
  hint,
  openDialog,
  reopenWhenOutdated,
  sign,
  stackDialog,
} from "../../ui/dialog.js";
import { h, replace } from "../../ui/dom.js";
import { scoredRow } from "../../ui/scored-row.js";
import { nameInput } from "../shared/my-name.js";
import { LOST } from "./code.js";
import { ranked, resultsIn, weekTo } from "./table.js";
import { playersResult, weekIn } from "./week.js";

/** @import { App } from "../../main.js" */
/** @import { Week } from "./code.js" */

/**
 * A row of the table. The player's own has no id.
 * @typedef {{id?: string, name: string, weeks: Week[], results: Map<string, number>}} Player
 */

const LONGEST_ALIAS = 30;

/** @param {App} app */
export function openFriends(app) {
  const container = h("div", { class: "friends" });
  const redraw = () => replace(container, table(app, redraw));
  redraw();
  const dialog = openDialog(t("friends"), container, nameField(app));
  reopenWhenOutdated(dialog, app, () => openFriends(app));
}

/** @param {App} app */
function nameField({ prefs }) {
  return h(
    "section",
    { class: "fields" },
    h("label", {}, t("my-name"), nameInput(prefs)),
    hint(t("my-name-hint")),
  );
}

/**
 * @param {App} app
 * @returns {Player[]} Those who have shared a result in this list.
 */
function friendsOf({ list, store }) {
  return createFriends(store).all().flatMap(([id, { alias, shared }]) => {
    const weeks = shared.filter((each) => each.startsWith(`${list.id} `))
      .flatMap((each) => weekIn(each.split(" ")[2]) ?? []);
    const name = oneLine(alias).slice(0, LONGEST_ALIAS) || weeks.at(-1)?.name;
    return name && weeks.length ? { id, name, weeks, results: resultsIn(weeks) } : [];
  });
}

/**
 * @param {App} app
 * @param {() => void} redraw
 */
function table(app, redraw) {
  const { today } = app.controller.state();
  const friends = friendsOf(app);
  if (!friends.length) return h("p", {}, t("friends-none"));
  const dates = weekTo(today).filter((date) => app.list.numberOf(date));
  const results = new Map(dates.map((date) => [date, playersResult(app, date)]));
  /** @type {Player} */
  const me = { name: t("your-guesses"), weeks: [], results };

  const rows = ranked([me, ...friends], dates, app.list.tries).map((player) => {
    const name = h("bdi", { translate: player.id && "no" }, player.name);
    const onclick = () => openFriend(app, player, dates, redraw);
    const guesses = guessesOf(app, player, today);
    return h(
      "tbody",
      { "data-friend": player.id && player.name },
      h(
        "tr",
        {},
        h("td", {}, formatNumber(player.rank)),
        h("th", { scope: "row" }, player.id ? h("button", { class: "link", onclick }, name) : name),
        dates.map((date) => dayCell(player.results.get(date))),
        h("td", {}, h("b", {}, formatNumber(player.total))),
      ),
      guesses && h("tr", {}, h("td"), h("td", { colspan: dates.length + 2 }, guesses)),
    );
  });
  /** @type {(shown: string, spoken: string) => HTMLElement} */
  const heading = (shown, spoken) => h("th", { scope: "col" }, sign(shown, spoken));
  const head = h(
    "tr",
    {},
    heading("", t("friends-place")),
    heading("", t("friends-name")),
    dates.map((date) => heading(formatNumber(Number(date.slice(8))), formatDate(date))),
    heading("Σ", t("friends-total")),
  );
  return [
    h("table", { class: dates.includes(today) && "to-today" }, h("thead", {}, head), rows),
    hint(t("friends-rule", { count: app.list.tries + 1 })),
  ];
}

/** @param {number} [result] */
function dayCell(result) {
  if (result && result !== LOST) return h("td", {}, formatNumber(result));
  return h("td", {}, result ? sign("✕", t("outcome-lost")) : sign("·", t("friends-unknown")));
}

/**
 * A friend's guesses on a date, if they shared that day and the player has finished it.
 * @param {App} app
 * @param {Player} friend
 * @param {string} date
 */
function guessesOf({ list, saves }, { weeks }, date) {
  const playersRound = saves.read(list.id, date);
  const week = weeks.findLast((each) => each.date === date && each.misses);
  if (!playersRound?.finished || !week?.misses) return;
  const [answer] = playersRound.answers;
  const length = lengthOf(answer);
  const { misses, results } = week;
  if (misses.length % length) return;
  const guesses = Array.from(
    { length: misses.length / length },
    (_, row) => wordOf(misses.slice(row * length, (row + 1) * length), list.longTiles),
  );
  if (results.at(-1) !== LOST) guesses.push(answer);
  return h(
    "div",
    { class: "guesses", dir: config.list.direction },
    guesses.map((guess) => scoredRow(guess, answer)),
  );
}

/**
 * @param {App} app
 * @param {Player} friend
 * @param {string[]} dates
 * @param {() => void} redraw
 */
function openFriend(app, friend, dates, redraw) {
  const { id = "", name } = friend;
  const friends = createFriends(app.store);
  const field = h("input", { dir: "auto", value: name, maxlength: LONGEST_ALIAS });
  field.addEventListener("input", () => {
    friends.rename(id, oneLine(field.value));
    redraw();
  });
  const words = {
    title: t("table-remove"),
    question: t("results-remove-question"),
    yes: t("table-remove"),
    no: t("cancel"),
  };
  function remove() {
    friends.remove(id);
    dialog.close();
    redraw();
  }
  const days = [...dates].reverse().map((date) => {
    const guesses = guessesOf(app, friend, date);
    return guesses && h("section", {}, h("h3", {}, formatDate(date)), guesses);
  });
  const dialog = stackDialog(
    t("friend"),
    h("div", { class: "fields" }, h("label", {}, t("friends-name"), field)),
    days,
    hint(t("friend-guesses-hint")),
    actions(button(t("table-remove"), () => askFirst(words, remove))),
  );
}
