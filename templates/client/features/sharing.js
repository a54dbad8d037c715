// The sharing dialog: the result as squares, and as words.

import { t } from "../platform/messages.js";
import { joinWords } from "../platform/sentences.js";
import { score } from "../rules/scoring.js";
import { actions, button, openDialog, section } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { contributions } from "./shared/feature.js";
import { copy, hasShareSheet, send } from "./shared/send.js";
import { resultAsGrid, sharedText } from "./shared/shared-text.js";

/** @import { App } from "../main.js" */
/** @import { Round } from "../rules/round.js" */

/** @param {App} app */
export function openSharing(app) {
  const { round } = app.controller.state();
  if (!round.finished) return;
  openDialog(
    t("sharing"),
    version(t("as-squares"), resultAsGrid(app, round)),
    version(t("as-words"), resultAsText(app, round)),
    contributions(app, (feature) => feature.sharingSection?.(app)),
  );
}

/**
 * For a friend whose screen reader would read out thirty squares.
 * @param {App} app
 * @param {Round} round
 */
function resultAsText(app, round) {
  const rows = round.guesses.map((guess, index) => {
    const colours = score(guess, round.answers[0]);
    const clues = ["correct", "present"].flatMap((wanted) => {
      const numbers = colours.flatMap((colour, position) =>
        colour === wanted ? `${position + 1}` : []
      );
      const key = `text-${wanted}`;
      const positions = joinWords(numbers, key, String).join("");
      return numbers.length ? t(key, { count: numbers.length, positions }) : [];
    });
    const isSolved = colours.every((colour) => colour === "correct");
    const summary = isSolved ? t("text-solved") : clues.join(" ") || t("text-nothing");
    return t("text-row", { number: index + 1, clues: summary });
  });
  return sharedText(app, round, rows);
}

/**
 * @param {string} title
 * @param {string} text
 */
function version(title, text) {
  return section(
    title,
    h("p", { class: "preview", translate: "no" }, text),
    actions(
      button(t("copy"), () => copy(text)),
      hasShareSheet() && button(t("share-sheet"), () => send(text)),
      // Some apps keep only the link of a text that has one.
      button(t("copy-without-link"), () => copy(text.replace(/\n\S+:\/\/\S+$/, ""))),
    ),
  );
}
