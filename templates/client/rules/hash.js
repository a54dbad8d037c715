// The hash that shuffles a schedule and checks a link. generator/engine/shuffle.py has it too.

/**
 * A 32-bit hash, in two steps. They are exported too, so that a caller with many texts that begin
 * alike can run the first step on that beginning only once.
 * @param {string} text
 */
export const hash = (text) => mix(fnv1a(text));

/**
 * FNV-1a over the code points.
 * @param {string} text
 * @param {number} value What this returned for the text before, if there is any.
 */
export function fnv1a(text, value = 0x811c9dc5) {
  for (let index = 0; index < text.length; index++) {
    const point = /** @type {number} */ (text.codePointAt(index));
    if (point > 0xffff) index++;
    value = Math.imul(value ^ point, 0x01000193);
  }
  return value;
}

/**
 * MurmurHash3's finalizer.
 * @param {number} value
 */
export function mix(value) {
  value = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  value = Math.imul(value ^ value >>> 13, 0xc2b2ae35);
  return (value ^ value >>> 16) >>> 0;
}
