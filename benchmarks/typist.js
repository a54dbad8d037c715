// Runs in a page before the page's own code, types from the first moment, and notes the times.

const PROBE_MS = 5;
const KEY_MS = 60;

const pause = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));
const press = (/** @type {string} */ key) =>
  document.body?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const board = () =>
  [...document.querySelectorAll("[data-tile]")].map((tile) => tile.textContent).join("");

/** @returns {Promise<number>} The time at which the next frame has been drawn. */
const drawn = () =>
  new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));

/** @type {any[]} */
const shifts = [];
new PerformanceObserver((list) => shifts.push(...list.getEntries()))
  .observe({ type: "layout-shift", buffered: true });

async function firstScore() {
  while (!document.querySelector("[data-tile][data-state]")) await pause(PROBE_MS);
  const scoredAt = performance.now();
  const scored = await drawn();
  const files = /** @type {PerformanceResourceTiming[]} */ (
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  ).filter(({ startTime }) => startTime < scoredAt);
  const sizes = files.map(({ encodedBodySize }) => encodedBodySize);
  return { scored, sizes, protocol: files[0].nextHopProtocol };
}

/**
 * Presses the first letter until it shows, and at once the rest of the first guess. The other
 * guesses follow at a quick typist's pace, so that they span the loading of the game.
 * @param {string[]} words A single letter stops at the first letter's time.
 */
export async function type(words) {
  const [first, ...keys] = words.flatMap((word) => [...word, "Enter"]);
  for (press(first); !board(); press(first)) await pause(PROBE_MS);
  const letter = drawn();
  if (words[0] === first) return { letter: await letter };

  const score = firstScore();
  keys.splice(0, words[0].length).forEach(press);
  for (const key of keys) {
    await pause(KEY_MS);
    press(key);
  }
  const figures = { letter: await letter, ...await score };
  await drawn();
  const shift = shifts.reduce((sum, { value }) => sum + value, 0);
  return { ...figures, shift, board: board() };
}
