// Written into the game page instead of words.js, for a list that has a calendar.

import { dataIn } from "../platform/page-data.js";
import { createCalendar } from "../rules/calendar.js";
import { unpackList } from "../rules/word-list.js";

Object.assign(globalThis, { wordList: unpackList(dataIn("word-list"), createCalendar) });
