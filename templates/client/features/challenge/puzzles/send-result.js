// Sending one's result of a puzzle, finished or not, under one's name.

import { config, isLeftOut } from "../../../platform/config.js";
import { t } from "../../../platform/messages.js";
import { markOf, outcomeAsText, totalsOf } from "../../../rules/marks.js";
import { fitName } from "../../../rules/name.js";
import { button, hint, openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { gameAddress } from "../../../ui/page-address.js";
import { shareButton } from "../../shared/ending.js";
import { nameInput, playersId } from "../../shared/my-name.js";
import { squaresOf } from "../../shared/shared-text.js";
import { readPuzzle } from "./links.js";
import { encodeResult } from "./result-code.js";
import { outcomeOf, playersRounds } from "./rounds.js";

/** @import { App } from "../../../main.js" */
/** @import { Round } from "../../../rules/round.js" */
/** @import { Preferences } from "../../../storage/preferences.js" */
/** @import { Puzzle } from "./code.js" */

const MARKS_IN_A_LINE = 10;

/** Some chats refuse a message of over 2,000 characters. This leaves room for a greeting. */
const LONGEST_MESSAGE = 1900;

/**
 * The name's field, and the button that sends the result as it is at that moment.
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {boolean} isPrimary Whether sending is what the player most likely does next.
 */
export function resultForm(app, puzzle, isPrimary) {
  const label = t("result-name");
  const field = fill(nameInput(app.prefs), { "aria-label": label, placeholder: label });
  const share = shareButton(() => sharedResult(app, puzzle));
  share.classList.toggle("primary", isPrimary);
  const nameHint = !isLeftOut("friends") && hint(t("result-name-hint"));
  return h("div", { class: "send-result" }, field, share, nameHint);
}

/**
 * For the menu, while a puzzle is on the board.
 * @param {App} app
 */
export function sendResultButton(app) {
  const { mode, hash } = app.controller.state().route;
  async function open() {
    const puzzle = await readPuzzle(app, app.list.id, hash.replace("#puzzle=", ""));
    if (!puzzle) return;
    const outcomes = playersRounds(app, puzzle).map(outcomeOf);
    const progress = { played: totalsOf(outcomes).played, count: outcomes.length };
    openDialog(
      t("result-send"),
      h("p", {}, t("puzzle-played", progress)),
      resultForm(app, puzzle, true),
    );
  }
  return mode === "puzzle" && button(t("result-send"), open);
}

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 */
function sharedResult(app, puzzle) {
  const { prefs } = app;
  const rounds = playersRounds(app, puzzle);
  const name = fitName(prefs.get("name") ?? "");
  const solver = {
    id: playersId(prefs),
    name,
    namedAt: namedAt(prefs, name),
    marks: rounds.map(outcomeOf).map(markOf).join(""),
  };
  const guesses = rounds.map((round) => round?.finished ? round.guesses : []);

  const [score, ...rows] = scoreAndRows(app, rounds);
  const heading = [config.title, t("kind-puzzle"), puzzle.title, score, name];
  const start = [heading.filter(Boolean).join(" · "), ...rows, `${gameAddress()}#puzzle=`]
    .join("\n");
  return start + encodeResult(puzzle, { solver, guesses }, LONGEST_MESSAGE - start.length);
}

/**
 * The score, and then a single word's squares, or else the tries of each finished word.
 * @param {App} app
 * @param {(Round | undefined)[]} rounds
 */
function scoreAndRows(app, rounds) {
  const outcomes = rounds.map(outcomeOf);
  const [first] = rounds;
  if (rounds.length === 1 && first?.finished) {
    const squares = squaresOf(app, first.guesses, first.answers[0]);
    return [`${outcomeAsText(outcomes[0])}/${first.tries}`, ...squares];
  }
  const tries = outcomes.filter(Boolean).map(outcomeAsText);
  const rows = [];
  for (let index = 0; index < tries.length; index += MARKS_IN_A_LINE) {
    rows.push(tries.slice(index, index + MARKS_IN_A_LINE).join(" "));
  }
  return [t("puzzle-found", { found: totalsOf(outcomes).found, count: rounds.length }), ...rows];
}

/**
 * When this name was first sent, so that the receiver can tell the newest name in any order of
 * arrival. Each new name gets a later time, even if the clock has been set back.
 * @param {Preferences} prefs
 * @param {string} name
 */
function namedAt(prefs, name) {
  const [, time = "0", lastSent] = prefs.get("sent-name")?.match(/^(\d{1,12}) (.*)$/) ?? [];
  if (lastSent === name) return Number(time);
  const now = Math.max(Math.floor(Date.now() / 1000), Number(time) + 1);
  prefs.set("sent-name", `${now} ${name}`);
  return now;
}
