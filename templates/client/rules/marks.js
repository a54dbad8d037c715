// A mark is one character that tells how a word of a puzzle went, and gives no letter away.
// In base 36, it is 0 for a word that is not finished, 1 to 10 for the tries of a word that was
// found, and 11 more than the tries for one that was not. So a worse result has a higher mark.

/** @typedef {{isFound: boolean, tries: number}} Outcome */

const NOT_FOUND = 11;

/** @param {Outcome | undefined} outcome Nothing for a word that is not finished. */
export function markOf(outcome) {
  if (!outcome) return "0";
  return (outcome.isFound ? outcome.tries : NOT_FOUND + outcome.tries).toString(36);
}

/**
 * @param {string} marks
 * @returns {(Outcome | undefined)[]}
 */
export const outcomesIn = (marks) =>
  [...marks].map((mark) => {
    const number = parseInt(mark, 36);
    if (number === 0) return undefined;
    const isFound = number < NOT_FOUND;
    return { isFound, tries: isFound ? number : number - NOT_FOUND };
  });

/**
 * How many were finished and found, and the tries that all the finished ones took.
 * @param {(Outcome | undefined)[]} outcomes
 */
export function totalsOf(outcomes) {
  const finished = outcomes.flatMap((outcome) => outcome ?? []);
  return {
    played: finished.length,
    found: finished.filter(({ isFound }) => isFound).length,
    tries: finished.reduce((sum, { tries }) => sum + tries, 0),
  };
}

/**
 * As shared texts and spreadsheets have it: the tries, or X for a word that was not found.
 * @param {Outcome | undefined} outcome
 */
export function outcomeAsText(outcome) {
  if (!outcome) return "";
  return outcome.isFound ? `${outcome.tries}` : "X";
}
