// A hint in a practice round: first how many answers are left, and then a good guess.

import { phrase, t } from "../../platform/messages.js";
import { contradiction } from "../../rules/clues.js";
import { isOver } from "../../rules/round.js";
import { actions, button, openDialog } from "../../ui/dialog.js";
import { h, replace } from "../../ui/dom.js";
import { withCoach } from "./ask.js";
import { showWhenDone } from "./waiting.js";
import { createWording } from "./wording.js";

/** @import { App } from "../../main.js" */
/** @import { Review } from "./review.js" */

/** @param {App} app */
export async function openHint({ controller, list }) {
  const { round } = controller.state();
  if (round.kind !== "practice" || isOver(round)) return;
  const container = h("div", { class: "coach-hint" });
  openDialog(t("hint"), container);
  await showWhenDone({
    container,
    work: () =>
      withCoach(list, async (review, data) => {
        const { advice } = await review(round);
        return { .../** @type {NonNullable<Review["advice"]>} */ (advice), data };
      }),
    view({ count, guess, data }) {
      const isAnswer = count === 1;
      const left = t("hint-left", { count });
      const more = h("div", { tabindex: -1 });
      function showGuess() {
        const word = createWording(data).advised(guess);
        const fits = !contradiction(guess, round.guesses, round.answers[0]);
        const key = isAnswer ? "hint-answer" : fits ? "hint-guess" : "hint-probe";
        const sentence = phrase(key, { word });
        replace(more, h("p", { class: "coach-lesson" }, sentence));
        more.focus();
      }
      const label = t(isAnswer ? "give-up-yes" : "hint-show-guess");
      more.append(actions(button(label, showGuess, true)));
      return { content: [h("p", { "aria-hidden": "true" }, left), more], spoken: left };
    },
  });
}
