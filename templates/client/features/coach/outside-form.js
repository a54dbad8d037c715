// The dialog in which the player types a round from another game, for the coach to review.

import { dailyRoute } from "../../game/routes.js";
import { config } from "../../platform/config.js";
import { loadDetails } from "../../platform/list-files.js";
import { t } from "../../platform/messages.js";
import { nextTask } from "../../platform/tasks.js";
import { actions, hint, openDialog, pills, stackDialog, tell } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { gameAddress, pageAddress } from "../../ui/page-address.js";
import { squaresOf } from "../shared/shared-text.js";
import { readRound, seemsWon, wordsIn } from "./outside-round.js";
import { showReport } from "./report.js";

/** @import { App } from "../../main.js" */
/** @import { GameEntry } from "../shared/games.js" */
/** @import { Mistake, OutsideRound } from "./outside-round.js" */

const ADDRESS = "#review";

/** The typed words are stored under this key only on their way to the page of another list. */
const CARRIED_WORDS = "cache:review-words";

export const outsideFormButton = () =>
  h("button", { class: "button", "data-action": "review-other" }, t("review-other"));

/**
 * The address `#review` leads to the daily round, with the dialog over it.
 * @param {App} app
 * @param {GameEntry} game
 */
export function routeToOutsideForm(app, game) {
  // The round's address must replace this one first, or Back would open the dialog again.
  nextTask().then(() => app.withFeatures(() => openOutsideForm(app)));
  return dailyRoute(game);
}

/** @param {App} app */
export async function openOutsideForm(app) {
  const { list, store } = app;
  const listIds = await listsWithCoach();
  const field = h("textarea", {
    "data-review-words": true,
    "aria-describedby": "review-hint",
    rows: 4,
    autofocus: true,
    spellcheck: "false",
    autocorrect: "off",
    autocapitalize: "off",
    lang: config.list.language,
    dir: config.list.direction,
    oninput: followWords,
  }, store.get(CARRIED_WORDS));
  store.remove(CARRIED_WORDS);
  const carryWords = () => store.set(CARRIED_WORDS, field.value);
  let hasSaidIfWon = false;
  const won = h("input", {
    type: "checkbox",
    role: "switch",
    name: "won",
    onchange: () => hasSaidIfWon = true,
  });
  const hard = h("input", { type: "checkbox", role: "switch", name: "hard" });
  const typed = () => wordsIn(field.value, config.list, list.longTiles);

  function followWords() {
    if (!hasSaidIfWon) won.checked = seemsWon(typed(), list.tries);
  }

  function review() {
    const read = readRound(typed(), { won: won.checked, hard: hard.checked }, list);
    if ("mistakes" in read) return tell(read.mistakes.map(describe).join(" "));
    tell("");
    // The report lies over the form, so that a mistyped word can still be corrected.
    showReport(app, read.round, stackDialog, (marks) => sharedText(app, read.round, marks));
  }

  followWords();
  openDialog(
    t("review-other"),
    listIds.length > 1 &&
      pills(t("review-language"), listIds.map((id) => listLink(id, carryWords))),
    h(
      "div",
      { class: "fields" },
      h("label", {}, t("review-label"), field),
      fill(hint(t("review-hint")), { id: "review-hint" }),
    ),
    h("label", { class: "setting coach-switch" }, h("b", {}, t("review-won")), won),
    h("label", { class: "setting coach-switch" }, h("b", {}, t("hard-mode")), hard),
    actions(
      h(
        "button",
        { class: "button primary", "data-action": "review", onclick: review },
        t("review-start"),
      ),
    ),
  );
}

/** The ids of the site's lists, without the secret ones, which have no coach. */
async function listsWithCoach() {
  const { otherCalendars } = await loadDetails();
  return Object.keys(config.listNames).filter((id) => !otherCalendars[id]?.calendar.isSecret);
}

/**
 * A link to this dialog on the page of a list, which has that list's words and letters.
 * @param {string} id
 * @param {() => unknown} onclick
 */
function listLink(id, onclick) {
  const name = config.listNames[id];
  if (id === config.list.id) return h("a", { "aria-current": "true" }, name);
  return h("a", { href: pageAddress(`play/${id}`) + ADDRESS, onclick }, name);
}

/** @param {Mistake} mistake */
function describe({ key, texts = [], count = 0 }) {
  const words = [...new Set(texts)].join(", ");
  return t(`review-${key}`, { words, count, list: config.list.name });
}

/**
 * The round as coloured squares. It has no day's number, so nobody takes it for a result of ours.
 * @param {App} app
 * @param {OutsideRound} round
 * @param {string} marks
 */
function sharedText(app, { guesses, answers: [answer] }, marks) {
  const heading = `${config.title} · ${t("review-shared")}`;
  return [heading, ...squaresOf(app, guesses, answer), marks, gameAddress() + ADDRESS].join("\n");
}
