// How the board is drawn for five plain letters. unusual-rounds.js puts in ways that suit any round.

import { setText } from "./dom.js";

export const drawing = {
  /** @type {(round: {answer: string, tries?: number}) => void} Gives the board a round's shape. */
  board() {},

  /** @type {(tile: HTMLElement, letter: string, isLast: boolean) => void} */
  tile: setText,

  /** @param {string} word Comes back as people write it. */
  word: (word) => word,
};
