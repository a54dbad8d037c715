// Opening a practice round: by its button, and by its address.

import { isOver, isUnderWay, keyPrefixOf } from "../../rules/round.js";
import { activeGames, gameOf } from "../shared/games.js";
import { practiceRoute } from "./route.js";

/** @import { App } from "../../main.js" */
/** @import { GameEntry } from "../shared/games.js" */

/**
 * @param {App} app
 * @param {GameEntry} dailyGame
 * @param {boolean} [isNew]
 */
export function routeToPractice(app, dailyGame, isNew) {
  const { list, saves } = app;
  const world = { list, saves, games: activeGames(app), random: Math.random };
  return practiceRoute(world, dailyGame, isNew);
}

/**
 * A practice round is replaced only once it is over, so until then the button asks to give up.
 * @param {App} app
 */
export function openPractice(app) {
  const { route, round } = app.controller.state();
  if (route.mode === "practice" && isUnderWay(round)) {
    return app.withFeatures((features) => features.act("give-up"));
  }
  const last = app.saves.read(app.list.id, `${keyPrefixOf(round.gameId)}practice`);
  app.go(routeToPractice(app, gameOf(app, round), !last || isOver(last)));
}
