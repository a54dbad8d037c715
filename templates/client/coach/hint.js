// A hint in a practice round: first how many answers are left, and then a good guess.

import { actions, button, openDialog } from "../dialogs/dialog.js";
import { phrase, t } from "../messages.js";
import { contradiction } from "../rules/clues.js";
import { isOver } from "../rules/round.js";
import { h, replace } from "../views/dom.js";
import { withCoach } from "./ask.js";
import { showWhenDone } from "./waiting.js";
import { createWording } from "./wording.js";

/** @import { App } from "../main.js" */

/** @param {App} app */
export async function open({ game, list }) {
  const { round } = game.state();
  if (round.kind !== "practice" || isOver(round)) return;
  const place = h("div", { class: "coach-hint" });
  await showWhenDone({
    place,
    waiting: "hint-working",
    work: () =>
      withCoach(list, async (review, data) => {
        const { advice } = await review(round);
        if (!advice) throw new Error("The site's own review.js gives no advice.");
        return { ...advice, data };
      }),
    reveal: () => openDialog(t("hint"), place),
    view({ count, guess, data }) {
      const isAnswer = count === 1;
      const left = t("hint-left", { count });
      const more = h("div", { tabindex: -1 });
      function showGuess() {
        const word = createWording(data).advised(guess);
        const fits = !contradiction(guess, round.guesses, round.answer);
        const key = isAnswer ? "hint-answer" : fits ? "hint-guess" : "hint-probe";
        const sentence = phrase(key, { word });
        replace(more, h("p", { class: "coach-lesson" }, sentence));
        more.focus();
      }
      const label = t(isAnswer ? "hint-show-answer" : "hint-show-guess");
      more.append(actions(button(label, showGuess, true)));
      return { content: [h("p", { "aria-hidden": "true" }, left), more], spoken: left };
    },
  });
}
