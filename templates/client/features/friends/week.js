// Sending the player's week in a link, and receiving a friend's.

import { DAILY } from "../../game/routes.js";
import { config } from "../../platform/config.js";
import { phrase, t } from "../../platform/messages.js";
import { addDays } from "../../rules/dates.js";
import { modeOf } from "../../rules/modes.js";
import { fitName } from "../../rules/name.js";
import { isWon } from "../../rules/round.js";
import { lettersOf } from "../../rules/word.js";
import { createFriends, MOST_FRIENDS } from "../../storage/friends.js";
import { h } from "../../ui/dom.js";
import { linkButton, showNotice } from "../../ui/notices.js";
import { pageAddress } from "../../ui/page-address.js";
import { decodeWeek, encodeWeek, FRIEND_ADDRESS, LOST } from "./code.js";
import { weekTo } from "./table.js";

/** @import { App } from "../../main.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { ListLink, Receipt } from "../shared/feature.js" */

/** The first and the last time zone can be two dates apart. */
const DAYS_AHEAD = 2;

const subject = `${config.site}:${config.list.id}`;
const tiles = config.list.keyboard.flatMap((row) => [...row]).sort();

/** @param {string} code */
export const weekIn = (code) => decodeWeek(code, subject, tiles);

/**
 * The player's own result, as a `Week` gives one. Only a daily round has one.
 * @param {App} app
 * @param {string} date
 */
export function playersResult({ list, saves }, date) {
  const round = saves.read(list.id, date);
  if (!round?.finished || !modeOf(round).isCounted) return 0;
  return isWon(round) ? round.guesses.length : LOST;
}

/**
 * What the link of a shared result ends in. That is nothing, unless the player has given a name.
 * @param {App} app
 * @param {Round} round
 */
export function weekToShare(app, round) {
  const name = fitName(app.prefs.get("name") ?? "");
  const id = app.prefs.get("friend-id");
  if (!name || !id || !modeOf(round).isCounted) return "";
  const { date, guesses, answers } = round;
  const results = weekTo(date).map((each) => playersResult(app, each));
  const misses = guesses.filter((guess) => guess !== answers[0]).flatMap(lettersOf);
  const formerId = app.prefs.get("former-id") ?? undefined;
  return FRIEND_ADDRESS + encodeWeek({ id, formerId, name, date, results, misses }, subject, tiles);
}

/**
 * Stores a friend's code, which may be of another of the site's lists.
 * @param {App} app
 * @param {string} list
 * @param {string} code
 * @returns {{outcome: "added" | "own" | "damaged" | "full", name?: string, isNew?: boolean}}
 */
function takeWeek({ controller, prefs, store }, list, code) {
  const week = decodeWeek(code, `${config.site}:${list}`, tiles);
  if (!week || week.date > addDays(controller.state().today, DAYS_AHEAD)) {
    return { outcome: "damaged" };
  }
  const ownIds = [prefs.get("friend-id"), prefs.get("former-id")];
  if (ownIds.includes(week.id)) return { outcome: "own" };
  const friends = createFriends(store);
  const id = friends.currentId(week.id);
  if (week.formerId) friends.join(week.formerId, id);
  if (!friends.hasRoomFor(id)) return { outcome: "full" };
  const isNew = friends.add(id, { alias: "", shared: [`${list} ${week.date} ${code}`] });
  return { outcome: "added", name: friends.read(id)?.alias || week.name, isNew };
}

/**
 * @param {App} app
 * @param {ListLink} link
 * @param {(app: App) => void} openTable
 * @returns {Receipt}
 */
export function takeInWeek(app, { list, value }, openTable) {
  const { outcome, isNew } = takeWeek(app, list, value);
  if (outcome === "damaged") return { outcome };
  if (outcome === "full") {
    return { outcome: "refused", reason: t("table-full", { count: MOST_FRIENDS }) };
  }
  // Each list has its own table, on its own page. There the link offers to open it.
  const openOtherPage = () => location.assign(pageAddress(`play/${list}`) + FRIEND_ADDRESS + value);
  return {
    outcome: isNew ? "new" : "known",
    table: {
      id: `friends:${list}`,
      name: `${t("friends")} · ${config.listNames[list]}`,
      show: list === app.list.id ? () => openTable(app) : openOtherPage,
    },
  };
}

/**
 * @param {App} app
 * @param {string} code
 */
export function receiveWeek(app, code) {
  app.controller.open(DAILY);
  const { outcome, name } = takeWeek(app, app.list.id, code);
  if (outcome === "own") return;
  const values = { name: h("bdi", { translate: "no" }, name), most: MOST_FRIENDS };
  showNotice(`friend-${outcome}`, {
    text: phrase(`friend-${outcome}`, values),
    offer: outcome !== "damaged" && linkButton("friends"),
    isAboutRound: true,
  });
}
