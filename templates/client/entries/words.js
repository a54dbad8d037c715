// Written into the game page, after its word list. It gets the list ready while main.js downloads.

import { dataIn } from "../platform/page-data.js";
import { localDate } from "../rules/dates.js";
import { unpackList } from "../rules/word-list.js";

const wordList = unpackList(dataIn("word-list"));
Object.assign(globalThis, { wordList });
// Works out today's word ahead of main.js, but only after the page has been drawn.
requestAnimationFrame(() => setTimeout(() => wordList.wordOn(localDate(new Date()))));
