/**
 * 32 well-mixed bits: FNV-1a over the code points, then MurmurHash3's finalizer.
 * @param {string} text
 */
export function hash(text) {
  let value = 0x811c9dc5;
  for (const character of text) {
    value = Math.imul(value ^ Number(character.codePointAt(0)), 0x01000193);
  }
  value = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  value = Math.imul(value ^ value >>> 13, 0xc2b2ae35);
  return (value ^ value >>> 16) >>> 0;
}
