// The parts from which every game and mode builds its result.

import { isLeftOut } from "../../platform/config.js";
import { formatNumber, phrase, t } from "../../platform/messages.js";
import { withDate } from "../../platform/sentences.js";
import { addDays } from "../../rules/dates.js";
import { isOver, isWon, keyPrefixOf } from "../../rules/round.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { word, written } from "../../ui/letters.js";
import { contributions } from "./feature.js";
import { hasShareSheet, send } from "./send.js";

/** @import { App } from "../../main.js" */
/** @import { Details } from "../../platform/loading.js" */
/** @import { Kind } from "../../rules/modes.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { Child } from "../../ui/dom.js" */

/**
 * The result of a round: what replaces the keyboard, and what a screen reader says.
 * @typedef {{content: Child[], spoken: Child[]}} Ending
 */

/**
 * By mode, the button that offers another such round. Other modes say when the next word comes.
 * @type {Partial<Record<Kind, {action: string, label: string}>>}
 */
const PLAY_AGAIN = {
  archive: { action: "archive", label: "another-day" },
  practice: { action: "another", label: "another" },
  challenge: { action: "challenge", label: "challenge" },
};

/** @param {Round} round */
export function verdict(round) {
  return isWon(round) ? t("won", { count: round.guesses.length }) : t("lost");
}

/** @param {() => string} text */
export function shareButton(text) {
  const usesShareSheet = hasShareSheet();
  return h(
    "button",
    { class: "button primary", "data-action": "share", onclick: () => send(text()) },
    icon(usesShareSheet ? "share" : "copy"),
    t(usesShareSheet ? "share-sheet" : "share"),
  );
}

/**
 * The answer's whole entry, or else each of its proper spellings, as a link to the dictionary.
 * @param {string} answer
 * @param {Details} details
 */
export function spelled(answer, { dictionary, spellings, entries }) {
  /**
   * @param {HTMLElement} shown
   * @param {string} headword
   */
  function linked(shown, headword) {
    const href = dictionary?.replaceAll("{word}", encodeURIComponent(headword));
    const attributes = { href, target: "_blank", rel: "noreferrer", title: t("look-up") };
    return href ? h("a", attributes, shown) : shown;
  }

  // `hasOwn`, because the answer may be "constructor", a property that every object inherits.
  const proper = Object.hasOwn(spellings, answer) ? spellings[answer] : [written(answer)];
  if (Object.hasOwn(entries, answer)) {
    const [entry, phrase] = entries[answer];
    return linked(fill(word(entry), { class: "word entry" }), phrase || proper[0]);
  }
  return h("span", {}, proper.flatMap((each, i) => [i > 0 && " / ", linked(word(each), each)]));
}

/**
 * The last line of a result: what comes next, and where else the player can go.
 * @param {App} app
 */
export function nextLine(app) {
  const { round, today } = app.controller.state();
  const links = contributions(app, (feature) => feature.resultLinks?.(app));
  return h(
    "p",
    { class: "next" },
    whatNext(app, round, today),
    links.flatMap((link) => [" · ", link]),
  );
}

/**
 * @param {App} app
 * @param {Round} round
 * @param {string} today
 */
function whatNext({ list, saves }, round, today) {
  const again = PLAY_AGAIN[round.kind];
  if (again && !isLeftOut(round.kind)) {
    return h("button", { class: "link", "data-action": again.action }, t(again.label));
  }
  const isPlayed = (/** @type {string} */ date) => {
    const saved = date === round.date
      ? round
      : saves.read(round.list, keyPrefixOf(round.gameId) + date);
    return saved && isOver(saved);
  };
  /** @type {string | undefined} */
  let next = today;
  while (next && (isPlayed(next) || !list.wordOn(next))) next = list.nextDay(next);
  if (!next) return t("all-played");
  if (next === addDays(today, 1)) return phrase("countdown", { time: countdown(next) });
  if (next > today) return h("span", { "data-countdown": true }, withDate("next-word-on", next));
  const play = h("button", { class: "link", "data-action": "today" }, t("play-new-word"));
  return [t("new-word"), " ", play];
}

/** @param {string} date */
function countdown(date) {
  const clock = h("b", { "data-countdown": true, role: "timer", dir: "ltr" });
  const tick = () => {
    const left = secondsUntil(date, new Date());
    clock.textContent = [left / 3600, left / 60 % 60, left % 60]
      .map((part) => formatNumber(Math.floor(part), { minimumIntegerDigits: 2 }))
      .join(":");
  };
  tick();
  const ticker = setInterval(() => clock.isConnected ? tick() : clearInterval(ticker), 1000);
  return clock;
}

/**
 * Until a date begins where the player is. Also right on the days when the clocks change.
 * @param {string} date
 * @param {Date} moment
 */
function secondsUntil(date, moment) {
  const midnight = new Date(`${date}T00:00`);
  return Math.max(0, Math.ceil((midnight.getTime() - moment.getTime()) / 1000));
}
