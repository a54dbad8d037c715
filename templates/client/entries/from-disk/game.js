// The whole game as one classic script, for the translators' preview: a page that is opened from
// disk cannot load modules. With `?screen=NAME` in the address, it erases the saves and plays up to
// that screen by clicking the game's keys and buttons. generator/publish/from_disk.py links to
// each.

import { wantedScreen } from "./fresh-start.js"; // Before the game reads its saves.
import { localDate } from "../../rules/dates.js";
import { lettersOf } from "../../rules/word.js";
import "../../main.js";

/** @import { WordList } from "../../rules/word-list.js" */

const POLL_MS = 30;
/** A little less than the time for which a toast is shown. */
const TOAST_REPEAT_MS = 2500;

/**
 * Waits until the page has such an element.
 * @param {string} selector
 * @returns {Promise<HTMLElement>}
 */
async function waitFor(selector) {
  while (!document.querySelector(selector)) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string[]} actions */
async function press(...actions) {
  for (const action of actions) (await waitFor(`[data-action="${action}"]`)).click();
}

/** @param {string[]} keys */
async function tap(keys) {
  for (const key of keys) (await waitFor(`[data-key="${CSS.escape(key)}"]`)).click();
}

/** @param {string[][]} words Each as its tiles. One that is refused is erased again. */
function guess(...words) {
  return tap(words.flatMap((tiles) => [...tiles, "Enter", ...tiles.map(() => "Backspace")]));
}

/** @param {string[][]} misses If the list refuses some of them, the round is given up. */
async function lose(misses) {
  await guess(...misses);
  const hasTriesLeft = document.querySelector("[data-board] [data-tile]:not([data-state])");
  if (hasTriesLeft) await press("menu", "give-up", "confirm");
}

/** Returns today's answer, and enough other words of its length to lose with, if it has one. */
function todaysWords() {
  /** @type {WordList} */
  const list = Reflect.get(globalThis, "wordList");
  const today = list.wordOn(localDate(new Date()));
  if (!today) return;
  const answer = lettersOf(today);
  const words = [...new Set([...list.answers, ...list.accepted])].filter((word) => word !== today);
  const misses = words.map(lettersOf).filter(({ length }) => length === answer.length);
  // A list with few words of this length may accept any letters.
  const keys = [...document.querySelectorAll("[data-key]:not(.wide)")];
  const madeUp = keys.map((key) => answer.map(() => String(key.getAttribute("data-key"))));
  const tries = document.querySelectorAll("[data-board] .row").length;
  return { answer, misses: [...misses, ...madeUp].slice(0, tries) };
}

/** @param {string} name */
async function playUpTo(name) {
  await waitFor("main[data-ready]");
  const words = todaysWords();
  if (!words) return;
  const { answer, misses } = words;
  const win = () => guess(...misses.slice(0, 2), answer);

  if (name === "won") await win();
  else if (name === "lost") await lose(misses);
  else if (name === "refused") keepRefusing(answer.slice(1));
  else if (name === "practice") await press(name);
  else if (name === "hint") await press("practice", "menu", name);
  else if (name === "give-up") await guess(misses[0]).then(() => press("menu", name));
  else if (name === "menu") await guess(misses[0]).then(() => press(name));
  else if (name !== "new") await win().then(() => press(name));
}

/**
 * Enters a word that is too short again and again, so that the refusal stays on the screen until
 * the translator presses a key or taps.
 * @param {string[]} tooShort
 */
function keepRefusing(tooShort) {
  tap([...tooShort, "Enter"]);
  const timer = setInterval(tap, TOAST_REPEAT_MS, ["Enter"]);
  for (const event of ["keydown", "pointerdown"]) {
    addEventListener(event, () => clearInterval(timer));
  }
}

if (wantedScreen) playUpTo(wantedScreen);
