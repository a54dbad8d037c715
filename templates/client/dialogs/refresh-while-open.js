// Keeps a dialog that shows the player's games true while it is open.

/** @import { App } from "../main.js" */

/**
 * Opens the dialog afresh at midnight, or when another tab ends the round.
 * @param {HTMLDialogElement} dialog
 * @param {App} app
 * @param {() => void} reopen
 */
export function reopenOnNews(dialog, { game }, reopen) {
  const news = () => `${game.state().today} ${game.state().round.finished}`;
  const shown = news();
  addEventListener("round", function check() {
    if (dialog.open && news() === shown) return;
    removeEventListener("round", check);
    if (dialog.open) reopen();
  });
}
