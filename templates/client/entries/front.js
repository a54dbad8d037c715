// Written into the site's front page, to send each visitor on to their game or their language.

import { dataIn } from "../platform/page-data.js";
import { localDate } from "../rules/dates.js";
import { chooseLanguage } from "../rules/languages.js";
import { gameLeftOvernight } from "../storage/overnight.js";
import { createStore, prefixOf } from "../storage/store.js";
import { noteSentFromFront } from "../ui/from-front.js";
import { playersPlace } from "../ui/place.js";

const place = playersPlace();
/** @type {string} */
const language = place.playersLanguage() ?? chooseLanguage(["en"], Object.keys(place.defaults)) ??
  dataIn("page").language;
const game = { list: place.defaults[language], hash: "", ...place.lastPlayed(), language };
const store = createStore(() => localStorage, prefixOf(dataIn("page").site), () => {});
const leftOvernight = gameLeftOvernight(store, game.list, localDate(new Date()));
if (leftOvernight) game.hash ||= `#${leftOvernight}`;
const address = place.root + place.pathOf({ ...game, hash: location.hash || game.hash });
noteSentFromFront(game, address);
location.replace(address);
