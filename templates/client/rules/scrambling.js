// Reading the data of a list whose coming words are secret. generator/words/scrambling.py writes it.

/** The codes of the first and last printable ASCII characters, a space and a tilde, added up. */
const MIRROR = 32 + 126;

/**
 * Returns an object with its scrambled members restored, if it has any.
 * @param {{scrambled_json?: string}} data
 * @returns {any}
 */
export function unscrambled({ scrambled_json: text, ...readable }) {
  if (!text) return readable;
  const bytes = new TextEncoder().encode(text).map((code) => MIRROR - code);
  return { ...readable, ...JSON.parse(new TextDecoder().decode(bytes)) };
}
