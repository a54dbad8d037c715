// Sorts a player's weak guesses into habits, and adds up the skill that each habit has lost.

import { FEW_ANSWERS, GOOD_SKILL, repeatsALetter, TOP_MARK } from "./lessons.js";
import { shouldHaveBeenPossible } from "./sentences.js";

/** @import { Turn } from "./review.js" */

/** Each habit, with the topic of the strategy page that helps. */
export const HABITS = {
  opener: "opening",
  repeats: "opening",
  exploring: "exploring",
  positions: "positions",
  doubles: "doubles",
  clues: "waste",
  "long-shots": "waste",
  traps: "waste",
};

/** @typedef {keyof typeof HABITS} Habit */
/** @typedef {Partial<Record<Habit, number>>} Losses The points of skill that each habit has lost. */

/** @param {Turn[]} turns */
export function lossesOf(turns) {
  /** @type {Losses} */
  const losses = {};
  turns.forEach((turn, index) => {
    if (turn.skill >= GOOD_SKILL) return;
    const habit = habitOf(turn, turns[index - 1]);
    losses[habit] = (losses[habit] ?? 0) + TOP_MARK - turn.skill;
  });
  return losses;
}

/**
 * The habit that has lost most, and in how many rounds it came up.
 * @param {Losses[]} rounds
 */
export function costliestHabit(rounds) {
  const totals = /** @type {Habit[]} */ (Object.keys(HABITS)).map((habit) => {
    const losses = rounds.flatMap((round) => round[habit] ?? []);
    return { habit, rounds: losses.length, lost: losses.reduce((sum, loss) => sum + loss, 0) };
  });
  return totals.sort((a, b) => b.lost - a.lost).find(({ lost }) => lost > 0);
}

/**
 * The habit that a weak guess is put down to. Each has a message, `habit-NAME`, that explains it.
 * @param {Turn} turn A weak one.
 * @param {Turn} [previous]
 * @returns {Habit}
 */
function habitOf(turn, previous) {
  const { guess, lesson, before, violation, couldWin } = turn;
  if (!previous) return "opener";
  if (lesson === "twice") return "repeats";
  if (lesson === "one-by-one") return "traps";
  if (!shouldHaveBeenPossible(turn)) {
    return couldWin && before <= FEW_ANSWERS ? "positions" : "exploring";
  }
  if (!violation) return "long-shots";
  const allRepeat = previous.left.length > 0 && previous.left.every(repeatsALetter);
  return allRepeat && !repeatsALetter(guess) ? "doubles" : "clues";
}
