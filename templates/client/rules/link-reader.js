// Finds the game's links in a text or an address, and undoes what mail programs and chat apps have
// done to them. It does not decode them: where it cannot tell where a code ends, it gives every
// reading, and the code's checksum decides.

/**
 * @typedef {object} Link
 * @property {string} name `challenge`, `puzzle`, `f`, `move` or `moved`.
 * @property {string | undefined} list The list that its path names, if the site has that list.
 * @property {string} value Its code. A puzzle's may be followed by a dot and that of a result.
 */

/**
 * @typedef {object} FoundLink
 * @property {string} name
 * @property {string | undefined} list
 * @property {string[]} readings What its value may be, in the order in which to try them.
 * @property {string} hash An address from which the same readings are found again, with its `#`.
 */

/**
 * @typedef {object} SiteLists
 * @property {string[]} lists
 * @property {Record<string, string>} defaults The default list of each language.
 */

const NAMES = ["challenge", "puzzle", "f", "moved", "move"];

/** A line may be broken anywhere, even inside a name. One mail scanner writes `*` for `#`. */
const ANY_NAME = NAMES.map((name) => [...name].join("\\s*")).join("|");
const LINK_START = new RegExp(`[#*]\\s*(${ANY_NAME})\\s*=`, "gi");
const ESCAPE = /%\s*([0-7])\s*([\da-f])/gi;
const ESCAPED_UTF8 = /(?:%[89a-f][\da-f])+/gi;
const MOST_ENCODINGS = 5;

/** A run of a code's characters that is shorter than this is a word, and not a line of a code. */
const SHORTEST_LINE = 16;
/** The longest link that the game makes has some 250 lines in a mail. */
const MOST_LINES = 500;
const LONGEST_PATH = 400;

/**
 * How the code of a puzzle's result begins, unlike a date or a sentence after a full stop: a digit
 * and then a long run with letters, which may itself be broken.
 */
const RESULT_START = /^\s*(?:(?=[\w-]*[a-z])\d[\w-]{6}|\d[\w-]{0,5}(?:\r?\n[\w-]| [\w-]{16}))/i;

/**
 * Chat apps leave a final `-` or `_` out of a link, so a link that would end in one gets this after
 * it. Base64 ends in those signs only after a whole group of four, where one more character is not
 * valid. So this can never be mistaken for part of a code.
 */
const END_MARK = "0";

/**
 * Makes each link in a text end in a character that chat apps keep.
 * @param {string} text
 */
export const markLinkEnds = (text) =>
  text.replace(/#[a-z]+=[\w.-]*[-_](?!\S)/g, (link) => link + END_MARK);

/**
 * @param {string} text
 * @param {SiteLists} site
 * @returns {FoundLink[]} In the order of the text. A link that is there twice is given once.
 */
export function findLinks(text, site) {
  const clean = unwrap(text);
  const links = [...clean.matchAll(LINK_START)].map(({ 0: start, 1: spelling, index }) => {
    const name = withoutSpaces(spelling).toLowerCase();
    const after = clean.slice(index + start.length);
    const lines = linesOfCode(after);
    // A site that has moved adds the address to go on to.
    const onward = name === "moved" && after.match(/^[\w-]+(&\S*)/)?.[1] || "";
    return {
      name,
      list: listAtEnd(clean.slice(Math.max(0, index - LONGEST_PATH), index), site),
      readings: readingsOf(lines, name === "puzzle").map((code) => code + onward),
      hash: `#${name}=${lines.join("%0A")}${onward}`,
    };
  });
  return [...new Map(links.map((link) => [`${link.list}${link.hash}`, link])).values()];
}

/**
 * The first of a link's readings that passes a check.
 * @param {FoundLink} found
 * @param {(link: Link) => unknown} isWhole It may return a promise.
 * @returns {Promise<Link | undefined>}
 */
export async function wholeLink({ name, list, readings }, isWhole) {
  for (const value of readings) {
    if (await isWhole({ name, list, value })) return { name, list, value };
  }
}

/**
 * Whether an address in which no link is found is what is left of one.
 * @param {string} address Without the `#`.
 */
export function isRemnantOfLink(address) {
  const clean = withoutSpaces(unwrap(address));
  const [word] = clean.toLowerCase().split(/\W/);
  const isCutShort = word !== "" && NAMES.some((name) => name.startsWith(word));
  return isCutShort || /\d[\w-]{11}/.test(clean);
}

/**
 * Removes percent-encoding, the wrapping of mail scanners, the `>` of quoted mail, and the invisible
 * characters that let a long word break.
 * @param {string} text
 */
export function unwrap(text) {
  let clean = text;
  for (let times = 0; times < MOST_ENCODINGS; times++) {
    clean = clean
      .replace(ESCAPED_UTF8, decodeUtf8)
      .replace(/\p{Cf}/gu, "")
      .replace(/\n[> \t]+/g, "\n")
      .replace(
        /urldefense\.proofpoint\.com\/v2\/url\?u=([\w.\s-]+)/g,
        (_, address) => address.replaceAll("_", "/").replaceAll("-", "%"),
      )
      .replace(ESCAPE, (_, high, low) => String.fromCharCode(parseInt(high + low, 16)));
  }
  return clean;
}

/** @param {string} escapes */
function decodeUtf8(escapes) {
  const bytes = escapes.split("%").slice(1).map((hex) => parseInt(hex, 16));
  return new TextDecoder().decode(Uint8Array.from(bytes));
}

/**
 * The list of the game page whose address a text ends in.
 * @param {string} text
 * @param {SiteLists} site
 */
export function listAtEnd(text, { lists, defaults }) {
  // Some hosts put addresses in lower case.
  const address = withoutSpaces(text).toLowerCase();
  const [, play, id] = address.match(/(\/play)?\/([\w-]+)\/?(?:index\.html)?(?:\?[^#/]*)?$/) ?? [];
  if (play) return lists.find((list) => list.toLowerCase() === id);
  return Object.entries(defaults).find(([language]) => language.toLowerCase() === id)?.[1];
}

/** @param {string} text */
const withoutSpaces = (text) => text.replace(/\s/g, "");

/**
 * The runs of a code's characters that a text begins with. All but the first may be the rest of a
 * code that was broken over lines, or else the words that follow the link.
 * @param {string} text
 */
function linesOfCode(text) {
  const run = /\s*([\w.-]+)/y;
  /** @type {string[]} */
  const lines = [];
  for (let match = run.exec(text); match; match = run.exec(text)) {
    if (lines.at(-1)?.endsWith(".") && !RESULT_START.test(text.slice(match.index))) break;
    lines.push(match[1]);
    // One short line does not end the code: a mail that is wrapped twice has one after each long.
    const areWords = lines.length > 2 &&
      lines.slice(-2).every(({ length }) => length < SHORTEST_LINE);
    if (areWords || lines.length === MOST_LINES) break;
  }
  return lines;
}

/**
 * @param {string[]} lines
 * @param {boolean} mayHaveResult
 */
function readingsOf(lines, mayHaveResult) {
  const shape = mayHaveResult ? /^[\w-]*(?:\.\d[\w-]*)?/ : /^[\w-]*/;
  const joined = lines.map((_, last) => lines.slice(0, last + 1).join("").match(shape)?.[0] ?? "");
  // A damaged result must not be read as the bare puzzle.
  const withResult = joined.filter((value) => value.includes("."));
  const values = withResult.length ? withResult : joined;
  // The code ends in its first line if it was not broken, and otherwise in one of the last.
  const likely = [...values.slice(0, 1), ...values.slice(-5).reverse()];
  return [...new Set(likely.flatMap(endingsOf))];
}

/**
 * A value as it is, without what may have been added to its end, and with what may have been
 * trimmed from it.
 * @param {string} value
 * @returns {string[]}
 */
function endingsOf(value) {
  const lastCode = value.slice(value.lastIndexOf(".") + 1);
  const inLastGroup = (lastCode.length - 1) % 4; // Its first character is its version.
  const hasMark = /[-_]$/.test(value.slice(0, -1)) && value.endsWith(END_MARK);
  if (hasMark && inLastGroup === 1) return [value.slice(0, -1)];
  // Chats put `_` around italics. The limit is for a long row of such signs.
  const shorter = /[-_]$/.test(value)
    ? endingsOf(value.replace(/([-_]{4})[-_]+$/, "$1").slice(0, -1))
    : [];
  const trimmed = { 2: ["--", "-_", "_-", "__"], 3: ["-", "_"] }[inLastGroup] ?? [];
  return [value, ...shorter, ...trimmed.map((signs) => value + signs)];
}
