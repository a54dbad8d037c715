// Which round practice opens. It never has a word of a daily round that still counts.

import { routeIn } from "../../game/routes.js";
import { addDays } from "../../rules/dates.js";
import { isOver, keyPrefixOf, stillCounts } from "../../rules/round.js";

/** @import { Route } from "../../game/routes.js" */
/** @import { Round } from "../../rules/round.js" */
/** @import { WordList } from "../../rules/word-list.js" */
/** @import { Saves } from "../../storage/saves.js" */
/** @import { GameEntry } from "../shared/games.js" */

/**
 * @typedef {object} World
 * @property {WordList} list
 * @property {Saves} saves
 * @property {GameEntry[]} games All that the list's players can play.
 * @property {() => number} random
 */

/**
 * Leads to the game's last practice round. If there is none, or it has come to have a word that
 * counts, it leads to a new one.
 * @param {World} world
 * @param {GameEntry} dailyGame
 * @param {boolean} [isNew] Replaces the last practice round in any case.
 * @returns {Route}
 */
export function practiceRoute(world, dailyGame, isNew) {
  /** @type {(round: Round, today: string) => boolean} */
  function givesNothingAway({ answers }, today) {
    const counting = wordsThatCount(world, today);
    return !answers.some((word) => counting.has(word));
  }

  /** @type {Route["find"]} */
  function find(rounds, today) {
    const last = rounds.read("practice");
    if (last && !isNew && givesNothingAway(last, today)) return last;
    const answers = newWords(world, dailyGame, today, last?.answers ?? []);
    return answers && rounds.saveAsNew(rounds.begin("practice", today, answers));
  }

  const route = routeIn(dailyGame, "practice", "practice", find);
  return { ...route, noRoundKey: "no-practice-word", staysOpen: givesNothingAway };
}

/**
 * Today's words in every game, and those of any other daily round that can still be won. That is
 * yesterday's, or one of a later date if the player has since flown west.
 * @param {World} world
 * @param {string} today
 */
function wordsThatCount({ list, saves, games }, today) {
  const dates = [-1, 0, 1, 2].map((days) => addDays(today, days));
  const saved = games.flatMap(({ id }) =>
    dates.flatMap((date) => saves.read(list.id, keyPrefixOf(id) + date) ?? [])
  );
  // Today's save has other words than today's game, if the list was changed after it was begun.
  const counting = saved.filter((round) =>
    round.date === today || stillCounts(round, today) && !isOver(round)
  );
  return new Set([
    ...games.flatMap((game) => game.wordsOn(list, today)),
    ...counting.flatMap(({ answers }) => answers),
  ]);
}

/**
 * A word for each board, or nothing if too few are left. Where the list has enough, they are not
 * the last round's, nor yesterday's or tomorrow's, since each of these is today somewhere.
 * @param {World} world
 * @param {GameEntry} dailyGame
 * @param {string} today
 * @param {string[]} lastWords
 */
function newWords(world, dailyGame, today, lastWords) {
  const { list, games, random } = world;
  const counting = wordsThatCount(world, today);
  const allowed = revealableAnswers(list, today).filter((word) => !counting.has(word));
  const nearby = games.flatMap((game) =>
    [-1, 1].flatMap((days) => game.wordsOn(list, addDays(today, days)))
  );
  for (const avoided of [[...lastWords, ...nearby], lastWords, []]) {
    const candidates = allowed.filter((word) => !avoided.includes(word));
    const words = dailyGame.pickPractice(candidates, random, list);
    if (words.length === dailyGame.boards) return words;
  }
}

/**
 * The answers that may be shown on a date. In a secret list, only those that have had their day.
 * @param {WordList} list
 * @param {string} date
 */
function revealableAnswers(list, date) {
  if (!list.isSecret) return list.answers;
  const played = list.playedBefore?.(date);
  return list.answers.filter((word) => played?.has(word));
}
