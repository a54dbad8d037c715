// A pattern is the sum of what each letter adds to it.

/**
 * What one letter adds to a pattern, for each set of places that it can have in the guess.
 * @param {number} inAnswer Its places in the answer, as bits.
 * @param {number} length
 */
export function sharesFor(inAnswer, length) {
  return new Int32Array(2 ** length).map((_, inGuess) => {
    let unused = inAnswer & ~inGuess;
    let share = 0;
    for (let index = 0, digit = 1; index < length; index++, digit *= 3) {
      if ((inGuess & inAnswer) >> index & 1) {
        share += 2 * digit;
      } else if (inGuess >> index & 1 && unused) {
        unused &= unused - 1;
        share += digit;
      }
    }
    return share;
  });
}
