// Written into the game page instead of words.js, for a list that has a calendar or is secret.

import { dataIn } from "../platform/page-data.js";
import { createCalendar } from "../rules/calendar.js";
import { unscrambled } from "../rules/scrambling.js";
import { unpackList } from "../rules/word-list.js";

const packed = unscrambled(dataIn("word-list"));
Object.assign(globalThis, { wordList: unpackList(packed, createCalendar) });
