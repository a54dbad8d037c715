import { mix, takeIn } from "./hash-steps.js";

/**
 * 32 well-mixed bits: FNV-1a over the code points, then MurmurHash3's finalizer.
 * @param {string} text
 */
export const hash = (text) => mix(takeIn(text));
