// Which rounds the coach can review.

import { lengthOf } from "./tiles.js";

/**
 * It needs answers as long as the round's. A challenge, or a game that was saved before the list
 * was changed, may have none.
 * @param {{answer: string}} round
 * @param {{answers: string[]}} list
 */
export const canReview = ({ answer }, { answers }) =>
  answers.some((word) => lengthOf(word) === lengthOf(answer));
