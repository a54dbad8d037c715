// A link that was damaged on the way opens as it was sent, or is known to be damaged.

import assert from "node:assert/strict";
import {
  decodeChallenge,
  encodeChallenge,
} from "../../templates/client/features/challenge/code.js";
import {
  decodePuzzle,
  makePuzzle,
} from "../../templates/client/features/challenge/puzzles/code.js";
import {
  decodeResult,
  encodeResult,
} from "../../templates/client/features/challenge/puzzles/result-code.js";
import { decodeWeek, encodeWeek } from "../../templates/client/features/friends/code.js";
import {
  findLinks,
  isRemnantOfLink,
  markLinkEnds,
  wholeLink,
} from "../../templates/client/rules/link-reader.js";
import { decodeMove, encodeMove } from "../../templates/client/storage/move-code.js";
import { seededRandom } from "./world.js";

const SITE = { lists: ["en", "pt-BR"], defaults: { en: "en", nb: "en" } };
const LIST = "pt-BR";
const PAGE = `https://example.org/games/nb/play/${LIST}/`;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const ALPHABET = { letters: LETTERS, folding: {}, longTiles: [] };

const random = seededRandom("link-reader");
const below = (limit) => Math.floor(random() * limit);
const pick = (items) => items[below(items.length)];
const word = (length = 5) => Array.from({ length }, () => pick(LETTERS)).join("");
const words = (count) => Array.from({ length: count }, () => word());

const newPuzzle = () => {
  const rows = words(1 + below(4)).map((each) => [each, word(below(20))]);
  return makePuzzle({ title: "", start: "", rows }, LIST, ALPHABET);
};

const KINDS = {
  challenge: () =>
    `challenge=${encodeChallenge(LIST, { answer: word(), guesses: words(below(5)), tries: 6 })}`,
  puzzle: async () => `puzzle=${(await newPuzzle()).code}`,
  async result() {
    const puzzle = await newPuzzle();
    const guesses = puzzle.entries.map(() => words(2));
    const solver = { id: "ab12", name: "Bo", namedAt: 1, marks: "d".repeat(guesses.length) };
    return `puzzle=${encodeResult(puzzle, { solver, guesses }, Infinity)}`;
  },
  week() {
    const week = { id: word(4), name: word(1 + below(9)), date: "2026-06-15" };
    return `f=${encodeWeek({ ...week, results: [0, 1, 2, 3, 4, 5, 6] }, LIST, [...LETTERS])}`;
  },
  move: async () =>
    `move=${await encodeMove(JSON.stringify({ games: [], aside: words(below(60)) }))}`,
};

const IS_WHOLE = {
  challenge: ({ list, value }) => decodeChallenge(list, value),
  async puzzle({ list, value }) {
    const [code, result] = value.split(".");
    const puzzle = await decodePuzzle(code, list, ALPHABET);
    return puzzle && (!result || decodeResult(puzzle, result));
  },
  f: ({ list, value }) => decodeWeek(value, list, [...LETTERS]),
  move: async ({ value }) => "backup" in await decodeMove(value),
};

const wrapped = (text, lineBreak) =>
  text.match(new RegExp(`.{1,${60 + below(18)}}`, "gs")).join(lineBreak);

/** Each leaves the code whole, or takes only what can be worked out again. */
const HARMLESS = {
  "hash encoded": (text) => text.replace("#", "%23"),
  "tracking after the code": (text) => `${text}${pick("?&")}utm_source=school`,
  "tracking before the code": (text) => text.replace(/(?=#|%23)/, "?fbclid=Iw0_x"),
  "fragment encoded": (text) => text.replace(/(?<=#).*/s, encodeURIComponent),
  "all encoded": encodeURIComponent,
  "full stop": (text) => `${text}.`,
  "more sentences": (text) =>
    `Look: ${text}${pick([". Have fun", " and tell me", ".\n2026-06-15"])}`,
  "final signs dropped": (text) => text.replace(/[-_]{1,2}$/, ""),
  "mail scanner": (text) => `https://scan.example/?url=${encodeURIComponent(text)}&data=05%7C01`,
  "brackets or quotes": (text) =>
    pick(["<@>", "(@)", '"@"', "«\u00a0@\u00a0»", "[a](@)", "_@_"]).split("@").join(text),
  "broken over lines": (text) => wrapped(text, pick(["\n", "\r\n", "\n> ", " "])),
  "invisible breaks": (text) => wrapped(text, pick(["\u200b", "\u00ad"])),
};

const HARMFUL = {
  "cut short": (text) => text.slice(0, -1 - below(6)),
  "a character lost": (text) => text.slice(0, -6) + text.slice(-5),
  "lower case": (text) => text.toLowerCase(),
};

/** What the game makes of a text: the address that it opens, or that the link is damaged. */
async function outcomeOf(text) {
  const [found, ...others] = findLinks(text, SITE);
  assert.ok(found && !others.length, text);
  const link = found.list && await wholeLink(found, IS_WHOLE[found.name]);
  // A pasted link is read again from the address of its list's page.
  assert.deepEqual(findLinks(found.hash, SITE)[0].readings, found.readings, text);
  return link ? `${link.list} ${link.name}=${link.value}` : "damaged";
}

/** About one code in a hundred ends in a sign, so those are sought out. */
async function endingInSign(make) {
  for (;;) {
    const address = await make();
    if (/[-_]$/.test(address)) return address;
  }
}

for (const [kind, make] of Object.entries(KINDS)) {
  Deno.test(`a link of a ${kind} survives damage and pairs of damage, or says so`, async () => {
    const released = await endingInSign(make);
    assert.match(markLinkEnds(`${PAGE}#${released}`), /[a-z\d]$/i);
    const ways = Object.entries({ none: (text) => text, ...HARMLESS, ...HARMFUL });
    for (const [firstName, first] of ways) {
      for (const [secondName, second] of ways) {
        const address = pick([released, await make()]);
        const link = pick([markLinkEnds, String])(`${PAGE}#${address}`);
        const text = second(first(link));
        const outcome = await outcomeOf(text);
        const names = [firstName, secondName];
        // Lines that are broken twice can be as short as the words after a link.
        const mayFail = names.some((name) => name in HARMFUL) ||
          names.every((name) => name === "broken over lines");
        if (mayFail && outcome === "damaged") continue;
        assert.equal(outcome, `${LIST} ${address}`, `${names}: ${text}`);
      }
    }
  });
}

Deno.test("a link that is cut anywhere after its # is still known as one", async () => {
  for (const make of Object.values(KINDS)) {
    const address = await make();
    for (let length = 1; length < 20; length++) {
      const rest = address.slice(0, length);
      assert.ok(findLinks(`#${rest}`, SITE).length || isRemnantOfLink(rest), rest);
    }
  }
  for (const address of ["practice", "boards=2&day=2026-03-01", "_=_", "top"]) {
    assert.ok(!isRemnantOfLink(address), address);
  }
});

Deno.test("scanners that have their own encoding are undone", async () => {
  const address = await endingInSign(KINDS.challenge);
  const escaped = `${PAGE}#${address}`.replace(
    /[-_:#=]/g,
    (sign) => `-${sign.charCodeAt(0).toString(16)}`,
  );
  for (
    const text of [
      `https://urldefense.proofpoint.com/v2/url?u=${escaped.replaceAll("/", "_")}&d=Dw`,
      `https://urldefense.com/v3/__${PAGE}*${address}__;Iw!!abc$`,
    ]
  ) assert.equal(await outcomeOf(text), `${LIST} ${address}`);
});

Deno.test("a chat gives each link once, with the list of its path", () => {
  const chat = `Ann: ${PAGE}#f=3abc, Bo: https://example.org/nb/#f=3def, ${PAGE}#f=3abc,
    https://example.org/en/play/gone/#moved=3ghi&day=2026-03-01`;
  assert.deepEqual(
    findLinks(chat, SITE).map(({ name, list, readings }) => [name, list, readings[0]]),
    [
      ["f", LIST, "3abc"],
      ["f", "en", "3def"],
      ["moved", undefined, "3ghi&day=2026-03-01"],
    ],
  );
});
