// Runs in a page that has the game in a frame, which can have any size in any browser.
// deno-lint-ignore-file no-unused-vars

const frame = document.querySelector("iframe");
const view = () => frame.contentWindow;
const all = (selector) => [...view().document.querySelectorAll(selector)];
const box = (element) => element.getBoundingClientRect();
const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
const nextFrame = () => new Promise((done) => view().requestAnimationFrame(() => setTimeout(done)));

function press(keys) {
  for (const key of keys) {
    view().document.body.dispatchEvent(
      new (view().KeyboardEvent)("keydown", { key, bubbles: true }),
    );
  }
}

async function resize(width, height) {
  Object.assign(frame, { width, height });
  box(frame);
  view().scrollTo(0, 0);
  await nextFrame();
}

/** The lowest that any capital's ink could reach in this tile or key. */
function lowestInk(element) {
  const { fontWeight, fontSize, fontFamily } = view().getComputedStyle(element);
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `${fontWeight} 200px ${fontFamily}`; // At a small size, the measures are rounded.
  const { fontBoundingBoxAscent, fontBoundingBoxDescent, actualBoundingBoxDescent } = pen
    .measureText("QJÇ");
  const range = view().document.createRange();
  range.selectNode(element.firstChild);
  const { top, bottom } = box(range);
  const belowMiddle = (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2 +
    actualBoundingBoxDescent;
  return (top + bottom) / 2 + belowMiddle * parseFloat(fontSize) / 200;
}

function topOfMark(element) {
  const marks = element.querySelector(".marks");
  if (marks) return box(marks).top;
  const { bottom, height } = view().getComputedStyle(element, "::after");
  const { borderBottomWidth } = view().getComputedStyle(element);
  return box(element).bottom - parseFloat(borderBottomWidth) - parseFloat(bottom) -
    parseFloat(height);
}

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;

/** Types a letter and deletes it, and then tells what is wrong with the page. */
async function inspect() {
  const faults = new Set();
  const links = all(".bar :is(a, button)").filter(isShown).map(box);
  if (links.some((a) => links.some((b) => a !== b && overlap(a, b)))) faults.add("links overlap");

  const page = view().document.documentElement;
  if (all(".open").length) {
    press(["w", "w", "Backspace"]);
    await nextFrame();
    const [keyboard] = all(".keyboard").map(box);
    const rows = all(".open").map(box);
    const isOutside = ({ top, bottom }) => top < -1 || bottom > view().innerHeight + 1;
    if (isOutside(keyboard)) faults.add("the keyboard is out of view");
    if (rows.some((row) => isOutside(row) || overlap(row, keyboard))) {
      faults.add("an open row is out of view");
    }
    if (links.length && all(".bar").some((bar) => overlap(box(bar), keyboard)) && !isLong(page)) {
      faults.add("the keyboard covers the round header");
    }
  }
  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");

  const marked =
    ":is(.tile, .key):is([data-state=correct], [data-state=present]), .key:has(.marks)";
  for (const element of all(marked).filter(isShown)) {
    const gap = topOfMark(element) - lowestInk(element);
    if (!(gap > 0)) faults.add(`a mark touches the letter of a ${element.classList[0]}`);
  }
  const tiles = all("[data-tile]:not(:empty)");
  for (const tile of tiles) {
    const range = view().document.createRange();
    range.selectNodeContents(tile);
    if (box(range).width > box(tile).width) faults.add("a letter is wider than its tile");
  }
  press(["Backspace"]);

  const sizeOf = (element) => parseFloat(view().getComputedStyle(element).fontSize);
  return {
    faults: [...faults],
    tile: Math.min(...tiles.map(sizeOf)),
    key: Math.min(...all(".key").map(sizeOf)),
    rem: sizeOf(page),
  };
}

const isLong = (page) => page.scrollHeight > page.clientHeight;

/** @param {[number, number][]} sizes */
async function inspectAt(sizes) {
  const results = [];
  for (const [width, height] of sizes) {
    await resize(width, height);
    results.push(await inspect());
  }
  return results;
}
